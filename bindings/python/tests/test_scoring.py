"""Scoring gives a verdict whatever the answer holds."""

import json
import math
import pickle
import random

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from boards import PUZZLE, ROOT, SOLUTION

import ninefold as nf

LINES = (ROOT / "tests/vectors/replies.jsonl").read_text("utf-8").splitlines()
REPLIES = [json.loads(line) for line in LINES]
VALUES = np.array(list(SOLUTION), np.int64)
BLANKS = np.array(list(PUZZLE)) == "."


@pytest.mark.parametrize("reply", REPLIES, ids=lambda reply: reply["case"])
def test_reply(reply):
    verdict, share = reply["expected"].split()
    check = nf.verify(reply["puzzle"], reply["answer"])
    found = "correct" if check else "unreadable" if check.fault.kind == "unreadable" else "wrong"
    assert (found, check.share) == (verdict, float(share))


@pytest.mark.parametrize("only_classic", [True, False])
def test_replies_in_bulk(only_classic):
    replies = [reply for reply in REPLIES if reply["puzzle"] == PUZZLE or not only_classic]
    puzzles, answers = ([reply[key] for reply in replies] for key in ("puzzle", "answer"))
    checks = list(map(nf.verify, puzzles, answers))
    scores = nf.verify_many(puzzles, answers, share=True)
    assert scores == (list(map(bool, checks)), [check.share for check in checks])
    assert nf.verify_many(puzzles, answers) == scores.correct


class Hostile:
    def __array__(self, *_, **__):
        raise RuntimeError

    tolist = __str__ = __len__ = __array__


class OnGpu:
    def __init__(self, array):
        self.tolist = array.tolist

    def __array__(self, *_, **__):
        raise TypeError("copy the tensor to host memory first")


CYCLE = []
CYCLE.append(CYCLE)
RIGHT = [
    SOLUTION.encode(),
    b"\xff<answer>" + SOLUTION.encode(),
    bytearray(SOLUTION.encode()),
    bytes(VALUES.tolist()),
    int(SOLUTION),
    np.str_(SOLUTION),
    f"\ud800\0 {SOLUTION}",
    VALUES.astype(np.float16),
    VALUES.reshape(1, 9, 9),
    VALUES.astype(object),
    list(VALUES),
    list(VALUES.reshape(9, 9)),
    pd.Series(VALUES),
    OnGpu(VALUES),
    nf.Puzzle(PUZZLE, state=SOLUTION),
    "1 " * 600_000 + f"so {SOLUTION}",
]
UNREADABLE = [
    *(None, math.nan, math.inf, pd.NA, pd.NaT, np.ma.masked, np.float32("nan"), -100, 0.5, 1j),
    *(10**5000, float(SOLUTION), b"", (), {}, set(), object(), len, Hostile(), CYCLE),
    *(VALUES[:80], np.zeros((0, 9)), [[1, 2], None, "x"], nf.Puzzle("1" + "." * 15)),
]


def test_what_a_training_loop_may_pass():
    answers = [*RIGHT, *UNREADABLE]
    expected = [True] * len(RIGHT) + [False] * len(UNREADABLE)
    checks = [nf.verify(PUZZLE, answer) for answer in answers]
    assert list(map(bool, checks)) == expected
    assert {check.fault.kind for check in checks[len(RIGHT) :]} == {"unreadable"}
    column = np.fromiter(answers, object, len(answers))
    boards = nf.to_array([PUZZLE] * len(answers))
    for kind in (answers, iter(answers), column, pd.Series(column)):
        correct, share = nf.verify_many(boards, kind, share=True)
        assert correct.tolist() == share.tolist() == expected


@pytest.mark.parametrize("dtype", [np.int64, np.int8, np.float32])
@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
def test_cells_that_hold_no_value_are_blanks(dtype, shape):
    answers = np.tile(VALUES, (5, 1)).astype(dtype)
    answers[1, 2], answers[2], answers[3, ~BLANKS] = -100, -100, -100
    answers[4, 2] = {np.int64: 256 + 4, np.int8: 10, np.float32: 4.5}[dtype]
    answers = answers.reshape(shape)
    expected = [True, False, False, False, False], [1, 50 / 51, 0, 1, 50 / 51]
    for kind in (answers, answers.tolist(), OnGpu(answers), pd.DataFrame(answers.reshape(5, 81))):
        assert nf.verify_many([PUZZLE] * 5, kind, share=True) == expected
    assert [nf.verify(PUZZLE, answer).share for answer in answers] == expected[1]


def test_columns_of_any_shape():
    puzzles = pd.Series([PUZZLE, PUZZLE], index=[7, 3])
    scores = nf.verify_many(puzzles, pa.array([None, SOLUTION]), share=True)
    assert scores.share.to_dict() == {7: 0, 3: 1}
    for shape in [(2,), (2, 80), (2, 81, 10), (2, 0)]:
        assert nf.verify_many(list(puzzles), np.ones(shape)) == [False, False]
    assert nf.verify_many([], [], share=True) == ([], [])


def test_shares_of_unusual_puzzles():
    assert nf.verify("." * 16, "4321214334121234").share == 1  # any right answer
    assert nf.verify("55" + PUZZLE[2:], SOLUTION).share == 0
    assert nf.verify(SOLUTION, "1" * 81).share == 0
    assert math.isnan(nf.verify("." * 256, "1" * 256, budget=1).share)


def test_a_check_pickles_and_compares_as_before():
    check = nf.verify(PUZZLE, SOLUTION)
    assert check == nf.Check()
    assert pickle.loads(pickle.dumps(check)).share == 1


def test_a_grid_is_found_after_any_noise():
    generator = random.Random(1)
    pieces = [*"0123456789.|-_\n\n  ,[]{}<>\\&*:=(x'\"é", "\\begin", "<td>", "Row ", "123456789"]
    for _ in range(500):
        noise = "".join(generator.choices(pieces, k=generator.randrange(400)))
        assert not nf.verify(PUZZLE, noise)
        assert nf.verify(PUZZLE, f"{noise}\nFinal answer: {SOLUTION}")
