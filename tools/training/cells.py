"""Synthetic cells, drawn as on paper or a screen and then spoiled as by a camera."""

from io import BytesIO
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from .glyphs import PRINTED, pick_font, typed, written

# The classes, after which come the scores for handwriting and height. A digit is its own class.
BLANK, MARKS, TURNED = 0, 10, 11
CLASSES = 12

SIDE = 32  # of a cell as the network sees it
MARGIN = 2  # around it, so that training can shift it
CELL = 2 * SIDE  # cells are drawn at twice their size
CANVAS = CELL + 4 * MARGIN
PAPER = 190  # the grey of the background, which leaves room for what is lighter


class Label(NamedTuple):
    kind: int
    by_hand: bool = False
    height: float = 0  # of the digit, as a share of the cell's


class Sketch:
    """A cell being drawn. Places and lengths are in cells, and measured from its centre."""

    def __init__(self, random: Random, on_screen: bool, ink: float) -> None:
        self.random = random
        self.on_screen = on_screen
        self.ink = ink  # how much darker the grid's typical digit is
        self.image = Image.new("L", (CANVAS, CANVAS), PAPER)
        self.draw = ImageDraw.Draw(self.image)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def grey(self, least: float, most: float) -> int:
        """A grey whose strength is in this range, where the typical digit's is 1."""
        return min(max(round(PAPER - self.ink * self.random.uniform(least, most)), 0), 255)

    def box(self, x: float, y: float, width: float, height: float) -> list[float]:
        edges = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        return [(CANVAS - 1) / 2 + edge * CELL for edge in edges]

    def stamp(self, mask: Image.Image, x: float, y: float, grey: int) -> None:
        left, top, _, _ = self.box(x, y, mask.width / CELL, mask.height / CELL)
        self.image.paste(grey, (round(left + 0.5), round(top + 0.5)), mask)

    def any_digit(self, height: float, by_hand: bool = False) -> Image.Image:
        digit = self.random.randint(1, 9)
        if by_hand:
            return written(self.random, digit, height * CELL)
        return typed(pick_font(self.random, PRINTED), digit, height * CELL, 1)

    def add_highlights(self) -> None:
        uniform = self.random.uniform
        for x, y in (-1, 0), (1, 0), (0, -1), (0, 1):
            if self.chance(0.2 if self.on_screen else 0.03):
                self.draw.rectangle(self.box(x, y, 1, 1), self.grey(-0.6, 0.8))
        if not self.chance(0.3 if self.on_screen else 0.03):
            return
        size = uniform(0.72, 0.98)
        box = self.box(0, 0, size, size)
        radius = self.random.choice([0, 0.15, 0.49, 0.49]) * size * CELL
        if self.chance(0.35):
            self.draw.rounded_rectangle(box, radius, None, self.grey(0.2, 1), int(uniform(1, 5)))
        elif self.chance(0.5):
            self.draw.rounded_rectangle(box, radius, self.grey(-0.3, 0.3))
        else:
            self.draw.rectangle((0, 0, CANVAS, CANVAS), self.grey(-0.5, 1))
            self.draw.rounded_rectangle(box, radius, PAPER)

    def add_lines(self) -> None:
        random = self.random
        thin, length = random.uniform(0.005, 0.04), 0.7 if self.chance(0.04) else 2
        thin_grey = self.grey(-0.5, 0.6) if self.on_screen else self.grey(0.2, 1.3)
        for side in range(4):
            thick = self.chance(0.33)
            width = thin + random.uniform(0, 0.1) * thick
            at = (side % 2 - 0.5) + random.gauss(0, 0.01 if self.on_screen else 0.025)
            box = self.box(at, 0, width, length) if side < 2 else self.box(0, at, length, width)
            if self.chance(0.95):
                self.draw.rectangle(box, self.grey(0.5, 1.6) if thick else thin_grey)

    def add_blemishes(self) -> None:
        """Print that shows through, a rubbed-out digit, specks, a crease, a neighbour's stroke."""
        uniform = self.random.uniform
        if self.chance(0.3):
            mask = ImageOps.mirror(self.any_digit(uniform(0.3, 0.75)))
            mask = ImageOps.expand(mask, 4).filter(ImageFilter.BoxBlur(uniform(0.5, 2.5)))
            x, y = (self.random.gauss(0, 0.15) for _ in "xy")
            self.stamp(mask, x, y, self.grey(0.03, 0.25))
        if self.chance(0.1):
            mask = self.any_digit(uniform(0.25, 0.7), by_hand=True)
            self.stamp(mask, uniform(-0.2, 0.2), uniform(-0.2, 0.2), self.grey(0.02, 0.12))
        while self.chance(0.15):
            box = self.box(*(uniform(-0.5, 0.5) for _ in "xy"), *(uniform(0, 0.09) for _ in "xy"))
            self.draw.ellipse(box, self.grey(0.1, 1))
        while self.chance(0.15):
            start = uniform(0, CANVAS)
            ends = [0, start, CANVAS, self.random.gauss(start, self.random.choice([4, 30]))]
            ends = ends[::-1] if self.chance(0.5) else ends
            self.draw.line(ends, self.grey(-0.3, 0.45), self.random.randint(1, 7))
        if self.chance(0.06):
            x, y = uniform(-0.2, 0.2), self.random.choice([-1, 1]) * uniform(0.68, 0.85)
            self.stamp(self.any_digit(0.7, by_hand=True), x, y, self.grey(0.3, 1))

    def add_printed_marks(self, beside_digit: bool = False) -> None:
        random = self.random
        font, grey = pick_font(random, PRINTED), self.grey(0.3, 1.1)
        digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 3, 3, 4, 5, 7, 9])))
        height, step = random.uniform(0.12, 0.27), random.uniform(0.25, 0.34)
        selected = 0.08
        if beside_digit:  # such as the number of a cage or of a prize cell
            places, height = [(-0.35, -0.35)], random.uniform(0.12, 0.2)
        elif self.chance(0.55):  # each digit has its own place
            places = [(((d - 1) % 3 - 1) * step, ((d - 1) // 3 - 1) * step) for d in digits]
            # A larger lone mark is read as a digit, until it is compared with the grid's others.
            height = min(height, 0.15) if digits == [5] else height
        elif self.chance(0.1):  # alone in the centre, and selected
            places, selected = [(0, 0)], 1
        elif self.chance(0.3):  # in the corners
            places = [(x * step, y * step) for y in (-1, 1) for x in (-1, 1)][: len(digits)]
            height = random.uniform(0.15, 0.32)
        else:  # in a row, at the top or across the centre
            count = min(len(digits) + 1, 5)
            height = min(random.uniform(0.15, 0.38), 1.15 / count)
            x, y = random.choice([(None, 0.0), (None, 0.0), (-0.36, -step), (None, -step)])
            left = -0.38 * height * (count - 1) if x is None else x
            places = [(left + 0.76 * height * i, y) for i in range(count)]
            digits = sorted(random.sample(range(1, 10), count))
        for digit, (x, y) in zip(digits, places, strict=False):
            mask = typed(font, digit, height * CELL, 1)
            if self.chance(selected):  # on a disc or a square
                box = self.box(x, y, 1.6 * height, 1.6 * height)
                self.draw.rounded_rectangle(box, random.choice([2, 99]), self.grey(0.3, 1))
                self.stamp(mask, x, y, self.grey(-0.3, 0) if self.chance(0.7) else 0)
            else:
                self.stamp(mask, x, y, grey)

    def add_written_marks(self, beside_digit: bool = False) -> None:
        uniform = self.random.uniform
        count = self.random.choice([1, 2, 2, 2, 3, 3, 4])
        height = uniform(0.18, 0.26 if beside_digit else [0.33, 0.52, 0.42, 0.3][count - 1])
        masks = [self.any_digit(height * uniform(0.85, 1.1), by_hand=True) for _ in range(count)]
        widths = [max(mask.width / CELL, 0.1) + uniform(-0.01, 0.07) for mask in masks]
        room, edge = max(0.92 - sum(widths), 0), 0.44 - height / 2
        x, y = uniform(-room, room) / 2 - sum(widths) / 2, uniform(-edge, edge / 2)
        if count == 1 or beside_digit:
            y = edge if self.chance(0.2) else -edge
        grey = self.grey(0.15, 0.6) if beside_digit else self.grey(0.4, 1.3)
        for mask, width in zip(masks, widths, strict=True):
            self.stamp(mask, x + width / 2, y + uniform(-0.04, 0.04), grey)
            x += width

    def add_digit(self, by_hand: bool, turned: bool) -> Label:
        random = self.random
        digit = random.randint(1, 9)
        if by_hand:
            height = random.uniform(0.42, 0.92)
            mask = written(random, digit, height * CELL)
            grey = self.grey(0.3, 0.8) if self.chance(0.4) else self.grey(0.7, 1.4)
        else:
            least = 0.18 if self.on_screen else 0.26
            height = random.uniform(*random.choice([(least, 0.5), (0.4, 0.65), (least, 0.82)]))
            font = pick_font(random, PRINTED)
            mask = typed(font, digit, height * CELL, random.uniform(0.82, 1.18))
            grey = self.grey(0.35, 0.8) if self.chance(0.15) else self.grey(0.7, 1.25)
        if turned:
            mask = mask.rotate(90 * random.randint(1, 3), expand=True)
        spread = 0.06 if by_hand else 0.025 if self.on_screen or height < 0.33 else 0.05
        self.stamp(mask, random.gauss(0, spread), random.gauss(0, spread), grey)
        return Label(TURNED if turned else digit, by_hand, height)


def photograph(random: Random, image: Image.Image, detail: float) -> Image.Image:
    """Distorts and blurs a cell. `detail` is the height of what must stay barely legible."""
    a, b, c, d = (random.gauss(0, 0.03) for _ in range(4))
    half = CANVAS / 2
    matrix = 1 + a, b, -half * (a + b), c, 1 + d, -half * (c + d)
    image = image.transform(
        image.size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor=PAPER
    )
    blur = detail * CELL * random.uniform(0, 0.14)
    shake = random.uniform(0.75, 1.3)
    return image.filter(ImageFilter.GaussianBlur((blur * shake, blur / shake)))


def record(sketch: Sketch, image: Image.Image, detail: float, typical: float) -> Image.Image:
    """Adds what the light, the sensor and the file do to a cell."""
    random = sketch.random
    side = min(round(random.uniform(8.5, 24) / detail), 54)
    image = image.resize((side, side), Image.Resampling.BOX)
    if not sketch.on_screen:
        if sketch.chance(0.3):
            image = image.filter(ImageFilter.UnsharpMask(side / 25, random.randint(40, 160), 0))
        pixels = np.asarray(image, np.float32)
        x = np.linspace(-1, 1, side, dtype=np.float32)
        slope = x * random.gauss(0, 1) + x[:, None] * random.gauss(0, 1) + random.gauss(0, 0.5)
        if sketch.chance(0.12):  # the edge of a shadow
            light = np.tanh(slope * random.uniform(1, 6)) * random.uniform(0, 0.25)
        else:
            light = slope * random.uniform(0, 0.03)
        noise = np.random.default_rng(random.getrandbits(32)).standard_normal((side, side))
        if sketch.chance(0.5):  # a coarser grain
            noise = noise + np.roll(noise, 1, 0)
            noise = (noise + np.roll(noise, 1, 1)) / 2
        lit = pixels * (1 + light) + noise * typical * 0.13 * random.random() ** 2
        image = Image.fromarray(lit.clip(0, 255).astype(np.uint8))
    if sketch.chance(0.5):
        file = BytesIO()
        image.save(file, "JPEG", quality=random.randint(20 if typical > 40 else 45, 85))
        image = Image.open(file)
    return image.resize((CANVAS // 2, CANVAS // 2), Image.Resampling.BILINEAR)


def paper_and_contrast(image: Image.Image) -> tuple[float, float]:
    """The twin of measure_contrast() in src/picture/ink.c, for a cell of either size."""
    border = image.width * 2 // 9
    middle = np.sort(np.asarray(image)[border:-border, border:-border], axis=None)
    paper = float(middle[len(middle) * 7 // 10])
    return paper, paper - float(middle[len(middle) // 80])


def normalise(image: Image.Image, typical: float) -> NDArray[np.int8]:
    """The twin of normalise() in src/picture/ink.c."""
    paper, contrast = paper_and_contrast(image)
    ink = (paper - np.asarray(image, np.float32)) * 128 / (contrast + 0.4 * typical + 1)
    return np.asarray(ink.clip(-127, 127), np.int8)


def make_cell(random: Random) -> tuple[NDArray[np.int8], Label]:
    content = random.choices(["blank", "marks", "digit", "turned"], [15, 13, 65, 7])[0]
    by_hand = random.random() < (0.25 if content == "turned" else 0.45)
    on_screen = not by_hand and random.random() < 0.35
    sketch = Sketch(random, on_screen, ink=random.uniform(80 if by_hand else 45, 180))
    sketch.add_highlights()
    if not on_screen:
        sketch.add_blemishes()
    sketch.add_lines()

    add_marks = sketch.add_written_marks if by_hand else sketch.add_printed_marks
    if content == "blank":
        label, detail = Label(BLANK), 0.5
    elif content == "marks":
        add_marks()
        label, detail = Label(MARKS), 0.2
    else:
        if sketch.chance(0.12 if by_hand else 0.02):
            add_marks(beside_digit=True)
        label = sketch.add_digit(by_hand, content == "turned")
        detail = min(label.height * (0.45 if by_hand else 1), 0.55)
    image = sketch.image if on_screen else photograph(random, sketch.image, detail)

    # Blur weakens the grid's other digits too, which sets the scale for this cell.
    _, contrast = paper_and_contrast(image)
    if label.height and not by_hand:
        typical = contrast * (sketch.ink / (contrast + 1)) ** random.uniform(0, 0.8)
    else:
        typical = sketch.ink * random.uniform(0.45 if content == "blank" else 0.65, 1)

    # A digit too faint to see would teach the network to find digits in blank cells.
    if label.height and contrast < max(0.25 * typical, 14):
        return make_cell(random)
    image = record(sketch, image, detail, min(typical, 1.5 * contrast) if label.height else typical)
    if not label.height and sketch.chance(0.05):  # With little ink, light may be taken for dark.
        image = ImageOps.invert(image)
    return normalise(image, typical), label
