"""Clues: rules about some cells. The library lists their kinds."""

from array import array
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from . import _native
from ._boards import Cell
from .errors import ArgumentError

Cells: TypeAlias = Iterable[tuple[int, int]]
Cages: TypeAlias = Iterable[tuple[int, Cells]]
Clues: TypeAlias = Iterable[tuple[str, Cells] | tuple[str, Cells, int]]


class Cage(NamedTuple):
    sum: int
    cells: tuple[Cell, ...]


class Clue(NamedTuple):
    """`kind` is the name of one of `clue_kinds`. The order of the cells may matter."""

    kind: str
    cells: tuple[Cell, ...]
    value: int = 0


class ClueKind(NamedTuple):
    name: str
    field: str
    """Its field in the line form."""
    rule: str
    """What each clue of the kind asks, in words."""
    geometry: str
    """How its cells lie: "line", "edge", "corner", "cell", "region" or "outside"."""
    has_value: bool
    """If not, the value of each clue is 0."""


clue_kinds = tuple(ClueKind(*kind) for kind in _native.clue_kinds())


def _indices(place: str, cells: Cells, size: int) -> bytes:
    indices = array("H")
    for row, column in cells:
        if row not in range(size) or column not in range(size):
            raise ArgumentError(f"{place}: ({row}, {column}) is off the board")
        indices.append(row * size + column)
    return indices.tobytes()


def listed(clues: Clues) -> list[tuple[str, Cells, int]]:
    """Each clue as its kind, a list of its cells and its value."""
    found: list[tuple[str, Cells, int]] = []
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
        (kind, value, _indices(f"clues[{number}]", cells, size))
        for number, (kind, cells, value) in enumerate(listed(clues))
    ]
