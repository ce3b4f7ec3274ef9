"""Paints labelled cells and sides of boards, in many styles, for the glyph network to learn from."""

import functools
import random
import subprocess

from PIL import Image, ImageDraw, ImageFont

# These lists are the network's outputs, in order. packages/vision reads them from the model's file.
HEADS = {
    "symbol": ["blank", *"0123456789ABCDEFG", "sun", "moon", "other"],
    "tens": ["", *"123456"],
    "badge": ["none", "disc", "square", "wide", "tall", "any"],
    "side": ["open", "wall", "equal", "opposite"],
    "turn": ["0", "1", "2", "3"],
}
IGNORED = -100

FAMILIES = """C059, Caladea, Carlito, Comic Neue, DejaVu Sans, DejaVu Sans Mono, DejaVu Serif,
FreeSans, FreeSerif, Inter, Lato, League Spartan, Liberation Mono, Liberation Sans,
Liberation Sans Narrow, Liberation Serif, Nimbus Sans, Nimbus Sans Narrow, Open Sans,
Open Sans Condensed, P052, Quicksand, Roboto, Roboto Condensed, URW Bookman, URW Gothic,
Nimbus Sans, Nimbus Sans, FreeSans, Roboto, Inter"""

# The network sees the middle PATCH of a CANVAS. The rest is there for training to shift into view.
CANVAS, PATCH = 80, 56
MIDDLE = CANVAS / 2
POINTER = [(0, 0), (0, 16), (4, 12), (7, 19), (9, 18), (7, 11), (12, 11)]

# Forms that few installed fonts have, such as an open 4, as strokes on a grid of 10 by 10.
STROKES = {
    "0": ["50 12 08 39 69 98 92 60 50"],
    "1": ["50 59", "22 60 69", "22 50 59, 19 99"],
    "2": ["12 30 60 82 74 09 99"],
    "3": ["10 80 44 74 96 88 59 18", "11 40 71 72 44 75 87 68 49 18"],
    "4": ["20 06 96, 73 79", "50 07 97, 74 79", "10 15 95, 70 79", "40 17 97, 63 69", "79 70 06 96"],
    "5": ["80 20 14 53 85 87 59 18"],
    "6": ["60 24 16 28 59 88 96 74 44 15", "80 41 14 17 49 88 86 64 34 15"],
    "7": ["00 90 39", "00 90 39, 35 85", "02 00 90 55 49"],
    "8": ["54 22 21 50 81 82 54 16 18 59 98 96 54"],
    "9": ["39 75 83 71 40 11 03 25 55 84", "19 58 85 82 50 11 13 35 65 84"],
}

uniform = random.uniform


def chance(share):
    return random.random() < share


@functools.cache
def font_files():
    families = []
    for family in FAMILIES.replace("\n", " ").split(", "):
        listing = subprocess.check_output(["fc-list", "-f", "%{file}\n", f"{family}:slant=0"])
        files = sorted({f for f in listing.decode().splitlines() if f.endswith(("ttf", "otf"))})
        files = [f for f in files if "Thin" not in f and "Hairline" not in f]
        if not files:
            raise SystemExit(f"The font {family} is missing; docs/screenshots.md lists the packages.")
        families.append(files)
    return families


@functools.cache
def lettering(file, text):
    """The text's ink, cropped."""
    image = Image.new("L", (130, 100))
    ImageDraw.Draw(image).text((10, 5), text, 255, ImageFont.truetype(file, 56))
    return image.crop(image.getbbox())


def stroked(digit):
    image, width, weight = Image.new("L", (100, 100)), uniform(3, 4.6), random.randint(5, 13)
    for stroke in random.choice(STROKES[digit]).split(", "):
        points = [(20 + (int(x) + uniform(-0.4, 0.4)) * width, 15 + (int(y) + uniform(-0.3, 0.3)) * 7) for x, y in stroke.split()]
        ImageDraw.Draw(image).line(points, 255, weight, "curve")
    return image.crop(image.getbbox())


