"""Many puzzles on their way to C, and columns of results in the container that they came in."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from . import _native
from ._boards import MAX_SIZE, Array, cell_at, plain_array, size_of
from ._labels import Labels
from ._puzzle import Given, Puzzle, PuzzleLike
from ._reporting import warn
from ._source import NO_LIMITS, Rules, Source, build, givens_of
from ._stream import Pair
from .errors import Error, ParseError

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Puzzles: TypeAlias = Iterable[PuzzleLike] | Array

_MOST_PLACES = 5


class Column(Protocol[T_co]):
    """An answer for each puzzle: an array for an array, a Series for a Series, or else a list."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T_co]: ...
    def __getitem__(self, index: Any, /) -> Any: ...
    def __eq__(self, other: object, /) -> Any: ...

    # What only an array or a Series has.
    def __getattr__(self, name: str, /) -> Any: ...
    def __array__(self) -> Any: ...
    def __invert__(self) -> Any: ...
    def __and__(self, other: Any, /) -> Any: ...
    def __or__(self, other: Any, /) -> Any: ...
    def __lt__(self, other: Any, /) -> Any: ...
    def __le__(self, other: Any, /) -> Any: ...
    def __gt__(self, other: Any, /) -> Any: ...
    def __ge__(self, other: Any, /) -> Any: ...


def _bytes_of(array: Any, size: int) -> Any:
    """The array as contiguous bytes. If it is uint8 already, the library checks its values."""
    import numpy

    if array.dtype == numpy.uint8:
        return numpy.ascontiguousarray(array)
    with numpy.errstate(invalid="ignore"):
        cells = array.astype(numpy.uint8, order="C")
    wrong = cells != array
    if wrong.any():
        wrong &= array == array  # NaN is a blank
        cells[array != array] = 0
    if wrong.any():
        first = int(wrong.argmax())
        board, cell = divmod(first, size * size)
        place = f"puzzles[{board}]: {cell_at(cell, size)}"
        raise ParseError(f"{place} holds {array.flat[first]}, but values go from 1 to {size}")
    return cells


def _each(name: str, items: Iterable[Any], work: Callable[[Any, int], T]) -> list[T]:
    """Does the work on each item and its index in turn, naming the one that fails."""
    results: list[T] = []
    try:
        for index, item in enumerate(items):
            results.append(work(item, index))
    except (Error, TypeError) as error:
        raise type(error)(f"{name}[{len(results)}]: {error}") from None
    return results


def _warn_once(givens: Sequence[Given]) -> None:
    """Issues each distinct warning once, with the places of the first few puzzles that have it."""
    places: dict[str, list[str]] = {}
    for index, given in enumerate(givens):
        if given.warning:
            places.setdefault(given.warning, []).append(f"puzzles[{index}]")
    for warning, found in places.items():
        more = f" and {len(found) - _MOST_PLACES} more" if len(found) > _MOST_PLACES else ""
        warn(f"{', '.join(found[:_MOST_PLACES])}{more}: {warning}")


class ArrayBatch:
    """An array of numbers, (N, cells) or (N, size, size)."""

    def __init__(self, array: Any, rules: Rules) -> None:
        if array.ndim == 3 and array.shape[1] == array.shape[2] <= MAX_SIZE:
            self.size = size_of(array.shape[1] ** 2)
        elif array.ndim == 2 and array.shape != (9, 9):
            self.size = size_of(array.shape[1])
        else:
            raise ParseError(f"expected an array like (N, 81) or (N, 9, 9), not {array.shape}")
        self.array = array
        self.shape: Source = build(bytes(self.size**2), rules)
        self.boards = _bytes_of(array, self.size)

    def __len__(self) -> int:
        return len(self.array)

    def new_boards(self) -> Any:
        import numpy

        return numpy.empty_like(self.boards)

    def solutions(self, boards: Any) -> Any:
        return boards.astype(self.array.dtype, copy=False)

    puzzles = solutions

    def numbers(self, values: Any) -> Any:
        import numpy

        found = numpy.asarray(values)
        return found if found.dtype.kind == "f" else found.astype(numpy.int64)

    def decode(self, codes: Any, table: Sequence[object]) -> Any:
        import numpy

        codes = numpy.frombuffer(codes, numpy.uint8)
        if isinstance(table[0], bool):
            return codes.view(bool)
        return numpy.array(table)[codes] if isinstance(table[0], float) else Labels(codes, table)


