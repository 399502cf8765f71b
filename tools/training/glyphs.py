"""Digits as masks of ink: printed ones from Debian's fonts, and written ones from pen strokes."""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

FONTS = Path("/usr/share/fonts"), Path("/usr/share/texmf/fonts")

# Each pattern is drawn equally often, so the commonest kinds of type have several.
PRINTED = """
    urw-base35/NimbusSans-*[rd].otf  urw-base35/NimbusSansNarrow-*[rd].otf
    urw-base35/NimbusRoman-*[rd].otf  urw-base35/URWGothic-*[ki].otf  urw-base35/P052-*[nd].otf
    urw-base35/C059-*[nd].otf  urw-base35/URWBookman-*[ti].otf  urw-base35/NimbusMonoPS-*[rd].otf
    tex-gyre/texgyreheros-*[rd].otf  tex-gyre/texgyre*italic.otf
    liberation2/LiberationSans-*[rd].ttf  liberation2/LiberationS*-*[rd].ttf
    liberation2/LiberationMono-*[rd].ttf  dejavu/DejaVuSans.ttf  dejavu/DejaVuS*-Bold.ttf
    RobotoTTF/Roboto-*[rdmtn].ttf  RobotoTTF/Roboto-*[rm].ttf  inter/Inter-*[rdmt].otf
    open-sans/OpenSans-*[rdt].ttf  noto/NotoSans-*[rd].ttf  noto/NotoSerif-*[rd].ttf
    lato/Lato-*[rdmt].ttf  lm/lmroman1[027]-*[rd].otf  lm/lmsans1[027]-*[rd].otf
    ebgaramond/EBGaramond*-Regular.otf  quicksand/*.ttf  league-spartan/*[rdm].otf
"""
WRITTEN = """
    comic-neue/*.otf  fifthhorseman/*.ttf  breip/Breip.ttf  bwht/*.otf  bwht/*.otf  sjfonts/*.ttf
    humor-sans/*.ttf
"""

# The ways in which people write each digit. A point is its x and y, from 0 to 9 and from the top
# left. The pen curves through the points, turns sharply at a comma and lifts at a slash.
STROKES = {
    1: ["50 49", "50 59", "22 60, 59", "05 42 70, 69", "22 50, 59 / 19 99", "13 31 50, 59 / 09 98",
        "31 50, 58, 19, 99", "60 55 49"],
    2: ["12 30 70 82 56 09, 99", "11 50 82 65 19, 58 99", "12 40 71 74 48 19 08 27 58 99",
        "01 40 71 55 18 39 98", "10 80, 19, 99", "12 30 61 64 37 09, 49 99",
        "23 11 40 71 64 09, 48 98", "11 50 83 67 29 07 36 68 89"],
    3: ["11 40 71 63 34, 75 87 59 08", "10 80, 34, 74 87 59 18", "11 50 82 44, 85 88 49 18",
        "20 60 72 24, 64 96 68 09", "02 30 61 53 35, 64 96 88 49 17"],
    4: ["20 06, 96 / 62 69", "60 06, 96 / 60 69", "10 15, 85 / 80 79", "40 23 06 46 95 / 63 59",
        "69 70, 06, 96", "10 03 25 64 80, 79", "50 07, 97 / 65 69", "30 05 26 95 / 71 59"],
    5: ["90 20, 14, 53 85 88 49 08", "20 14, 54 86 68 19 / 20 90", "21 14, 43 75 78 39 07 / 31 90",
        "80 30 12 34 75 78 39 08", "20 25, 64 96 79 28 / 21 80", "90 21, 13, 64 87 59 19"],
    6: ["70 32 06 29 69 86 64 35 17", "60 23 17 49 87 75 45 27", "81 50 22 06 39 78 86 55 16",
        "50 14 18 59 97 75 46 49", "70 34 17 39 68 66 26", "40 13 06 39 88 95 54 36 38"],
    7: ["00 90, 39", "00 80, 49 / 25 95", "02 10, 90, 64 49", "01 40 80, 65 59 / 15 94",
        "11 80, 74 69", "00 50 90, 55 29", "01 90, 39", "10 41 90, 54 29", "03 10, 80, 59 / 35 85"],
    8: ["71 40 11 23 66 78 49 18 26 63 71", "44 12 30 60 72 44 17 29 69 87 44",
        "81 40 12 45 77 49 17 45 90", "40 11 23 54 72 40 / 44 16 28 59 87 65 44",
        "60 21 33 76 68 29 17 54 82 60", "44 72 50 21 34 77 59 18 26 54"],
    9: ["81 40 11 14 44 81, 79", "81 50 11 13 44 82, 86 59 18", "71 40 02 24 63 80, 65 49",
        "80 30 02 25 64 81, 89", "73 34 12 40 81 84 67 29", "70 21 13 43 81, 75 78 49 28"],
}  # fmt: skip


