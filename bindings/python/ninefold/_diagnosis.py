"""What is wrong with a broken puzzle."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar, Unpack

from . import _native
from ._boards import Cell, cell_at, cells_at
from ._names import Verdict
from ._puzzle import Given, PuzzleLike
from ._search import DEFAULT_LIMIT, Count
from ._source import Limits, Rules

T = TypeVar("T")


def unpickles_with_defaults(cls: type[T]) -> type[T]:
    """Lets a frozen dataclass with slots load a pickle from before its last fields were added.

    A method in the class would not do, since Python before 3.11.4 overwrites it.
    """
    kind: Any = cls
    kind.__setstate__ = lambda self, state: kind.__init__(self, *state)
    return cls


class Edit(NamedTuple):
    """A new given for a cell (0 takes it away), and the verdict afterwards."""

    cell: Cell
    value: int
    verdict: Verdict


class CageEdit(NamedTuple):
    """A new sum for one of a puzzle's `cages`, by its index, and the verdict afterwards."""

    cage: int
    sum: int
    verdict: Verdict


class ClueEdit(NamedTuple):
    """A clue to put in a suspect's place, which leaves exactly one solution."""

    change: str
    """How it differs: "value", "reverse", "kind", "move" or "reshape"."""
    kind: str
    value: int
    cells: tuple[Cell, ...]


class ClueSuspect(NamedTuple):
    """A clue that could be the slip."""

    name: str
    """As a person would find it: "the thermometer from r1c1 to r1c4"."""
    kind: str
    number: int
    """Among the puzzle's clues of that kind, from 0."""
    cells: tuple[Cell, ...]
    without: Verdict
    """The puzzle's verdict without it."""
    repairs: tuple[ClueEdit, ...]


@unpickles_with_defaults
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
    """Each change of one given that makes the puzzle solvable, or its solution unique."""
    additions: tuple[Edit, ...]
    """Givens that together leave only the first of the solutions."""
    count: Count
    solutions: tuple[Any, ...]
    """Up to two, of the puzzle's own kind."""
    suspects: tuple[Cell, ...] = ()
    """The givens that could be the slip, the likeliest first."""
    unchecked: tuple[Cell, ...] = ()
    """The givens that were too hard to rule out."""
    cage_repairs: tuple[CageEdit, ...] = ()
    """As `repairs`, for the sum of one cage."""
    cage_total: int = 0
    """What the cages add up to, if they cover the grid; else 0."""
    grid_total: int = 0
    """What they should add up to."""
    warning: str | None = None
    clue_suspects: tuple[ClueSuspect, ...] = ()
    """The clues that could be the slip, the likeliest first."""

    def __str__(self) -> str:
        return self.text


def _clue_suspect(data: dict[str, Any], size: int) -> ClueSuspect:
    repairs = tuple(
        ClueEdit(one["change"], one["kind"], one["value"], cells_at(one["cells"], size))
        for one in data["repairs"]
    )
    cells = cells_at(data["cells"], size)
    return ClueSuspect(data["name"], data["kind"], data["index"], cells, data["without"], repairs)


def diagnose_given(given: Given, limit: int | None, limits: Limits, lang: str) -> Diagnosis:
    text, facts, solutions = _native.diagnose(given.source, limit, limits, lang)
    data, size = json.loads(facts), len(given.symbols)
    verdict, count = data["verdict"], data["count"]

    def edits(key: str) -> tuple[Edit, ...]:
        return tuple(
            Edit(cell_at(one["cell"], size), one["value"], one["verdict"]) for one in data[key]
        )

    return Diagnosis(
        text=text.rstrip(),
        verdict=verdict,
        complete=data["complete"],
        cells=cells_at(data["cells"], size),
        repairs=edits("repairs"),
        additions=edits("additions"),
        count=Count._of(count, verdict, count if data["more"] else None, given.warning),
        solutions=tuple(given.solution(cells) for cells in solutions if cells),
        suspects=cells_at(data["suspects"], size),
        unchecked=cells_at(data["unchecked"], size),
        cage_repairs=tuple(CageEdit(**edit) for edit in data["cage_repairs"]),
        cage_total=data["cage_total"],
        grid_total=data["grid_total"],
        warning=given.warning,
        clue_suspects=tuple(_clue_suspect(one, size) for one in data.get("clue_suspects", ())),
    )


def diagnose(
    puzzle: PuzzleLike,
    *,
    limit: int | None = DEFAULT_LIMIT,
    lang: str = "en",
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Diagnosis:
    """Says what is wrong with a broken puzzle, and what would mend it. It counts to `limit`."""
    return diagnose_given(Given(puzzle, rules), limit, (budget, timeout, keys_only), lang)
