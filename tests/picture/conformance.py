"""Usage: conformance.py PROGRAM DATA

Reads every picture of DATA/pictures through the command, and holds the results to the targets. A
picture counts only if all 81 cells are right.
"""

import csv
import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

NO_SUDOKU = "error"


class Grid(NamedTuple):
    givens: str
    digits: str


class Result(NamedTuple):
    file: str
    kind: str
    wanted: Grid
    got: Grid
    warned: bool

    @property
    def givens_right(self):
        return self.got.givens == self.wanted.givens

    @property
    def digits_right(self):
        return self.got.digits == self.wanted.digits

    @property
    def right(self):
        return self.got == self.wanted


def grid_of(answer):
    if "error" in answer:
        return Grid(NO_SUDOKU, NO_SUDOKU)
    givens, _, state = answer["puzzle"].partition(" state=")
    return Grid(givens, state or givens)


def read_all(program, folder):
    with (folder / "expected.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    command = [program, "convert", "--json", *(folder / row["file"] for row in rows)]
    lines = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    for row, answer in zip(rows, map(json.loads, lines), strict=True):
        wanted = Grid(row["puzzle"], row["state"] or row["puzzle"])
        kind = "newspaper" if row["file"].startswith("newspapers/") else row["kind"]
        warned = "warning" in answer or ("error" in answer and wanted.givens != NO_SUDOKU)
        yield Result(row["file"], kind, wanted, grid_of(answer), warned)


def report(title, flags, least=None):
    """Prints the share of true flags, and returns whether it meets its target, if it has one."""
    share = 100 * sum(flags) / len(flags)
    target = f", target {least}%" if least else ""
    print(f"{title}: {sum(flags)} of {len(flags)} ({share:.1f}%{target})")
    return share >= (least or 0)


def main(program, data):
    results = list(read_all(program, Path(data, "pictures")))
    for one in results:
        if not one.right:
            what = "a digit" if not one.digits_right else "who wrote a digit"
            what = "refused" if one.got.givens == NO_SUDOKU else f"{what} is wrong"
            print(f"{one.file}: {what}{'' if one.warned else ', with no warning'}")

    def of(*kinds):
        return [one for one in results if one.kind in kinds]

    handwritten = [
        one.got.digits[cell : cell + 1] == digit
        for one in of("handfilled")
        for cell, digit in enumerate(one.wanted.digits)
        if digit != one.wanted.givens[cell]
    ]
    met = [
        report("newspapers", [one.right for one in of("newspaper")], 98),
        report("other photographs and renders", [one.right for one in of("photo", "render")], 90),
        report("screenshots, all digits", [one.digits_right for one in of("screenshot")], 85),
        report("screenshots, givens told apart too", [one.right for one in of("screenshot")]),
        report("hand-filled, the givens", [one.givens_right for one in of("handfilled")], 80),
        report("hand-filled, all digits", [one.right for one in of("handfilled")]),
        report("handwritten digits", handwritten),
        report("right, or with a warning", [one.right or one.warned for one in results], 99),
        report("right ones with no warning", [not one.warned for one in results if one.right]),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
