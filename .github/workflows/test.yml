name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      # The project installs Debian's packages. The sanitizers need setarch, which Docker's default
      # filter of system calls refuses.
      image: debian:12
      options: --security-opt seccomp=unconfined
    steps:
      - name: Install what a checkout needs
        run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - name: Let git read a checkout that another user owns
        run: git config --global --add safe.directory '*'
      - run: .ci/run
      - run: make test-windows