class Sketch:
    """A grey picture about one point of a board. Lengths are in cells, from that point."""

    def __init__(self, zoom):
        self.cell = PATCH / zoom
        self.ground = uniform(150, 255) if chance(0.7) else uniform(0, 70)
        self.image = Image.new("L", (CANVAS, CANVAS), int(self.ground))
        self.draw = ImageDraw.Draw(self.image)
        self.font = random.choice(random.choice(font_files()))
        self.strength = uniform(0.35, 1)

    def ink(self, share=1.0):
        far = 0 if self.ground > 128 else 255
        return int(self.ground + (far - self.ground) * min(1, share * self.strength))

    def place(self, x, y):
        return (MIDDLE + x * self.cell, MIDDLE + y * self.cell)

    def bounds(self, width, height, x=0, y=0):
        return [*self.place(x - width / 2, y - height / 2), *self.place(x + width / 2, y + height / 2)]

    def box(self, width, height, fill, x=0, y=0, radius=0.0, outline=None):
        bounds = self.bounds(width, height, x, y)
        # Pillow fails on a corner that leaves no straight side.
        corner = max(0, int(min(radius * self.cell, min(width, height) * self.cell / 2 - 3)))
        self.draw.rounded_rectangle(bounds, corner, fill, outline, random.randint(1, 2))

    def line(self, start, end, width, fill):
        self.draw.line([self.place(*start), self.place(*end)], fill, max(1, round(width * self.cell)))

    def text(self, text, height, fill, x=0, y=0, most_width=0.8, turns=0):
        mask = stroked(text) if text in STROKES and chance(0.3 if text == "4" else 0.12) else lettering(self.font, text)
        width = min(most_width, height * mask.width / mask.height * uniform(0.72, 1.15))
        size = [max(2, round(side * self.cell)) for side in (width, height)]
        mask = mask.resize(size, Image.BILINEAR).rotate(-90 * turns, expand=True)
        left, top = self.place(x, y)
        self.image.paste(fill, (round(left - mask.width / 2), round(top - mask.height / 2)), mask)

    def path(self, x=0):
        """Part of a line that a player has drawn from cell to cell."""
        fill, width = random.randint(70, 200), uniform(0.3, 0.6)
        self.draw.ellipse(self.bounds(width, width, x), fill)
        for dx, dy in random.sample([(1, 0), (-1, 0), (0, 1), (0, -1)], 2):
            self.line((x, 0), (x + dx, dy), width, fill)

    def pointer(self):
        x, y, scale = uniform(-0.4, 0.4), uniform(-0.4, 0.3), uniform(0.012, 0.02)
        points = [self.place(x + a * scale, y + b * scale) for a, b in POINTER]
        fill = random.choice([0, 255])
        self.draw.polygon(points, fill, 255 - fill)

    def finished(self):
        if chance(0.03):
            self.pointer()
        return self.image.reduce(2).tobytes()


def paint_surround(sketch):
    if chance(0.25):
        sketch.box(1, 1, sketch.ink(uniform(0, 0.35)))
    if chance(0.08):
        side = uniform(0.55, 0.95)
        sketch.box(side, side, sketch.ink(uniform(0, 0.3)), 0, 0, uniform(0, 0.15), sketch.ink(uniform(0, 0.7)))
    thin, has_lines = (uniform(0.01, 0.05), uniform(0.05, 1)), chance(0.85)
    for edge in (-0.5, 0.5):
        for ends in (((edge, -1), (edge, 1)), ((-1, edge), (1, edge))):
            width, share = (uniform(0.04, 0.2), uniform(0.6, 1.6)) if chance(0.25) else thin
            if has_lines or chance(0.2):
                sketch.line(*ends, width, sketch.ink(share))
    if chance(0.02):
        slope = random.choice([-1, 1])
        sketch.line((-1, -slope), (1, slope), uniform(0.01, 0.04), sketch.ink(uniform(0.1, 0.4)))
    if chance(0.12):
        x, y = random.choice([(0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5)])
        paint_sign(sketch, random.choice(["equal", "opposite"]), x, y)


