"""How puzzles are solved, as arrays to train on: a person's order, and a search's moves."""

from typing import Any, NamedTuple, Unpack

from . import _names, _native
from ._batch import Puzzles
from ._bulk import Job, Options
from ._dataset import common_size
from ._names import VERDICTS, Algorithm, Ladder
from ._trace import DEFAULT_MOVES
from .errors import UnsupportedError

techniques = tuple(_native.names("technique"))
"""The name for each number of a technique."""
move_kinds = tuple(name or "none" for name in _native.names("move"))
move_reasons = tuple(name or "none" for name in _native.names("reason"))
house_kinds = tuple(name or "none" for name in _native.names("house"))

# The library's nf_placement and nf_brief_move.
_PLACEMENT = [
    ("cell", "i2"),
    *((name, "u1") for name in ("value", "technique", "hardest", "rating")),
]
_MOVE = [
    ("cell", "i2"),
    ("depth", "i2"),
    *((name, "u1") for name in ("kind", "value", "reason", "house_kind")),
    ("house_index", "i2"),
]


class SolveOrders(NamedTuple):
    """The first five have shape (N, cells): a row is a puzzle's digits in order, then padding."""

    cell: Any
    """From 0, row by row. The padding is -1 here, and 0 in the others."""
    value: Any
    technique: Any
    """Of the step that placed the digit, as an index into `techniques`."""
    hardest: Any
    """The hardest technique since the digit before, since most only remove candidates."""
    rating: Any
    """Of that hardest step."""
    length: Any
    """How many digits each puzzle has placed."""
    verdict: Any


class Traces(NamedTuple):
    """The moves of all the puzzles, end to end. Those of puzzle i are offsets[i]:offsets[i + 1]."""

    kind: Any
    """An index into `move_kinds`."""
    cell: Any
    """From 0, row by row; -1 at a dead end where a value has no place."""
    value: Any
    depth: Any
    reason: Any
    """An index into `move_reasons`."""
    house_kind: Any
    """An index into `house_kinds`."""
    house_index: Any
    offsets: Any
    verdict: Any


def _verdicts(codes: bytearray) -> Any:
    import numpy

    return numpy.array(VERDICTS)[numpy.frombuffer(codes, numpy.uint8)]


def solve_order_many(
    puzzles: Puzzles, *, ladder: Ladder = "auto", **options: Unpack[Options]
) -> SolveOrders:
    """The digits that explain() places, in its order and with their techniques, but far faster."""
    import numpy

    job = Job(puzzles, options)
    width = common_size(job.batch) ** 2
    codes, packed = _native.solve_order_many(job.arguments, width, _names.choose("ladder", ladder))
    placed = numpy.frombuffer(packed, _PLACEMENT).reshape(-1, width)
    cell, value, technique, hardest = (placed[name].copy() for name, _ in _PLACEMENT[:4])
    rating = placed["rating"] / 10
    return SolveOrders(
        cell, value, technique, hardest, rating, (cell >= 0).sum(1), _verdicts(codes)
    )


def trace_many(
    puzzles: Puzzles,
    *,
    algorithm: Algorithm = "propagate",
    limit: int | None = DEFAULT_MOVES,
    **options: Unpack[Options],
) -> Traces:
    """trace() for each, as arrays. `limit` is the most moves for one puzzle."""
    import numpy

    job = Job(puzzles, options, _names.algorithm_number(algorithm))
    if job.mixed is not None:
        raise UnsupportedError("trace_many takes classic puzzles of one size, with only givens")
    codes, lengths, packed = _native.trace_many(job.arguments, limit)
    moves = numpy.frombuffer(packed, _MOVE)
    offsets = numpy.concatenate([[0], numpy.frombuffer(lengths, numpy.int64).cumsum()])
    columns = {name: moves[name].copy() for name, _ in _MOVE}
    return Traces(**columns, offsets=offsets, verdict=_verdicts(codes))
