#!/bin/sh
# The real qqwing prints the same puzzles in each of its formats, and each must read as them.
set -eu
ninefold=$1

puzzles=$(printf '%s\n' \
    53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 \
    4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......)
both=$(echo "$puzzles" | qqwing --solve --puzzle --solution --one-line)

# Takes what should be read, ninefold's --from, and qqwing's options.
check() {
    expected=$1 format=$2
    shift 2
    got=$(echo "$puzzles" | qqwing --solve --puzzle "$@" | "$ninefold" convert --from "$format" --to line)
    [ "$got" = "$expected" ] || { printf 'qqwing %s reads as:\n%s\n' "$*" "$got"; exit 1; }
}

for style in --one-line --compact --readable --csv; do
    for notes in --nostats --stats --timer --count-solutions --instructions --history; do
        check "$puzzles" auto $style $notes --nosolution
        check "$puzzles" qqwing $style $notes --solution
        if [ $style = --csv ]; then
            check "$puzzles" auto $style $notes --solution
        else
            check "$both" auto $style $notes --solution
        fi
    done
done
