name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y binutils
      - run: python build_scripts/dev.py build
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/dark-castle-*
          if-no-files-found: error

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dark-castle-* --draft --repo "$GITHUB_REPOSITORY" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
