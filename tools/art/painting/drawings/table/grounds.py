"""The boards. Their page units are the pixels of their panels in a 1280 by 720 window."""

from collections.abc import Iterable

import numpy as np

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import Point, polar
from tools.art.painting.drawings.table.hearth import ring_of_stones
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import TURF, WHITE
from tools.art.painting.pen import dot, hatch, join, leaf, line, lump, scatter
from tools.art.painting.props.nature import crown, flowers, tufts

_CLEARING, _CLEARING_RADII = (248, 181), (185, 135)
_HEARTH = (248, 205)
_FIREFLIES = (
    (30, 84), (66, 36), (88, 72), (118, 26), (384, 24), (412, 66), (440, 42), (472, 88),
    (20, 182), (478, 176), (30, 290), (74, 292), (428, 294), (464, 284),
)  # fmt: skip


@picture("table/board", size=(1308, 1680), width=436, granulation=0.95, quality=86)
def board(canvas: Canvas) -> None:
    """Bright turf, with its detail kept to the margins that the cards leave bare."""
    width, height = canvas.width, canvas.height
    _turf(canvas, TURF, "#b8d078", "#749f52")
    canvas.wash("#b4cc78", 0.5 * canvas.halo(width / 2, height / 2, 170, 230))
    canvas.glaze("#a8c0a0", 0.7 * ramp(1 - canvas.halo(width / 2, height / 2, 230, 300), 0.4, 0.9))
    margins = (
        (2, 40, 40, 530),
        (396, 40, 434, 530),
        (40, 522, 396, 560),
        (40, 4, 396, 50),
    )
    for margin in margins:
        tufts(canvas, margin, 34, 11, ("#54843f", "#b9d27c", "#6c9a4a"))
        for colour, count in ((WHITE, 9), ("#f9dc60", 5), ("#f4bccd", 4), ("#b4c4f0", 2)):
            flowers(canvas, margin, count, colour, 3.3)
    flowers(canvas, (44, 54, 392, 516), 44, "#f0f2cc", 2.2)
    for x, y, inward in _corners(canvas):
        _thicket(canvas, (x, y), inward, 35, "#4f8042", "#a9c45e")
        near_x, near_y = polar(x, y, 22, inward)
        flowers(canvas, (near_x - 14, near_y - 14, near_x + 14, near_y + 14), 6, "#fbe0e4", 3)


@picture("table/glade", size=(1488, 1062), width=496, granulation=1, quality=86)
def glade(canvas: Canvas) -> None:
    """A clearing at dusk, lit by a fire whose flame the game adds."""
    width, height = canvas.width, canvas.height
    _turf(canvas, "#688c56", "#86a460", "#4c745a")
    tufts(canvas, (0, 0, width, height), 260, 11, ("#3f6648", "#9cba74", "#507850"))
    flowers(canvas, (0, 0, width, height), 80, "#dfe0e8", 2.2)
    _earth(canvas, _CLEARING, _CLEARING_RADII)
    canvas.glaze("#5c6690", 0.92 * ramp(1 - canvas.halo(248, 190, 235, 170), 0.2, 0.95))
    # The bushes come after the dusk, which would flatten them into black.
    for x, y, inward in _corners(canvas):
        _thicket(canvas, (x, y), inward, 52 if y == 0 else 42, "#2f5848", "#74a070")
    canvas.light("#ffb040", 1.35 * canvas.halo(248, 196, 108, 80))
    ring_of_stones(canvas, _HEARTH)
    _fireflies(canvas, _FIREFLIES)


@picture("table/clearing", size=(2436, 438), width=812, granulation=1, quality=86)
def clearing(canvas: Canvas) -> None:
    """The same glade, long and low, for the television."""
    width, height = canvas.width, canvas.height
    x, y = width / 2, height / 2
    _turf(canvas, "#688c56", "#86a460", "#4c745a")
    tufts(canvas, (0, 0, width, height), 200, 11, ("#3f6648", "#9cba74", "#507850"))
    flowers(canvas, (0, 0, width, height), 60, "#dfe0e8", 2.2)
    _earth(canvas, (x, y), (246, 72))
    canvas.glaze("#5c6690", 0.92 * ramp(1 - canvas.halo(x, y, 340, 130), 0.2, 0.95))
    for left, top, inward in _corners(canvas):
        _thicket(canvas, (left, top), inward, 30, "#2f5848", "#74a070")
    canvas.light("#ffb040", 1.35 * canvas.halo(x, y + 6, 130, 48))
    ring_of_stones(canvas, (x, y + 14), 0.62)
    _fireflies(canvas, scatter(canvas.rng, (8, 8, 190, height - 8), 8))
    _fireflies(canvas, scatter(canvas.rng, (width - 190, 8, width - 8, height - 8), 8))