def paint_sign(sketch, sign, x=0, y=0):
    reach, width, fill = uniform(0.055, 0.15), uniform(0.015, 0.045), sketch.ink(uniform(0.6, 1.3))
    if chance(0.8):
        pad = 2 * reach + uniform(0.02, 0.14)
        outline = sketch.ink(uniform(0.1, 0.5)) if chance(0.2) else None
        sketch.box(pad, pad, int(sketch.ground), x, y, pad * uniform(0, 0.49), outline)
    gap, is_upright = max(width * 1.05, reach * uniform(0.35, 0.6)), chance(0.5)
    for way in (-1, 1):
        if sign == "opposite":
            ends = [(-reach, -reach * way), (reach, reach * way)]
        else:
            ends = [(gap * way, end) if is_upright else (end, gap * way) for end in (-reach, reach)]
        sketch.line(*[(x + a, y + b) for a, b in ends], width, fill)


def number(most):
    return str(random.randint(10, most) if chance(0.3) else random.randint(1, 9))


def paint_badge(sketch, badge, text):
    """LinkedIn draws Zip's numbers on discs, and Patches' on the shape that they ask for."""
    fill = sketch.ink(uniform(1, 3)) if badge == "disc" and chance(0.8) else random.randint(70, 190)
    if abs(fill - sketch.ground) < 35:
        fill = sketch.ink(1.2)
    if badge == "disc" and chance(0.25):
        sketch.path()
    elif chance(0.6):
        sketch.box(1, 1, int(sketch.ground + (fill - sketch.ground) * uniform(0.1, 0.45)))
    side, corner = uniform(0.48, 0.8), uniform(0.02, 0.12)
    short = side * uniform(0.6, 0.8)
    letter = random.randint(235, 255) if fill < 150 or (badge != "disc" and chance(0.85)) else random.randint(0, 50)
    outline = None
    if chance(0.15):
        outline, letter, fill = sketch.ink(), sketch.ink(), sketch.ink(uniform(0, 0.25))
    if badge == "disc":
        sketch.draw.ellipse(sketch.bounds(side, side), fill, outline, 2)
    elif badge == "any":
        pale = int(sketch.ground + (fill - sketch.ground) * uniform(0.5, 0.8))
        for width, height in ((side, short), (short, side), (side * 0.86, side * 0.86))[: random.randint(2, 3)]:
            sketch.box(width, height, pale, 0, 0, corner, outline or (fill if chance(0.7) else None))
        sketch.box(short, short, int((pale + 2 * fill) / 3), 0, 0, corner)
    else:
        side = side * uniform(0.85, 1) if badge == "square" else side
        width, height = {"square": (side, side), "wide": (side, short), "tall": (short, side)}[badge]
        sketch.box(width, height, fill, 0, 0, corner, outline)
    if text:
        room = short if badge == "tall" else side * 0.8
        sketch.text(text, side * uniform(0.33, 0.54), letter, uniform(-0.02, 0.02), uniform(-0.03, 0.03), room)


def paint_sun_or_moon(sketch, symbol):
    side, outline = uniform(0.38, 0.72), sketch.ink(uniform(0.7, 1.5)) if chance(0.6) else None
    fill = sketch.ink(uniform(0.45, 1.1))
    if symbol == "sun":
        if chance(0.3):
            for x, y in ((1, 0), (0, 1), (0.7, 0.7), (0.7, -0.7)):
                sketch.line((-x * 0.36, -y * 0.36), (x * 0.36, y * 0.36), uniform(0.04, 0.07), fill)
            side = uniform(0.3, 0.45)
            sketch.draw.ellipse(sketch.bounds(side + 0.1, side + 0.1), int(sketch.ground))
        sketch.draw.ellipse(sketch.bounds(side, side), fill, outline, 2)
        return
    mask = Image.new("L", (CANVAS, CANVAS))
    ImageDraw.Draw(mask).ellipse(sketch.bounds(side, side), 255)
    bite, shift = side * uniform(0.75, 1.05), side * uniform(0.25, 0.45)
    ImageDraw.Draw(mask).ellipse(sketch.bounds(bite, bite, shift), 0)
    sketch.image.paste(fill, (0, 0), mask.rotate(random.choice([30, 135, 145, 0, 180]) + uniform(-20, 20)))


