"""Flat, coloured shapes in page units: what a drawing is made of before it is painted."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from tools.art.painting.curves import Landmarks, Point, Polyline, parse, polar, spline, unit

# Left, top, right, bottom.
Area = tuple[float, float, float, float]


@dataclass(frozen=True)
class Shape:
    """A piece of SVG, and how far it bleeds when it is painted as a marking."""

    svg: str
    bleed: float = 0

    def __add__(self, other: Shape) -> Shape:
        return replace(self, svg=self.svg + other.svg)

    def faint(self, opacity: float) -> Shape:
        """The same shape, translucent."""
        return replace(self, svg=f'<g opacity="{opacity:.2f}">{self.svg}</g>')

    def wet(self, bleed: float) -> Shape:
        """The same shape, bleeding about `bleed` units into the colour beneath it."""
        return replace(self, bleed=bleed)

    def mirrored(self, axis: float) -> Shape:
        """The shape together with its reflection in the vertical line x = `axis`."""
        return self + Shape(f'<g transform="translate({2 * axis},0) scale(-1,1)">{self.svg}</g>')


def join(shapes: Iterable[Shape]) -> Shape:
    """Many shapes as one, later ones on top."""
    return Shape("".join(shape.svg for shape in shapes))


def poly(landmarks: Landmarks, colour: str) -> Shape:
    """A filled outline with straight sides."""
    return _filled(parse(landmarks)[0], colour)


def blob(landmarks: Landmarks, colour: str) -> Shape:
    """A filled outline that curves through its landmarks."""
    return _filled(spline(landmarks, closed=True), colour)


def box(x: float, y: float, width: float, height: float, colour: str) -> Shape:
    """A rectangle from its top-left corner."""
    return poly([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], colour)


def arch(x: float, y: float, width: float, height: float, colour: str) -> Shape:
    """A rectangle with a round top: doors and windows."""
    radius = width / 2
    top = [polar(x + radius, y + radius, radius, angle) for angle in range(180, 361, 10)]
    return poly([(x, y + height), *top, (x + width, y + height)], colour)


def oval(x: float, y: float, rx: float, ry: float, colour: str) -> Shape:
    """An ellipse from its centre."""
    return Shape(
        f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{rx:.2f}" ry="{ry:.2f}" fill="{colour}"/>'
    )


def dot(x: float, y: float, radius: float, colour: str) -> Shape:
    """A disc."""
    return oval(x, y, radius, radius, colour)


def ring(x: float, y: float, radius: float, colour: str, width: float = 1) -> Shape:
    """The outline of a circle."""
    points = np.array([polar(x, y, radius, angle) for angle in range(0, 361, 5)])
    return _stroked(points, colour, width)


def line(landmarks: Landmarks, colour: str, width: float = 1) -> Shape:
    """An even stroke that curves through its landmarks."""
    return _stroked(spline(landmarks, closed=False), colour, width)


def brush(landmarks: Landmarks, widths: Sequence[float], colour: str) -> Shape:
    """A stroke whose width passes through `widths`: stems, trunks, blades of grass."""
    return _ribbon(spline(landmarks, closed=False), widths, colour)


def leaf(x: float, y: float, length: float, degrees: float, width: float, colour: str) -> Shape:
    """A leaf, petal or ear of wheat that grows from (x, y)."""
    widths = [width * math.sin(math.pi * (step / 8) ** 0.8) for step in range(8)]
    spine = np.linspace((x, y), polar(x, y, length, degrees), 9)
    return _ribbon(spine, [*widths, 0], colour)


def lump(rng: Generator, x: float, y: float, rx: float, ry: float, colour: str) -> Shape:
    """An irregular oval: stones, foliage, smoke."""
    angles = np.linspace(0, math.tau, 8, endpoint=False) + rng.random()
    reach = rng.uniform(0.82, 1.18, len(angles))
    xs, ys = x + rx * reach * np.cos(angles), y + ry * reach * np.sin(angles)
    return blob(zip(xs, ys, strict=True), colour)


def scatter(rng: Generator, area: Area, count: int) -> list[Point]:
    """Random points in `area`, from the top down so that nearer things are drawn last."""
    points = rng.uniform(area[:2], area[2:], (count, 2))
    return sorted(((x, y) for x, y in points), key=lambda point: point[1])


def hatch(
    rng: Generator,
    area: Area,
    count: int,
    degrees: float,
    length: float,
    colour: str,
    width: float = 0.6,
) -> Shape:
    """Short strokes for thatch, bark, grass and fur."""

    def stroke(start: Point) -> Shape:
        end = polar(*start, length * rng.uniform(0.6, 1.3), degrees + rng.normal(0, 7))
        return _stroked(np.array([start, end]), colour, width)

    return join(stroke(start) for start in scatter(rng, area, count))


def _ribbon(spine: Polyline, widths: Sequence[float], colour: str) -> Shape:
    normals = unit(np.gradient(spine, axis=0))[:, ::-1] * (-1, 1)
    width = np.interp(np.linspace(0, 1, len(spine)), np.linspace(0, 1, len(widths)), widths)
    offsets = normals * width[:, None] / 2
    return _filled(np.vstack([spine + offsets, (spine - offsets)[::-1]]), colour)


def _path(points: Polyline) -> str:
    return "M" + "L".join(f"{x:.2f},{y:.2f}" for x, y in points.tolist())


def _filled(points: Polyline, colour: str) -> Shape:
    return Shape(f'<path d="{_path(points)}Z" fill="{colour}"/>')


def _stroked(points: Polyline, colour: str, width: float) -> Shape:
    return Shape(
        f'<path d="{_path(points)}" fill="none" stroke="{colour}" stroke-width="{width:.2f}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )
