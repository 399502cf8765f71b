"""What can go wrong. A verdict such as "unsolvable" is a result, never an exception."""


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


class BookletWarning(UserWarning):
    """A booklet has something that a reader or a printer would object to."""


class PictureWarning(UserWarning):
    """A puzzle may have been misread from its picture."""


def error_type(status: int) -> type[Exception]:
    """The exception for an `nf_status`, whose numbers never change."""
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
    return types.get(status, Error)
