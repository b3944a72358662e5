"""Trees, reeds and flowers at the scale of a view."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import parse, polar, spline
from tools.art.painting.palette import BARK, DEEP_SHADE, GOLD, INK, WHITE
from tools.art.painting.pen import (
    Area,
    Shape,
    brush,
    dot,
    hatch,
    join,
    leaf,
    line,
    lump,
    oval,
    poly,
    scatter,
)

# The shade, middle tone and light of some foliage.
Tones = tuple[str, str, str]
GREEN: Tones = ("#38663e", "#62964a", "#b4d068")
DARK_GREEN: Tones = ("#22493c", "#3c7050", "#7aa564")
FRESH: Tones = ("#5c8c40", "#92b850", "#dce684")
AMBER: Tones = ("#c47a20", "#eab030", "#fde27c")
RUSSET: Tones = ("#a03c1c", "#dc6a28", "#f8ae4c")


def foliage(
    canvas: Canvas, x: float, y: float, rx: float, ry: float, tones: Tones = GREEN, grain: float = 4
) -> None:
    """A mass of leaves `grain` long, lit from the upper left and ragged at its edge."""
    rng = canvas.rng
    canvas.paint(
        lump(rng, x, y, rx * 0.88, ry * 0.88, tones[1]),
        oval(x + rx * 0.3, y + ry * 0.6, rx, ry * 0.65, tones[0]).wet(min(rx, ry) / 7),
        ink=0,
        volume=0,
        shadow=0.4,
    )
    leaves = []
    for _ in range(round(rx * ry * 11 / grain**2)):
        dx, dy = polar(0, 0, np.sqrt(rng.random()), rng.uniform(0, 360))
        light = -dy - 0.45 * dx + rng.normal(0, 0.33)
        colour = tones[int(np.digitize(light, (-0.4, 0.35)))]
        leaves.append(
            leaf(
                x + dx * rx, y + dy * ry, grain, rng.normal(90 - 70 * dx, 50), grain * 0.58, colour
            )
        )
    canvas.dab(join(leaves))


def trunk(
    canvas: Canvas, wood: Shape, *markings: Shape, area: Area = (0, 0, 200, 200), ink: float = 0.6
) -> None:
    """A trunk and its limbs, with furrowed bark over `area`."""
    count = round((area[2] - area[0]) * (area[3] - area[1]) / 45)
    furrows = hatch(canvas.rng, area, count, 90, 10, INK, 0.55).faint(0.3)
    ridges = hatch(canvas.rng, area, count // 2, 90, 8, WHITE, 0.6).faint(0.2)
    canvas.paint(wood, furrows, ridges, *markings, ink=ink, volume=0.6, shadow=0.2)


def broadleaf(canvas: Canvas, x: float, y: float, height: float, tones: Tones = GREEN) -> None:
    """A spreading field tree rooted at (x, y), with its shadow."""
    with canvas.placed(x, y, height / 100):
        canvas.dab(oval(8, 0, 36, 4.5, DEEP_SHADE).faint(0.25))
        wood = brush("0,1 -1,-22 2,-60", [15, 8, 7, 4], BARK)
        wood += brush("0,-22 -13,-35 -26,-48", [6, 2], BARK)
        wood += brush("0,-26 14,-37 26,-50", [6, 2], BARK)
        trunk(canvas, wood, area=(-20, -50, 20, 0), ink=0.4)
        for cx, cy, radius in (
            (2, -80, 24),
            (24, -66, 20),
            (-20, -69, 21),
            (30, -48, 19),
            (-29, -48, 19),
            (0, -57, 19),
        ):
            foliage(canvas, cx, cy, radius, radius * 0.75, tones, max(4, 260 / height))


def spruces(rng: Generator, area: Area, count: int, height: float, colour: str) -> Shape:
    """Silhouettes of conifers rooted in `area`."""
    trees = []
    for x, y in scatter(rng, area, count):
        tall = height * rng.uniform(0.65, 1.15)
        edge = []
        for depth in np.linspace(0.12, 1, 8).tolist():
            reach, level = tall * depth * rng.uniform(0.19, 0.27), y - tall * (1 - depth)
            edge += [(reach, level), (reach * 0.5, level - tall * 0.02)]
        right = [(x, y - tall), *((x + reach, level) for reach, level in edge)]
        trees.append(poly([*right, *((x - reach, level) for reach, level in edge[::-1])], colour))
        trees.append(poly([*right, (x, y)], DEEP_SHADE).faint(0.18))
    return join(trees)


def reeds(
    canvas: Canvas,
    area: Area,
    count: int,
    height: float,
    stem: str,
    head: str,
    *,
    cigar: bool = False,
) -> None:
    """Reeds with plumes that stream to the right or, if `cigar`, bulrushes."""
    rng, size = canvas.rng, height / 60
    parts = []
    for x, y in scatter(rng, area, count):
        tall = height * rng.uniform(0.7, 1.1)
        lean = tall * rng.normal(0.06, 0.07)
        spine = spline([(x, y), (x + lean * 0.3, y - tall / 2), (x + lean, y - tall)], closed=False)
        parts.append(brush(spine, [1.1 * size, 0.5 * size], stem))
        for bx, by in spine[rng.integers(2, 15, 3)].tolist():
            reach = rng.choice([-8, 9, 13]) * size
            blade = [(bx, by), (bx + reach * 0.45, by - 9 * size), (bx + reach, by - 13 * size)]
            parts.append(brush(blade, [0.4 * size, 1.6 * size, 0], stem))
        if cigar:
            parts.append(line(spine[16:20], head, 3 * size))
        else:
            for hx, hy in np.repeat(spine[18:], 4, axis=0).tolist():
                parts.append(
                    leaf(hx, hy, 8 * size, rng.normal(-42, 20), 1.2 * size, head).faint(0.7)
                )
    canvas.dab(join(parts))


def spikes(
    canvas: Canvas,
    area: Area,
    count: int,
    height: float,
    colours: Sequence[str],
    floret: float = 1.2,
) -> None:
    """Tapering spires of bloom: lavender, heather, lupins and delphiniums."""
    rng = canvas.rng
    parts = []
    for x, y in scatter(rng, area, count):
        tall = height * rng.uniform(0.7, 1.1)
        tip = np.array(polar(x, y, tall, rng.normal(-90, 7)))
        parts.append(line([(x, y), tuple(tip)], "#4f7a48", floret * 0.55))
        for share in np.linspace(0.62, 0, round(tall / floret * 1.1)).tolist():
            fx, fy = tip + ((x, y) - tip) * share
            fx += rng.uniform(-1, 1) * floret * (0.3 + share * 2.2)
            parts.append(dot(fx, fy, floret * (0.55 + share), rng.choice(colours)))
    canvas.dab(join(parts))


def daisies(
    canvas: Canvas, area: Area, count: int, radius: float, colour: str = WHITE, eye: str = GOLD
) -> None:
    """Rayed flowers on their stalks, with their heads in `area`."""
    rng = canvas.rng
    for x, y in scatter(rng, area, count):
        with canvas.placed(x, y, radius * rng.uniform(0.07, 0.11), rng.normal(0, 12)):
            canvas.dab(brush("0,0 2,20 0,44", [1.6, 1.4, 0], "#4f7a3c"))
            rays = join(
                leaf(0, 0, 10 - 2 * abs(np.sin(np.radians(turn))), turn, 3.8, colour)
                for turn in range(0, 360, 30)
            )
            canvas.paint(rays, oval(0, 0, 3.4, 2.8, eye), ink=0.2, volume=0, shadow=0.25)


def poppies(canvas: Canvas, area: Area, count: int, radius: float) -> None:
    """Scarlet poppies with their heads in `area`."""
    rng = canvas.rng
    for x, y in scatter(rng, area, count):
        with canvas.placed(x, y, radius * rng.uniform(0.07, 0.11), rng.normal(0, 20)):
            canvas.dab(brush("0,0 3,18 0,40", [1.6, 1.4, 0], "#5c7c3c"))
            petals = lump(rng, 0, -2, 10, 7, "#c82a1e") + lump(rng, 0, 3, 10, 5.5, "#f04a2c")
            canvas.paint(petals, oval(0, -1.5, 3, 2.2, INK), ink=0.25, shadow=0.2)


def roses(canvas: Canvas, heads: str, radius: float, colour: str, heart: str) -> None:
    """A cupped double flower at each of the landmarks."""
    rng = canvas.rng
    for x, y in parse(heads)[0].tolist():
        size, turn = radius * rng.uniform(0.8, 1.15), rng.uniform(0, 360)
        petals = join(
            dot(*polar(x, y, size * 0.5, turn + 60 * step), size * 0.52, colour)
            for step in range(6)
        )
        coil = line(
            [polar(x, y, size * step / 20, turn + step * 62) for step in range(1, 15)],
            heart,
            size * 0.11,
        )
        canvas.paint(
            petals, dot(x, y, size * 0.45, heart).faint(0.35), coil, ink=0.3, volume=0.4, shadow=0.3
        )


def fern(canvas: Canvas, x: float, y: float, height: float, colour: str) -> None:
    """A shuttlecock of arching fronds."""
    parts = []
    for course in (
        "0,0 -12,-14 -30,-13",
        "0,0 -6,-20 -18,-30",
        "0,0 0,-20 5,-36",
        "0,0 9,-19 23,-26",
        "0,0 14,-11 31,-8",
    ):
        rib = spline(course, closed=False)
        parts.append(line(rib, colour, 0.7))
        for step in range(4, 20):
            dx, dy = rib[step + 1] - rib[step]
            heading, length = np.degrees(np.arctan2(dy, dx)), 7.5 - step * 0.3
            parts += [leaf(*rib[step], length, heading + side, 1.5, colour) for side in (-65, 65)]
    with canvas.placed(x, y, height / 34):
        canvas.paint(join(parts), ink=0, volume=0.1, shadow=0.35)
