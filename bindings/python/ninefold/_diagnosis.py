"""What is wrong with a broken puzzle."""

import math
import struct
from dataclasses import dataclass
from typing import Any, NamedTuple, Unpack

from . import _native
from ._boards import Cell, cell_at
from ._names import VERDICTS, Verdict
from ._puzzle import Given, PuzzleLike
from ._search import DEFAULT_LIMIT, Count
from ._source import Limits, Rules

_EDIT = struct.Struct("HBB")  # nf_edit


class Edit(NamedTuple):
    """A new given for a cell (0 takes it away), and the verdict afterwards."""

    cell: Cell
    value: int
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """Why a puzzle lacks exactly one solution. It prints as sentences."""

    text: str
    verdict: Verdict
    complete: bool
    """False if the budget or the timeout ran out."""
    cells: tuple[Cell, ...]
    """Givens that cannot stand together, or the cells in which two solutions differ."""
    repairs: tuple[Edit, ...]
    """Each change of one given that makes the puzzle solvable."""
    additions: tuple[Edit, ...]
    """Givens that together leave only the first of the solutions."""
    count: Count
    solutions: tuple[Any, ...]
    """Up to two, of the puzzle's own kind."""
    warning: str | None = None

    def __setstate__(self, state: list[Any]) -> None:
        """Unpickles, giving defaults to the fields that version 1.0.0 lacked."""
        Diagnosis.__init__(self, *state)

    def __str__(self) -> str:
        return self.text


def diagnose_given(given: Given, limit: int | None, limits: Limits) -> Diagnosis:
    found = _native.diagnose(given.source, limit, limits)
    text, code, complete, marks, repairs, additions, count, more, solutions = found
    size, verdict = math.isqrt(len(marks)), VERDICTS[code]

    def edits(packed: bytes) -> tuple[Edit, ...]:
        return tuple(
            Edit(cell_at(index, size), value, VERDICTS[after])
            for index, value, after in _EDIT.iter_unpack(packed)
        )

    return Diagnosis(
        text=text.rstrip(),
        verdict=verdict,
        complete=bool(complete),
        cells=tuple(cell_at(index, size) for index, mark in enumerate(marks) if mark),
        repairs=edits(repairs),
        additions=edits(additions),
        count=Count._of(count, verdict, count if more else None, given.warning),
        solutions=tuple(given.solution(cells) for cells in solutions if cells),
        warning=given.warning,
    )


def diagnose(
    puzzle: PuzzleLike,
    *,
    limit: int | None = DEFAULT_LIMIT,
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Diagnosis:
    """Says what is wrong with a broken puzzle, and what would mend it. It counts to `limit`."""
    return diagnose_given(Given(puzzle, rules), limit, (budget, timeout, keys_only))