def _fireflies(canvas: Canvas, places: Iterable[Point]) -> None:
    for x, y in places:
        canvas.dab(dot(x, y, 4, "#e4f070").faint(0.5).wet(2.2))
        canvas.dab(dot(x, y, canvas.rng.uniform(0.9, 1.5), "#fffcc0"))


def _corners(canvas: Canvas) -> list[tuple[float, float, int]]:
    """Each corner of the page, and the direction in degrees that leads inward from it."""
    width, height = canvas.width, canvas.height
    return [(0, 0, 45), (width, 0, 135), (width, height, 225), (0, height, 315)]


def _turf(canvas: Canvas, colour: str, light: str, dark: str) -> None:
    page = (0, 0, canvas.width, canvas.height + 6)
    canvas.wash(colour)
    for tone in (light, dark):
        patches = canvas.noise(Grain.CLOUDY) + 0.25 * canvas.noise(Grain.MOTTLED)
        canvas.wash(tone, 0.14 * ramp(patches, 0.2, 0.4) + 0.25 * ramp(patches, -0.5, 2))
        canvas.dab(hatch(canvas.rng, page, 3000, -86, 5, tone, 0.8).faint(0.45))


def _thicket(
    canvas: Canvas, corner: Point, inward: float, size: float, colour: str, light: str
) -> None:
    """Bushes that crowd a corner, with ferns reaching out from beneath them."""
    for spread in (-36, -14, 12, 35):
        x, y = polar(*corner, size * 0.95, inward + spread)
        with canvas.placed(x, y, size / 42, inward + spread + canvas.rng.normal(0, 10)):
            fronds = join(
                leaf(4 * row, 0, 11 - row, side, 3, colour)
                for row in range(8)
                for side in (-58, 58)
            )
            fern = fronds + line("0,0 33,0", colour, 1)
            canvas.paint(fern, dot(30, 0, 14, light).faint(0.6).wet(3), ink=0.3, volume=0)
    for spread, reach, share in ((-42, 1, 0.55), (42, 1, 0.55), (0, 0.4, 0.85)):
        x, y = polar(*corner, size * reach, inward + spread)
        crown(canvas, x, y, size * share, size * share * 0.9, colour, light)


def _earth(canvas: Canvas, centre: Point, radii: Point) -> None:
    """Trodden ground, with grit on it and grass creeping over its edge."""
    rng, (x, y), (rx, ry) = canvas.rng, centre, radii
    reach = np.hypot((canvas.x - x) / rx, (canvas.y - y) / ry) + 0.012 * canvas.noise(Grain.MOTTLED)
    canvas.wash("#9c9858", 0.6 * ramp(reach, 1.12, 0.98))
    bare = ramp(reach, 1.01, 0.985)
    canvas.wash("#b98c58", bare)
    canvas.wash("#a87444", 0.3 * bare * ramp(canvas.noise(Grain.CLOUDY), 0.2, 0.6))
    canvas.wash("#94643c", 0.45 * bare * ramp(reach, 0.88, 1))

    def spot(share: float, degrees: float) -> Point:
        across, down = polar(0, 0, share, degrees)
        return x + rx * across, y + ry * down

    for colour in ("#84593a", "#e2c08c"):
        grit = (spot(rng.uniform(0.1, 0.92) ** 0.5, rng.uniform(0, 360)) for _ in range(130))
        pebbles = join(lump(rng, *at, rng.uniform(0.8, 2.4), 0.9, colour) for at in grit)
        canvas.dab(pebbles.faint(0.5))
    for degrees in range(0, 360, 6):
        left, top = spot(rng.uniform(0.985, 1.04), degrees + rng.normal(0, 2))
        tufts(canvas, (left, top, left + 1, top + 3), 1, 8, ("#648a4c", "#9cb062", "#7c9c54"))
