"""Turning what a caller gives into a source, the form in which C takes a puzzle.

A source is text in any layout, or a pair of the puzzle's line form and its symbols. A warning
follows the pair, if the puzzle has one.
"""

import io
import json
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import isqrt
from typing import Any, TypeAlias, TypedDict

from . import _names, _native
from ._boards import Board, Layout, flatten, read_board
from ._clues import Cages, Clues, listed, pack_clues
from ._stream import Pair, Stream
from .errors import ArgumentError, ParseError

Source: TypeAlias = str | Pair
Limits: TypeAlias = tuple[int | None, float | None, bool]  # budget, timeout, keys_only
NO_LIMITS: Limits = None, None, False

# Bare cells of these sizes are no puzzle to the reader, unless it is told of boxes of one row.
_BOXLESS_SIZES = (5, 7, 11, 13, 17, 19, 23)


class Rules(TypedDict, total=False):
    """What a bare grid does not say. Every call that takes a puzzle takes these keywords."""

    box: tuple[int, int] | None
    """A box's rows and columns, if it is not the squarest shape."""
    rules: _names.Names | None
    """Rules of the whole grid, by name. docs/variants.md lists them."""
    regions: Board | None
    """A jigsaw: any label for each cell, the same throughout a region."""
    cages: Cages | None
    """A killer: each cage's sum and its cells, as (row, column) from 0."""
    clues: Clues | None
    """Other clues: each one's kind, its cells in order, and its value if the kind has one."""
    symbols: str | None
    """The character for each value, such as "0123456789ABCDEF"."""


def reusable(rules: Rules) -> Rules:
    """Turns iterators into lists, so that the first puzzle of many does not use them up."""
    kept = rules.copy()
    if isinstance(names := rules.get("rules"), Iterator):
        kept["rules"] = list(names)
    if cages := rules.get("cages"):
        kept["cages"] = [(total, list(cells)) for total, cells in cages]
    if clues := rules.get("clues"):
        kept["clues"] = listed(clues)
    return kept


def givens_of(source: Source) -> bytes:
    return _native.cells(source)[0]


def warning_of(source: Source) -> str | None:
    if isinstance(source, str):
        return _native.warning(source)
    return source[2] if len(source) > 2 else None


def filled_cells(source: Source) -> bytes:
    """The givens, with the player's digits if there are any."""
    givens, state = _native.cells(source)
    return state or givens


def describe(source: Source) -> dict[str, Any]:
    """The library's JSON for a puzzle. docs/api.md has the keys."""
    parts: dict[str, Any] = json.loads(_native.puzzle_json(source))
    return parts


def _parse(text: bytes, rules: Rules) -> Pair:
    stream = Stream(
        io.BytesIO(text), box=rules.get("box"), symbols=rules.get("symbols"), quiet=True
    )
    first, *others = islice(stream, 2)
    if first.pair is None:
        raise first.error or ParseError("no puzzle")
    if others:
        raise ParseError(f"more than one puzzle: another starts on line {others[0].line}")
    return first.pair


def _regions(labels: Board | None) -> bytes | None:
    if labels is None:
        return None
    items = flatten(list("".join(labels.split())) if isinstance(labels, str) else labels)[0]
    numbers = {label: number for number, label in enumerate(dict.fromkeys(items))}
    if len(numbers) != isqrt(len(items)):
        raise ArgumentError(f"{len(numbers)} regions, expected {isqrt(len(items))}")
    return bytes(numbers[label] for label in items)


def _masks(candidates: Sequence[Sequence[Iterable[int]]], size: int) -> bytes:
    sets = [set(values) for row in candidates for values in row]
    if not set(range(1, size + 1)).issuperset(set().union(*sets)):
        raise ArgumentError(f"candidates must be values from 1 to {size}")
    return array("I", (sum(1 << int(value) - 1 for value in each) for each in sets)).tobytes()


def build(
    base: Source | bytes,
    rules: Rules,
    state: bytes | None = None,
    candidates: Sequence[Sequence[Iterable[int]]] | None = None,
) -> Pair:
    """Adds the keywords, and perhaps a game, to a source or to bare cells."""
    _names.check_keywords(rules, Rules)
    box = _names.box_shape(rules.get("box"))
    regions = _regions(rules.get("regions"))
    if regions and isqrt(len(regions)) in _BOXLESS_SIZES:
        rules = {**rules, "box": rules.get("box") or (1, isqrt(len(regions)))}
    source, givens = (None, base) if isinstance(base, bytes) else (base, None)
    if isinstance(source, str) and (rules.get("box") or rules.get("symbols")):
        source = _parse(source.encode(), rules)
    elif isinstance(source, tuple) and rules.get("box"):
        source = _parse(source[0].encode(), {"box": box})[0], *source[1:]
    size = isqrt(len(givens or b"" if source is None else givens_of(source)))
    return _native.build(
        source,
        size,
        box,
        givens,
        _names.parse("rules", rules.get("rules")),
        rules.get("symbols"),
        regions,
        pack_clues(rules.get("cages") or (), rules.get("clues") or (), size),
        state,
        None if candidates is None else _masks(candidates, size),
    )


def source_of(data: object, rules: Rules) -> tuple[Source, Layout | None]:
    """The source of text, a list or an array; and for the last two, their layout."""
    if isinstance(data, bytes | bytearray):
        return build(_parse(bytes(data), rules), rules), None
    if isinstance(data, str):
        return build(data, rules) if rules else data, None
    cells, layout = read_board(data, rules.get("symbols"))
    return build(cells, rules), layout


def cells_for(source: Source, data: object) -> bytes:
    """The values of an answer or a game. Characters are in the puzzle's own symbols."""
    if isinstance(data, bytes | bytearray):
        data = data.decode()
    box, symbols = _native.box_and_symbols(source)
    cells = data.strip() if isinstance(data, str) else read_board(data, symbols)[0]
    if isinstance(cells, bytes):
        return cells
    return filled_cells(_parse(cells.encode(), {"symbols": symbols, "box": box}))
