"""Bulk calls give what single calls do."""

import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from boards import CLASHING, EMPTY, KILLER, PUZZLE, SMALL, SOLUTION, THERMO, UNSOLVABLE, numbers

import ninefold as nf

CLASSIC = [PUZZLE, EMPTY, CLASHING, UNSOLVABLE, SOLUTION]
LISTS = {
    "classic": CLASSIC,
    "diagonal": [f"{SMALL} rules=diagonal", "1" + "." * 15 + " rules=diagonal"],
    "mixed": [PUZZLE, SMALL, KILLER, CLASHING, THERMO],
    "killers": nf.generate_many(6, seed=1, size=6, rules="killer"),
    "one shape": [THERMO, "5" + THERMO[1:], "8" + THERMO[1:]],
    "games": [
        nf.Puzzle(EMPTY, state=PUZZLE),
        nf.Puzzle(SMALL, candidates=nf.Puzzle(SMALL).candidates),
        nf.Puzzle("A..D.D.....CD.B.", symbols="ABCD"),
    ],
    "puzzles": [nf.Puzzle(text) for text in CLASSIC],
    "none": [],
}


def array_of(texts):
    return np.array([numbers(text or EMPTY) for text in texts], np.uint8)


@pytest.mark.parametrize("puzzles", LISTS.values(), ids=LISTS)
def test_a_list_equals_single_calls(puzzles):
    solved = [nf.solve(puzzle) for puzzle in puzzles]
    assert list(zip(*nf.solve_many(iter(puzzles)), strict=True)) == solved
    assert nf.count_many(puzzles, limit=5).counts == [nf.count(one, limit=5) for one in puzzles]
    assert nf.validate_many(puzzles) == [bool(nf.validate(puzzle)) for puzzle in puzzles]
    assert nf.verify_many(puzzles, [one.solution for one in solved]) == list(map(bool, solved))
    minimized = list(zip(*nf.minimize_many(puzzles, seed=3), strict=True))
    assert minimized == [nf.minimize(puzzle, seed=3) for puzzle in puzzles]
    for name, column in nf.rate_many(puzzles)._asdict().items():
        assert repr(column) == repr([getattr(nf.rate(puzzle), name) for puzzle in puzzles])


def test_shuffling_takes_the_next_index_for_each():
    for puzzles in CLASSIC, [PUZZLE, SMALL]:
        expected = [nf.shuffle(one, seed=5, index=index) for index, one in enumerate(puzzles, 2)]
        assert nf.shuffle_many(puzzles, seed=5, index=2) == expected


@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
@pytest.mark.parametrize("dtype", [np.uint8, np.int64, np.float32])
@pytest.mark.parametrize("order", "CF")
def test_an_array_equals_a_list(shape, dtype, order):
    boards = array_of(CLASSIC).reshape(shape).astype(dtype, order=order)
    boards.flags.writeable = False
    solutions, verdicts = nf.solve_many(boards)
    for found, texts in [
        (solutions, nf.solve_many(CLASSIC).solutions),
        (nf.minimize_many(boards).puzzles, nf.minimize_many(CLASSIC).puzzles),
        (nf.shuffle_many(boards, seed=1), nf.shuffle_many(CLASSIC, seed=1)),
        (nf.canonical_many(boards), nf.canonical_many(CLASSIC)),
    ]:
        np.testing.assert_array_equal(
            found, array_of(texts).reshape(shape).astype(dtype), strict=True
        )
    assert (verdicts == "unique").tolist() == [True, False, False, False, True]
    assert nf.verify_many(boards, solutions).tolist() == [True, True, False, False, True]
    assert boards[~nf.validate_many(boards)].shape[0] == 1
    assert nf.count_many(boards, limit=9).counts.tolist() == [1, 9, 0, 0, 1]
    np.testing.assert_array_equal(nf.rate_many(boards).er, nf.rate_many(CLASSIC).er)
    assert nf.solve_many(boards[:0]).solutions.shape == boards[:0].shape


def test_names_act_as_an_array_of_strings():
    boards, expected = array_of(CLASSIC), nf.rate_many(CLASSIC)
    ratings = pickle.loads(pickle.dumps(nf.rate_many(boards)))
    verdicts = ratings.verdict
    assert list(verdicts) == verdicts.tolist() == verdicts.astype(str).tolist() == expected.verdict
    assert (verdicts[-1], list(verdicts[verdicts != "unique"][1:])) == (
        "unique",
        ["invalid", "unsolvable"],
    )
    assert not (verdicts == "no such name").any()
    assert (verdicts == expected.verdict).all()
    assert np.unique(verdicts, return_counts=True)[1].tolist() == [1, 1, 2, 1]
    table = pd.DataFrame(ratings._asdict())
    pd.testing.assert_frame_equal(table, pd.DataFrame(expected._asdict()))


def test_a_long_array_has_no_seams():
    boards = nf.shuffle_many(array_of([PUZZLE]).repeat(70_000, axis=0), seed=1)
    assert (nf.canonical_many(boards, threads=1) == numbers(nf.canonical(PUZZLE))).all()
    boards[-1, 0] = 10
    with pytest.raises(nf.ArgumentError, match=r"69999|70000"):
        nf.canonical_many(boards, threads=1)


