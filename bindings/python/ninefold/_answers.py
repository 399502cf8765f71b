"""Whatever was offered as an answer, on its way to the library, which finds the grid in it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from . import _native
from ._batch import ArrayBatch, ListBatch
from ._boards import plain_array, read_board
from ._puzzle import Puzzle
from ._source import NO_LIMITS, Source, filled_cells
from .errors import ArgumentError, ParseError


def _plain(item: Any) -> Any:
    """An array or a tensor as lists. A tensor on a GPU has no other way out."""
    return item.tolist() if hasattr(item, "tolist") else item


def _spelled(item: object, nested: bool = False) -> str:
    """Anything as text. Unlike repr() and JSON, it leaves the strings inside as they are."""
    match item := _plain(item):
        case None:
            return "null" if nested else ""
        case bytes() | bytearray():
            return _spelled(item.decode(errors="replace"), nested)
        case str():
            return f'"{item}"' if nested else item
        case Mapping():
            return "".join(f"\nkey: {_spelled(value, True)}" for value in item.values())
        case list() | tuple():
            return f"[{', '.join(_spelled(each, True) for each in item)}]"
        case float():
            return f"{item:f}" if item.is_integer() else "null"
    return str(item)


def _values_or_text(item: object, symbols: str) -> tuple[bytes | None, bytes]:
    """The values of a proper grid of the right size; or else text in which to look for one."""
    cells: object = None
    # An answer is a stranger's object, and nothing that it does may stop the scoring of the rest.
    with suppress(Exception):
        if isinstance(item, Puzzle):
            cells, item = filled_cells(item._pair), item.line
        elif not isinstance(item, str):
            cells = item if isinstance(item, bytes) else read_board(_plain(item), symbols)[0]
    if isinstance(cells, bytes) and len(cells) == len(symbols) ** 2 and max(cells) <= len(symbols):
        return cells, b""
    with suppress(Exception):
        return None, _spelled(item).encode(errors="replace")
    return None, b""


def find_answer(source: Source, symbols: str, item: object) -> bytes:
    """The values of an answer. It raises ParseError, with the reason, if there is no grid."""
    cells, text = _values_or_text(item, symbols)
    return cells or _native.parse_answer(source, text)


def _grids_in(answers: Any, size: int) -> Any:
    """An array of numbers that has a grid for each answer, as bytes; else None."""
    import numpy

    try:
        array = plain_array(answers)
    except Exception:  # such as a tensor on a GPU
        return None
    if array.dtype.kind not in "uif" or array.shape[1:] not in ((size, size), (size * size,)):
        return None
    if array.dtype != numpy.uint8 or array.max(initial=0) > size:
        is_value = (array >= 1) & (array <= size)
        if array.dtype.kind == "f":
            is_value &= array == numpy.floor(array)
        array = numpy.where(is_value, array, 0)
    return numpy.ascontiguousarray(array, numpy.uint8)


def _listed(answers: Any) -> list[Any]:
    if hasattr(answers, "to_pylist"):  # Arrow
        return list(answers.to_pylist())
    if hasattr(answers, "columns") and hasattr(answers, "to_numpy"):  # a data frame's rows
        answers = answers.to_numpy()
    return list(_plain(answers))


def find_answers(batch: ArrayBatch | ListBatch, answers: Any) -> Any:
    """A grid for each puzzle, end to end. Where an answer has none, it is all blanks."""
    symbols = _native.box_and_symbols(batch.shape)[1] if batch.shape else ""
    grids = _grids_in(answers, len(symbols)) if symbols and hasattr(answers, "__array__") else None
    items = _listed(answers) if grids is None else grids
    if len(items) != len(batch):
        raise ArgumentError(f"{len(batch)} puzzles, but {len(items)} solutions")
    if grids is not None:
        return grids
    if batch.shape is None:
        found = bytearray()
        for given, item in zip(batch.givens, items, strict=True):
            try:
                found += find_answer(given.source, given.symbols, item)
            except ParseError:
                found += bytes(len(given.symbols) ** 2)
        return found

    pairs = [
        (None, item.encode(errors="replace"))
        if type(item) is str
        else _values_or_text(item, symbols)
        for item in items
    ]
    boards = batch.shape, batch.boards, 1, NO_LIMITS
    found = _native.parse_answers(boards, [text for _, text in pairs])
    for index, (cells, _) in enumerate(pairs):
        if cells:
            found[index * len(cells) : (index + 1) * len(cells)] = cells
    return found
