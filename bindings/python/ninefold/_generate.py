"""Making puzzles: from a seed, by removing givens, or as an equivalent of another."""

import math
import operator
import os
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import compress
from numbers import Real
from typing import Any, Generic, NamedTuple, SupportsIndex, TypedDict, Unpack

from . import _names, _native
from ._names import VERDICTS, By, Form, Ladder, Removal, Symmetry, Verdict
from ._puzzle import Given, P, Puzzle, PuzzleLike
from ._search import check_decided
from ._source import NO_LIMITS, Limits, Rules, givens_of
from ._stream import Pair
from .errors import ArgumentError, LimitError

_CHUNK = 4096  # puzzles to make at once, since each handle takes tens of kilobytes
_GAVE_UP = "the budget or the timeout ran out before a puzzle was made"

recipe_rules = tuple(filter(None, _native.names("recipe rule")))


class Recipe(TypedDict, total=False):
    """What to generate. Puzzle k depends only on these and k."""

    seed: int | str | None
    """A number or any text. Without one, each call differs; see a puzzle's `fields`."""
    size: int | None
    box: tuple[int, int] | None
    rules: _names.Names | None
    """Any of `recipe_rules`. If a rule needs regions or clues, each puzzle gets its own."""
    symmetry: Symmetry
    """Of the pattern of givens and clues, but not of a jigsaw's regions."""
    clues: int | tuple[int | None, int | None] | None
    """A number of givens, or the fewest and the most."""
    level: _names.Names | Mapping[str, float] | None
    """One, or several that the indices take in turn: "easy,hard", or {"easy": 3, "hard": 1}.

    Separate calls with one seed share their solutions, even at different levels.
    """
    min: float | None
    """The lowest rating, such as 7.2."""
    max: float | None
    """The highest rating."""
    technique: _names.Names | None
    """The hardest technique needed, or a choice of them."""
    ladder: Ladder
    """That on which the technique is needed. Levels are those of `rate` on either."""
    full: bool
    """Solved grids."""
    minimal: bool
    """Only puzzles with no given to spare, whatever the level or the symmetry."""


def seed_or_fresh(seed: int | str | None) -> int:
    if isinstance(seed, str):
        return _native.seed_of_text(seed)
    return int.from_bytes(os.urandom(8)) if seed is None else seed


def _whole_number(name: str, number: Any) -> str:
    if not isinstance(number, SupportsIndex) or operator.index(number) < 0:
        raise ArgumentError(f"{name} must be a whole number from 0, not {number!r}")
    return str(operator.index(number))


def _weighted_levels(weights: Mapping[str, Any]) -> str:
    """The library takes whole weights, and shares such as 0.8 and 0.2 are scaled up to those."""
    if not all(isinstance(each, Real) and 0 < float(each) < math.inf for each in weights.values()):
        raise ArgumentError(f"the weights of levels must be numbers above 0, not {weights!r}")
    shares = {level: Fraction(float(each)).limit_denominator() for level, each in weights.items()}
    scale = math.lcm(*(share.denominator for share in shares.values()))
    return ",".join(f"{level}:{share * scale}" for level, share in shares.items())


def _setting_text(name: str, value: Any) -> str:
    """A keyword's value as the library reads it. Empty text leaves the choice open."""
    match name, value:
        case (_, None) | ("clues", (None, None)):
            return ""
        case "seed" | "size", _:
            return _whole_number(name, value)
        case "box", _:
            return "{}x{}".format(*map(int, _names.box_shape(value)))
        case "clues", tuple((_, _)) | list((_, _)):  # a range leaves out its end, so it is refused
            return "-".join("" if end is None else _whole_number(name, end) for end in value)
        case "clues", _:
            return _whole_number(name, value)
        case "min" | "max", _:
            lowest = 1 if name == "max" else 0
            if not isinstance(value, Real) or not lowest <= float(value) < math.inf:
                raise ArgumentError(f"{name} must be a rating such as 7.2, not {value!r}")
            return str(round(10 * float(value)) / 10)
        case "level", Mapping():
            return _weighted_levels(value)
        case "full" | "minimal", _:
            return str(bool(value))
    return _names.joined(name, value or None)


def _settings(recipe: Recipe) -> dict[str, str]:
    """The recipe as text by name. It always has the seed and the size."""
    _names.check_keywords(recipe, Recipe)
    rows, columns = _names.box_shape(recipe.get("box"))
    size = recipe.get("size") or rows * columns or 9
    values = {**recipe, "seed": seed_or_fresh(recipe.get("seed")), "size": size}
    return {name: text for name, value in values.items() if (text := _setting_text(name, value))}


def _indices(count: int | range, start: int) -> range:
    indices = count if isinstance(count, range) else range(operator.index(count))
    if min(indices.start, indices.stop, indices.step) < 0:
        raise ArgumentError(f"expected a count or a rising range from 0 or more, not {count!r}")
    start = int(_whole_number("start", start))
    return range(indices.start + start, indices.stop + start, indices.step)