class ListBatch:
    """Any other collection.

    If its puzzles share a shape and have no warning, they are packed as boards, which is the
    fastest way through the library. If not, `shape` is None and `boards` has their sources.
    """

    shape: Source | None
    boards: bytearray | tuple[Source, ...]

    def __init__(self, items: Iterable[Any], rules: Rules, column: Callable[[list[Any]], Any]):
        self.items = tuple(items)
        self.column = column
        self.givens: list[Given] = []  # plain strings of one shape need none
        sources: tuple[Source, ...] = self.items
        if rules or not set(map(type, self.items)) <= {str}:
            self.givens = self.each(lambda item, _: Given(item, rules, quiet=True))
            sources = tuple(given.source for given in self.givens)
        shape = sources[0] if sources else build(bytes(81), {})
        try:
            packed = _native.pack(shape, sources)
        except Error:
            packed = None  # reading each puzzle, below, fails too, and names the one at fault
        if packed is None:
            self.shape, self.boards = None, sources
            self.givens = self.givens or self.each(lambda item, _: Given(item, {}, quiet=True))
            _warn_once(self.givens)
        else:
            self.shape, self.boards = shape, packed

    def __len__(self) -> int:
        return len(self.items)

    def each(self, work: Callable[[Any, int], T]) -> list[T]:
        return _each("puzzles", self.items, work)

    def cell_counts(self) -> list[int]:
        if self.shape:
            return [len(givens_of(self.shape))] * len(self)
        return [len(given.symbols) ** 2 for given in self.givens]

    def new_boards(self) -> Any:
        return bytearray(len(self.boards) if self.shape else sum(self.cell_counts()))

    def split(self, boards: bytearray) -> Iterator[tuple[Given, bytes]]:
        start = 0
        for given, cell_count in zip(self.givens, self.cell_counts(), strict=True):
            yield given, bytes(boards[start : start + cell_count])
            start += cell_count

    def solutions(self, boards: bytearray) -> Any:
        if not self.givens:
            return self.column(_native.boards_as_text((self.shape, boards, 1, NO_LIMITS), True))
        pairs = self.split(boards)
        return self.column([given.solution(cells) if cells[0] else None for given, cells in pairs])

    def puzzles(self, boards: bytearray) -> Any:
        """The puzzles with new givens."""
        if self.givens or self.shape is None:
            pairs = self.split(boards)
            return self.changed(_native.with_givens(given.source, new) for given, new in pairs)
        line = build(self.shape, {})[0]
        fields = line[len(givens_of(line)) :]
        texts = _native.boards_as_text((line, boards, 1, NO_LIMITS), False)
        return self.column([f"{text}{fields}" for text in texts])

    def changed(self, pairs: Iterable[Pair]) -> Any:
        """New puzzles, each of the same type as the one that it replaces."""
        return self.column([one.puzzle(new) for one, new in zip(self.givens, pairs, strict=True)])

    def change_each(self, change: Callable[[Source, int], Pair]) -> Any:
        """changed(), with a function that takes each source and its index."""
        return self.changed(_each("puzzles", (given.source for given in self.givens), change))

    def numbers(self, values: Iterable[float]) -> Any:
        return self.column(list(values))

    def decode(self, codes: Any, table: Sequence[object]) -> Any:
        return self.column([table[code] for code in codes])


def _array_column(values: list[Any]) -> Any:
    import numpy

    if values and isinstance(values[0], bool | int | float):
        return numpy.array(values)
    return numpy.fromiter(values, object, len(values))


def gather(puzzles: Any, rules: Rules) -> ArrayBatch | ListBatch:
    if isinstance(puzzles, str | bytes | Puzzle):
        raise TypeError("a bulk call takes many puzzles, such as a list of them, not one")
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(puzzles, pandas.Series):
        return ListBatch(
            puzzles.tolist(), rules, lambda values: pandas.Series(values, puzzles.index)
        )
    if not hasattr(puzzles, "__array__"):
        return ListBatch(puzzles, rules, lambda values: values)
    array = plain_array(puzzles)
    if array.dtype.kind in "uif":
        return ArrayBatch(array, rules)
    if array.ndim == 2 and array.shape[1] == 1:  # a table of one column
        array = array[:, 0]
    return ListBatch(array.tolist() if array.ndim == 1 else array, rules, _array_column)
