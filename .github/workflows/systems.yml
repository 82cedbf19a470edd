# NOT YET RUN: this file has only been linted. Expect to mend it, and some tests, on its first run.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --no-install-recommends -y sway swaybg grim wtype pipewire \
            xdg-desktop-portal xdg-desktop-portal-wlr xdg-desktop-portal-gtk
      - if: runner.os == 'macOS'
        run: brew install tesseract
      - if: runner.os == 'Windows'
        run: choco install --no-progress tesseract
      - name: Test
        run: sh packaging/test.sh

  versions:
    strategy:
      fail-fast: false
      matrix:
        end: [lowest, newest]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Install the system's libraries and uv
        run: sh packaging/run.sh --version
      - run: sh packaging/test-versions.sh ${{ matrix.end }} --numprocesses auto

  wheels:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: sh packaging/check-wheels.sh
