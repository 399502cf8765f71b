"""The moves of a textbook search."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Generic, Literal, Unpack, cast

from . import _native
from ._boards import Cell, cells_at
from ._names import VERDICTS, Algorithm, Verdict, algorithm_number
from ._puzzle import Given, P
from ._search import House, Work
from ._source import Rules

DEFAULT_MOVES = 1_000_000

MoveKind = Literal["place", "undo", "dead-end"]
Reason = Literal["guess", "naked-single", "hidden-single", "no-candidate", "no-place"]

_KINDS = cast("list[MoveKind]", _native.names("move"))
_REASONS = cast("list[Reason | None]", _native.names("reason"))
_HOUSES = _native.names("house")


@dataclass(frozen=True, slots=True)
class Move:
    """It prints as the line that the command's `trace` has for it."""

    kind: MoveKind
    cell: Cell | None
    """None at a dead end where a value has no place in a house."""
    value: int | None
    """None at a dead end where a cell has no candidate."""
    depth: int
    """How many of the search's own digits lie beneath this one."""
    reason: Reason | None
    """Why "fewest" or "propagate" placed a digit, or met a dead end."""
    house: House | None
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Trace(Generic[P]):
    """Iterating over it gives the moves."""

    solution: P | None
    verdict: Verdict
    work: Work
    moves: list[Move] = field(repr=False)
    warning: str | None = None

    def __iter__(self) -> Iterator[Move]:
        return iter(self.moves)


def _moves(numbers: bytes, lines: list[str], size: int) -> Iterator[Move]:
    cells = cells_at(range(size * size), size)
    for fields, text in zip(struct.iter_unpack("7i", numbers), lines, strict=True):
        kind, cell, value, depth, reason, house_kind, house_index = fields
        place = cells[cell] if cell >= 0 else None
        house = House(_HOUSES[house_kind], house_index) if house_kind else None
        yield Move(_KINDS[kind], place, value or None, depth, _REASONS[reason], house, text)


def trace(
    puzzle: P,
    *,
    algorithm: Algorithm = "backtrack",
    limit: int | None = DEFAULT_MOVES,
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Trace[P]:
    """The moves of a textbook search, as far as its first solution.

    A search that needs more than `limit` moves (None for no limit) is "undecided".
    """
    given = Given(puzzle, rules)
    number = algorithm_number(algorithm) or algorithm_number("backtrack")
    cells, verdict, work, numbers, text, size = _native.trace(
        given.source, limit, (budget, timeout, keys_only, number)
    )
    solution = given.solution(cells) if cells else None
    moves = list(_moves(numbers, text.splitlines(), size))
    return Trace(solution, VERDICTS[verdict], Work(*work), moves, given.warning)
