#!/bin/sh
# usage: describe.sh CHECKOUT FOLDER
# Builds a checkout of Ninefold, and writes what programs can rely on into FOLDER: the C ABI, and
# lists of C constants, command-line options, Python names and JavaScript names.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$1" && pwd)
out=$2
python=$here/../../build-python/env/bin/python
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$out"

quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }
}

# Runs a command, and saves its lines in order as the named list.
list() {
    name=$1
    shift
    "$@" >"$work/lines"
    LC_ALL=C sort -u "$work/lines" >"$out/$name.txt"
}

# Enumerators and macros are compiled into programs, and abidw sees only some of them.
constants() {
    {
        printf '#include <ninefold.h>\n#include <stdio.h>\nint main(void) {\n'
        sed -En 's/^ *(#define )?(NF_[A-Z0-9_]+) (= |[0-9(]).*/printf("\2 = %lld\\n", (long long)\2);/p' \
            "$checkout/include/ninefold.h"
        echo '}'
    } | cc -I"$checkout/include" -x c - -o "$work/constants"
    "$work/constants"
}

# The completions for fish have a line for each option of each command.
options() {
    "$work/build/ninefold" help fish | awk -F "'" '
        /__fish_seen_subcommand_from/ && $3 ~ / -l / {
            split($2, condition, " ")
            split($3, flags, " ")
            option = condition[2] " --" flags[2]
            print option ($3 ~ / -[xr] / ? " VALUE" : "")
            if (flags[3] == "-s") print option " is -" flags[4]
            if ($3 ~ / -a $/) for (i = split($4, values, " "); i; i--) print option " " values[i]
        }'
}

quietly cmake -S "$checkout" -B "$work/build" -DCMAKE_BUILD_TYPE=Debug \
    -DNINEFOLD_OPTIONAL_LIBRARIES=OFF
quietly cmake --build "$work/build" --parallel "$(getconf _NPROCESSORS_ONLN)"
abidw --headers-dir "$checkout/include" --drop-private-types --exported-interfaces-only \
    --drop-undefined-syms --no-architecture --no-elf-needed --no-corpus-path --no-comp-dir-path \
    --no-show-locs --no-parameter-names "$work/build/libninefold.so" >"$work/abi.xml"
sed "s|path='$checkout/|path='|" "$work/abi.xml" >"$out/abi.xml"
list constants constants
list options options

"$here/../../tools/python-env.sh"
quietly "$python" -m pip install --no-index --no-build-isolation --no-cache-dir \
    --target "$work/site" --config-settings cmake.build-type=None "$checkout"
list python env PYTHONPATH="$work/site" "$python" -B "$here/python_names.py"

(cd "$checkout/bindings/js" && quietly npm run build)
list javascript node "$here/javascript-names.js" "$checkout/bindings/js/dist/index.d.ts"
