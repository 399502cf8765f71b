"""Masked and missing cells are blanks, whatever lies under the mask."""

import numpy as np
import pandas as pd
import pytest
from boards import PUZZLE, SOLUTION, numbers, rows

import ninefold

BLANKS = np.array(rows(numbers(PUZZLE))) == 0
SOLVED = np.array(rows(numbers(SOLUTION)))


def masked(under, dtype):
    return np.ma.array(np.where(BLANKS, under, SOLVED).astype(dtype), mask=BLANKS)


BOARDS = {
    "the solution under the mask": masked(SOLVED, np.uint8),
    "a clash under the mask": masked(5, int),
    "no value under the mask": masked(-999, float),
    "characters": masked(5, "U1"),
    "objects": masked(5, object),
    "flat": masked(5, int).ravel(),
    "masked rows": list(masked(5, int)),
    "masked rows of characters": list(masked(5, "U1")),
    "the masked constant in rows": [list(row) for row in masked(5, int)],
    "the masked constant among cells": [np.ma.masked if n == 0 else n for n in numbers(PUZZLE)],
    "pandas' NA": pd.DataFrame(SOLVED, dtype="Int64").mask(BLANKS),
    "pandas' NA among strings": pd.DataFrame(SOLVED.astype(str), dtype="string").mask(BLANKS),
}


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_one_board(board):
    assert ninefold.Puzzle(board).line == PUZZLE
    assert ninefold.convert(board, "line").strip() == PUZZLE
    assert np.array(ninefold.solve(board).solution, int).ravel().tolist() == numbers(SOLUTION)
    assert ninefold.Puzzle(ninefold.shuffle(board, seed=1)).line == ninefold.shuffle(PUZZLE, seed=1)
    assert ninefold.verify(PUZZLE, board).fault.kind == "blank"
    assert ninefold.Puzzle("." * 81, state=board).state == rows(numbers(PUZZLE))
    assert list(ninefold.rate_many([board, board]).givens) == [30, 30]
    assert ninefold.verify_many([PUZZLE], [board]) == [False]


def test_a_masked_first_cell_is_no_row():
    board = masked(5, int)[::-1]
    for cells in (list(board.ravel()), [list(row) for row in board]):
        assert ninefold.Puzzle(cells).rows == board.filled(0).tolist()


@pytest.mark.parametrize("dtype", [np.uint8, int, float, "U1", object])
@pytest.mark.parametrize("shape", [(2, 81), (2, 9, 9)])
def test_batches(dtype, shape):
    boards = np.ma.stack([masked(SOLVED, dtype)] * 2).reshape(shape)
    assert list(ninefold.rate_many(boards).givens) == [30, 30]
    assert not any(ninefold.verify_many(boards, boards))
    assert all(ninefold.verify_many(boards, boards.data))
    assert (boards.data.reshape(2, 9, 9).astype(int) == SOLVED).all()


def test_a_table_with_missing_cells():
    table = pd.DataFrame([numbers(PUZZLE)] * 2, dtype="Int64").replace(0, pd.NA)
    assert list(ninefold.rate_many(table).givens) == [30, 30]


@pytest.mark.parametrize(
    "answers",
    [
        np.ma.array([SOLUTION, SOLUTION], mask=[False, True]),
        [SOLUTION, np.ma.masked],
        pd.Series([SOLUTION, None], dtype="string"),
    ],
)
def test_a_missing_answer_is_wrong(answers):
    assert ninefold.verify_many([PUZZLE, PUZZLE], answers) == [True, False]
