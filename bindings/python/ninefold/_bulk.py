"""Calls on many puzzles, which use every core."""

import math
from array import array
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Unpack, cast, overload

from . import _names, _native
from ._answers import find_answers
from ._batch import ArrayBatch, Column, ListBatch, Puzzles, gather
from ._boards import Array
from ._generate import seed_or_fresh
from ._logic import RATING
from ._names import (
    LEVELS,
    TECHNIQUES,
    VERDICTS,
    Algorithm,
    By,
    CheckAlgorithm,
    Form,
    Level,
    Symmetry,
    Verdict,
)
from ._search import DEFAULT_LIMIT
from ._source import Rules, givens_of, reusable
from .errors import ArgumentError

_FLAGS = (False, True)
_UNRATED = 255
_TENTHS = [*(tenths / 10 for tenths in range(_UNRATED)), math.nan]


class Options(Rules, total=False):
    """The keywords of every bulk call."""

    threads: int | None
    """By default, every core that the process may use."""
    budget: int | None
    """The most work to spend on each puzzle, in guesses."""
    timeout: float | None
    """The most seconds to spend on each puzzle."""
    keys_only: bool
    """Give a puzzle that has a warning its verdict by the rules that were read, whatever it is."""


class Solutions(NamedTuple):
    """Where there is no solution, an array has zeros and a list None."""

    solutions: Column[Any]
    verdicts: Column[Verdict]


class Counts(NamedTuple):
    """A count at the limit, or one that is "undecided", means "at least"."""

    counts: Column[int]
    verdicts: Column[Verdict]


class Ratings(NamedTuple):
    """A column for each field of a Rating: `pandas.DataFrame(ratings._asdict())` is a table."""

    er: Column[float]
    ep: Column[float]
    ed: Column[float]
    level: Column[Level | None]
    technique: Column[str | None]
    givens: Column[int]
    verdict: Column[Verdict]


class Minimizations(NamedTuple):
    puzzles: Column[Any]
    verdicts: Column[Verdict]


class Scores(NamedTuple):
    """For each answer, whether it is right, and the share of the puzzle's blanks that are."""

    correct: Column[bool]
    share: Column[float]


class Shuffled(NamedTuple):
    puzzles: Column[Any]
    solutions: Column[Any]


class Job:
    """A batch with its options. `arguments` is how the two are passed to C."""

    def __init__(self, puzzles: Puzzles, options: Options, algorithm: int = 0) -> None:
        threads, budget = options.pop("threads", None), options.pop("budget", None)
        timeout, keys_only = options.pop("timeout", None), options.pop("keys_only", False)
        self.limits = budget, timeout, keys_only, algorithm
        _names.check_keywords(options, Rules)
        self.batch = batch = gather(puzzles, reusable(options))
        self.arguments = batch.shape, batch.boards, threads, self.limits
        self.mixed = batch if isinstance(batch, ListBatch) and batch.shape is None else None
        """The batch again, if its puzzles do not share a shape."""


def _check_out(out: Any, batch: ArrayBatch | ListBatch) -> Any:
    import numpy

    if not (isinstance(batch, ArrayBatch) and isinstance(out, numpy.ndarray)):
        raise ArgumentError("out must be an array, and so must the puzzles")
    if out.dtype != numpy.uint8 or out.shape != batch.boards.shape or not out.flags.c_contiguous:
        raise ArgumentError(f"out must be a contiguous uint8 array of shape {batch.boards.shape}")
    if numpy.may_share_memory(out, batch.boards):
        raise ArgumentError("out may not overlap the puzzles")
    return out


def solve_many(
    puzzles: Puzzles,
    *,
    any: bool = False,
    out: Any = None,
    algorithm: Algorithm = "auto",
    **options: Unpack[Options],
) -> Solutions:
    """solve() for each. `out`, a uint8 array of the puzzles' shape, takes the solutions."""
    job = Job(puzzles, options, _names.algorithm_number(algorithm))
    batch = job.batch
    boards = batch.new_boards() if out is None else _check_out(out, batch)
    codes, _ = _native.solve_many(job.arguments, boards, any)
    return Solutions(batch.solutions(boards) if out is None else out, batch.decode(codes, VERDICTS))


def count_many(
    puzzles: Puzzles,
    *,
    limit: int | None = DEFAULT_LIMIT,
    algorithm: Algorithm = "auto",
    **options: Unpack[Options],
) -> Counts:
    """count() for each."""
    job = Job(puzzles, options, _names.algorithm_number(algorithm))
    codes, counts = _native.count_many(job.arguments, limit)
    return Counts(job.batch.numbers(array("Q", counts)), job.batch.decode(codes, VERDICTS))


def validate_many(
    puzzles: Puzzles, *, algorithm: CheckAlgorithm = "auto", **options: Unpack[Options]
) -> Column[bool]:
    """For each puzzle, whether its givens keep the rules."""
    job = Job(puzzles, options, _names.algorithm_number(algorithm, CheckAlgorithm))
    codes, _ = _native.validate_many(job.arguments)
    return cast("Column[bool]", job.batch.decode(codes, _FLAGS))


