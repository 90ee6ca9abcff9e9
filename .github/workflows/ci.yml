name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --system --add safe.directory '*'
      - run: .ci/run

  native:
    uses: ./.github/workflows/native.yml

  # .ci/run can only emulate these, or not run them at all.
  systems:
    needs: native
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, tests: 'test:windows' }
          - { system: macos-latest, tests: 'test:unit' }
          - { system: macos-15-intel, tests: 'test:unit' }
          - { system: ubuntu-24.04-arm, tests: 'test:unit' }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci --no-audit --no-fund
      - run: npm run ${{ matrix.tests }}
      - uses: actions/download-artifact@v5
        with:
          name: native
      - run: tar -xf native.tar && npm run build
      - run: npm run test:native
