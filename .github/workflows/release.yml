# NOT YET RUN: this file has only been linted. Expect to mend it on its first run.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, as a bundle needs a C library as new as its builder's.
        os: [ubuntu-22.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the app's version
        if: github.ref_type == 'tag'
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" strands_gui/core/release.py
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: runner.os != 'Windows'
        run: sh packaging/build.sh
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install --no-progress nsis
          packaging\build-windows.ps1
      - name: Prove it in a bare Debian root
        if: runner.os == 'Linux'
        run: sudo sh packaging/prove-linux.sh dist/strands-gui-*.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: strands-gui-${{ runner.os }}
          path: dist/strands-gui-*
          if-no-files-found: error
          compression-level: 0

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release, to be looked over and published by hand
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum strands-gui-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." strands-gui-* SHA256SUMS
