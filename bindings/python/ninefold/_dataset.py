"""Data sets: making one as columns, and turning a column of puzzles into numbers."""

from collections.abc import Iterable
from typing import Any, Unpack

from ._answers import find_answers
from ._batch import ArrayBatch, ListBatch, Puzzles, gather
from ._boards import size_of
from ._bulk import Options, rate_many, solve_many
from ._generate import Recipe, generate_many
from ._source import Rules, givens_of
from .errors import ArgumentError, LimitError


def dataset(
    count: int | range,
    *,
    start: int = 0,
    distinct: bool = False,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **recipe: Unpack[Recipe],
) -> dict[str, Any]:
    """The puzzles of generate_many(), as the columns puzzle, solution, givens, rating and level.

    Each is a NumPy array of text or numbers, which pandas, Arrow and numpy.savez() take as it is.
    """
    import numpy

    made = generate_many(
        count,
        start=start,
        distinct=distinct,
        threads=threads,
        budget=budget,
        timeout=timeout,
        **recipe,
    )
    lines = [puzzle.line for puzzle in made]
    options = Options(threads=threads, budget=budget, timeout=timeout)
    solutions, ratings = (
        solve_many(lines, any=True, **options).solutions,
        rate_many(lines, **options),
    )
    if None in solutions or "undecided" in ratings.verdict:
        raise LimitError("the budget or the timeout ran out before a puzzle was rated")
    return {
        "puzzle": numpy.array(lines, str),
        "solution": numpy.array(solutions, str),
        "givens": numpy.array(ratings.givens, numpy.int64),
        "rating": numpy.array(ratings.er, numpy.float64),
        "level": numpy.array(ratings.level, str),
    }


def common_size(batch: ArrayBatch | ListBatch) -> int:
    """The size of the puzzles, which can share an array only if they all have it."""
    if isinstance(batch, ArrayBatch):
        return batch.size
    if batch.shape:
        return size_of(len(givens_of(batch.shape)))
    sizes = [len(given.symbols) for given in batch.givens]
    for index, size in enumerate(sizes):
        if size != sizes[0]:
            raise ArgumentError(
                f"puzzles[{index}] is {size}x{size}, and the first {sizes[0]}x{sizes[0]}"
            )
    return sizes[0]


def to_array(
    puzzles: Puzzles, answers: Iterable[object] | None = None, **rules: Unpack[Rules]
) -> Any:
    """Puzzles or solutions as a uint8 array of shape (N, size, size), with 0 for a blank.

    With `answers`, it gives the grid that verify() finds in each of those, or else all blanks.
    """
    import numpy

    batch = gather(puzzles, rules)
    size = common_size(batch)
    cells: Any = batch.boards if answers is None else find_answers(batch, answers)
    if isinstance(cells, tuple):
        cells = bytearray().join(map(givens_of, cells))
    return numpy.frombuffer(cells, numpy.uint8).reshape(-1, size, size)
