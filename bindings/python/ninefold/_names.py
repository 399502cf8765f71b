"""The library's names for things, spelled as on the command line."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias, cast, get_args

from . import _native
from .errors import ArgumentError

Verdict: TypeAlias = Literal["unique", "multiple", "solved", "unsolvable", "invalid", "undecided"]
Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "diabolical"]
Symmetry: TypeAlias = Literal["none", "rotate180", "rotate90", "mirror", "flip", "diagonal"]
Removal: TypeAlias = Literal["givens", "clues", "all"]
Form: TypeAlias = Literal["string", "pattern"]
By: TypeAlias = Literal["puzzle", "solution"]
Ladder: TypeAlias = Literal["auto", "explainer", "human"]
Algorithm: TypeAlias = Literal["auto", "backtrack", "candidates", "fewest", "propagate"]
CheckAlgorithm: TypeAlias = Literal["auto", "scan", "sets"]
Names: TypeAlias = str | Iterable[str]

VERDICTS = cast("list[Verdict]", _native.names("verdict"))
LEVELS = cast("list[Level | None]", _native.names("level"))
TECHNIQUES = cast("list[str | None]", [None, *_native.names("technique")[1:]])

_CHOICES = {kind: _native.names(kind) for kind in ("symmetry", "removal", "form", "ladder")}
_CHOICES["thing to compare"] = list(get_args(By))


def choose(kind: str, name: object) -> int:
    """The number of a symmetry, a removal, a form or a ladder."""
    for number, known in enumerate(_CHOICES[kind]):
        if isinstance(name, str) and _native.name_matches(name, known):
            return number
    raise ArgumentError(f"unknown {kind} {name!r}: choose from {', '.join(_CHOICES[kind])}")


def is_by_solution(by: object) -> bool:
    return choose("thing to compare", by) == get_args(By).index("solution")


_ALGORITHMS = _native.names("algorithm")


def algorithm_number(name: object, choices: object = Algorithm) -> int:
    """The number of an algorithm, which must be among those of the Literal `choices`."""
    if name == "auto":
        return 0
    for known in get_args(choices):
        if isinstance(name, str) and _native.name_matches(name, known):
            return _ALGORITHMS.index(known)
    raise ArgumentError(f"unknown algorithm {name!r}: choose from {', '.join(get_args(choices))}")


def joined(kind: str, names: Names | None) -> str:
    """Names with commas between them, as the library reads them."""
    if not isinstance(names, Iterable | None):
        raise TypeError(f"{kind} must be given by name, not as {names!r}")
    return names if isinstance(names, str) else ",".join(names or ())


def parse(kind: str, names: Names | None) -> int:
    """The mask of some "rules", or the number of a "format"."""
    text = joined(kind, names)
    return _native.parse_name(kind, text) if text else 0


def box_shape(box: tuple[int, int] | None) -> tuple[int, int]:
    match box:
        case None:
            return 0, 0
        case (rows, columns) if rows in range(1, 26) and columns in range(1, 26):
            return rows, columns
    raise ArgumentError(f"box must be its rows and columns, such as (2, 3), not {box!r}")


def check_keywords(options: Mapping[str, object], known: type) -> None:
    """Refuses what Python would, had the keys of the TypedDict `known` been parameters."""
    for name in options.keys() - known.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")
