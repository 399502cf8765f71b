"""Keeping puzzles apart that are the same at heart: a set of those seen, and a split."""

import threading
from collections import Counter
from collections.abc import Mapping
from hashlib import blake2b
from numbers import Integral, Real
from typing import Any, TypeVar, Unpack, cast

from . import _names, _native
from ._batch import ArrayBatch, Column, ListBatch, Puzzles
from ._bulk import Job, Options
from ._generate import Generated
from ._names import VERDICTS, By
from ._puzzle import PuzzleLike
from ._source import NO_LIMITS, Source, build, givens_of
from .errors import ArgumentError, LimitError, UnsupportedError

T = TypeVar("T")

_CLASSIC_CELLS = 81


def _canonical(boards: Any, threads: int | None) -> bytearray:
    forms = bytearray(memoryview(boards).nbytes)
    _native.canonical_many(
        (build(bytes(_CLASSIC_CELLS), {}), boards, threads, NO_LIMITS), forms, 0, False
    )
    return forms


def _solutions(job: Job) -> Any:
    solutions = job.batch.new_boards()
    codes, _ = _native.solve_many(job.arguments, solutions, False)
    if rest := codes.lstrip(bytes([VERDICTS.index("unique")])):
        verdict = VERDICTS[rest[0]]
        raise (LimitError if verdict == "undecided" else UnsupportedError)(
            f"puzzles[{len(codes) - len(rest)}] is {verdict}: it has no one solution to compare"
        )
    return solutions


def _solution_keys(job: Job) -> list[bytes]:
    """Each puzzle's solution; that of a 9x9 in canonical form, whatever the rules."""
    solutions, threads = _solutions(job), job.arguments[2]
    if job.mixed is not None:
        grids = (cells for _, cells in job.mixed.split(solutions))
        return [bytes(_canonical(one, 1)) if len(one) == _CLASSIC_CELLS else one for one in grids]
    width = len(givens_of(job.batch.shape or ""))
    keys = bytes(_canonical(solutions, threads) if width == _CLASSIC_CELLS else solutions)
    return [keys[start : start + width] for start in range(0, len(keys), width)]


def _form_or_itself(source: Source) -> Source:
    try:
        return _native.canonical(source, 0, False, (None, None, True))
    except UnsupportedError:  # only a classic 9x9 has a canonical form
        return source


def _puzzle_keys(batch: ArrayBatch | ListBatch, threads: int | None) -> tuple[Source | None, Any]:
    """A shape and its boards, or None and sources, as a bulk call takes them."""
    if batch.shape is None:
        return None, tuple(_form_or_itself(given.source) for given in batch.givens)
    is_classic = len(build(batch.shape, {})[0]) == _CLASSIC_CELLS  # its line has no fields
    return batch.shape, _canonical(batch.boards, threads) if is_classic else batch.boards


class Seen:
    """A set of puzzles, in which equivalents count as one; or, by solution, all that share a grid.

    Only a 9x9 has a canonical form. Other sizes are compared as they stand, and so are variants
    unless by solution.
    """

    def __init__(
        self, puzzles: Puzzles = (), *, by: By = "puzzle", **options: Unpack[Options]
    ) -> None:
        self._by_solution, self._options = _names.is_by_solution(by), options
        self._puzzles, self._solutions = _native.new_seen(), set[bytes]()
        self._lock = threading.Lock()
        self.add_many(puzzles)

    def _look_up(self, puzzles: Puzzles, adds: bool) -> Column[bool]:
        job = Job(puzzles, self._options.copy())
        if self._by_solution:
            keys, codes = _solution_keys(job), bytearray()
            with self._lock:
                for key in keys:
                    codes.append((key in self._solutions) != adds)
                    if adds:
                        self._solutions.add(key)
        else:
            shape, forms = _puzzle_keys(job.batch, job.arguments[2])
            with self._lock:
                codes, _ = _native.seen_many((shape, forms, 1, NO_LIMITS), self._puzzles, adds)
        return cast("Column[bool]", job.batch.decode(codes, (False, True)))

    def add_many(self, puzzles: Puzzles) -> Column[bool]:
        """Adds each in turn, and tells whether it was new."""
        return self._look_up(puzzles, True)

    def contains_many(self, puzzles: Puzzles) -> Column[bool]:
        return self._look_up(puzzles, False)

    def add(self, puzzle: PuzzleLike) -> bool:
        """Whether it was new."""
        return bool(self.add_many([puzzle])[0])

    def __contains__(self, puzzle: PuzzleLike) -> bool:
        return bool(self.contains_many([puzzle])[0])

    def __len__(self) -> int:
        with self._lock:
            return len(self._solutions) + _native.seen_state(self._puzzles)[0]


def _rows(data: Any, indices: list[int]) -> Any:
    if isinstance(data, Mapping):
        return {name: _rows(column, indices) for name, column in data.items()}
    if hasattr(data, "take"):  # NumPy, pandas and Arrow
        import numpy

        places = numpy.array(indices, numpy.int64)
        return data[places] if isinstance(data, numpy.ndarray) else data.take(places)
    return [data[index] for index in indices]


def split(
    data: T, test: float = 0.1, *, seed: int = 0, column: str = "puzzle", **options: Unpack[Options]
) -> tuple[T, T]:
    """Divides rows into a training part and a test part, which share no puzzle and no solution.

    `data` is a dict of columns, a pandas or Arrow table, what generate_array() gives, or just
    puzzles. `test` is a share of the rows or a whole number of them. Those with one solution stay
    together, so it may be exceeded.
    """
    table: Any = data
    is_table = isinstance(data, Mapping) or hasattr(data, "columns")
    if isinstance(data, Generated):
        parts = split(data._asdict(), test, seed=seed, column="puzzles", **options)
        return cast("tuple[T, T]", tuple(Generated(**part) for part in parts))
    keys = _solution_keys(Job(table[column] if is_table else table, options))
    for name, values in table.items() if isinstance(data, Mapping) else ():
        if len(values) != len(keys):
            raise ArgumentError(f"{len(keys)} puzzles, but {len(values)} rows in {name!r}")
    most = len(keys) if isinstance(test, Integral) else 1
    if not isinstance(test, Real) or not 0 <= test <= most:
        raise ArgumentError(
            f"test must be a share from 0 to 1, or up to {len(keys)} rows, not {test!r}"
        )
    wanted = test if isinstance(test, Integral) else round(test * len(keys))

    # A hash orders the solutions in the same way on every platform, whatever the order of the rows.
    sizes, tested, salt = Counter(keys), set(), f"{seed}:".encode()
    for key in sorted(sizes, key=lambda key: blake2b(salt + key, digest_size=8).digest()):
        if wanted <= 0:
            break
        tested.add(key)
        wanted -= sizes[key]
    train_rows = [index for index, key in enumerate(keys) if key not in tested]
    test_rows = [index for index, key in enumerate(keys) if key in tested]
    return _rows(data, train_rows), _rows(data, test_rows)
