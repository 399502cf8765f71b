"""Reading a puzzle from a photograph or a screenshot."""

from dataclasses import dataclass, field
from math import isqrt
from typing import Any, Literal, NamedTuple

from . import _native
from ._boards import Cell, cell_at, rows_of
from ._names import Verdict
from ._puzzle import Puzzle
from ._reporting import warn
from ._source import NO_LIMITS
from .errors import ArgumentError, PictureWarning


class CellReading(NamedTuple):
    """What one cell of a picture was taken to hold."""

    content: Literal["blank", "marks", "given", "entry"]
    """An entry is a digit of the player's. Pencil marks are not read."""
    value: int
    other: int
    """The likeliest value besides, which may be 0."""
    confidence: float
    doubtful: bool
    repaired: bool
    """The solver chose `value`, though `other` looked likelier."""


@dataclass(frozen=True, slots=True)
class Picture:
    """A classic 9x9 as it was read from a picture."""

    puzzle: Puzzle
    """The givens, with the player's digits as its `state`."""
    verdict: Verdict
    warning: str | None
    """Names the doubtful cells. Show it to the user: one solution does not prove a reading."""
    corners: list[tuple[float, float]]
    """The x and y in the image of the upright grid's corners, clockwise from its top left."""
    cells: list[list[CellReading]] = field(repr=False)
    _straightened: bytes = field(repr=False)

    @property
    def doubtful(self) -> tuple[Cell, ...]:
        """The cells that a person should check against the picture."""
        readings = (reading for row in self.cells for reading in row)
        return tuple(cell_at(index, 9) for index, one in enumerate(readings) if one.doubtful)

    @property
    def straightened(self) -> memoryview:
        """The grid alone, square and upright, as RGBA rows that `numpy.asarray` takes."""
        side = isqrt(len(self._straightened) // 4)
        return memoryview(self._straightened).cast("B", (side, side, 4))


def _pillow_pixels(image: Any) -> tuple[Any, tuple[int, int, int]]:
    if image.mode[0] in "IF":  # Pillow would clip these deep greys to a byte.
        return _array_pixels(image)
    if image.mode not in ("L", "LA", "RGB", "RGBA"):
        image = image.convert("RGBA")
    return image.tobytes(), (image.height, image.width, len(image.mode))


def _array_pixels(image: Any) -> tuple[Any, tuple[int, int, int]]:
    import numpy

    array = numpy.asarray(image)
    shape = (*array.shape, 1)[:3]
    if array.ndim not in (2, 3) or not 1 <= shape[2] <= 4 or array.dtype.kind not in "buif":
        raise ArgumentError(
            "an image is an array of numbers with the shape (height, width) or"
            f" (height, width, 1 to 4 channels), not {array.dtype} with the shape {array.shape}"
        )
    if array.dtype != numpy.uint8 and array.size:
        # White may be 1, 255 or 65535, and the reader goes by contrast alone.
        array = numpy.nan_to_num(array.astype(numpy.float32))
        array = array.clip(0) * (255 / (array.max() or 1))
    return numpy.ascontiguousarray(array, numpy.uint8), (shape[0], shape[1], shape[2])


def read_picture(image: Any) -> Picture:
    """Reads the largest classic 9x9 in a Pillow image, or in a NumPy array of rows of pixels.

    It issues a PictureWarning if the reading is in doubt, and raises ParseError if the picture
    holds no Sudoku.
    """
    is_pillow = hasattr(image, "getbands")
    if not is_pillow and not hasattr(image, "__array__"):
        raise TypeError(
            f"read_picture takes a Pillow image or a NumPy array, not {type(image).__name__};"
            " open a file with PIL.Image.open"
        )
    pixels, shape = _pillow_pixels(image) if is_pillow else _array_pixels(image)
    pair, verdict, warning, corners, cells, grid = _native.read_picture(pixels, shape, NO_LIMITS)
    if warning:
        warn(warning, PictureWarning)
    readings = rows_of([CellReading(*cell) for cell in cells])
    return Picture(Puzzle._of(pair), verdict, warning, corners, readings, grid)
