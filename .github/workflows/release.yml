name: Release
on:
  push:
    tags: ['v*']
permissions:
  contents: read

jobs:
  native:
    uses: ./.github/workflows/native.yml

  release:
    needs: native
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - uses: actions/download-artifact@v5
        with:
          name: native
      - run: tar -xf native.tar && npm ci --no-audit --no-fund
      - run: npm run test:native
      - run: .ci/pack
      - name: Publish the plugin's marketplace to its branch
        run: .ci/publish-marketplace "$GITHUB_REF_NAME"
      - name: Attach the extension and the npm package to a release
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*.vsix ./*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
