"""Boards as Python holds them, in lists and arrays, and as the library does, in bytes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import isqrt
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from .errors import ParseError

MAX_SIZE = 25

T = TypeVar("T")


class Array(Protocol):
    """A NumPy array, or anything that becomes one. Naming it so keeps NumPy optional."""

    def __array__(self) -> Any: ...


Board: TypeAlias = Sequence[Any] | Array


class Cell(NamedTuple):
    """A place on the grid. It counts from 0, as lists do, and prints from 1, as solvers write."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.column + 1}"


def cell_at(index: int, size: int) -> Cell:
    return Cell(*divmod(index, size))


def cells_at(indices: Iterable[int], size: int) -> tuple[Cell, ...]:
    return tuple(cell_at(index, size) for index in indices)


def rows_of(cells: Sequence[T]) -> list[list[T]]:
    size = isqrt(len(cells))
    return [list(cells[start : start + size]) for start in range(0, len(cells), size)]


def size_of(cell_count: int) -> int:
    size = isqrt(cell_count)
    if size * size != cell_count or not 4 <= size <= MAX_SIZE:
        raise ParseError(f"{cell_count} cells make no grid from 4x4 to 25x25")
    return size


@dataclass(slots=True)
class Layout:
    """The containers and cell type of a caller's board, so that a result can use the same."""

    outer: Callable[[list[Any]], Any]
    row: Callable[[list[Any]], Any] | None  # None if the board was flat
    value: Callable[[int], Any] | None  # None if cells were symbols
    blank: object

    def fill(self, cells: bytes, symbols: str) -> Any:
        value = self.value or (lambda number: symbols[number - 1])
        blank = "." if str(self.blank) == "0" and "0" in symbols and not self.value else self.blank
        items = [value(number) if number else blank for number in cells]
        return self.outer([self.row(row) for row in rows_of(items)] if self.row else items)


def plain_array(data: object) -> Any:
    """A NumPy array with no mask. Masked cells become blanks, whatever lay under the mask."""
    import numpy

    array: Any = numpy.asanyarray(data)
    if hasattr(array, "mask"):
        blank = {"U": "", "O": None}.get(array.dtype.kind, 0)
        array = numpy.where(array.mask, numpy.array(blank, array.dtype), numpy.asarray(array))
    return numpy.asarray(array)


def plain_item(item: Any) -> Any:
    """One of NumPy's scalars as Python's own, with None for a masked one."""
    return item.tolist() if getattr(item, "ndim", None) == 0 else item


def is_row(item: object) -> bool:
    if isinstance(item, str | bytes):
        return len(item) > 2
    return hasattr(item, "__len__") and getattr(item, "ndim", None) != 0


def is_blank(item: object) -> bool:
    if isinstance(item, str):
        return item in ("", " ", ".")
    return item is None or (item == item) is not True  # NaN, or pandas' NA


def _container(like: object) -> Callable[[list[Any]], Any]:
    if isinstance(like, str):
        return "".join
    return tuple if isinstance(like, tuple) else list


def _join(rows: Sequence[Any]) -> list[Any]:
    for number, row in enumerate(rows, 1):
        length = len(row) if is_row(row) else 1
        if length > MAX_SIZE or (length and is_row(row) and is_row(next(iter(row)))):
            raise ParseError("this looks like many puzzles: use a bulk call, such as solve_many")
        if length != len(rows):
            raise ParseError(f"row {number} has {length} cells, but there are {len(rows)} rows")
    return [item for row in rows for item in row]


def flatten(board: object) -> tuple[list[Any], Callable[[list[Any]], Any], Any]:
    """A board's items in reading order, and how to make its outside and its rows again."""
    if isinstance(board, tuple) and hasattr(board, "verdict"):
        raise TypeError(f"expected a puzzle, not a {type(board).__name__}: take its first field")
    outer = _container(board)
    if hasattr(board, "__array__"):
        import numpy

        array = plain_array(board)
        board, outer = array.tolist(), lambda items: numpy.array(items, array.dtype)
    if not isinstance(board, Sequence):
        raise TypeError(f"expected a str, a Puzzle, a list or an array, not {type(board).__name__}")
    nested = len(board) > 0 and is_row(board[0])
    items = _join(board) if nested else list(board)
    size_of(len(items))
    return items, outer, _container(board[0]) if nested else None


def _value(item: Any, index: int, size: int) -> int:
    if isinstance(item, str) and item.isdecimal():
        item = int(item)
    if is_blank(item):
        return 0
    if item in range(size + 1):
        return int(item)
    raise ParseError(f"{cell_at(index, size)} holds {item!r}, but values go from 1 to {size}")


def _is_symbol(item: object, symbols: str) -> bool:
    if not isinstance(item, str) or len(item) != 1:
        return False
    return item in symbols or (item.isascii() and item.isalnum())


def read_board(board: object, symbols: str | None) -> tuple[bytes | str, Layout]:
    """A board's values; or, if it holds characters, text for the library to read."""
    items, outer, row = flatten(board)
    items = [plain_item(item) for item in items]
    filled = [item for item in items if not is_blank(item)]
    strings = any(isinstance(item, str) for item in items)
    zero = 0 if not strings else "0" if "0" in filled else "."
    blank = next((item for item in items if is_blank(item)), zero)
    if strings and all(_is_symbol(item, symbols or "") for item in filled):
        text = "".join("." if is_blank(item) else item for item in items)
        return text, Layout(outer, row, None, blank)
    size = isqrt(len(items))
    cells = bytes(_value(item, index, size) for index, item in enumerate(items))
    return cells, Layout(outer, row, str if filled and isinstance(filled[0], str) else int, blank)
