"""`trace`, and the keyword `algorithm`."""

import pickle

import pytest
from boards import CLASHING, HARD, KILLER, PUZZLE, SOLUTION, UNSOLVABLE, numbers, rows

import ninefold as nf

SOLVERS = ["backtrack", "candidates", "fewest", "propagate"]


@pytest.mark.parametrize("algorithm", SOLVERS)
def test_moves_lead_to_the_solution_and_add_up_to_the_work(algorithm):
    board = rows(numbers(HARD))
    traced = nf.trace(board, algorithm=algorithm)
    for move in traced:
        if move.kind != "dead-end":
            board[move.cell.row][move.cell.column] = move.value if move.kind == "place" else 0
    assert (board, traced.verdict) == (traced.solution, "solved")
    assert traced.work == nf.solve(HARD, algorithm=algorithm, any=True).work
    assert traced.work.placements == sum(move.kind == "place" for move in traced)
    assert traced.work.guesses == sum(move.reason == "guess" for move in traced)


def test_a_dead_end_is_named():
    ends = {m.reason: m for m in nf.trace(HARD, algorithm="propagate") if m.kind == "dead-end"}
    empty, placeless = ends["no-candidate"], ends["no-place"]
    assert (empty.value, str(empty)) == (None, f"dead end: {empty.cell} has no candidate")
    house = f"{placeless.house.kind} {placeless.house.index + 1}"
    assert placeless.cell is None
    assert str(placeless) == f"dead end: {placeless.value} has no place in {house}"


def test_a_trace_has_limits_and_verdicts():
    cut = nf.trace(PUZZLE, limit=5)
    assert (len(cut.moves), cut.solution, cut.verdict) == (5, None, "undecided")
    assert pickle.loads(pickle.dumps(cut)) == cut == nf.trace(PUZZLE, algorithm="auto", limit=5)
    assert nf.trace(PUZZLE, budget=7).work.placements == 7
    assert nf.trace(PUZZLE, limit=None).solution == SOLUTION
    assert nf.trace(UNSOLVABLE).verdict == "unsolvable"
    assert (nf.trace(CLASHING).verdict, nf.trace(CLASHING).moves) == ("invalid", [])


@pytest.mark.parametrize("algorithm", SOLVERS)
def test_every_call_takes_the_algorithm_and_forgets_it(algorithm):
    assert nf.count("." * 16, algorithm=algorithm) == 288
    assert nf.solve_many([PUZZLE], algorithm=algorithm) == ([SOLUTION], ["unique"])
    for call, puzzle in (nf.solve, KILLER), (nf.count, KILLER), (nf.count_many, [KILLER]):
        with pytest.raises(nf.UnsupportedError, match="classic rules only"):
            call(puzzle, algorithm=algorithm)
    assert nf.solve_all(KILLER)
    assert nf.solve(PUZZLE).work is None


def test_an_algorithm_must_suit_the_call():
    assert not nf.validate(CLASHING, algorithm="scan")
    assert nf.validate_many([PUZZLE, CLASHING], algorithm="sets") == [True, False]
    with pytest.raises(nf.ArgumentError, match="choose from auto, backtrack"):
        nf.solve(PUZZLE, algorithm="scan")
    with pytest.raises(nf.ArgumentError, match="choose from auto, scan, sets"):
        nf.validate(PUZZLE, algorithm="fewest")
