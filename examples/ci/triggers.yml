# Save as .github/workflows/triggers.yml
name: Triggers

on: pull_request

permissions:
  contents: read

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The comparison needs the base branch.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # Name the repository that holds your copy of OMA Triggers.
      - uses: your-org/oma-triggers@main
        with:
          max-warnings: 0
