"""Calls on many puzzles, which use every core."""

import math
from array import array
from typing import Any, NamedTuple, Unpack, cast

from . import _names, _native
from ._batch import ArrayBatch, Column, ListBatch, Puzzles, gather, gather_answers, pack_answers
from ._generate import seed_or_fresh
from ._logic import RATING
from ._names import (
    LEVELS,
    TECHNIQUES,
    VERDICTS,
    Algorithm,
    CheckAlgorithm,
    Form,
    Level,
    Symmetry,
    Verdict,
)
from ._search import DEFAULT_LIMIT
from ._source import Rules, reusable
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


class _Job:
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
    job = _Job(puzzles, options, _names.algorithm_number(algorithm))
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
    job = _Job(puzzles, options, _names.algorithm_number(algorithm))
    codes, counts = _native.count_many(job.arguments, limit)
    return Counts(job.batch.numbers(array("Q", counts)), job.batch.decode(codes, VERDICTS))


def validate_many(
    puzzles: Puzzles, *, algorithm: CheckAlgorithm = "auto", **options: Unpack[Options]
) -> Column[bool]:
    """For each puzzle, whether its givens keep the rules."""
    job = _Job(puzzles, options, _names.algorithm_number(algorithm, CheckAlgorithm))
    codes, _ = _native.validate_many(job.arguments)
    return cast("Column[bool]", job.batch.decode(codes, _FLAGS))


def verify_many(puzzles: Puzzles, solutions: Puzzles, **options: Unpack[Options]) -> Column[bool]:
    """For each puzzle, whether its solution is right. None is a wrong one."""
    job = _Job(puzzles, options)
    batch, answers = job.batch, gather_answers(solutions)
    if len(answers) != len(batch):
        raise ArgumentError(f"{len(batch)} puzzles, but {len(answers)} solutions")
    codes, _ = _native.verify_many(job.arguments, pack_answers(batch, answers))
    return cast("Column[bool]", batch.decode(codes, _FLAGS))


def rate_many(puzzles: Puzzles, **options: Unpack[Options]) -> Ratings:
    """rate() for each."""
    job = _Job(puzzles, options)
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
    puzzles: Puzzles, *, symmetry: Symmetry = "none", seed: int = 0, **options: Unpack[Options]
) -> Minimizations:
    """minimize() for each."""
    job = _Job(puzzles, options)
    out: Any = job.batch.new_boards() if job.mixed is None else []
    codes, _ = _native.minimize_many(job.arguments, out, _names.choose("symmetry", symmetry), seed)
    minimized = job.batch.puzzles(out) if job.mixed is None else job.mixed.changed(out)
    return Minimizations(minimized, job.batch.decode(codes, VERDICTS))


def shuffle_many(
    puzzles: Puzzles, *, seed: int | None = None, index: int = 0, **options: Unpack[Options]
) -> Column[Any]:
    """shuffle() for each, with indices that rise from `index`. The same seed suits solutions."""
    job, seed = _Job(puzzles, options), seed_or_fresh(seed)
    if job.mixed is not None:
        found = job.mixed.change_each(
            lambda source, k: _native.shuffle(source, seed, index + k, job.limits)
        )
    else:
        _native.shuffle_many(job.arguments, boards := job.batch.new_boards(), seed, index)
        found = job.batch.puzzles(boards)
    return cast("Column[Any]", found)


def canonical_many(
    puzzles: Puzzles, *, form: Form = "string", **options: Unpack[Options]
) -> Column[Any]:
    """canonical() for each."""
    job, number = _Job(puzzles, options), _names.choose("form", form)
    if job.mixed is not None:
        found = job.mixed.change_each(
            lambda source, _: _native.canonical(source, number, job.limits)
        )
    else:
        boards = job.batch.new_boards()
        _native.canonical_many(job.arguments, boards, number)
        found = job.batch.puzzles(boards)
    return cast("Column[Any]", found)