@cache
def font_groups(patterns: str) -> list[list[Path]]:
    groups = [sorted(f for top in FONTS for f in top.rglob(p)) for p in patterns.split()]
    for pattern, group in zip(patterns.split(), groups, strict=True):
        if not group:
            raise SystemExit(f"No font matches {pattern}; docs/pictures.md lists the packages.")
    return groups


def pick_font(random: Random, patterns: str) -> Path:
    return random.choice(random.choice(font_groups(patterns)))


@cache
def outline(font: Path, digit: int) -> Image.Image:
    mask = Image.new("L", (160, 160))
    ImageDraw.Draw(mask).text((80, 80), str(digit), 255, ImageFont.truetype(font, 80), "mm")
    return mask.crop(mask.getbbox())


def typed(font: Path, digit: int, height: float, stretch: float) -> Image.Image:
    mask = outline(font, digit)
    width = height * stretch * min(mask.width / mask.height, 0.9)
    return mask.resize((max(round(width), 2), round(height)), Image.Resampling.BILINEAR)


@cache
def spline(count: int) -> NDArray[np.float64]:
    """The matrix that takes `count` points to a Catmull-Rom curve through them."""
    t = np.linspace(0, 1, 6)[:, None] ** np.arange(4)
    basis = t @ np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    points = np.eye(count)[[0, *range(count), -1]]
    return np.concatenate([basis @ points[i : i + 4] for i in range(count - 1)])


def pen_paths(random: Random, digit: int) -> list[NDArray[np.float64]]:
    """One way to write the digit, with an unsteady hand. It is about 9 units wide and high."""
    shake = random.uniform(0.05, 0.55)
    paths = []
    for stroke in random.choice(STROKES[digit]).split("/"):
        points: list[list[float]] = []
        curves = []
        for part in stroke.split(","):
            points = points[-1:] + [[random.gauss(int(c), shake) for c in p] for p in part.split()]
            curves.append(spline(len(points)) @ np.array(points))
        paths.append(np.concatenate(curves))
    return paths


def penned(random: Random, digit: int, height: float, thickness: float) -> Image.Image:
    paths = pen_paths(random, digit)
    x, y = (np.concatenate(paths) / 9 - 0.5).T

    # The proportions vary: the waist moves, one end is wider, and the whole digit bows and leans.
    y = y + random.gauss(0, 0.25) * (y * y - 0.25) + random.gauss(0, 0.1) * x
    x = x * (1 + random.gauss(0, 0.3) * y) * random.uniform(0.42, 0.9)
    x = x + random.gauss(0, 0.15) * y * y - random.gauss(0.07, 0.13) * y

    # Pillow draws jagged lines, so they are drawn at twice the size.
    width = max(round(2 * thickness), 2)
    points = np.stack([x - x.min(), y - y.min()], 1) * (2 * height - width) / np.ptp(y) + width / 2
    right, bottom = points.max(0) + width / 2 + 1
    mask = Image.new("L", (int(right), int(bottom)))
    draw = ImageDraw.Draw(mask)
    pressure, unevenness = 255.0, random.choice([0, 15, 35])
    for path in np.split(points, np.cumsum([len(path) for path in paths[:-1]], dtype=int)):
        for start in range(0, len(path) - 1, 6):
            pressure = min(max(random.gauss(pressure, unevenness), 140), 255)
            piece = path[start : start + 7].tolist()
            draw.line([tuple(point) for point in piece], round(pressure), width)
            for end in piece[0], piece[-1]:
                draw.circle(end, width / 2 - 0.5, round(pressure))
    return mask.reduce(2)


def written(random: Random, digit: int, height: float) -> Image.Image:
    if random.random() < 0.85:
        return penned(random, digit, height, min(random.uniform(1.5, 5.5), height / 7))
    mask = typed(pick_font(random, WRITTEN), digit, height, random.uniform(0.75, 1.25))
    return mask.rotate(random.gauss(0, 7), Image.Resampling.BILINEAR, expand=True)
