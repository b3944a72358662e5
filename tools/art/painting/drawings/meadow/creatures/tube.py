"""A long body that markings can follow: worms, caterpillars, snakes and tails."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from tools.art.painting.curves import Landmarks, Point, spline, unit
from tools.art.painting.palette import DEEP_SHADE
from tools.art.painting.pen import Shape, dot, join, line, lump, poly

_SAMPLES = 160
# Far enough across to overshoot the outline, which then clips the marking.
_BEYOND = 1.3


class Tube:
    """A spine, given from tail to head, and the widths that the body passes through.

    A place on it is `along`, from 0 at the tail to 1 at the head, and `across`, from -1 on the
    back to 1 on the belly of an animal that faces right.
    """

    def __init__(self, landmarks: Landmarks, widths: Sequence[float]) -> None:
        curve = spline(landmarks, closed=False)
        travelled = np.cumsum([0, *np.linalg.norm(np.diff(curve, axis=0), axis=1)])
        self._steps = np.linspace(0, 1, _SAMPLES)
        self._spine = np.column_stack(
            [np.interp(self._steps, travelled / travelled[-1], axis) for axis in curve.T]
        )
        self._normals = unit(np.gradient(self._spine, axis=0))[:, ::-1] * (-1, 1)
        self._radii = np.interp(self._steps, np.linspace(0, 1, len(widths)), widths) / 2

    def radius(self, along: float) -> float:
        """Half the body's width."""
        return float(np.interp(along, self._steps, self._radii))

    def at(self, along: float, across: float = 0) -> Point:
        """The page position of a place on the body."""
        track = self._spine + self._normals * self._radii[:, None] * across
        x, y = (float(np.interp(along, self._steps, axis)) for axis in track.T)
        return x, y

    def heading(self, along: float) -> float:
        """The direction of the head, in degrees."""
        (x0, y0), (x1, y1) = self.at(along - 0.01), self.at(along + 0.01)
        return math.degrees(math.atan2(y1 - y0, x1 - x0))

    def body(self, colour: str) -> Shape:
        """The silhouette, rounded at both ends."""
        ends = join(dot(*self.at(end), self.radius(end), colour) for end in (0, 1))
        return self.stripe(-1, 1, colour) + ends

    def segmented(self, count: int, colour: str) -> Shape:
        """The silhouette, bulging at each of `count` segments."""
        middles = (np.arange(count) + 0.5) / count
        bulges = join(dot(*self.at(along), self.radius(along) * 1.07, colour) for along in middles)
        return self.body(colour) + bulges

    def stripe(
        self, near: float, far: float, colour: str, start: float = 0, end: float = 1
    ) -> Shape:
        """A lengthwise stripe between two distances across."""
        steps = np.linspace(start, end, 90)
        there = [self.at(along, near) for along in steps]
        back = [self.at(along, far) for along in steps[::-1]]
        return poly(there + back, colour)

    def hoops(self, places: Sequence[float], colour: str, width: float) -> Shape:
        """Lines around the body, bowed so that it looks round."""
        bow = 0.012
        return join(
            line(
                [self.at(along + bow, -_BEYOND), self.at(along), self.at(along + bow, _BEYOND)],
                colour,
                width,
            )
            for along in places
        )

    def spots(
        self, rng: Generator, count: int, size: float, colour: str, near: float = -1, far: float = 1
    ) -> Shape:
        """Irregular spots, evenly spread from tail to head."""
        places = (self.at(along, rng.uniform(near, far)) for along in np.linspace(0, 1, count))
        return join(lump(rng, *at, *size * rng.uniform(0.7, 1.2, 2), colour) for at in places)

    def scales(self, rows: int, colour: str) -> Shape:
        """A diamond net over the whole body."""
        pitch = 1 / rows
        return join(
            line(
                [self.at(along + pitch * step * slant, step / 2) for step in range(-2, 3)],
                colour,
                0.35,
            )
            for along in np.linspace(0, 1, rows)
            for slant in (-1, 1)
        )

    def shadow(self) -> Shape:
        """The shade that lays the body on the ground."""
        beneath = zip(self._spine[::2], self._radii[::2], strict=True)
        return join(dot(x + 2, y + 5, r, DEEP_SHADE) for (x, y), r in beneath).faint(0.1).wet(2)


def evenly(count: int, start: float = 0, end: float = 1) -> list[float]:
    """`count` places from `start` to `end`."""
    return [float(along) for along in np.linspace(start, end, count)]
