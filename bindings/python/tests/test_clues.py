"""Clues are read, built, kept and honoured, whatever call they go through."""

import pickle
import re

import numpy as np
import pytest
from boards import PUZZLE, SOLUTION, THERMO, numbers

import ninefold as nf

RISING = [("thermometer", [(0, 0), (0, 1), (0, 2)])]


def test_the_library_lists_the_kinds():
    kinds = {kind.name: kind for kind in nf.clue_kinds}
    assert kinds["thermometer"][1:] == (
        "thermometers",
        "values rise from the bulb to the tip",
        "line",
        False,
        False,
        "number",
    )
    assert (kinds["white-dot"].has_default, kinds["quadruple"].value_form) == (True, "list")
    assert [name for name, (_, sample) in nf.legend().items() if sample] == list(kinds)
    assert (kinds["cage"].geometry, kinds["cage"].has_value) == ("region", True)


def test_a_puzzle_keeps_its_clues():
    puzzle = nf.Puzzle(THERMO)
    assert puzzle.clues[1] == nf.Clue("thermometer", ((3, 7), (3, 8), (2, 8)))
    assert (puzzle.line, puzzle.rules, puzzle.cages) == (THERMO, frozenset(), [])
    assert puzzle.rules_in_words == ["Thermometer: values rise from the bulb to the tip."]
    assert nf.Puzzle(puzzle.rows, clues=puzzle.clues) == puzzle != nf.Puzzle(puzzle.rows)
    assert pickle.loads(pickle.dumps(puzzle)).clues == puzzle.clues
    assert eval(repr(puzzle), vars(nf)) == puzzle
    assert nf.Puzzle(puzzle, rules="Anti King", box=(3, 3)).clues == puzzle.clues
    assert nf.solve(puzzle).solution.clues == nf.minimize(puzzle).puzzle.clues == puzzle.clues
    assert 'class="clue"' in puzzle.svg()
    assert (nf.Puzzle(PUZZLE).clues, nf.Puzzle(PUZZLE).rules_in_words) == ([], [])


def test_a_cage_is_a_clue():
    cells = [(0, 0), (0, 1)]
    killer = nf.Puzzle("." * 16, clues=[("Cage", cells, 3)])
    assert (killer, killer.clues) == (nf.Puzzle("." * 16, cages=[(3, cells)]), [])


def test_clues_decide_the_solution():
    assert nf.solve(THERMO) == (SOLUTION, "unique")
    assert nf.solve(THERMO[:81]).verdict == "multiple"
    # One in six of the 288 grids has these three cells in rising order.
    assert nf.count("." * 16, clues=RISING) == 48


def test_a_fault_names_the_clue():
    fault = nf.validate("32" + "." * 14, clues=[("thermometer", [(3, 0), (3, 1)]), *RISING]).fault
    assert (fault.kind, fault.house) == ("clue", None)
    assert (fault.clue_kind, fault.clue_index) == ("thermometer", 1)
    assert set(fault.cells) >= {(0, 0), (0, 1)}
    assert nf.validate("33" + "." * 14).fault.clue_kind is None


def test_bulk_calls_take_clues_as_a_shape():
    once = ((kind, iter(cells)) for kind, cells in RISING)
    assert nf.count_many(["." * 16] * 2, clues=once).counts == [48, 48]
    assert nf.count_many(np.zeros((2, 16)), clues=RISING).counts.tolist() == [48, 48]
    boards = np.array([numbers(THERMO[:81])])
    found, _ = nf.solve_many(boards, clues=nf.Puzzle(THERMO).clues)
    assert found.tolist() == [numbers(SOLUTION)]


def test_one_puzzles_clues_never_stand_for_anothers():
    fields = ["r1c1,r1c2", "r1c1,r1c2,r1c3", "r1c1,r1c2,r1c3,r1c4"]
    lines = [f"{'.' * 16} thermometers={field}" for field in fields]
    assert nf.count_many([*lines, "." * 16]).counts == [144, 48, 12, 288]


