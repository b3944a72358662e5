"""Furry parts: outlines that break into tufts, hair that lies one way, and jointless limbs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import Point, Polyline, parse, polar, spline, unit
from tools.art.painting.palette import INK
from tools.art.painting.pen import Shape, brush, dot, join, line, poly

_HAIRS_PER_SQUARE_UNIT = 0.11


@dataclass(frozen=True)
class Coat:
    """An animal's main colour, and the colours and length of the hairs drawn over it."""

    colour: str
    dark: str
    light: str
    hair: float = 5

    def dyed(self, colour: str) -> "Coat":
        """The same hair over another colour, as on the shaded legs of the far side."""
        return Coat(colour, self.dark, self.light, self.hair)


def fur(
    canvas: Canvas,
    outline: str,
    coat: Coat,
    *markings: Shape,
    crown: Point,
    shag: float = 1,
    melt: str = "",
    volume: float = 0.55,
) -> None:
    """Paint a furry part whose hair lies away from `crown`, which is usually the nose.

    `shag` is how far tufts stand out from the outline. `melt` is two landmarks: the part fades
    in from the first to the second, so that it joins the body without a seam.
    """
    edge = spline(outline, closed=True)
    shape = poly(_tufted(canvas.rng, edge, crown, shag) if shag else edge, coat.colour)
    canvas.paint(
        _melted(shape, coat.colour, *parse(melt)[0]) if melt else shape,
        *markings,
        _hair(canvas.rng, edge, coat, crown),
        ink=0.75,
        volume=volume * (0.6 if melt else 1),
        shadow=0.2 if melt else 0.4,
    )


def limb(
    canvas: Canvas, spine: str, widths: Sequence[float], coat: Coat, *markings: Shape, toes: int = 2
) -> None:
    """A leg that melts into the body at its first landmark and ends in a round paw."""
    joints = parse(spine)[0]
    (x, y), radius = joints[-1], widths[-1] / 2
    shape = brush(spine, widths, coat.colour) + dot(x, y, radius, coat.colour)
    dx, dy = joints[-1] - joints[-2]
    heading = math.degrees(math.atan2(dy, dx))
    creases = join(
        line(
            [polar(*polar(x, y, radius * side, heading + 90), reach, heading) for reach in (0, 9)],
            INK,
            0.55,
        )
        for side in np.linspace(-0.9, 0.9, toes + 2)[1:-1]
    )
    reach = max(widths) / 2
    bounds = np.array([joints.min(axis=0) - reach, joints.max(axis=0) + reach])
    canvas.paint(
        _melted(shape, coat.colour, joints[0], joints[0] * 0.25 + joints[1] * 0.75),
        *markings,
        _hair(canvas.rng, bounds, coat, tuple(2 * joints[0] - joints[1])),
        creases.faint(0.7),
        ink=0.75,
        volume=0.4,
        shadow=0.25,
    )


def symmetric(half: str) -> str:
    """A whole outline from its right half, which starts and ends on x = 0."""
    words = half.split()
    return " ".join([*words, *(f"-{word}" for word in reversed(words[1:-1]))])


def _tufted(rng: Generator, edge: Polyline, crown: Point, shag: float) -> Polyline:
    """The edge with a saw-tooth of locks, which shrink to nothing near the crown."""
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(edge, axis=0), axis=1))])
    stops = np.arange(0, along[-1], 1.2 + 0.45 * shag)
    points = np.column_stack([np.interp(stops, along, axis) for axis in edge.T])
    tangents = unit(np.gradient(points, axis=0))
    x, y = points.T
    clockwise = np.sign(np.sum(x * np.roll(y, -1) - y * np.roll(x, -1)))
    outward = tangents[:, ::-1] * (1, -1) * clockwise
    growth = np.clip(np.linalg.norm(points - crown, axis=1) / 18 - 1, 0, 1)
    length = shag * growth * rng.random(len(points)) ** 1.5
    length[::2] = 0
    return np.asarray(points + (outward + 1.6 * unit(points - crown)) * length[:, None])


def _hair(rng: Generator, edge: Polyline, coat: Coat, crown: Point) -> Shape:
    """Tapered dark and light strokes over the box around `edge`."""
    low, high = edge.min(axis=0), edge.max(axis=0)
    count = int(np.prod(high - low) * _HAIRS_PER_SQUARE_UNIT)

    def strokes(colour: str) -> Shape:
        roots = rng.uniform(low, high, (count, 2))
        lie = unit(unit(roots - crown) + rng.normal(0, 0.13, (count, 2)))
        # Hair is short on the muzzle, which keeps a face's markings crisp.
        length = np.minimum(coat.hair, np.linalg.norm(roots - crown, axis=1) / 8)
        tips = roots + lie * (length * rng.uniform(0.6, 1.4, count))[:, None]
        middles, across = roots * 0.6 + tips * 0.4, lie[:, ::-1] * (0.36, -0.36)
        hairs = np.stack([roots, middles + across, tips, middles - across], axis=1)
        return join(poly(hair, colour) for hair in hairs)

    return strokes(coat.dark).faint(0.3) + strokes(coat.light).faint(0.36)


def _melted(shape: Shape, colour: str, start: Polyline, end: Polyline) -> Shape:
    """The shape with its `colour` clear at `start` and solid from `end` onwards."""
    gradient = (
        '<defs><linearGradient id="melt" gradientUnits="userSpaceOnUse"'
        f' x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}">'
        f'<stop offset="0" stop-color="{colour}" stop-opacity="0"/>'
        f'<stop offset="1" stop-color="{colour}"/></linearGradient></defs>'
    )
    return Shape(gradient + shape.svg.replace(f'fill="{colour}"', 'fill="url(#melt)"'))