@overload
def verify_many(
    puzzles: Puzzles,
    solutions: Iterable[object] | Array,
    *,
    share: Literal[False] = False,
    **options: Unpack[Options],
) -> Column[bool]: ...
@overload
def verify_many(
    puzzles: Puzzles,
    solutions: Iterable[object] | Array,
    *,
    share: Literal[True],
    **options: Unpack[Options],
) -> Scores: ...
def verify_many(
    puzzles: Puzzles,
    solutions: Iterable[object] | Array,
    *,
    share: bool = False,
    **options: Unpack[Options],
) -> Column[bool] | Scores:
    """verify() for each: whether its answer is right; or with `share`, that and the share."""
    job = Job(puzzles, options)
    judge = _native.score_many if share else _native.verify_many
    codes, shares = judge(job.arguments, find_answers(job.batch, solutions))
    correct = cast("Column[bool]", job.batch.decode(codes, _FLAGS))
    return Scores(correct, job.batch.numbers(array("d", shares))) if share else correct


def rate_many(puzzles: Puzzles, **options: Unpack[Options]) -> Ratings:
    """rate() for each."""
    job = Job(puzzles, options)
    _, packed = _native.rate_many(job.arguments)
    verdicts, levels, techniques, *tenths = (packed[field :: RATING.size] for field in range(6))
    decode = job.batch.decode
    er, ep, ed = (
        decode(
            bytes(n if level else _UNRATED for n, level in zip(each, levels, strict=True)), _TENTHS
        )
        for each in tenths
    )
    givens = job.batch.numbers(array("H", packed)[3 :: RATING.size // 2])
    names = decode(levels, LEVELS), decode(techniques, TECHNIQUES)
    return Ratings(er, ep, ed, *names, givens, decode(verdicts, VERDICTS))


def minimize_many(
    puzzles: Puzzles,
    *,
    symmetry: Symmetry = "none",
    seed: int | str = 0,
    **options: Unpack[Options],
) -> Minimizations:
    """minimize() for each."""
    job = Job(puzzles, options)
    out: Any = job.batch.new_boards() if job.mixed is None else []
    codes, _ = _native.minimize_many(
        job.arguments, out, _names.choose("symmetry", symmetry), seed_or_fresh(seed)
    )
    minimized = job.batch.puzzles(out) if job.mixed is None else job.mixed.changed(out)
    return Minimizations(minimized, job.batch.decode(codes, VERDICTS))


def _shuffled(job: Job, seed: int, index: int) -> Any:
    if job.mixed is not None:
        return job.mixed.change_each(
            lambda source, k: _native.shuffle(source, seed, index + k, job.limits)
        )
    _native.shuffle_many(job.arguments, boards := job.batch.new_boards(), seed, index)
    return job.batch.puzzles(boards)


def _shuffled_solutions(job: Job, solutions: object, seed: int, index: int) -> Any:
    """They take their boxes from the puzzles, since bare cells do not tell which way those lie."""
    grids = find_answers(job.batch, solutions)
    if (wrong := _native.verify_many(job.arguments, grids)[0].find(0)) >= 0:
        raise ArgumentError(f"solutions[{wrong}] does not solve its puzzle")
    boards = job.batch.new_boards()
    if job.mixed is None:
        _native.shuffle_many((job.batch.shape, grids, *job.arguments[2:]), boards, seed, index)
    else:
        sources = (_native.with_givens(one.source, cells) for one, cells in job.mixed.split(grids))
        pairs = (_native.shuffle(one, seed, index + k, job.limits) for k, one in enumerate(sources))
        boards[:] = b"".join(map(givens_of, pairs))
    return job.batch.solutions(boards)


@overload
def shuffle_many(
    puzzles: Puzzles,
    solutions: None = None,
    *,
    seed: int | str | None = None,
    index: int = 0,
    **options: Unpack[Options],
) -> Column[Any]: ...
@overload
def shuffle_many(
    puzzles: Puzzles,
    solutions: Puzzles,
    *,
    seed: int | str | None = None,
    index: int = 0,
    **options: Unpack[Options],
) -> Shuffled: ...
def shuffle_many(
    puzzles: Puzzles,
    solutions: Puzzles | None = None,
    *,
    seed: int | str | None = None,
    index: int = 0,
    **options: Unpack[Options],
) -> Column[Any] | Shuffled:
    """shuffle() for each, with indices that rise from `index`.

    With `solutions`, it changes those alike, and returns both in the kind of the puzzles.
    """
    job, seed = Job(puzzles, options), seed_or_fresh(seed)
    if solutions is None:
        return cast("Column[Any]", _shuffled(job, seed, index))
    columns = _shuffled(job, seed, index), _shuffled_solutions(job, solutions, seed, index)
    if getattr(getattr(puzzles, "dtype", None), "char", "") == "U":  # as numpy.savez() wants them
        return Shuffled(*(column.astype(str) for column in columns))
    return Shuffled(*columns)


def canonical_many(
    puzzles: Puzzles, *, form: Form = "string", by: By = "puzzle", **options: Unpack[Options]
) -> Column[Any]:
    """canonical() for each."""
    job, choices = Job(puzzles, options), (_names.choose("form", form), _names.is_by_solution(by))
    if job.mixed is not None:
        found = job.mixed.change_each(
            lambda source, _: _native.canonical(source, *choices, job.limits)
        )
    else:
        boards = job.batch.new_boards()
        _native.canonical_many(job.arguments, boards, *choices)
        found = job.batch.puzzles(boards)
    return cast("Column[Any]", found)