@pytest.mark.parametrize(
    "call",
    [
        lambda: nf.read_array(THERMO),
        lambda: nf.convert(THERMO, "sdm"),
        lambda: nf.shuffle(THERMO),
        lambda: nf.canonical_many([THERMO]),
    ],
)
def test_what_cannot_hold_a_clue_refuses_it(call):
    with pytest.raises(nf.UnsupportedError):
        call()


@pytest.mark.parametrize(
    ("clue", "message"),
    [
        (("spiral", [(0, 0)]), "unknown kind of clue 'spiral'"),
        (("thermometer", [(0, 0), (0, 4)]), "clues[0]: (0, 4) is off the board"),
        (("thermometer", [(0, 0), (2, 2)]), "r3c3"),
        ([(0, 0), (0, 1)], "clues[0] must be (kind, cells)"),
    ],
)
def test_a_bad_clue_is_named(clue, message):
    with pytest.raises(nf.Error, match=re.escape(message)):
        nf.Puzzle("." * 16, clues=[clue])


def test_there_is_a_typed_builder_for_each_kind():
    c, line = nf.clues, [(0, 0), (0, 1), (1, 2)]
    lines = [c.thermometer, c.slow_thermometer, c.renban, c.region_sum, c.palindrome, c.between]
    lines += [c.lockout, c.entropic, c.modular, c.zipper, c.nabner, c.double_arrow, c.extra_region]
    marks = [c.odd, c.even, c.maximum, c.minimum, c.column_indexer, c.row_indexer, c.box_indexer]
    plain = [build(*line) for build in lines] + [build((1, 1)) for build in marks]
    assert sorted(nf.Puzzle("." * 81, clues=plain).clues) == sorted(plain)

    fields = {
        c.cage(3, (0, 0), (0, 1)): "cages=3:r1c1,r1c2",
        c.whispers(*line, difference=3): "whispers=3:r1c1,r1c2,r2c3",
        c.arrow([(0, 0)], line[1:]): "arrows=r1c1,r1c2,r2c3",
        c.white_dot((0, 0), (0, 1)): "white-dots=r1c1,r1c2",
        c.black_dot((0, 0), (0, 1), value=3): "black-dots=3:r1c1,r1c2",
        c.v((0, 0), (0, 1)): "xv=V:r1c1,r1c2",
        c.quadruple((0, 0), 1, 4): "quadruples=14:r1c1,r1c2,r2c1,r2c2",
        c.clone(((0, 0), (2, 2)), ((0, 1), (2, 3))): "clones=r1c1,r1c2/r3c3,r3c4",
        c.sandwich(0, (1, 3), "left"): "sandwiches=0:r2c4,r2c3,r2c2,r2c1",
        c.x_sum(3, (3, 0), "up"): "x-sums=3:r4c1,r3c1,r2c1,r1c1",
        c.skyscraper(2, (0, 0), "right"): "skyscrapers=2:r1c1,r1c2,r1c3,r1c4",
        c.little_killer(6, (0, 2), "down-left"): "little-killers=6:r1c3,r2c2,r3c1",
    }
    for clue, field in fields.items():
        built = nf.Puzzle("." * 16, clues=[clue])
        assert built.line == f"{'.' * 16} {field}"
        assert nf.Puzzle("." * 16, cages=built.cages, clues=built.clues) == built
    assert nf.Puzzle("." * 81, clues=[c.x((0, 0), (0, 1))]).line.endswith("xv=X:r1c1,r1c2")


def test_a_legend_has_a_sample_of_each_kind_of_clue():
    (king, no_sample), (rising, sample) = nf.Puzzle(THERMO, rules="anti-king").legend
    assert (king[:9], no_sample) == ("Anti-king", None)
    assert (rising[:11], sample[:4]) == ("Thermometer", "<svg")