def _made(
    settings: dict[str, str], indices: range, distinct: bool, threads: int | None, limits: Limits
) -> Iterator[tuple[int, Pair]]:
    """Each puzzle with its index. Repeats that are dropped are made up for by later indices."""
    seen, first, missing = _native.new_seen(), indices.start, len(indices)
    while missing:
        part = range(first, first + min(missing, _CHUNK) * indices.step, indices.step)
        found = _native.generate_puzzles((settings, first, part.step, len(part), threads, limits))
        pairs = tuple(filter(None, found))
        if len(pairs) < len(part):
            raise LimitError(_GAVE_UP)
        made = list(zip(part, pairs, strict=True))
        if distinct:
            made = list(compress(made, _native.seen_many((None, pairs, 1, limits), seen, True)[0]))
        yield from made
        first, missing = part.stop, missing - len(made)
        count, exhausted = _native.seen_state(seen)
        if exhausted:
            raise LimitError(f"only {count} distinct puzzles were found")


def generate_many(
    count: int | range,
    *,
    start: int = 0,
    distinct: bool = False,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **recipe: Unpack[Recipe],
) -> list[Puzzle]:
    """`count` puzzles of a recipe, from index `start`; or, for a range, those with its indices.

    With `distinct`, repeats are passed over. Only small sizes have them.

    To save a table, call dataset() instead: str() of a Puzzle draws it, and `line` is its text.
    """
    settings, indices = _settings(recipe), _indices(count, start)
    made = _made(settings, indices, distinct, threads, (budget, timeout, False))
    seed = "seed", settings["seed"]
    return [Puzzle._of(pair, (seed, ("index", str(index)))) for index, pair in made]


def generate(
    *,
    index: int = 0,
    budget: int | None = None,
    timeout: float | None = None,
    **recipe: Unpack[Recipe],
) -> Puzzle:
    """Makes a puzzle with exactly one solution: number `index` of the recipe's sequence."""
    if index < 0:
        raise ArgumentError(f"index must be 0 or more, not {index}")
    return generate_many(
        range(index, index + 1), threads=1, budget=budget, timeout=timeout, **recipe
    )[0]


class Generated(NamedTuple):
    """Two uint8 arrays of shape (N, size, size)."""

    puzzles: Any
    solutions: Any


def generate_array(
    count: int | range,
    *,
    start: int = 0,
    distinct: bool = False,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **recipe: Unpack[Recipe],
) -> Generated:
    """generate_many() into NumPy arrays, with solutions. They cannot hold regions or clues."""
    import numpy

    settings, indices = _settings(recipe), _indices(count, start)
    nothing = bytearray()
    # Making no boards refuses a bad recipe before the arrays are allocated.
    _native.generate_boards((settings, 0, 1, 0, threads, NO_LIMITS), nothing, nothing)
    size = int(settings["size"])
    puzzles, solutions = (numpy.empty((len(indices), size, size), numpy.uint8) for _ in range(2))
    limits = budget, timeout, False
    if distinct:
        pairs = tuple(pair for _, pair in _made(settings, indices, True, threads, limits))
        puzzles.flat = numpy.frombuffer(b"".join(map(givens_of, pairs)), numpy.uint8)
        verdicts, _ = _native.solve_many((None, pairs, threads, limits), solutions, False)
    else:
        request = settings, indices.start, indices.step, len(indices), threads, limits
        verdicts = _native.generate_boards(request, puzzles, solutions)
    if VERDICTS.index("undecided") in verdicts:
        raise LimitError(_GAVE_UP)
    return Generated(puzzles, solutions)


class Minimized(NamedTuple, Generic[P]):
    puzzle: P
    verdict: Verdict


def minimize(
    puzzle: P,
    *,
    remove: Removal = "givens",
    symmetry: Symmetry = "none",
    seed: int | str = 0,
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Minimized[P]:
    """Removes givens, clues or both until none can be spared, if the puzzle is unique."""
    given, limits = Given(puzzle, rules), (budget, timeout, keys_only)
    choices = _names.choose("removal", remove), _names.choose("symmetry", symmetry)
    pair, verdict = _native.minimize(given.source, *choices, seed_or_fresh(seed), limits)
    return Minimized(given.puzzle(pair), VERDICTS[verdict])


def is_minimal(
    puzzle: PuzzleLike,
    *,
    symmetry: Symmetry = "none",
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> bool:
    """Whether a puzzle has one solution, and no given to spare."""
    source, number = Given(puzzle, rules).source, _names.choose("symmetry", symmetry)
    minimal, verdict = _native.is_minimal(source, number, (budget, timeout, keys_only))
    check_decided(verdict)
    return minimal


def shuffle(
    puzzle: P,
    *,
    seed: int | str | None = None,
    index: int = 0,
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> P:
    """A random equivalent. The same seed and index do the same to the puzzle's solution."""
    given, limits = Given(puzzle, rules), (budget, timeout, keys_only)
    shuffled: P = given.puzzle(_native.shuffle(given.source, seed_or_fresh(seed), index, limits))
    return shuffled


def canonical(
    puzzle: P,
    *,
    form: Form = "string",
    by: By = "puzzle",
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> P:
    """The form that all equivalents of a classic 9x9 share; or that of its one solution."""
    given, limits = Given(puzzle, rules), (budget, timeout, keys_only)
    choices = _names.choose("form", form), _names.is_by_solution(by)
    smallest: P = given.puzzle(_native.canonical(given.source, *choices, limits))
    return smallest
