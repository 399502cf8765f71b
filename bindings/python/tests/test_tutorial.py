"""The Python programs of examples/textbook against the library, and the tutorial against both."""

import random
import re
import textwrap
from collections import Counter

import pytest
from boards import PUZZLE, ROOT

import ninefold as nf

PROGRAMS = ROOT / "examples/textbook"
TUTORIAL = (ROOT / "docs/backtracking.md").read_text("utf-8")


def run(source, method, text):
    """What a program returns, the board that it leaves, and how many digits it wrote."""
    written = []

    class Row(list):
        def __setitem__(self, column, symbol):
            written.append(symbol)
            super().__setitem__(column, symbol)

    names = {}
    exec(source, names)
    board = [Row(text[start : start + 9]) for start in range(0, 81, 9)]
    result = getattr(names["Solution"](), method)(board)
    return result, "".join(map("".join, board)), len(written) - written.count(".")


def seeded_boards(count):
    """Parts of solved grids. In two of three, one cell then gets any digit."""
    chance = random.Random(37)
    for number, grid in enumerate(nf.generate_many(count, seed=37, full=True)):
        share = chance.uniform(0.4, 0.7)
        cells = [digit if chance.random() < share else "." for digit in grid.line]
        if number % 3:
            cells[chance.randrange(81)] = chance.choice("123456789")
        yield "".join(cells)


@pytest.mark.parametrize("name", ["scan", "sets"])
def test_a_validator_agrees_with_the_library(name):
    source = (PROGRAMS / f"valid_{name}.py").read_text()
    for text in seeded_boards(600):
        assert run(source, "isValidSudoku", text) == (bool(nf.validate(text)), text, 0)


@pytest.mark.parametrize("name", ["backtrack", "candidates", "fewest"])
def test_a_solver_makes_the_librarys_placements(name):
    source = (PROGRAMS / f"solve_{name}.py").read_text()
    verdicts = Counter()
    for text in [PUZZLE, *seeded_boards(300)]:
        solved = nf.solve(text, algorithm=name, any=True, budget=5000)
        if solved.verdict == "undecided":  # it would take Python too long
            continue
        expected = None, solved.solution or text, solved.work.placements
        assert run(source, "solveSudoku", text) == expected
        verdicts[solved.verdict] += 1
    assert min(verdicts[verdict] for verdict in ("solved", "unsolvable", "invalid")) >= 5


def test_the_tutorial_shows_every_program_as_it_is():
    shown = re.findall(r"textbook/([\w.]+)\)\n\n```\w+\n(.*?)^```", TUTORIAL, re.M | re.S)
    programs = [*PROGRAMS.glob("*.c"), *PROGRAMS.glob("*.py")]
    assert dict(shown) == {path.name: path.read_text() for path in programs}
    assert len(shown) == 10


def test_starting_from_the_top_searches_the_same_tree():
    source = (PROGRAMS / "solve_backtrack.py").read_text()
    shown = re.search(r"^(def solve\(\).*?)^```", TUTORIAL, re.M | re.S)[1]
    changed = source.replace("        solve(0)", textwrap.indent(shown + "solve()", " " * 8))
    assert changed != source
    assert run(changed, "solveSudoku", PUZZLE) == run(source, "solveSudoku", PUZZLE)


def test_each_bug_does_what_the_tutorial_says():
    source = (PROGRAMS / "solve_backtrack.py").read_text()
    bugs = re.findall(r"```diff\n(.*?)```\n\n```text\nbefore +(\S+)\nafter +(\S+)", TUTORIAL, re.S)
    assert len(bugs) == TUTORIAL.count("```diff") > 0
    for change, before, after in bugs:
        old, new = ("".join(re.findall(f"^[{sign}](.*\n)", change, re.M)) for sign in "-+")
        assert source.count(old) == 1
        assert run(source.replace(old, new), "solveSudoku", before)[1] == after
        assert run(source, "solveSudoku", before)[1] != after


@pytest.mark.parametrize("algorithm", ["backtrack", "candidates", "fewest", "propagate"])
def test_the_table_of_work(algorithm):
    puzzles = re.findall(r"^\$ (?:EASY|HARD|TRAP)=(.*)", TUTORIAL, re.M)
    puzzles += nf.generate_many(200, seed=1)
    works = [nf.solve(puzzle, algorithm=algorithm, any=True).work for puzzle in puzzles]
    for name in ["placements", "checks", *(["guesses"] if works[1].guesses else [])]:
        counts = [getattr(work, name) for work in works]
        cells = " | ".join(f"{count:,}" for count in [*counts[:3], round(sum(counts[3:]) / 200)])
        assert f"| `{algorithm}` | {name} | {cells} |" in TUTORIAL


def test_the_cells_read_to_find_a_blank():
    # A call at depth d stops reading after the cell before ends[d + 1].
    ends = [0, *(cell + 1 for cell, symbol in enumerate(PUZZLE) if symbol == "."), 81]
    calls = [0, *(move.depth + 1 for move in nf.trace(PUZZLE) if move.kind == "place")]
    assert f"first blank | {sum(ends[d + 1] for d in calls):,} |" in TUTORIAL
    assert f"as above | {sum(ends[d + 1] - ends[d] for d in calls):,} |" in TUTORIAL


def test_the_picture_is_the_start_of_a_real_search():
    picture = (ROOT / "docs/images/search-tree.svg").read_text("utf-8")
    moves = nf.trace(re.search(r"puzzle (\S+)</title>", picture)[1])
    placed = [(str(move.cell), str(move.value)) for move in moves if move.kind == "place"]
    assert re.findall(r'class="(r\dc\d)"[^>]*>(\d)<', picture) == placed[:-7]
    assert picture.count('r="14" fill="#fde0dd"') == moves.work.undos
