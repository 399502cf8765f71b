"""A typed way to build each kind of clue, for the keyword `clues`.

Cells are `(row, column)` from 0. The library checks a clue when it joins a puzzle.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ._boards import Cell
from ._clues import Clue, Value

Place: TypeAlias = tuple[int, int]
Straight: TypeAlias = Literal["up", "down", "left", "right"]
Slanting: TypeAlias = Literal["up-left", "up-right", "down-left", "down-right"]


def _clue(kind: str, cells: Sequence[Place], value: Value = 0) -> Clue:
    return Clue(kind, tuple(Cell(*cell) for cell in cells), value)


def _next(cell: Place, direction: str) -> Place:
    ways = direction.split("-")
    down, right = ("down" in ways) - ("up" in ways), ("right" in ways) - ("left" in ways)
    return cell[0] + down, cell[1] + right


@dataclass(frozen=True)
class _Builder:
    kind: str


class _Cells(_Builder):
    def __call__(self, *cells: Place) -> Clue:
        return _clue(self.kind, cells)


class _Cell(_Builder):
    def __call__(self, cell: Place) -> Clue:
        return _clue(self.kind, [cell])


class _Dot(_Builder):
    def __call__(self, one: Place, other: Place, *, value: int = 0) -> Clue:
        """`value` is the number on the dot, if it has one."""
        return _clue(self.kind, [one, other], value)


class _Outside(_Builder):
    def __call__(self, value: int, nearest: Place, direction: Straight) -> Clue:
        """`nearest` is the cell beside the clue, and `direction` leads away from it."""
        return _clue(self.kind, [nearest, _next(nearest, direction)], value)


thermometer = _Cells("thermometer")
slow_thermometer = _Cells("slow-thermometer")
renban = _Cells("renban")
region_sum = _Cells("region-sum")
palindrome = _Cells("palindrome")
between = _Cells("between-line")
lockout = _Cells("lockout-line")
entropic = _Cells("entropic-line")
modular = _Cells("modular-line")
zipper = _Cells("zipper")
nabner = _Cells("nabner")
double_arrow = _Cells("double-arrow")
extra_region = _Cells("extra-region")

odd = _Cell("odd-cell")
even = _Cell("even-cell")
maximum = _Cell("maximum-cell")
minimum = _Cell("minimum-cell")
column_indexer = _Cell("column-indexer")
row_indexer = _Cell("row-indexer")
box_indexer = _Cell("box-indexer")

white_dot = _Dot("white-dot")
black_dot = _Dot("black-dot")

sandwich = _Outside("sandwich")
x_sum = _Outside("x-sum")
skyscraper = _Outside("skyscraper")


def cage(total: int, *cells: Place) -> Clue:
    """A total of 0 asks only that the values differ."""
    return _clue("cage", cells, total)


def whispers(*cells: Place, difference: int = 0) -> Clue:
    """`difference` is the least between neighbours, if it is not the usual one."""
    return _clue("whispers", cells, difference)


def arrow(bulb: Sequence[Place], shaft: Sequence[Place]) -> Clue:
    """A bulb of two or three cells is a pill, which is read as a number."""
    return _clue("arrow", [*bulb, *shaft], len(bulb))


def x(one: Place, other: Place) -> Clue:
    return _clue("xv", [one, other], 10)


def v(one: Place, other: Place) -> Clue:
    return _clue("xv", [one, other], 5)


def quadruple(top_left: Place, *values: int) -> Clue:
    return _clue("quadruple", [top_left], values)


def clone(*twins: tuple[Place, Place]) -> Clue:
    """Each argument is a cell of the one shape and its twin in the other."""
    return _clue("clone", [pair[half] for half in (0, 1) for pair in twins])


def little_killer(total: int, nearest: Place, direction: Slanting | None = None) -> Clue:
    """A diagonal that is only a corner cell has no direction."""
    cells = [nearest, _next(nearest, direction)] if direction else [nearest]
    return _clue("little-killer", cells, total)
