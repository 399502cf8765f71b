#!/bin/sh
# Formats and lints the C sources and the scripts; --fix rewrites the C sources' format.
# It needs the compile commands of a build with tests, in build/checked.
set -eu
cd "$(dirname "$0")/.."

files() {
    find .ci bench bindings cli examples include src tests tools -name node_modules -prune -o \
        -name 'build*' -prune -o -type f \( "$@" \) -print
}

if [ "${1:-}" = --fix ]; then
    files -name '*.[ch]' -o -name '*.cpp' | xargs clang-format -i
    exit
fi

files -name '*.[ch]' -o -name '*.cpp' | xargs clang-format --dry-run -Werror
files -name '*.sh' -o -name run | xargs shellcheck --external-sources

# clang-tidy tells how many warnings it ignored in system headers, even when quiet.
tidy() {
    status=0
    report=$(xargs -P "${JOBS:-2}" -I {} clang-tidy --quiet {} "$@" 2>&1) || status=$?
    echo "$report" | grep -v 'warnings\? generated\.$' || true
    return $status
}

sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/checked/compile_commands.json | sort -u |
    tidy -p build/checked
files -name '*windows*.c' | tidy -- --target=x86_64-w64-mingw32 -D_GNU_SOURCE -Iinclude -Isrc -Icli
files -name wasm.c | tidy -- --target=wasm32-wasi -Iinclude -Isrc
tools/python-env.sh
files -path 'tests/*.py' -o -path 'tools/*.py' | xargs build-python/env/bin/ruff check --quiet --no-cache
files -path 'tests/*.py' -o -path 'tools/*.py' | xargs build-python/env/bin/ruff format --quiet --no-cache --diff
python=$(build-python/env/bin/python -c 'import sysconfig; print(sysconfig.get_path("include"))')
files -path 'bindings/*.c' -o -path 'tests/install/*.c' |
    tidy -- -Iinclude -Isrc -isystem "$python" -DPy_LIMITED_API=0x030B0000
