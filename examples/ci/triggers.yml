# Save as .github/workflows/triggers.yml
name: Triggers

on: pull_request

permissions:
  contents: read
  # For the comment. A pull request from a fork gets only the job summary.
  pull-requests: write

# A newer push ends the older run, whose comment would be out of date.
concurrency:
  group: triggers-${{ github.ref }}
  cancel-in-progress: true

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
          # Findings that the base branch already has do not count.
          max-warnings: 0
          comment: true