def paint_blank(sketch):
    if chance(0.12):
        x, y = uniform(0.24, 0.31), uniform(0.24, 0.31)
        height, fill = uniform(0.13, 0.22), sketch.ink(uniform(0.4, 1))
        for note in random.sample(range(9), random.randint(1, 6)):
            sketch.text(str(note + 1), height, fill, (note % 3 - 1) * x, (note // 3 - 1) * y)
    elif chance(0.1):
        sketch.path()
    elif chance(0.2):
        # Print from the other side of the page.
        sketch.text(number(60), uniform(0.2, 0.7), sketch.ink(uniform(0.03, 0.13)), uniform(-0.4, 0.4), uniform(-0.4, 0.4))
    elif chance(0.1):
        sketch.box(0.07, uniform(0.03, 0.1), sketch.ink(), uniform(-0.4, 0.4), uniform(-0.4, 0.4), 0.02)


def paint_cell():
    what = random.choices(["blank", "digit", "turned", "number", "letter", "badge", "sky"], [20, 38, 6, 5, 6, 20, 5])[0]
    sketch = Sketch(uniform(0.62, 0.8) if chance(0.5 if what == "badge" else 0.15) else uniform(0.9, 1.1))
    paint_surround(sketch)
    labels, text = {"badge": "none"}, ""
    if what == "blank":
        paint_blank(sketch)
    elif what == "sky":
        labels["symbol"] = random.choice(["sun", "moon"])
        paint_sun_or_moon(sketch, labels["symbol"])
    elif what == "badge":
        labels["badge"] = random.choice(["disc", *HEADS["badge"][1:]])
        text = number(random.choice([19, 29, 64])) if labels["badge"] == "disc" or chance(0.75) else ""
        paint_badge(sketch, labels["badge"], text)
    else:
        turns = random.randint(1, 3) if what == "turned" else 0
        # Upside down, the other digits look like digits.
        digits = {0: "0123456789", 2: "23457"}.get(turns, "123456789")
        text = {"number": str(random.randint(10, random.choice([16, 64]))), "letter": random.choice("ABCDEFG")}.get(what, random.choice(digits))
        height = uniform(0.27, 0.75 if len(text) == 1 else 0.58)
        x, y = uniform(-0.06, 0.06), uniform(-0.07, 0.07)
        sketch.text(text, min(height, PATCH / sketch.cell * 0.8), sketch.ink(), x, y, turns=turns)
        labels["turn"] = str(turns)
        if turns:
            labels["symbol"] = "other"
    labels.setdefault("symbol", text[-1:] or "blank")
    labels["tens"] = text[:-1]
    return sketch.finished(), labels


def paint_side():
    """The side between two cells, running up and down."""
    sketch = Sketch(uniform(0.55, 0.7))
    side = random.choices(HEADS["side"], [45, 15, 20, 20])[0]
    for x in (-0.5, 0.5):
        if chance(0.3):
            sketch.box(1, 2, sketch.ink(uniform(0.02, 0.25)), x)
    if chance(0.1):
        sketch.path(random.choice([-0.5, 0.5]))
    if chance(0.9):
        # Between tiles, the gap is a broad, pale line.
        width, share = (uniform(0.01, 0.04), uniform(0.03, 0.8)) if chance(0.85) else (uniform(0.04, 0.14), uniform(0.03, 0.25))
        sketch.line((0, -1), (0, 1), width, sketch.ink(share))
    for x in (-0.5, 0.5):
        if chance(0.35):
            size = uniform(0.4, 0.8)
            sketch.draw.ellipse(sketch.bounds(size, size, x), sketch.ink(uniform(0.5, 2)))
    if side == "wall":
        sketch.line((0, -1), (0, 1), uniform(0.08, 0.24), sketch.ink(uniform(1.5, 3)))
    elif side != "open":
        paint_sign(sketch, side, uniform(-0.02, 0.02), uniform(-0.03, 0.03))
    return sketch.finished(), {"side": side}


def paint():
    """The bytes of one picture, and its class in each head."""
    pixels, labels = paint_side() if chance(0.13) else paint_cell()
    return pixels, [names.index(labels[head]) if head in labels else IGNORED for head, names in HEADS.items()]
