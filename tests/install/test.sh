#!/bin/sh
# Installs a build in each way that users do, and solves a puzzle with it in a clean folder outside
# the checkout. The argument is the build folder of a release; by default, build.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
build=${1:-$root/build}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

puzzle=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
solution=534678912672195348198342567859761423426853791713924856961537284287419635345286179

fail() {
    echo "install: FAILED: $*" >&2
    exit 1
}

quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log"; fail "$*"; }
}

solves() {
    "$@" "$puzzle" | grep -q "$solution" || fail "$* does not solve the puzzle"
}

consume() {
    echo "install: $1"
    quietly cmake -S consumer -B "$2" -DWAY="$1" -DCHECKOUT="$root" -DCMAKE_PREFIX_PATH="$prefix"
    quietly cmake --build "$2" --parallel "$(getconf _NPROCESSORS_ONLN)"
    solves "$2/solve_shared"
    solves "$2/solve_static"
}

[ -f "$build/CMakeCache.txt" ] || quietly cmake -S "$root" -B "$build"
build=$(cd "$build" && pwd)
quietly cmake --build "$build" --target ninefold_shared ninefold_manual
cd "$work"
cp -R "$root/tests/install/consumer" consumer
cp "$root/examples/solve.c" consumer

echo "install: the command, from a prefix that has been moved"
quietly cmake --install "$build" --prefix "$work/first"
prefix=$work/prefix
mv first "$prefix"
solves env -i "$prefix/bin/ninefold" solve
for file in man/man1/ninefold.1 bash-completion/completions/ninefold \
    zsh/site-functions/_ninefold fish/vendor_completions.d/ninefold.fish; do
    grep -q solve "$prefix/share/$file" || fail "share/$file does not name the commands"
done

echo "install: the exported symbols"
library=$(find "$prefix" -name libninefold.so.1)
libdir=$(dirname "$library")
readelf --dynamic "$library" | grep -q 'SONAME.*\[libninefold.so.1\]' || fail "no soname"
nm --dynamic --defined-only "$library" | awk '{ print $3 }' | LC_ALL=C sort >symbols.txt
diff "$root/tests/install/symbols.txt" symbols.txt || fail "they differ from symbols.txt"
cat "$prefix"/include/*.h |
    sed -n 's/^NF_API[^(]*[ *]\(nf_[a-z0-9_]*\)(.*/\1/p' | LC_ALL=C sort | diff - symbols.txt ||
    fail "they differ from the header's"

echo "install: no assertions, which would end the host"
nm --undefined-only "$library" "$libdir/libninefold.a" "$prefix/bin/ninefold" >imports.txt
grep -q calloc imports.txt || fail "nm lists no imports"
! grep __assert_fail imports.txt || fail "the release has assertions"

echo "install: pkg-config, shared and static, from C and C++"
export PKG_CONFIG_PATH="$libdir/pkgconfig"
# shellcheck disable=SC2046 # flags are words
{
    quietly cc -std=c99 consumer/solve.c -o shared $(pkg-config --cflags --libs ninefold)
    quietly cc -static consumer/solve.c -o static $(pkg-config --static --cflags --libs ninefold)
    printf '#include <ninefold.h>\nint main() { return !nf_version(); }\n' >version.cpp
    quietly c++ -Wall -Wpedantic -Werror version.cpp $(pkg-config --cflags --libs ninefold)
}
solves env LD_LIBRARY_PATH="$libdir" ./shared
solves ./static

consume find_package found
consume FetchContent included
consume add_subdirectory included

if command -v dpkg-deb >/dev/null; then
    echo "install: the .deb"
    quietly cpack --config "$build/CPackConfig.cmake" -B "$work/deb"
    dpkg-deb --field deb/ninefold_*.deb Depends | grep -q libc6 || fail "it has no dependencies"
    quietly dpkg-deb --extract deb/ninefold_*.deb unpacked
    solves env -i unpacked/usr/bin/ninefold solve
else
    echo "install: without dpkg-deb, the .deb is not tried"
fi
echo "install: passed"
