"""Solving, counting and checking one puzzle."""

import json
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, Self, Unpack

from . import _native
from ._answers import find_answer
from ._boards import Cell, cells_at
from ._names import VERDICTS, Algorithm, CheckAlgorithm, Verdict, algorithm_number
from ._puzzle import Given, P, PuzzleLike
from ._reporting import warn
from ._source import Rules, givens_of
from .errors import LimitError, ParseError

DEFAULT_LIMIT = 1000

FaultKind = Literal["repeat", "sum", "blank", "given", "candidate", "clue", "unreadable"]


@dataclass(frozen=True, slots=True)
class Work:
    """What a textbook search did. Only "fewest" and "propagate" count guesses."""

    placements: int
    undos: int
    checks: int
    guesses: int


class _SolvedFields(NamedTuple, Generic[P]):
    solution: P | None
    verdict: Verdict


class Solved(_SolvedFields[P]):
    """True if there is a solution. It unpacks as the solution and the verdict."""

    warning: str | None = None
    work: Work | None = None
    """Only if a textbook `algorithm` was chosen."""

    def __bool__(self) -> bool:
        return self.solution is not None

    def _repr_svg_(self) -> str | None:
        draw = getattr(self.solution, "_repr_svg_", None)
        return draw() if draw and self.verdict == "unique" else None


class Count(int):
    """A number of solutions. Unless it is `exact`, there may be more."""

    verdict: Verdict
    exact: bool
    warning: str | None = None

    @classmethod
    def _of(cls, number: int, verdict: Verdict, limit: int | None, warning: str | None) -> Self:
        count = cls(number)
        count.verdict, count.warning = verdict, warning
        count.exact = verdict != "undecided" and (not limit or number < limit)
        return count

    def __repr__(self) -> str:
        return f"{int(self)}{'' if self.exact else '+'}"


@dataclass(frozen=True, slots=True)
class House:
    """A row, column, box, region, diagonal, window or cage. `index` counts from 0."""

    kind: str
    index: int


@dataclass(frozen=True, slots=True)
class Fault:
    """The first broken rule."""

    message: str
    kind: FaultKind
    house: House | None
    value: int
    cells: tuple[Cell, ...]
    clue_kind: str | None = None
    """If a clue other than a cage is broken, the name of its kind."""
    clue_index: int | None = None
    """Which of the puzzle's clues of that kind it is, from 0."""

    def __setstate__(self, state: list[Any]) -> None:
        """Unpickles, giving defaults to the fields that version 1.0.0 lacked."""
        Fault.__init__(self, *state)


@dataclass(frozen=True, slots=True)
class Check:
    """True if no rule is broken."""

    fault: Fault | None = None
    share: float | None = field(default=None, compare=False)
    """From `verify`, the share of the blanks that are right, from 0 to 1."""

    def __setstate__(self, state: list[Any]) -> None:
        """Unpickles, giving a default to the field that version 1.0.0 lacked."""
        Check.__init__(self, *state)

    def __bool__(self) -> bool:
        return self.fault is None

    def __str__(self) -> str:
        return self.fault.message if self.fault else "no rule is broken"


def _check(found: tuple[str, int] | None, share: float | None = None) -> Check:
    if found is None:
        return Check(None, share)
    text, size = found
    fault = json.loads(text)
    clue = fault.get("clue", {})
    return Check(
        Fault(
            message=fault["message"],
            kind=fault["kind"],
            house=House(**fault["house"]) if "house" in fault else None,
            value=fault["value"],
            cells=cells_at(fault["cells"], size),
            clue_kind=clue.get("kind"),
            clue_index=clue.get("index"),
        ),
        share,
    )


def solve(
    puzzle: P,
    *,
    any: bool = False,
    algorithm: Algorithm = "auto",
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Solved[P]:
    """Solves a puzzle and proves the solution unique. The solution is of the puzzle's own kind.

    Of a classic 9x9's several solutions it is the smallest. With `any`, the search stops at the
    first, and the verdict is "solved". `budget` bounds the work, in guesses, and `timeout` the
    seconds. A puzzle that has a warning, and no solution or several, raises UnsupportedError;
    `keys_only` asks for its verdict by the rules that were read. A textbook `algorithm` takes
    classic rules only, and counts its work.
    """
    solution: Any
    limits = budget, timeout, keys_only, 0 if algorithm == "auto" else algorithm_number(algorithm)
    if type(puzzle) is str and not rules:  # the commonest call takes the shortest way
        solution, verdict, warning, work = _native.solve(puzzle, True, any, limits)
        if warning:
            warn(warning)
    else:
        given = Given(puzzle, rules)
        solution, verdict, warning, work = _native.solve(given.source, False, any, limits)
        solution = given.solution(solution) if isinstance(solution, bytes) else None
    solved = tuple.__new__(Solved, (solution, VERDICTS[verdict]))
    if warning:
        solved.warning = warning
    if work:
        solved.work = Work(*work)
    return solved


def check_decided(verdict: int) -> None:
    """For a call whose result has no verdict, and so could not say that it is incomplete."""
    if VERDICTS[verdict] == "undecided":
        raise LimitError("the budget or the timeout ran out before the answer was known")


def solve_all(
    puzzle: P,
    *,
    limit: int | None = DEFAULT_LIMIT,
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> list[P]:
    """Lists solutions, up to `limit` (None for all). A classic 9x9's come smallest first."""
    given = Given(puzzle, rules)
    cells, verdict = _native.solve_all(given.source, limit, (budget, timeout, keys_only))
    check_decided(verdict)
    width = len(givens_of(given.source))
    return [given.solution(cells[start : start + width]) for start in range(0, len(cells), width)]


def count(
    puzzle: PuzzleLike,
    *,
    limit: int | None = DEFAULT_LIMIT,
    algorithm: Algorithm = "auto",
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Count:
    """Counts solutions, up to `limit` (None for all)."""
    given = Given(puzzle, rules)
    limits = budget, timeout, keys_only, algorithm_number(algorithm)
    number, verdict = _native.count(given.source, limit, limits)
    return Count._of(number, VERDICTS[verdict], limit, given.warning)


def validate(
    puzzle: PuzzleLike,
    *,
    algorithm: CheckAlgorithm = "auto",
    keys_only: bool = False,
    from_game: bool = False,
    **rules: Unpack[Rules],
) -> Check:
    """Whether the givens, and with `from_game` the player's digits, keep the rules.

    Solvability is not asked.
    """
    limits = None, None, keys_only, algorithm_number(algorithm, CheckAlgorithm)
    return _check(_native.validate(Given(puzzle, rules).source, from_game, limits))


def verify(
    puzzle: PuzzleLike,
    solution: object,
    *,
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Check:
    """Whether `solution` completes the puzzle by its rules. Any right answer passes.

    It may be anything, and never raises: in a reply, the answer is the last whole grid, and what
    holds no grid is wrong.
    """
    given, limits = Given(puzzle, rules), (budget, timeout, keys_only)
    symbols = given.symbols
    try:
        cells = find_answer(given.source, symbols, solution)
    except ParseError as error:
        return Check(Fault(str(error), "unreadable", None, 0, ()), 0.0)
    return _check(*_native.verify(given.source, cells, limits))
