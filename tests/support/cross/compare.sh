# shellcheck shell=sh
# For scripts that check a build for another system against the native command. They set $native
# and $tests, define run_other to run that build, and work in an empty folder.

# Both commands must print the same bytes, which are left in `other`, and end with the same status.
# Standard input is the file that $input names, if any.
same() {
    "${native:?}" "$@" <"${input:-/dev/null}" >native 2>&1 || echo "status $?" >>native
    run_other "$@" <"${input:-/dev/null}" >other 2>&1 || echo "status $?" >>other
    # Whether a puzzle is named for being slow depends on the machine.
    sed -i '/^ninefold: .* has run for [0-9]* s; --timeout/d' native other
    cmp native other || { diff -a native other | head; exit 1; }
    echo "same $(wc -l <other) lines: $*" | cut -c 1-100
}

# Leaves the files `few`, `unique` and `boards` behind.
compare_commands() {
    cp "${tests:?}/search/stalls.txt" stalls
    same generate -n 600 --seed 1
    cp other unique
    head -n 100 unique >few
    {
        cat unique stalls
        sed 's/[1-9]/./' unique # several solutions
        sed 's/\./5/' unique    # mostly clashing or unsolvable
    } >boards

    same solve -j2 boards
    for verdict in '^[1-9]*$' multiple unsolvable invalid; do
        grep -q "$verdict" other
    done
    same solve stalls
    same count --limit 50 boards
    same count --limit 20000 "$(head -n 1 stalls)"
    same validate boards
    same canon boards
    same shuffle --seed 2 boards
    same minimize --seed 3 few
    same rate few
    same explain --json few
    same generate -n 20 --seed 4 --level hard --symmetry rotate180
    "$native" generate -n 3 --seed 5 --size 16 >variants
    "$native" generate -n 3 --seed 6 --rules killer,diagonal >>variants
    same solve variants
}

# However a file is encoded, its puzzles and its other fields must come through.
compare_encodings() {
    { echo name,puzzle && sed 's/^/Sudoku à 2 €,/' few; } >table.csv
    for encoding in UTF-16LE UTF-16BE UTF-32LE UTF-32BE WINDOWS-1252; do
        iconv -f UTF-8 -t $encoding table.csv >encoded.csv
        same solve --keep encoded.csv
        [ "$(grep -c 'à 2 €' other)" = 100 ]
    done
    for pair in windows-1251:судоку gbk:数独 shift_jis:数独; do
        sed "s/Sudoku à 2 €/${pair#*:}/" table.csv | iconv -f UTF-8 -t "${pair%:*}" >encoded.csv
        same solve --keep --encoding "${pair%:*}" encoded.csv
        [ "$(grep -c "${pair#*:}" other)" = 100 ]
    done
    same solve --encoding klingon few
    grep -q 'status 2' other
}
