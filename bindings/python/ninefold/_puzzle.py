"""The Puzzle class, and answering in the kind that a puzzle came in."""

import json
from array import array
from collections.abc import Iterable, Mapping, Sequence
from math import isqrt
from typing import Any, Self, TypeAlias, TypeVar, Unpack

from . import _native
from ._boards import Board, Layout, cells_at, rows_of
from ._clues import Cage, Clue
from ._reporting import warn
from ._source import (
    Rules,
    Source,
    build,
    cells_for,
    describe,
    filled_cells,
    givens_of,
    source_of,
    warning_of,
)
from ._stream import Pair


def clue_of(described: Mapping[str, Any], size: int) -> Clue:
    value = tuple(described.get("values", ())) or described["value"]
    return Clue(described["kind"], cells_at(described["cells"], size), value)


def value_sets(masks: bytes) -> list[list[set[int]]]:
    cells = array("I", masks)
    values = range(1, isqrt(len(cells)) + 1)
    return rows_of([{value for value in values if mask >> (value - 1) & 1} for mask in cells])


class Puzzle:
    """A grid with its rules, and perhaps a game in progress. It never changes.

    It is made from text in any layout, nested lists or an array. `state` holds the givens and a
    player's digits; `candidates` holds rows of the values that each cell may take.
    """

    __slots__ = ("_fields", "_pair")
    _pair: Pair
    _fields: Iterable[tuple[str, str]]

    def __init__(
        self,
        puzzle: "PuzzleLike",
        *,
        state: "PuzzleLike | None" = None,
        candidates: Sequence[Sequence[Iterable[int]]] | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        source = Given(puzzle, rules).source
        self._pair = build(source, {}, None if state is None else answer(source, state), candidates)
        self._fields = puzzle._fields if isinstance(puzzle, Puzzle) else ()

    @classmethod
    def _of(cls, pair: Pair, fields: Iterable[tuple[str, str]] = ()) -> Self:
        puzzle = cls.__new__(cls)
        puzzle._pair, puzzle._fields = pair, fields
        return puzzle

    @property
    def line(self) -> str:
        """The line form, which holds the whole puzzle and always reads back."""
        return self._pair[0]

    @property
    def symbols(self) -> str:
        """The character for each value."""
        return self._pair[1]

    @property
    def warning(self) -> str | None:
        """Why the puzzle may have a rule that was not read, such as one told only in words."""
        return warning_of(self._pair)

    @property
    def size(self) -> int:
        return len(self.symbols)

    @property
    def box(self) -> tuple[int, int]:
        """A box's rows and columns."""
        return _native.box_and_symbols(self._pair)[0]

    @property
    def rules(self) -> frozenset[str]:
        """The names of the variant rules. A puzzle may have `clues` as well."""
        return frozenset(describe(self._pair)["rules"])

    @property
    def rules_in_words(self) -> list[str]:
        """A sentence for each variant rule and each kind of clue that the puzzle has."""
        return _native.write_rules(self._pair).splitlines()

    @property
    def legend(self) -> list[tuple[str, str | None]]:
        """Those sentences, each with an SVG sample of its clue if it has clues."""
        return [(one["rule"], one["svg"]) for one in json.loads(_native.legend_json(self._pair))]

    @property
    def rows(self) -> list[list[int]]:
        """The givens, with 0 for a blank."""
        return rows_of(givens_of(self._pair))

    @property
    def state(self) -> list[list[int]] | None:
        """The givens and the player's digits, if there is a game in progress."""
        state = _native.cells(self._pair)[1]
        return None if state is None else rows_of(state)

    @property
    def regions(self) -> list[list[int]] | None:
        """A jigsaw's region for each cell, from 0."""
        regions = describe(self._pair).get("regions")
        return None if regions is None else rows_of(regions)

    @property
    def cages(self) -> list[Cage]:
        cages = describe(self._pair).get("cages", ())
        return [Cage(cage["sum"], cells_at(cage["cells"], self.size)) for cage in cages]

    @property
    def clues(self) -> list[Clue]:
        """The clues other than cages."""
        return [clue_of(clue, self.size) for clue in describe(self._pair).get("clues", ())]

    @property
    def candidates(self) -> list[list[set[int]]]:
        """For each blank, the values that neither a digit nor the pencil marks rule out."""
        return value_sets(_native.candidates(self._pair))

    @property
    def fields(self) -> Mapping[str, str]:
        """What came with the puzzle in its file, such as a data set's other columns."""
        return dict(self._fields)

    def svg(self) -> str:
        """The puzzle as an SVG picture."""
        return _native.draw(self._pair, True)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return _native.draw(self._pair, False).rstrip("\n")

    def __repr__(self) -> str:
        text = f"Puzzle({self.line!r})"
        if self.symbols != build(self.line, {})[1]:
            text = f"Puzzle({text}, symbols={self.symbols!r})"
        return f"<{text} with the warning {self.warning!r}>" if self.warning else text

    def __eq__(self, other: object) -> bool:
        return self.line == other.line if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.line)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        return numpy.array(self.rows, numpy.uint8 if dtype is None else dtype)


PuzzleLike: TypeAlias = str | bytes | Puzzle | Board
P = TypeVar("P", bound=PuzzleLike)


def answer(source: Source, data: object) -> bytes:
    """The values of something offered as an answer to a puzzle, or as a game of it."""
    if isinstance(data, Puzzle):
        return filled_cells(data._pair)
    return cells_for(source, data)


class Given:
    """A puzzle that a caller gave, with what is needed to give results of the same type.

    Its warning is issued, unless it is `quiet` because a bulk call will issue one for all.
    """

    __slots__ = ("_symbols", "layout", "original", "source", "warning")
    layout: Layout | None
    source: Source

    def __init__(self, puzzle: object, rules: Rules, quiet: bool = False) -> None:
        self.original = puzzle
        if isinstance(puzzle, Puzzle):
            self.source = build(puzzle._pair, rules) if rules else puzzle._pair
            self.layout = None
        else:
            self.source, self.layout = source_of(puzzle, rules)
        self._symbols = "" if isinstance(self.source, str) else self.source[1]
        self.warning = warning_of(self.source)
        if self.warning and not quiet:
            warn(self.warning)

    @property
    def symbols(self) -> str:
        """They are kept, since finding those of a text means reading all of it."""
        self._symbols = self._symbols or _native.box_and_symbols(self.source)[1]
        return self._symbols

    def _text(self, text: str) -> Any:
        return text if isinstance(self.original, str) else text.encode()

    def solution(self, cells: bytes) -> Any:
        """As text, a solution is bare cells in the puzzle's own symbols."""
        if isinstance(self.original, Puzzle):
            return Puzzle._of(_native.with_givens(self.source, cells))
        if self.layout:
            return self.layout.fill(cells, self.symbols)
        return self._text(cells.decode().translate(f".{self.symbols}"))

    def puzzle(self, pair: Pair) -> Any:
        """As text, a puzzle is its line form."""
        if isinstance(self.original, Puzzle):
            return Puzzle._of(pair)
        return self.layout.fill(givens_of(pair), pair[1]) if self.layout else self._text(pair[0])
