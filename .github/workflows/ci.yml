name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          # A test runs the bundle of the first release.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          cache: npm
      - uses: actions/cache@v4
        with:
          path: ~/.cache/rollout-gate
          key: tools-${{ runner.os }}-${{ hashFiles('tools/cluster/tools.mjs') }}
      - name: Run every check, as root for the real pods
        run: |
          sudo env "PATH=$PATH" "HOME=$HOME" CI=true TEST_REAL_PODS=1 .ci/run
          # The caches are saved as the runner.
          sudo chown -R "$USER" ~/.cache/rollout-gate ~/.npm
