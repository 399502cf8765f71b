"""The library's errors and warnings, in Python's own terms."""

import re
import sys
import warnings

from .errors import UnreadRuleWarning, error_type


def warn(message: str, category: type[Warning] = UnreadRuleWarning) -> None:
    """Issues a warning, which points at the line that called into this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)


def error_of(status: int, message: str, first: int = 0) -> Exception:
    """The exception for an `nf_status`.

    A long list goes to the library in parts, and `first` is the index at which this one starts.
    """
    if place := re.match(r"puzzle (\d+) \(counting from 0\)", message):
        message = f"puzzles[{first + int(place[1])}]{message[place.end() :]}"
    if "a rule may be unread" in message:
        message += " (keys_only=True goes on by the rules that were read)"
    return error_type(status)(message)
