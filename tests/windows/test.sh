#!/bin/sh
# usage: test.sh NATIVE CHECKED RELEASE
# Runs two Windows builds under Wine: the C tests of the one in the folder CHECKED, the test vectors
# among them, and the command of both, which must print what the native command prints.
set -eu
tests=$(cd "$(dirname "$0")/.." && pwd)
native=$(realpath "$1")
checked=$(realpath "$2")
release=$(realpath "$3")
work=$(mktemp -d)
cd "$work"
# shellcheck source=tests/support/cross/compare.sh
. "$tests/support/cross/compare.sh"

# Wine gets a Windows folder and a server of its own, and takes file names to be in the locale's
# encoding. A server that stays saves seconds on each run.
export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
trap 'wineserver --kill; wineserver --wait; rm -rf "$work"' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init >wineboot.log 2>&1

run_other() {
    wine "$command" "$@"
}

compare_kernels_and_threads() {
    for kernel in portable avx2 avx512; do
        if "$native" solve --kernel $kernel few >/dev/null 2>&1; then
            same solve --kernel $kernel -j1 boards
            same solve --kernel $kernel -j3 boards
            same count --kernel $kernel --limit 20000 "$(head -n 1 stalls)"
        else
            echo "This processor lacks the $kernel kernel, so it is not tried."
        fi
    done
    same rate -j3 few
    same generate -j3 -n 50 --seed 7
}

# Windows' text mode would add a CR to each line, and end the input at a Ctrl-Z.
compare_files() {
    folder='Sudokus für 数独'
    mkdir -p "$folder"
    "$native" solve few >solved
    sed 's/$/\r/' few >"$folder/задачи 😀.txt"
    same solve "$folder/задачи 😀.txt"
    cmp solved other
    run_other solve "$folder\\задачи 😀.txt" | cmp solved -
    for output in new replaced; do
        run_other solve "$folder/задачи 😀.txt" -o "$folder/λύσεις.txt"
        cmp solved "$folder/λύσεις.txt"
        echo "$output" >"$folder/λύσεις.txt"
    done
    same solve "$folder/fehlt ß.txt"
    grep -q 'fehlt ß' other
    same solve "$(head -n 1 few | sed 's/\./·/g')"
    head -n 1 solved | cmp - other

    { printf '# \032\r\n' && cat "$folder/задачи 😀.txt"; } >marked
    input=marked
    same solve
    input=
    cmp solved other
    sed 's/$/\r/' few | run_other solve | cmp solved -

    "$native" convert --to grid few | sed 's/$/\r/' >grids
    same solve grids
    cmp solved other
}

# Windows' shells leave wildcards to the program, and its file names ignore case and trailing dots.
check_names() {
    mkdir -p lists/folder.txt
    head -n 40 few >lists/a.txt
    tail -n 60 few >lists/b.txt
    run_other solve 'lists\*.txt' | cmp solved -
    same solve 'lists/*.none'
    same solve "$(head -n 1 few | tr . '*')"
    same count --limit 5 "$(head -n 1 few | tr 1-9 .)"
    if run_other solve lists/a.txt -o LISTS/A.TXT 2>refusal; then exit 1; fi
    head -n 40 few | cmp - lists/a.txt
}

# A file is replaced only after whole inputs, and keeps its hard links. Pages are known again.
check_replacing() {
    echo precious >kept
    ln -f kept twin
    printf 'PK\3\4' >archive
    if run_other solve few archive -o kept 2>refusal; then exit 1; fi
    grep -q 'kept was left as it was' refusal
    grep -q precious kept
    run_other solve few -o kept
    cmp solved twin
    head -n 3 few | run_other print --per-page 1 -o 'lists\week.svg'
    head -n 2 few | run_other print --per-page 1 -o lists/week.svg
    [ "$(echo lists/week*)" = 'lists/week-2.svg lists/week.svg' ]
    echo mine >lists/week-2.svg
    if head -n 2 few | run_other print --per-page 1 -o lists/week.svg 2>refusal; then exit 1; fi
    grep -q mine lists/week-2.svg
    rm lists/week*
    [ -z "$(find . -name '.ninefold-*')" ]
}

# A large file is mapped into memory. The shell's pipes are not those of Windows, but cmd's are.
check_streams() {
    "$native" generate -n 14000 --seed 1 >large
    same solve -j2 large
    cp "$command" ninefold.exe
    wine cmd /c 'ninefold.exe convert large | ninefold.exe solve' | cmp native -
    run_other solve --all "$(head -n 1 few | tr 1-9 .)" 2>complaints | head -n 1 | grep -q 123
    [ ! -s complaints ]
}

(cd "$checked" && ctest --parallel 2 --output-on-failure --no-tests=error --label-regex portable)
for command in "$checked/ninefold.exe" "$release/ninefold.exe"; do
    echo "windows: $command"
    compare_commands
    compare_encodings
    compare_kernels_and_threads
    compare_files
    check_names
    check_replacing
    check_streams
done
echo "windows: passed"
