"""Ratings, hints and explanations."""

import json
import math
import struct
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias, Unpack, overload

from . import _names, _native
from ._boards import Cell, cell_at, cells_at
from ._diagnosis import Diagnosis, diagnose_given, unpickles_with_defaults
from ._names import LEVELS, TECHNIQUES, VERDICTS, Ladder, Level, Verdict
from ._puzzle import Given, PuzzleLike
from ._search import DEFAULT_LIMIT, House
from ._source import Limits, Rules, Source
from .errors import ArgumentError

RATING = struct.Struct("6BHQ64H")  # nf_rating
_PLAIN_KEYS = ("technique", "rating", "text", "title", "nudge", "type", "nesting")
_FROM_GIVENS, _FROM_GAME, _UNTIL_DIGIT = range(3)

# What it takes to find a step again: the puzzle, the walk's origin, the step's number, the ladder,
# and for a step of a list, the techniques that were listed.
_Place: TypeAlias = tuple[Source, int, int, int, str | None, str]


@unpickles_with_defaults
@dataclass(frozen=True, slots=True)
class Rating:
    """How hard a puzzle is. Unless the verdict is "unique", ratings are NaN and names None."""

    er: float
    """The hardest step, on Sudoku Explainer's scale."""
    ep: float
    """The hardest step as far as the first placement."""
    ed: float
    """The first step."""
    level: Level | None
    technique: str | None
    """That of the hardest step."""
    givens: int
    verdict: Verdict
    techniques: dict[str, int]
    """How many steps use each."""
    warning: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        if self.verdict != "unique":
            return self.verdict
        level = "unrated" if self.technique == "search" else self.level
        return f"ED={self.er}/{self.ep}/{self.ed} {level} {self.technique or 'none'}"


