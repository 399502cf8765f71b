#!/bin/sh
# usage: test.sh [CHECKOUT]
# Everything that a recorded release offered must still be there, unchanged. Additions pass.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
python=$here/../../build-python/env/bin/python
now=$(mktemp -d)
trap 'rm -rf "$now"' EXIT
"$here/describe.sh" "${1:-$here/../..}" "$now"

# Prints what the second list breaks of the first. A requirement works the other way round: it may
# go, but may not be added to something that was released. An argument that may now be anything
# has lost nothing.
breaks() {
    awk 'NR == FNR { released[$0]; next }
         { present[$0] }
         $2 == "requires" && $1 in released && !($0 in released) { print "new: " $0 }
         END { for (line in released) {
                   split(line, word)
                   if ((word[1] " " word[2] " " word[3] " is anything") in present) continue
                   if (!(line in present) && line !~ / requires /) print "lost: " line } }' "$1" "$2"
}

status=0
for release in "$here"/[0-9]*/; do
    release=${release%/}
    "$python" "$here/trim_lent.py" "$release/abi.xml" "$now/abi.xml" >"$now/trimmed.xml"
    abidiff --no-default-suppression --no-added-syms "$release/abi.xml" "$now/trimmed.xml" \
        >"$now/report" || { cat "$now/report"; status=1; }
    for list in constants options python javascript; do
        breaks "$release/$list.txt" "$now/$list.txt" >"$now/report"
        if [ -s "$now/report" ]; then
            sort "$now/report" | sed "s/^/${release##*/}, $list: /"
            status=1
        fi
    done
done
[ $status = 0 ] && echo "compatibility: passed" || echo "compatibility: FAILED" >&2
exit $status
