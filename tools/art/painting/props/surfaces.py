"""Markings that say what a part is made of. The part's silhouette clips them."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from tools.art.painting.curves import Landmarks, Point
from tools.art.painting.palette import DEEP_SHADE, INK, WHITE
from tools.art.painting.pen import Area, Shape, box, hatch, join, line, poly


def shade(landmarks: Landmarks, strength: float = 0.3) -> Shape:
    """A side that faces away from the light."""
    return poly(landmarks, DEEP_SHADE).faint(strength)


def masonry(rng: Generator, area: Area, width: float = 11, height: float = 6.5) -> Shape:
    """Courses of stone or brick."""
    marks = []
    for x, y in _courses(area, width, height):
        left, foot = x + rng.normal(0, 0.6), y + height + rng.normal(0, 0.25)
        marks.append(_tint(rng, box(left + 0.5, y + 0.6, width - 1, height - 1.2, _tone(rng))))
        joint = f"{left},{y + 0.8} {left + 0.2},{foot - 1.6} {left + 2},{foot} {x + width},{foot}"
        marks.append(line(joint, INK, 0.55).faint(rng.uniform(0.15, 0.55)))
    return join(marks)


def tiles(rng: Generator, area: Area, width: float = 7, height: float = 6) -> Shape:
    """Rows of scalloped roof tiles."""
    marks = []
    for x, y in _courses(area, width, height):
        marks.append(_tint(rng, box(x, y, width, height, _tone(rng))))
        lip = [(x, y + height * 0.55), (x + width / 2, y + height), (x + width, y + height * 0.55)]
        marks.append(line(lip, INK, 0.6).faint(0.45))
    return join(marks)


def planks(rng: Generator, area: Area, width: float = 6) -> Shape:
    """Upright boards."""
    left, top, right, bottom = area
    marks = [hatch(rng, area, round((right - left) * 0.8), 90, 9, INK, 0.4).faint(0.2)]
    for x in np.arange(left, right, width).tolist():
        marks.append(_tint(rng, box(x, top, width, bottom - top, _tone(rng))))
        marks.append(line([(x, top), (x, bottom)], INK, 0.6).faint(0.45))
    return join(marks)


def straw(rng: Generator, area: Area, degrees: float = 80) -> Shape:
    """Thatch or hay."""
    count = round((area[2] - area[0]) * (area[3] - area[1]) / 26)
    dark = hatch(rng, area, count, degrees, 10, "#5f4018").faint(0.3)
    return dark + hatch(rng, area, count // 2, degrees, 9, "#fff0b8").faint(0.5)


def strokes(outlines: str, colour: str, width: float) -> Shape:
    """Several lines, separated by semicolons: timber framing, cracks, rails."""
    return join(line(outline, colour, width) for outline in outlines.split(";"))


def _courses(area: Area, width: float, height: float) -> Iterator[Point]:
    left, top, right, bottom = area
    for row, y in enumerate(np.arange(top, bottom, height).tolist()):
        for x in np.arange(left - row % 2 * width / 2, right, width).tolist():
            yield x, y


def _tone(rng: Generator) -> str:
    return WHITE if rng.random() < 0.5 else DEEP_SHADE


def _tint(rng: Generator, shape: Shape) -> Shape:
    return shape.faint(rng.uniform(0.02, 0.17))
