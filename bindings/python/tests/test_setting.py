import pytest

import ninefold as nf


def test_true_candidates_are_the_values_of_the_solutions():
    puzzle = nf.Puzzle("." * 16, clues=[("thermometer", [(1, 0), (1, 1), (2, 1)])])
    solutions = [solution.rows for solution in nf.solve_all(puzzle)]
    expected = [[{rows[r][c] for rows in solutions} for c in range(4)] for r in range(4)]
    assert nf.true_candidates(puzzle) == (expected, "multiple")
    assert nf.true_candidates("." * 81, budget=5) == (None, "undecided")
    assert nf.true_candidates("11" + "." * 14) == (None, "invalid")


def test_spare_clues_are_named_and_removed():
    puzzle = nf.Puzzle("1234341221434...", cages=[(3, [(0, 0), (0, 1)])])
    found = nf.spares(puzzle)
    assert found.complete
    assert found.clues == (nf.Clue("cage", ((0, 0), (0, 1)), 3),)
    assert "r1c1" in found.clue_names[0]
    assert (0, 0) in found.givens
    assert nf.minimize(puzzle).puzzle.cages == puzzle.cages
    assert nf.minimize(puzzle, remove="clues").puzzle == nf.Puzzle("1234341221434...")
    found = nf.spares(nf.minimize(puzzle, remove="all").puzzle)
    assert (found.givens, found.clues) == ((), ())
    with pytest.raises(nf.ArgumentError, match="givens, clues, all"):
        nf.minimize(puzzle, remove="cages")


def test_a_spare_clue_equals_the_puzzles_own():
    corner = [(0, 0), (0, 1), (1, 0), (1, 1)]
    puzzle = nf.Puzzle("1234341221434...", clues=[("quadruple", corner, (1, 2))])
    assert list(nf.spares(puzzle).clues) == puzzle.clues


def test_variants_are_generated_by_name():
    assert {"arrow", "kropki", "killer", "disjoint"} <= set(nf.recipe_rules)
    puzzle = nf.generate(seed=1, size=6, rules=["arrow", "kropki"])
    assert {clue.kind for clue in puzzle.clues} == {"arrow", "white-dot", "black-dot"}
    assert nf.spares(puzzle) == nf.Spares((), (), (), "unique", complete=True)