def test_a_long_mixed_list_has_no_seams():
    few = [SMALL, KILLER, PUZZLE, CLASHING, "." * 36]
    solutions, verdicts = nf.solve_many(few * 900, threads=3)
    assert list(zip(solutions, verdicts, strict=True)) == [nf.solve(one) for one in few] * 900
    assert nf.verify_many(few * 900, solutions) == [True, True, True, False, True] * 900
    assert nf.count_many(few * 900, limit=2).counts == nf.count_many(few, limit=2).counts * 900


@pytest.mark.parametrize(
    "call", [nf.solve_many, nf.count_many, nf.validate_many, nf.rate_many, nf.minimize_many]
)
def test_a_mixed_list_names_its_bad_puzzle(call):
    with pytest.raises(nf.ParseError, match=r"^puzzles\[2\]: "):
        call([SMALL, KILLER, "N/A"])


def test_an_array_takes_rules():
    assert nf.count_many(np.zeros((2, 4, 4), int), rules="diagonal").counts.tolist() == [48, 48]


def test_a_column_stays_a_column():
    column = pd.Series(CLASSIC, index=list("edcba"))
    solutions, verdicts = nf.solve_many(column)
    assert (solutions["e"], verdicts["c"]) == (SOLUTION, "invalid")
    assert column[nf.verify_many(column, solutions)].index.tolist() == ["e", "d", "a"]
    assert nf.solve_many(np.array(CLASSIC)).solutions.tolist() == nf.solve_many(CLASSIC).solutions


def test_bytes_are_not_copied():
    boards = array_of([PUZZLE]).repeat(20_000, axis=0)
    out = np.empty_like(boards)
    tracemalloc.start()
    solutions, _ = nf.solve_many(boards, out=out)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert solutions is out
    assert (out == numbers(SOLUTION)).all()
    assert peak < boards.nbytes / 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: nf.solve_many([PUZZLE, PUZZLE[1:]]), "puzzles[1]: "),
        (lambda: nf.solve_many(["?", PUZZLE]), "puzzles[0]: "),
        (lambda: nf.solve_many(pd.Series([PUZZLE, None])), "puzzles[1]: expected a str"),
        (lambda: nf.solve_many(PUZZLE), "not one"),
        (lambda: nf.solve_many(np.zeros((9, 9))), "not (9, 9)"),
        (lambda: nf.solve_many(np.zeros((2, 80))), "80 cells"),
        (lambda: nf.solve_many(np.eye(2, 81, 9) * 256), "puzzles[0]: r2c1 holds 256"),
        (lambda: nf.solve_many(np.eye(2, 81, 9, np.uint8) * 10), "r2c1"),
        (lambda: nf.solve_many(boards := array_of(CLASSIC), out=boards), "overlap"),
        (lambda: nf.verify_many(CLASSIC, [SOLUTION]), "5 puzzles, but 1 solutions"),
        (lambda: nf.solve_many(CLASSIC, thread=1), "unexpected keyword argument 'thread'"),
    ],
)
def test_bad_input_names_its_place(call, message):
    with pytest.raises((nf.Error, TypeError), match=re.escape(message)):
        call()


def test_python_may_exit_while_a_thread_works():
    work = "lambda: ninefold.count_many(['.' * 81] * 5000, limit=None, threads=2)"
    start = f"threading.Thread(target={work}, daemon=True).start(); time.sleep(0.1)"
    subprocess.run([sys.executable, "-c", f"import ninefold, threading, time; {start}"], check=True)


def test_threads_share_nothing():
    puzzles = nf.generate_many(200, seed=1)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(nf.rate, puzzles)) == list(map(nf.rate, puzzles))


@pytest.mark.parametrize(
    "endless",
    [
        lambda: nf.count(EMPTY, limit=None),
        lambda: nf.count("." * 256, limit=None),
        lambda: nf.count_many([EMPTY] * 5000, limit=None, threads=1),
        lambda: nf.count_many([EMPTY] * 5000, limit=None, threads=3),
        lambda: nf.count_many([SMALL, "." * 256] * 3000, limit=None, threads=3),
        lambda: nf.generate_many(4000, seed=1, clues=18),
    ],
)
def test_ctrl_c_stops_a_call(endless):
    """The timer's thread can only run if the call has let the GIL go."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        endless()
    signal.signal(signal.SIGINT, before)
    assert nf.solve(PUZZLE) == (SOLUTION, "unique")


def test_rules_from_an_iterator_hold_for_every_puzzle():
    killer = nf.generate(seed=1, size=6, rules="killer")
    cages = ((total, iter(cells)) for total, cells in killer.cages)
    assert nf.solve_many([killer.rows] * 2, cages=cages).verdicts == ["unique"] * 2
    assert nf.solve_many([PUZZLE] * 2, rules=iter(["diagonal"])).verdicts == ["unsolvable"] * 2
    assert nf.read_array(PUZZLE, rules=iter(["diagonal"])).shape == (1, 9, 9)
