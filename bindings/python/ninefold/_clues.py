"""Clues: rules about some cells. The library lists their kinds."""

import json
from array import array
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from . import _native
from ._boards import Cell
from .errors import ArgumentError

Cells: TypeAlias = Iterable[tuple[int, int]]
Cages: TypeAlias = Iterable[tuple[int, Cells]]
Value: TypeAlias = int | tuple[int, ...]
Clues: TypeAlias = Iterable[tuple[str, Cells] | tuple[str, Cells, Value]]


class Cage(NamedTuple):
    sum: int
    cells: tuple[Cell, ...]


class Clue(NamedTuple):
    """`kind` is the name of one of `clue_kinds`. The order of the cells may matter."""

    kind: str
    cells: tuple[Cell, ...]
    value: Value = 0
    """A number, or the values that a quadruple lists."""


class ClueKind(NamedTuple):
    name: str
    field: str
    """Its field in the line form."""
    rule: str
    """What each clue of the kind asks, in words."""
    geometry: str
    """How its cells lie: "line", "edge", "cell" and so on; docs/variants.md has them all."""
    has_value: bool
    """If not, the value of each clue is 0."""
    has_default: bool
    """Whether a clue that states no value gets the usual one."""
    value_form: str
    """What its value is: a "number", a "numeral" (10 for X, 5 for V) or a "list"."""


clue_kinds = tuple(ClueKind(*kind) for kind in _native.clue_kinds())


def legend() -> dict[str, tuple[str, str | None]]:
    """Every rule and kind of clue, by name: its sentence, and an SVG sample if it has clues."""
    return {one["name"]: (one["rule"], one["svg"]) for one in json.loads(_native.legend_json())}


def _indices(place: str, cells: Cells, size: int) -> bytes:
    indices = array("H")
    for row, column in cells:
        if row not in range(size) or column not in range(size):
            raise ArgumentError(f"{place}: ({row}, {column}) is off the board")
        indices.append(row * size + column)
    return indices.tobytes()


def _number(place: str, value: Value) -> int:
    """C takes a list of values as one number, with two decimal digits for each."""
    if not isinstance(value, tuple | list):
        return value
    if len(value) > 4 or any(one not in range(1, 100) for one in value):
        raise ArgumentError(f"{place}: a clue lists up to four values from 1, not {value!r:.60}")
    return sum(one * 100**power for power, one in enumerate(reversed(value)))


def listed(clues: Clues) -> list[tuple[str, Cells, Value]]:
    """Each clue as its kind, a list of its cells and its value."""
    found: list[tuple[str, Cells, Value]] = []
    for clue in clues:
        match clue:
            case (str(kind), Iterable() as cells, *rest) if len(rest) <= 1:
                found.append((kind, list(cells), rest[0] if rest else 0))
            case _:
                expected = "(kind, cells) or (kind, cells, value)"
                raise ArgumentError(f"clues[{len(found)}] must be {expected}, not {clue!r:.60}")
    return found


def pack_clues(cages: Cages, clues: Clues, size: int) -> list[tuple[str, int, bytes]]:
    """The keywords `cages` and `clues` in the form that C takes."""
    return [
        ("cage", total, _indices(f"cages[{number}]", cells, size))
        for number, (total, cells) in enumerate(cages)
    ] + [
        (kind, _number(f"clues[{number}]", value), _indices(f"clues[{number}]", cells, size))
        for number, (kind, cells, value) in enumerate(listed(clues))
    ]
