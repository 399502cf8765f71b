#!/bin/sh
# usage: test.sh NATIVE FOLDER
# Runs the build for Arm in FOLDER under QEMU. Its command must print what the native one prints.
set -eu
tests=$(cd "$(dirname "$0")/.." && pwd)
native=$(realpath "$1")
build=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# shellcheck source=tests/support/cross/compare.sh
. "$tests/support/cross/compare.sh"

# The cross-compiler's C library lacks iconv's modules, so Debian's own for Arm is unpacked into the
# build folder. apt keeps its lists for that apart, and the system is left as it was.
apt_for_arm() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::Cache="$work" \
        -o Dir::State::Lists="$work/lists" -o Dir::State::status=/dev/null "$@"
}

export QEMU_LD_PREFIX="$build/root"
if [ ! -d "$QEMU_LD_PREFIX" ]; then
    echo "Unpacking Debian's libc6 for arm64 into $QEMU_LD_PREFIX"
    mkdir -p lists/partial
    apt_for_arm update
    apt_for_arm download libc6
    dpkg-deb --extract libc6_*.deb "$QEMU_LD_PREFIX"
    [ -e "$QEMU_LD_PREFIX/lib" ] || ln -s usr/lib "$QEMU_LD_PREFIX/lib"
fi

run_other() {
    qemu-aarch64 "$build/ninefold" "$@"
}

(cd "$build" && ctest --output-on-failure --no-tests=error -R '^test_(base_decoding|vectors)$')
compare_commands
compare_encodings
