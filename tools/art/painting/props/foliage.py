"""Leaves, twigs, fruit and blossom, seen close up."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import Landmarks, Point, parse, polar, spline
from tools.art.painting.palette import BARK, GOLD, INK, SAPWOOD, WHITE
from tools.art.painting.pen import Shape, blob, box, brush, dot, join, leaf, line, oval, poly

# A leaf's root (x, y), its length, and the direction of its tip in degrees.
Growth = tuple[float, float, float, float]

# Blades are drawn this long, then scaled.
_LENGTH = 40


@dataclass(frozen=True)
class Blade:
    """A kind of leaf: its half-widths from stalk to tip, and how its edge is cut."""

    profile: Sequence[float]
    veins: int = 5
    teeth: int = 0
    depth: float = 0.16
    # Landmarks along one side, for an edge that teeth cannot describe.
    lobes: str = ""

    def outline(self, colour: str) -> Shape:
        """The leaf, growing rightwards from the origin."""
        if self.lobes:
            side = spline(self.lobes, closed=False)
            return poly(np.vstack([side, side[::-1] * (1, -0.92)]), colour)
        stations = np.linspace(0, _LENGTH, len(self.profile))
        xs, ys = spline(zip(stations, self.profile, strict=True), closed=False).T
        along = np.linspace(0, 1, 140)
        cut = -along * self.teeth % 1
        half = np.interp(along * _LENGTH, xs, ys) * (1 - self.depth * cut)
        edge = np.column_stack([along * _LENGTH, half])
        return poly(np.vstack([edge, edge[::-1] * (1, -1)]), colour)


OAK = Blade(
    (0, 12, 0),
    veins=4,
    lobes="0,0 3,2 7,5.5 10,5.5 10.5,3.6 14,8 18,9.4 19,7.4 18.5,4.8 23,10.6 27.5,12 28.5,9.4 "
    "27,5.2 32,8.6 35.5,8.2 35.5,5.6 34,3.4 38.5,2.8 40,0",
)
OVAL = Blade((0, 9, 12, 11, 6, 0), veins=6)
TOOTHED = Blade((0, 10, 14, 13, 8, 0), veins=6, teeth=10, depth=0.2)
NARROW = Blade((0, 3, 4, 3.6, 2, 0), veins=0)


def leaves(canvas: Canvas, blade: Blade, colours: Sequence[str], *growths: Growth) -> None:
    """Veined leaves, each in one of `colours`."""
    rng, reach = canvas.rng, max(blade.profile)
    veins = brush(f"0,0 {_LENGTH},0", [1.3, 0.3], "#f4f0b8") + join(
        line([(x, 0), (x + 5, side * reach * 0.5), (x + 11, side * reach)], "#f4f0b8", 0.5)
        for x in np.linspace(2, 29, blade.veins)
        for side in (-1, 1)
    )
    fold = box(0, 0, _LENGTH, 30, "#1c3a34").faint(0.17)
    for x, y, length, degrees in growths:
        bloom = oval(rng.uniform(10, 34), -4, 10, 6, "#f4e684").faint(0.3).wet(length / 16)
        with canvas.placed(x, y, length / _LENGTH, degrees):
            shape = blade.outline(rng.choice(colours))
            canvas.paint(shape, bloom, fold, veins.faint(0.55), ink=0.55, volume=0.25, shadow=0.4)


def twig(canvas: Canvas, landmarks: Landmarks, base: float, tip: float, colour: str = BARK) -> None:
    """A tapering stem with a streak of light along it."""
    streak = brush(spline(landmarks, closed=False)[::3] - base * 0.13, [base * 0.25, 0], SAPWOOD)
    canvas.paint(brush(landmarks, [base, tip], colour), streak.faint(0.35), ink=0.5, shadow=0.3)


def along(landmarks: Landmarks, count: int) -> list[tuple[float, float, float]]:
    """Evenly spaced places on a curve, as x, y and the curve's heading in degrees."""
    points = spline(landmarks, closed=False)
    steps = np.gradient(points, axis=0)
    distance = np.cumsum(np.linalg.norm(steps, axis=1))
    headings = np.degrees(np.unwrap(np.arctan2(steps[:, 1], steps[:, 0])))
    wanted = np.linspace(distance[0], distance[-1], count)
    return list(zip(*(np.interp(wanted, distance, v) for v in (*points.T, headings)), strict=True))


def spots(landmarks: str) -> list[Point]:
    """Typed landmarks as points, for placing many things at once."""
    return [(x, y) for x, y in parse(landmarks)[0]]


def berry(
    canvas: Canvas,
    x: float,
    y: float,
    radius: float,
    colour: str,
    *markings: Shape,
    long: float = 1,
) -> None:
    """A glossy fruit. Its markings are drawn as if it had radius 10 and lay at the origin."""
    gleam = leaf(-6, -2 * long, 6.5, -52, 2.8, WHITE).faint(0.75)
    with canvas.placed(x, y, radius / 10):
        skin = oval(0, 0, 10, 10 * long, colour)
        canvas.paint(skin, *markings, gleam, ink=0.55, volume=0.85, shadow=0.45)


def calyx(x: float, y: float, radius: float, colour: str = INK) -> Shape:
    """The star of sepals left at the end of a fruit."""
    return join(leaf(x, y, radius, 72 * n + 10, radius * 0.5, colour) for n in range(5))


def blossom(
    canvas: Canvas, x: float, y: float, radius: float, colour: str = WHITE, blush: str = "#e4e8b0"
) -> None:
    """A flower of the rose family: five petals around a ring of stamens."""
    petal = blob("0,0! 4,-3.8 8.5,-4 10,0 8.5,4 4,3.8", colour)
    with canvas.placed(x, y, radius / 10, canvas.rng.uniform(0, 72)):
        for turn in range(0, 360, 72):
            with canvas.placed(0, 0, turn=turn):
                canvas.paint(petal, dot(0, 0, 5, blush).wet(radius / 9), ink=0.35, shadow=0.25)
        stamens = join(dot(*polar(0, 0, 3.4, angle), 0.5, "#b8801c") for angle in range(0, 360, 30))
        canvas.dab(dot(0, 0, 2.3, GOLD) + stamens)
