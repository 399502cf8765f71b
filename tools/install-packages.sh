#!/bin/sh
# Installs those Debian packages of the named groups that this machine lacks, and says so.
# Where it cannot, it names them and lets the build try without.
set -eu

packages_of() {
    case $1 in
    build) echo gcc libc6-dev make cmake pkg-config \
        zlib1g-dev libzstd-dev libcairo2-dev fonts-liberation libjpeg-dev libpng-dev libwebp-dev ;;
    test) echo g++ libcmocka-dev qqwing clang libclang-rt-dev libsimde-dev zstd poppler-utils \
        webp dpkg-dev file git binutils python3 ;;
    arm) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user ;;
    mingw) echo gcc-mingw-w64-x86-64-win32 ;;
    wine) echo wine wine64 ;;
    abi) echo abigail-tools ;;
    lint) echo clang-format clang-tidy shellcheck ;;
    python) command -v micromamba >/dev/null || echo python3-venv python3-dev ;;
    web)
        echo make cmake clang lld wasi-libc libclang-rt-dev-wasm32
        command -v npm >/dev/null || echo nodejs npm
        ;;
    browser)
        command -v chromium >/dev/null || echo chromium
        command -v firefox-esr >/dev/null || echo firefox-esr
        ;;
    *) echo "$0: no group $1" >&2 && exit 2 ;;
    esac
}

is_installed() {
    [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

if [ "${INSTALL_PACKAGES:-yes}" = no ] || ! command -v apt-get >/dev/null; then
    exit 0
fi

missing=
for group in "$@"; do
    packages=$(packages_of "$group")
    for package in $packages; do
        case "$missing " in *" $package "*) continue ;; esac
        is_installed "$package" || missing="$missing $package"
    done
done
[ -n "$missing" ] || exit 0

as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
echo "Installing Debian packages:$missing"
# shellcheck disable=SC2086 # one word a package
if ! { $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 $missing >/dev/null; }; then
    echo "Could not install them; going on without. As root: apt-get install$missing" >&2
fi
