# Builds the hook for every platform on one Linux machine, for the other workflows.
name: Native hook
on: workflow_call
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # QuickJS's source comes from Debian.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/oma-triggers
            ~/.cache/zig
          key: native-${{ hashFiles('scripts/native/tools.ts', 'scripts/native/engine.ts') }}
      - run: npm ci --no-audit --no-fund
      - run: npm run native
      # An artifact loses the run bit, and an archive keeps it.
      - run: tar -cf native.tar .cache/native
      - uses: actions/upload-artifact@v4
        with:
          name: native
          path: native.tar
