name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - uses: rhysd/action-setup-vim@v1
        with:
          neovim: true
          version: v0.12.2
      - run: npm ci
      - name: Test
        if: runner.os != 'Linux'
        run: npm test
      - name: Test on a virtual display
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum npm test
      - name: Install from git, and lint the workflows
        if: runner.os == 'Linux'
        run: PATH="$PATH:$CONDA/bin" npm run test:online
      - run: npm run package
