"""What can go wrong. A verdict such as "unsolvable" is a result, never an exception."""

import re
import sys
import warnings


class Error(Exception):
    """The base of Ninefold's exceptions."""


class ArgumentError(Error, ValueError):
    """A value out of range, an unknown name, or clues or regions that do not fit."""


class ParseError(Error, ValueError):
    """Text, a list or an array that is no puzzle."""


class UnsupportedError(Error, ValueError):
    """A rule, size or format that this call or this build lacks."""


class ImpossibleError(Error, ValueError):
    """A request that no puzzle can meet."""


class LimitError(Error):
    """A record too long to read, or a budget or timeout that ran out in a call with no verdict."""


class UnreadRuleWarning(UserWarning):
    """A puzzle may have a rule that was not read, such as one told only in words."""


def warn(message: str) -> None:
    """Issues an UnreadRuleWarning, which points at the line that called into this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, UnreadRuleWarning, stacklevel=level)


def error_of(status: int, message: str, first: int = 0) -> Exception:
    """The exception for an `nf_status`, whose numbers never change, in Python's own terms.

    A long list goes to the library in parts, and `first` is the index at which this one starts.
    """
    if place := re.match(r"puzzle (\d+) \(counting from 0\)", message):
        message = f"puzzles[{first + int(place[1])}]{message[place.end() :]}"
    if "a rule may be unread" in message:
        message += " (keys_only=True goes on by the rules that were read)"
    types: dict[int, type[Exception]] = {
        10: ArgumentError,
        11: MemoryError,
        12: OSError,
        20: ParseError,
        21: ParseError,
        22: LimitError,
        30: UnsupportedError,
        31: ImpossibleError,
    }
    return types.get(status, Error)(message)
