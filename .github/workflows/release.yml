name: Release

# A tag such as v0.2.0 drafts a release. A run that is started by hand only keeps the files as artifacts.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - os: ubuntu-latest
            parts: web linux windows
          - os: macos-latest
            parts: macos
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - name: The tag names the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools gcc-mingw-w64-x86-64
      - run: npm run release -- ${{ matrix.parts }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: release
          if-no-files-found: error

  # Linux builds the download for Windows, and Windows tries it.
  try-windows:
    needs: build
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: actions/download-artifact@v7
        with:
          name: ubuntu-latest
          path: release
      - run: node --test tests/downloads/unzipped.mjs

  draft:
    if: github.ref_type == 'tag'
    needs: try-windows
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: release
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" release/* --draft --verify-tag --title "Sinapsis $GITHUB_REF_NAME"
