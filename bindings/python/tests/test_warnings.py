"""Puzzles that may have a rule which was not read, and limits of time."""

import copy
import json
import pickle
import warnings
from contextlib import contextmanager

import pytest
from boards import EMPTY, KILLER, PUZZLE, SOLUTION, THERMO, UNSOLVABLE

import ninefold


def with_unknown_rule(line):
    return json.dumps({"puzzle": line, "chaos_lines": [["r1c3", "r1c4"]]})


WARNED = with_unknown_rule(PUZZLE)
SEVERAL = with_unknown_rule(PUZZLE[:54].ljust(81, "."))
NONE = with_unknown_rule(UNSOLVABLE)

DECIDING = ["solve", "solve_all", "count", "rate", "hint", "explain", "diagnose", "minimize"]
DECIDING_MANY = ["solve_many", "count_many", "rate_many", "minimize_many"]


@contextmanager
def warns_once(start=""):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        yield
    assert [(one.category, one.filename) for one in caught] == [
        (ninefold.UnreadRuleWarning, __file__)
    ]
    assert str(caught[0].message).startswith(start)
    assert "chaos_lines" in str(caught[0].message)


@pytest.fixture
def puzzle():
    with warns_once():
        return ninefold.Puzzle(WARNED)


@pytest.mark.filterwarnings("ignore::ninefold.UnreadRuleWarning")
def test_a_puzzle_keeps_its_warning(puzzle):
    copies = [
        copy.deepcopy(puzzle),
        pickle.loads(pickle.dumps(puzzle)),
        ninefold.Puzzle(puzzle, state=SOLUTION),
        ninefold.Puzzle(puzzle, box=(3, 3), rules="diagonal", symbols="ABCDEFGHI"),
        ninefold.Puzzle(WARNED.encode()),
        ninefold.solve(puzzle).solution,
        ninefold.minimize(puzzle).puzzle,
        ninefold.minimize_many([puzzle]).puzzles[0],
        ninefold.shuffle_many([puzzle], keys_only=True)[0],
    ]
    assert {one.warning for one in copies} == {puzzle.warning}
    assert "chaos_lines" in repr(puzzle)


@pytest.mark.filterwarnings("error")
def test_harmless_metadata_is_no_warning():
    text = json.dumps({"puzzle": PUZZLE, "author": "someone"})
    assert ninefold.Puzzle(text).warning is None
    assert ninefold.solve(text).warning is None


@pytest.mark.parametrize("name", ["solve", "count", "rate", "hint", "explain", "diagnose"])
def test_results_carry_it(name, puzzle):
    for given in (WARNED, WARNED.encode(), puzzle):
        with warns_once():
            result = getattr(ninefold, name)(given)
        assert result.verdict == "unique"
        assert result.warning == pickle.loads(pickle.dumps(result)).warning == puzzle.warning


@pytest.mark.filterwarnings("ignore::ninefold.UnreadRuleWarning")
@pytest.mark.parametrize("name", [*DECIDING, "is_minimal", "shuffle", "canonical"])
@pytest.mark.parametrize("text", [SEVERAL, NONE])
def test_a_doubtful_verdict_is_given_only_on_request(name, text):
    call = getattr(ninefold, name)
    with warns_once():
        call(text, keys_only=True)
    with pytest.raises(ninefold.UnsupportedError, match=r"chaos_lines.*keys_only=True"):
        call(text)


@pytest.mark.filterwarnings("ignore::ninefold.UnreadRuleWarning")
@pytest.mark.parametrize(
    ("name", "more"), [("verify", [SOLUTION]), ("shuffle", []), ("canonical", [])]
)
def test_the_search_that_a_warning_brings_can_be_limited(name, more):
    call = getattr(ninefold, name)
    assert call(WARNED, *more, timeout=3600)
    with pytest.raises(ninefold.UnsupportedError, match="cut short"):
        call(with_unknown_rule(EMPTY), *more, budget=1)


