"""Puzzles that the tests share."""

from pathlib import Path

ROOT = Path(__file__).parents[3]

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
CLASHING = "55" + PUZZLE[2:]
UNSOLVABLE = "531" + PUZZLE[3:]
EMPTY = "." * 81
SMALL = "1..4.4.....34.2."
KILLER = "1.............2. cages=5:r1c2,r1c3;7:r2c1,r2c2;3:r3c1,r3c2;7:r3c3,r3c4;7:r4c1,r4c2"
# Its solution is SOLUTION. Without its thermometers it has thousands.
THERMO = (
    ".....8..2..21.............7.....14.....8............5...1....8.2.7.....5...2....."
    " thermometers=r1c2,r1c3,r1c4,r1c5,r1c6,r1c7;r4c8,r4c9,r3c9;r5c2,r5c1,r6c1,r7c1;"
    "r9c1,r9c2,r9c3,r8c3,r8c2;r9c7,r8c8,r8c9,r9c9;r6c5,r6c6,r5c5,r4c5,r4c4"
)


def numbers(text):
    return [0 if symbol == "." else int(symbol) for symbol in text]


def rows(cells):
    size = round(len(cells) ** 0.5)
    return [list(cells[start : start + size]) for start in range(0, len(cells), size)]
