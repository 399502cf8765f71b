#!/bin/sh
# usage: linkage.sh FOLDER
# The DLL of a Windows build must export the header's functions and nothing else. Neither it nor the
# command may need a DLL that Windows lacks, or have assertions.
set -eu
build=$1

fail() {
    echo "mingw: FAILED: $*" >&2
    exit 1
}

headers() {
    x86_64-w64-mingw32-objdump --private-headers "$build/$1"
}

headers libninefold.dll | sed -n '/Name Pointer\] Table/,/^$/s/^.*\[ *[0-9]*\].* //p' | LC_ALL=C sort |
    diff "$(dirname "$0")/../install/symbols.txt" - || fail "the exports differ from symbols.txt"

for file in libninefold.dll ninefold.exe; do
    headers $file | grep -q 'DLL Name: KERNEL32' || fail "objdump lists no imports of $file"
    ! headers $file | grep 'DLL Name:' | grep -viE ' (kernel32|msvcrt|ole32|shell32|advapi32|bcrypt)\.dll' ||
        fail "$file needs a DLL that is not part of Windows"
    ! headers $file | grep -E ' _w?assert$' || fail "$file has assertions"
done
echo "mingw: passed"
