"""The library's reader, over a Python file."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any, TypeAlias

from . import _names, _native
from ._reporting import error_of, warn
from .errors import Error

Pair: TypeAlias = tuple[str, ...]  # a line form and its symbols; then the warning, if there is one


@dataclass(slots=True)
class RawRecord:
    line: int
    error: Exception | None
    fields: list[tuple[str, str]]
    pair: Pair | None
    answer: bytes | None


def _system_name(encoding: str) -> str:
    """Python's name for an encoding, such as "latin-1" or "utf-8-sig", as the system spells it."""
    try:
        name = codecs.lookup(encoding).name
    except LookupError:
        return encoding
    name = re.sub(r"-sig$|-(?=[lb]e$)", "", name).replace("_", "-")
    return name.replace("iso8859", "iso-8859").replace("mac-roman", "macintosh")


class Stream:
    def __init__(
        self,
        file: IO[Any],
        name: str = "",
        *,
        format: str | None = None,
        column: str | int | None = None,
        answer_column: str | int | None = None,
        box: tuple[int, int] | None = None,
        rules: _names.Names | None = None,
        symbols: str | None = None,
        encoding: str | None = None,
        keep_fields: bool = False,
        quiet: bool = False,
    ) -> None:
        self._read_file = getattr(file, "read1", file.read)  # read() would wait on a pipe
        self._name = name
        self._spare = b""
        self._quiet = quiet
        self._warned: set[str] = set()
        if encoding and isinstance(file.read(0), str):  # a text file decodes itself
            encoding = None
        self._reader = _native.open_reader(
            _names.parse("format", format),
            symbols,
            _names.box_shape(box),
            None if column is None else str(column),
            None if answer_column is None else str(answer_column),
            _names.parse("rules", rules),
            encoding and _system_name(encoding),
            keep_fields,
        )

    def _read(self, capacity: int) -> bytes:
        chunk = self._spare or self._read_file(capacity)
        if isinstance(chunk, str):
            chunk = chunk.encode(errors="surrogateescape")
        self._spare = chunk[capacity:]
        return chunk[:capacity]

    def _place(self, *numbers: int) -> str:
        place = ":".join(str(part) for part in (self._name, *numbers) if part)
        return place and f"{place}: "

    def record(self) -> RawRecord | None:
        try:
            found = _native.read_record(self._reader, self._read)
        except Error as error:
            raise type(error)(f"{self._place()}{error}") from None
        if found is None:
            return None
        line, column, status, message, fields, pair, answer = found
        fault = error_of(status, f"{self._place(line, column)}{message}") if status else None
        if pair and not self._quiet:
            # A data set may have the same warning on every line, so each is issued only once.
            for warning in set(pair[2:]) - self._warned:
                self._warned.add(warning)
                warn(f"{self._place(line) if self._name else f'line {line}: '}{warning}")
        return RawRecord(line, fault, fields, pair, answer)

    def boards(self) -> bytearray:
        """Some of the classic boards that come next, end to end; none if it takes record()."""
        return _native.read_boards(self._reader, self._read)

    def __iter__(self) -> Iterator[RawRecord]:
        return iter(self.record, None)
