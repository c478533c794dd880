name: Tests

on:
  pull_request:
  workflow_call: # studio.yml calls this for each push to main
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHONUTF8: "1" # the tests read and write files as UTF-8, which is not the default on Windows

defaults:
  run:
    shell: bash

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: .ci/install
      - run: python -m pip install --constraint constraints.txt ".[test]"
      - run: clew --version | grep '(compiled)'
      - run: pytest -q -n auto --dist worksteal

  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make lint

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      CHROMIUM: /usr/bin/google-chrome # the runner has it, and Ubuntu's Chromium is only a snap
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: .ci/install webkit2gtk-driver clang-19 lld-19
      # One call builds the site once, so the files that are tested are the ones that are published.
      - run: make demo site docs test-studio
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
