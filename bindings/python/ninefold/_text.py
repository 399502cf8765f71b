"""Reading collections of puzzles, and writing them."""

import io
import os
import re
from collections.abc import Iterable, Iterator, Sized
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, TypeAlias, TypedDict, Unpack

from . import _names, _native
from ._boards import MAX_SIZE, is_row, rows_of
from ._puzzle import Given, Puzzle, PuzzleLike
from ._source import build, givens_of, reusable
from ._stream import Pair, RawRecord, Stream
from .errors import Error, ParseError, UnsupportedError

Input: TypeAlias = str | bytes | os.PathLike[str] | IO[Any]

# Short, or in a folder, or with an ending.
_LIKE_A_PATH = re.compile(r".{1,15}|[^:]*/.*|.*\.[a-z][a-z0-9]{0,9}")

# A zstd file starts with a frame of data, or with a skippable one.
_ZSTD_MAGIC = re.compile(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18")


class Reading(TypedDict, total=False):
    """Overrides for what a reader would detect."""

    format: str | None
    column: str | int | None
    """The puzzles' column in a data set: its name, or its number from 1."""
    answer_column: str | int | None
    box: tuple[int, int] | None
    rules: _names.Names | None
    symbols: str | None
    encoding: str | None
    """Of bytes and files, such as "windows-1251". UTF-8, UTF-16 and UTF-32 need none."""


@dataclass(frozen=True, slots=True)
class Record:
    """A place in a file that holds a puzzle, or else the error that reading it gave."""

    line: int
    puzzle: Puzzle | None
    answer: list[list[int]] | None
    """A solution that stands beside the puzzle."""
    error: Exception | None


def _is_path(text: str) -> bool:
    """Whether a str names a file: one that exists, or a missing one, if it is no puzzle."""
    if "\n" in text or not text:
        return False
    exists = os.path.exists(text)  # noqa: PTH110 - Path.exists() raises for a long line
    # Windows takes a row of dots, which is an empty grid, for the current folder.
    if exists and text.strip("."):
        return True
    try:
        givens_of(text)
    except Error:
        return exists or bool(_LIKE_A_PATH.fullmatch(text))
    return False


def _decompressed(file: io.BufferedReader) -> Any:
    magic = file.peek(4)
    if magic.startswith(b"\x1f\x8b"):
        import gzip

        return gzip.open(file)
    if _ZSTD_MAGIC.match(magic):
        from importlib import import_module

        try:
            return import_module("compression.zstd").open(file)
        except ImportError:
            raise UnsupportedError(f"{file.name}: reading zstd needs Python 3.14") from None
    return file


@contextmanager
def _open(source: Input, reading: Reading, keep_fields: bool) -> Iterator[Stream]:
    _names.check_keywords(reading, Reading)
    if isinstance(source, str):
        source = Path(source) if _is_path(source) else io.StringIO(source)
    with ExitStack() as files:
        file: Any = io.BytesIO(source) if isinstance(source, bytes) else source
        name = getattr(file, "name", "")
        if isinstance(source, os.PathLike):
            name = os.fspath(source)
            file = files.enter_context(_decompressed(files.enter_context(Path(name).open("rb"))))
        elif not hasattr(file, "read"):
            raise TypeError(f"expected a path, a file or text, not {type(source).__name__}")
        yield Stream(file, str(name), keep_fields=keep_fields, **reading)


def _pair(record: RawRecord) -> Pair:
    if record.pair is None:
        raise record.error or ParseError("no puzzle")
    return record.pair


def read(source: Input, **reading: Unpack[Reading]) -> Iterator[Puzzle]:
    """Streams the puzzles of a path, an open file or some text, in any format.

    The first record that cannot be read raises ParseError; records() goes on past it.
    """
    with _open(source, reading, True) as stream:
        for record in stream:
            yield Puzzle._of(_pair(record), record.fields or ())


def records(source: Input, **reading: Unpack[Reading]) -> Iterator[Record]:
    """Streams every record, good or bad, so that each keeps its place."""
    with _open(source, reading, True) as stream:
        for raw in stream:
            puzzle = None if raw.pair is None else Puzzle._of(raw.pair, raw.fields)
            yield Record(raw.line, puzzle, rows_of(raw.answer) if raw.answer else None, raw.error)


def read_array(source: Input, **reading: Unpack[Reading]) -> Any:
    """Reads puzzles of one size, fast, into a uint8 array of shape (N, size, size).

    An array holds givens alone, so a puzzle that has more to it is refused. One that only may
    have more is read, with an UnreadRuleWarning.
    """
    import numpy

    cells, size = bytearray(), 0
    said = reusable({"box": reading.get("box"), "rules": reading.get("rules")})
    reading["rules"] = said["rules"]
    with _open(source, reading, False) as stream:
        while True:
            boards = stream.boards() if size == 9 else None
            if boards:
                cells += boards
                continue
            record = stream.record()
            if record is None:
                return numpy.frombuffer(cells, numpy.uint8).reshape(-1, size, size)
            line, symbols, *_ = _pair(record)
            givens, size = givens_of(line), size or len(symbols)
            if len(symbols) != size or line != build(givens, said)[0]:
                problem = "an array holds only givens, of one size: use read()"
                raise UnsupportedError(f"line {record.line}: {problem}")
            cells += givens


def _is_one(puzzles: Any) -> bool:
    """One board is flat, or its rows are as long as they are many."""
    if isinstance(puzzles, str | bytes | Puzzle):
        return True
    count = len(puzzles) if isinstance(puzzles, Sized) else 0
    if count == 0 or isinstance(first := next(iter(puzzles)), Puzzle):
        return False
    if not is_row(first):
        return True
    if isinstance(first, str) and count == 16:  # sixteen 4x4s, as in the line form
        return False
    return len(first) == count <= MAX_SIZE and not is_row(first[0])


def convert(puzzles: PuzzleLike | Iterable[PuzzleLike], to: str) -> str:
    """Writes a puzzle, or a list of them, in a format such as "grid", "csv" or "sudokupad"."""
    items: Any = [puzzles] if _is_one(puzzles) else puzzles
    sources = tuple(Given(item, {}).source for item in items)
    return _native.write(sources, _names.parse("format", to))
