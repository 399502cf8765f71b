"""Booklets and books, as pages of SVG."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypedDict, Unpack

from . import _native
from ._puzzle import Given, PuzzleLike
from ._reporting import warn
from .errors import ArgumentError, BookletWarning


class BookletOptions(TypedDict, total=False):
    """The options of `ninefold print`, by the same names. None leaves one as it is."""

    book: bool | None
    paper: str | None
    per_page: int | None
    solutions: bool | None
    solutions_per_page: int | None
    large_print: bool | None
    title: str | None
    subtitle: str | None
    author: str | None
    copyright: str | None
    footer: str | None
    font: str | None
    first_number: int | None
    lang: str | None
    words: Mapping[str, str] | str | None
    level_names: Mapping[str, str] | Sequence[str] | str | None


def _joined(names: Sequence[str]) -> str:
    if any("," in name for name in names):
        raise ArgumentError("a level's name has a comma; give it in words= instead")
    return ",".join(names)


def _settings(options: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """Each option as the library's name and text for it."""
    if unknown := options.keys() - BookletOptions.__annotations__.keys():
        raise TypeError(f"booklet() got an unexpected keyword argument {min(unknown)!r}")
    yield "per-page", "auto"
    for name in BookletOptions.__annotations__:
        value = options.get(name)
        if name == "words" and isinstance(value, Mapping):
            yield "words", ""  # Even an empty mapping asks which words are missing.
            yield from ((f"words.{key}", text) for key, text in value.items())
        elif name == "level_names" and isinstance(value, Mapping):
            yield "level-names", _joined([f"{level}={text}" for level, text in value.items()])
        elif name == "level_names" and isinstance(value, list | tuple):
            yield "level-names", _joined(value)
        elif value is not None:
            yield name.replace("_", "-"), str(value)


def booklet(
    puzzles: Iterable[PuzzleLike],
    *,
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **options: Unpack[BookletOptions],
) -> list[str]:
    """Numbered puzzles with their levels, and the solutions at the back: an SVG for each page.

    With `book=True` it is the inside of a book for a printer. What a reader or a printer would
    object to, such as two puzzles with one solution, comes as a BookletWarning.
    """
    if isinstance(puzzles, str | bytes) or not isinstance(puzzles, Iterable):
        raise ArgumentError("booklet() takes a list of puzzles, even if there is only one")
    settings = tuple(_settings(options))
    sources = tuple(Given(puzzle, {}).source for puzzle in puzzles)
    verdicts, warnings, pages = _native.booklet(sources, settings, (budget, timeout, keys_only))
    for index, verdict in enumerate(verdicts):
        if verdict != "unique":
            message = f"puzzles[{index}] ({verdict}) is printed without a level or a solution"
            warn(message, BookletWarning)
    for message in warnings.splitlines():
        warn(message, BookletWarning)
    return pages
