import gzip
import pickle
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import ninefold

UNIQUE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
with gzip.open(Path(__file__).parents[3] / "tests/picture/smudged.pgm.gz") as file:
    IMAGE = Image.open(file).copy()
GREYS = np.asarray(IMAGE)


def read(image):
    with pytest.warns(ninefold.PictureWarning, match="Check r2c1"):
        return ninefold.read_picture(image)


@pytest.mark.parametrize(
    "image",
    [
        *(IMAGE.convert(mode) for mode in ("L", "P", "RGB", "RGBA", "CMYK", "F")),
        Image.fromarray(GREYS.astype(np.uint16) * 257),
        GREYS / 255,
        np.asfortranarray(GREYS),
        np.stack([GREYS] * 3, axis=-1).astype(np.int64),
    ],
)
def test_every_kind_of_image_gives_the_puzzle(image):
    assert read(image).puzzle.line == UNIQUE


def test_the_reading_has_its_doubts_and_its_place():
    picture = pickle.loads(pickle.dumps(read(IMAGE)))
    assert picture.verdict == "unique"
    assert [str(cell) for cell in picture.doubtful] == ["r2c1"]
    assert picture.cells[0][0][:2] == ("given", 5)
    assert picture.cells[1][0][:3] == ("given", 6, 8)
    assert picture.corners[1] == pytest.approx((364.5, 9.5), abs=2)
    assert read(np.asarray(picture.straightened)).puzzle == picture.puzzle


def test_what_is_no_sudoku_or_no_image_is_refused():
    with pytest.raises(ninefold.ParseError, match="no classic Sudoku"):
        ninefold.read_picture(np.zeros((50, 50)))
    with pytest.raises(ninefold.ArgumentError, match=r"shape \(3, 50, 50\)"):
        ninefold.read_picture(np.zeros((3, 50, 50)))
    with pytest.raises(TypeError, match=r"PIL\.Image\.open"):
        ninefold.read_picture("photo.jpg")
