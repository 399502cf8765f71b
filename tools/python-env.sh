#!/bin/sh
# Makes build-python/env: a Python with what the package's build, checks and tests need. It takes
# them from conda-forge where micromamba is installed, and otherwise through pip.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
env=$root/build-python/env
packages="scikit-build-core numpy pandas pillow pyarrow pytest distributed ruff mypy"

if [ "$(cat "$env/.packages" 2>/dev/null)" = "$packages" ]; then
    exit 0
fi

rm -rf "$env"
# shellcheck disable=SC2086 # one word a package
if command -v micromamba >/dev/null; then
    echo "Installing from conda-forge into $env: python-build $packages"
    micromamba create --yes --quiet --prefix "$env" --override-channels --channel conda-forge \
        python=3.12 pip python-build $packages
else
    echo "Installing with pip into $env: build $packages"
    python3 -m venv "$env"
    "$env/bin/python" -m pip install --quiet build $packages
fi
echo "$packages" >"$env/.packages"
