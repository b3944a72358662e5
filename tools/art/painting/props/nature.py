"""Grass, flowers, trees and stones."""

import math
from collections.abc import Sequence

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import Point, polar
from tools.art.painting.palette import BARK, BEAM, GOLD, INK, LEAF, LIME, WHITE
from tools.art.painting.pen import (
    Area,
    blob,
    brush,
    dot,
    hatch,
    join,
    leaf,
    line,
    lump,
    oval,
    scatter,
)
from tools.art.painting.props.surfaces import shade

_GRASS = (LEAF, LIME, "#44703a")
_LEAF_SHADE = "#1c3a34"


def tufts(
    canvas: Canvas, area: Area, count: int, height: float, colours: Sequence[str] = _GRASS
) -> None:
    """Clumps of grass rooted in `area`."""
    rng = canvas.rng
    blades = []
    for x, y in scatter(rng, area, count):
        for fan in (-2, -1, 0, 1, 2):
            length = height * rng.uniform(0.5, 1)
            lean = length * (fan * 0.2 + rng.normal(0, 0.12))
            spine = [
                (x + fan, y),
                (x + fan + lean * 0.3, y - length * 0.55),
                (x + lean, y - length),
            ]
            widths = [height * share for share in (0.02, 0.14, 0.1, 0)]
            blades.append(brush(spine, widths, rng.choice(colours)))
    canvas.dab(join(blades))


def flowers(canvas: Canvas, area: Area, count: int, colour: str, radius: float = 2.4) -> None:
    """Five-petalled flowers, seen from above."""
    heads = []
    for x, y in scatter(canvas.rng, area, count):
        size, turn = radius * canvas.rng.uniform(0.7, 1.1), canvas.rng.uniform(0, 72)
        petals = (polar(x, y, size * 0.6, turn + 72 * petal) for petal in range(5))
        heads += [*(dot(*at, size * 0.44, colour) for at in petals), dot(x, y, size * 0.3, GOLD)]
    canvas.dab(join(heads))


def wheat(canvas: Canvas, area: Area, count: int) -> None:
    """Ripe ears whose heads start in `area`."""
    # One part each: ears in a shared silhouette would merge into a single blot.
    for x, y in scatter(canvas.rng, area, count):
        colour = canvas.rng.choice(["#f8dc7c", "#efc552", "#fbe8a4"])
        grains = join(leaf(0, -2.5 * row, 5, -58, 2.4, colour) for row in range(4)).mirrored(0)
        ear = line("0,0 0.5,12 -1,26", "#c49a3c", 0.9) + grains + leaf(0, -8, 7, -90, 2.4, colour)
        with canvas.placed(x, y, turn=canvas.rng.normal(6, 7)):
            canvas.paint(ear, ink=0.35, volume=0, shadow=0.15)


def crown(
    canvas: Canvas, x: float, y: float, rx: float, ry: float, colour: str = LEAF, light: str = LIME
) -> None:
    """A tree's crown or a bush: a cloud of lumps with dabs of light and shade."""
    rng, size = canvas.rng, min(rx, ry)

    def spot(reach: float, angle: float) -> Point:
        return x + rx * reach * math.cos(angle), y + ry * reach * math.sin(angle)

    rim = (spot(rng.uniform(0.68, 0.84), math.tau * step / 20) for step in range(20))
    outline = oval(x, y, rx * 0.8, ry * 0.8, colour)
    outline += join(lump(rng, *at, size * 0.27, size * 0.21, colour) for at in rim)
    dabs = []
    for _ in range(round(size * 6)):
        dx, dy = spot(math.sqrt(rng.random()), rng.uniform(0, math.tau))
        lit = (dy - y) / ry + 0.5 * (dx - x) / rx < rng.normal(0, 0.3)
        length = 2.5 + size * 0.1
        dab = leaf(dx, dy, length, rng.normal(30, 40), length / 2, light if lit else _LEAF_SHADE)
        dabs.append(dab.faint(0.6 if lit else 0.28))
    below = oval(x + rx * 0.35, y + ry * 0.7, rx, ry * 0.55, _LEAF_SHADE).faint(0.35)
    canvas.paint(outline, below.wet(size * 0.1), join(dabs), ink=0.5, volume=0.35, shadow=0.45)


def tree(
    canvas: Canvas, x: float, y: float, height: float, colour: str = LEAF, light: str = LIME
) -> None:
    """A broad-leaved tree rooted at (x, y)."""
    with canvas.placed(x, y, height / 100):
        trunk = brush("0,0 -1,-22 1,-52", [17, 9, 8, 7], BARK)
        trunk += brush("0,-22 -10,-36 -18,-50", [6, 3], BARK)
        trunk += brush("0,-26 11,-38 17,-52", [6, 3], BARK)
        canvas.paint(trunk, hatch(canvas.rng, (-8, -45, 8, 0), 26, 90, 8, INK).faint(0.4))
        for cx, cy, radius in ((0, -77, 27), (-21, -56, 22), (21, -55, 22), (-1, -60, 19)):
            crown(canvas, cx, cy, radius, radius * 0.85, colour, light)


def fir(
    canvas: Canvas, x: float, y: float, height: float, colour: str = "#2c6846", light: str = LIME
) -> None:
    """A conifer rooted at (x, y)."""
    tier = "0,-34! 9,-19 19,-7 29,1! 17,1! 17,5! 7,3! 2,8! -5,3! -15,6! -16,1! -29,1! -19,-7 -9,-19"
    with canvas.placed(x, y, height / 100):
        canvas.paint(brush("0,0 0,-24", [10, 6, 6], BEAM), ink=0.7)
        for level, size in ((-19, 1.1), (-38, 0.92), (-57, 0.73), (-77, 0.6)):
            lit = hatch(canvas.rng, (-22, -26, 2, 2), 46, 122, 6, light, 0.9).faint(0.4)
            dark = hatch(canvas.rng, (0, -26, 22, 2), 40, 58, 6, _LEAF_SHADE, 0.9).faint(0.5)
            far_side = shade("0,-34 34,4 5,10").wet(1.5)
            with canvas.placed(0, level, size):
                canvas.paint(blob(tier, colour), far_side, lit, dark, ink=0.6, shadow=0.8)


def stone(
    canvas: Canvas, x: float, y: float, rx: float, ry: float, colour: str = "#a9a6a2"
) -> None:
    """A weathered boulder."""
    rng = canvas.rng
    canvas.paint(
        lump(rng, x, y, rx, ry, colour),
        lump(rng, x - rx * 0.2, y - ry * 0.5, rx * 0.7, ry * 0.45, WHITE).faint(0.25),
        hatch(rng, (x - rx, y - ry, x + rx, y + ry), 12, 60, rx * 0.2, INK).faint(0.25),
        ink=0.8,
        volume=0.9,
    )