def test_a_clash_is_told_only_on_request():
    clashing = with_unknown_rule("55" + PUZZLE[2:])
    with warns_once():
        assert ninefold.validate(clashing, keys_only=True).fault.kind == "repeat"
    with warns_once():
        assert not ninefold.verify(clashing, SOLUTION, keys_only=True)
    with warns_once(), pytest.raises(ninefold.UnsupportedError, match="keys_only=True"):
        ninefold.validate(clashing)
    with warns_once():
        assert ninefold.Puzzle(clashing).svg().startswith("<svg")


def test_a_step_that_was_asked_for_can_be_drawn():
    with warns_once():
        step, verdict = ninefold.hint(SEVERAL, keys_only=True)
    assert verdict == "multiple"
    assert step.svg().startswith("<svg")


@pytest.mark.parametrize("name", DECIDING_MANY)
def test_bulk_calls_name_the_puzzles(name):
    call = getattr(ninefold, name)
    with warns_once("puzzles[1], puzzles[2]: "):
        assert call([PUZZLE, WARNED, SEVERAL], keys_only=True)[-1] == ["unique"] * 2 + ["multiple"]
    with (
        warns_once(),
        pytest.raises(ninefold.UnsupportedError, match=r"^puzzles\[2100\].*keys_only"),
    ):
        call([PUZZLE] * 2100 + [SEVERAL])


def test_calls_that_keep_only_cells_warn():
    with warns_once("line 2: "):
        boards = ninefold.read_array(f'{{"puzzle": "{PUZZLE}"}}\n{WARNED}\n{WARNED}\n')
    assert boards.shape == (3, 9, 9)
    with warns_once("line 1: "):
        assert all(one.warning for one in ninefold.read(f"{WARNED}\n{WARNED}\n"))
    with warns_once():
        assert ninefold.convert(WARNED, "line").startswith(PUZZLE)
    with warns_once():
        assert ninefold.validate_many([WARNED]) == [True]
    with warns_once():
        assert ninefold.verify_many([WARNED], [SOLUTION]) == [True]


@pytest.mark.parametrize("line", [KILLER, THERMO])
def test_a_link_from_the_page_is_read_whole(line):
    link = f"https://example.org/#p={line.replace(' ', '+')}"
    assert ninefold.Puzzle(f"{link}&v=1") == ninefold.Puzzle(line)
    with warns_once():
        assert ninefold.Puzzle(f"{link}&warning=see+chaos_lines&v=1").warning == "see chaos_lines"


def test_a_timeout_is_for_each_puzzle():
    # No machine can count all the grids, so the time runs out however fast this one is.
    count = ninefold.count(EMPTY, limit=None, timeout=0.01)
    assert (count.verdict, count.exact) == ("undecided", False)
    assert ninefold.diagnose(EMPTY, limit=None, timeout=0.01).complete is False
    counts = ninefold.count_many([EMPTY, EMPTY], limit=None, timeout=0)
    assert counts.verdicts == ["undecided", "undecided"]
    with pytest.raises(ninefold.LimitError, match="timeout"):
        ninefold.solve_all(EMPTY, limit=None, timeout=0.001)
    with pytest.raises(ninefold.LimitError, match="timeout"):
        ninefold.generate(seed=1, clues=17, timeout=0)


@pytest.mark.parametrize("name", DECIDING)
def test_a_timeout_that_is_not_reached_changes_nothing(name):
    call = getattr(ninefold, name)
    assert call(PUZZLE, timeout=3600) == call(PUZZLE, timeout=float("inf")) == call(PUZZLE)


@pytest.mark.parametrize("timeout", [-1, float("nan"), "3"])
def test_a_bad_timeout_is_refused(timeout):
    with pytest.raises(ninefold.ArgumentError, match="timeout must be a number of seconds"):
        ninefold.solve(PUZZLE, timeout=timeout)