def rate(
    puzzle: PuzzleLike,
    *,
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Rating:
    """Rates a puzzle by the techniques that a person needs for it."""
    given = Given(puzzle, rules)
    packed = _native.rate(given.source, (budget, timeout, keys_only))
    verdict, level, technique, er, ep, ed, givens, _, *steps = RATING.unpack(packed)
    er, ep, ed = (tenths / 10 if level else math.nan for tenths in (er, ep, ed))
    used = {name: count for name, count in zip(TECHNIQUES, steps, strict=False) if name and count}
    names = LEVELS[level], TECHNIQUES[technique]
    return Rating(er, ep, ed, *names, givens, VERDICTS[verdict], used, given.warning)


class Candidate(NamedTuple):
    """A value in a cell."""

    cell: Cell
    value: int


@dataclass(frozen=True, slots=True)
class Link:
    """In a chain: if `cause` is true (on) or false, then `effect` is true or false."""

    chain: int
    cause: Candidate
    cause_on: bool
    effect: Candidate
    effect_on: bool
    house: House | None
    """Where it holds, unless within a cell or by a technique."""
    via: str | None
    """The technique that it rests on, if it is not a plain link."""


@unpickles_with_defaults
@dataclass(frozen=True, slots=True)
class Step:
    """One deduction. It prints as a sentence, and draws itself in a notebook."""

    technique: str
    rating: float
    text: str
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    title: str = field(repr=False)
    nudge: str = field(repr=False)
    """Where to look, without the answer."""
    type: int = field(repr=False)
    """Of a unique rectangle, unique loop or BUG: 1 to 4. Else 0."""
    nesting: int = field(repr=False)
    """Of dynamic chains: 1 if they use patterns, 2 to 5 if other chains. Else 0."""
    houses: tuple[House, ...] = field(repr=False)
    base_count: int = field(repr=False)
    """The pattern lies in so many of the houses, from the first, and acts on the others."""
    cells: tuple[Cell, ...] = field(repr=False)
    marks: tuple[Candidate, ...] = field(repr=False)
    """The candidates that make the pattern."""
    links: tuple[Link, ...] = field(repr=False)
    _place: _Place = field(repr=False, compare=False)
    clues: tuple[tuple[str, int], ...] = field(default=(), repr=False)
    """The clues that it rests on, each as its kind and its index among those of that kind."""
    parts: tuple[tuple[str, int, Candidate], ...] = field(default=(), repr=False)
    """The marks that belong to a "fin", "color", "set" or "group", with its number from 0."""

    def svg(self) -> str:
        """The grid before the step, with the step drawn on it, as an SVG picture."""
        return _native.draw_step(True, *self._place)[0]

    def grid(self) -> str:
        """The same, as text."""
        return _native.draw_step(False, *self._place)[0].rstrip("\n")

    def _repr_html_(self) -> str:
        from html import escape

        return f'{self.svg()}<p style="white-space: pre-line">{escape(str(self))}</p>'

    def __str__(self) -> str:
        rating = "" if self.technique == "reveal" else f" ({self.rating})"
        return f"{self.title}{rating}: {self.text}"


def _step(data: dict[str, Any], size: int, place: _Place) -> Step:
    def candidate(item: dict[str, int]) -> Candidate:
        return Candidate(cell_at(item["cell"], size), item["value"])

    def link(item: dict[str, Any]) -> Link:
        cause, effect = item["from"], item["to"]
        ends = candidate(cause), cause["on"], candidate(effect), effect["on"]
        house = House(**item["house"]) if "house" in item else None
        return Link(item["chain"], *ends, house, item.get("via"))

    return Step(
        **{key: data[key] for key in _PLAIN_KEYS},
        placements=tuple(map(candidate, data["placements"])),
        eliminations=tuple(map(candidate, data["eliminations"])),
        houses=tuple(House(house["kind"], house["index"]) for house in data["houses"]),
        clues=tuple((clue["kind"], clue["index"]) for clue in data.get("clues", ())),
        parts=tuple((one["kind"], one["number"], candidate(one)) for one in data.get("parts", ())),
        base_count=sum(house["base"] for house in data["houses"]),
        cells=cells_at(data["cells"], size),
        marks=tuple(map(candidate, data["marks"])),
        links=tuple(map(link, data["links"])),
        _place=place,
    )


@dataclass(frozen=True)
class Explanation(Sequence[Step]):
    """Steps, in order; and for a broken puzzle, what is wrong with it."""

    steps: tuple[Step, ...]
    verdict: Verdict
    diagnosis: Diagnosis | None = None
    warning: str | None = field(default=None, repr=False)
    lang: str = field(default="en", repr=False, compare=False)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | Sequence[Step]:
        return self.steps[index]

    def __len__(self) -> int:
        return len(self.steps)

    def __str__(self) -> str:
        lines = [f"{number}. {step}" for number, step in enumerate(self.steps, 1)]
        if self.verdict != "unique":
            lines.append(str(self.diagnosis or _native.translate(self.lang, self.verdict)))
        return "\n".join(lines)


class _HintFields(NamedTuple):
    step: Step | None
    verdict: Verdict


class Hint(_HintFields):
    """True if there is a step. There is none for a game that is won, or has no solution."""

    warning: str | None = None
    lang: str = "en"

    def __bool__(self) -> bool:
        return self.step is not None

    def __str__(self) -> str:
        return str(self.step or _native.translate(self.lang, self.verdict))

    def _repr_html_(self) -> str | None:
        return self.step._repr_html_() if self.step else None


def _walk(
    given: Given,
    origin: int,
    ladder: Ladder,
    lang: str,
    most: int,
    limits: Limits,
    listed: str | None = None,
) -> Explanation:
    """Takes steps; or, with `listed`, lists those of some techniques, or of all if it is empty."""
    source, ladder_number = given.source, _names.choose("ladder", ladder)
    lines, size, verdict = _native.walk(source, origin, ladder_number, listed, most, limits, lang)
    steps = (
        _step(json.loads(line), size, (source, origin, number, ladder_number, listed, lang))
        for number, line in enumerate(lines.split("\n")[1:], 1)
    )
    return Explanation(tuple(steps), VERDICTS[verdict], warning=given.warning, lang=lang)


def hint(
    puzzle: PuzzleLike,
    *,
    technique: _names.Names | None = None,
    ladder: Ladder = "auto",
    lang: str = "en",
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Hint:
    """The easiest next step, of any technique or of those named. A player's mistake comes first."""
    listed = _names.joined("technique", technique) or None
    walk = _walk(
        Given(puzzle, rules), _FROM_GAME, ladder, lang, 1, (budget, timeout, keys_only), listed
    )
    found = Hint(walk[0] if walk else None, walk.verdict)
    found.warning, found.lang = walk.warning, lang
    return found


def hints(
    puzzle: PuzzleLike,
    *,
    technique: _names.Names | None = None,
    until_digit: bool = False,
    ladder: Ladder = "auto",
    lang: str = "en",
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Explanation:
    """Every step on the board, simplest first; or only those of some techniques.

    With `until_digit`, they are instead the steps that lead to the next digit, in order.
    """
    given, limits = Given(puzzle, rules), (budget, timeout, keys_only)
    listed = _names.joined("technique", technique)
    if not until_digit:
        return _walk(given, _FROM_GAME, ladder, lang, sys.maxsize, limits, listed)
    if listed:
        raise ArgumentError("technique and until_digit cannot go together")
    return _walk(given, _UNTIL_DIGIT, ladder, lang, sys.maxsize, limits)


def explain(
    puzzle: PuzzleLike,
    *,
    from_game: bool = False,
    ladder: Ladder = "auto",
    lang: str = "en",
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Explanation:
    """Every step from the givens to the solution. A broken puzzle gets a diagnosis.

    With `from_game`, it starts from the player's digits and pencil marks, as `hint` does.

    `ladder` is the order in which techniques are tried: "explainer" is that of ratings, and "human"
    is the order in which people learn them. "auto" is the second for a game, and else the first.
    """
    given, limits = Given(puzzle, rules), (budget, timeout, keys_only)
    walk = _walk(
        given, _FROM_GAME if from_game else _FROM_GIVENS, ladder, lang, sys.maxsize, limits
    )
    if walk.verdict in ("unique", "undecided"):
        return walk
    return replace(walk, diagnosis=diagnose_given(given, DEFAULT_LIMIT, limits, lang))
