"""The shapes that a scenery's rectangles and points become, and the room between them."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.engine.paint.canvas import Point
from game.ui.table.scenery import Bounds, Patch, Scenery
from game.ui.table.terrain.time_slice import TimeSlice

STEP = 6
"""The distance between the points of an edge or a course."""
ROAD_RADIUS = 15
_CORNER = 24


class EdgePoint(NamedTuple):
    at: Vector2
    outward: Vector2


class CoursePoint(NamedTuple):
    at: Vector2
    across: Vector2
    radius: float


class Wave:
    """A smooth, irregular swell between 0 and 1."""

    def __init__(self, rng: Random, length: float) -> None:
        self._parts = [(math.tau / length * pace, rng.uniform(0, math.tau)) for pace in (1, 2.3)]

    def __call__(self, along: float) -> float:
        (slow, start), (fast, offset) = self._parts
        return 0.5 + 0.32 * math.sin(slow * along + start) + 0.18 * math.sin(fast * along + offset)


def gap(patch: Patch, point: Vector2) -> float:
    """How far a point is outside a patch. Inside, it is negative."""
    if patch.kind != "clearing":
        return _gap_to_rectangle(patch.bounds, point)
    left, top, width, height = patch.bounds
    x, y = point.x - left - width / 2, point.y - top - height / 2
    share = math.hypot(2 * x / width, 2 * y / height)
    return math.hypot(x, y) * (1 - 1 / share) if share else -min(width, height) / 2


def _gap_to_rectangle(bounds: Bounds, point: Vector2) -> float:
    left, top, width, height = bounds
    x = max(left - point.x, point.x - left - width)
    y = max(top - point.y, point.y - top - height)
    return math.hypot(x, y) if x > 0 and y > 0 else max(x, y)


def is_bare(scenery: Scenery, point: Vector2, reach: float) -> bool:
    """Whether anything within reach of a point has to stay bare."""
    return any(_gap_to_rectangle(bounds, point) < reach for bounds in scenery.bare)


def rim(patch: Patch) -> list[EdgePoint]:
    """Clockwise round the patch's own bounds."""
    rect = FRect(patch.bounds)
    if patch.kind == "clearing":
        count = max(8, round(math.pi * max(rect.size) / STEP))
        turns = (Vector2(1, 0).rotate(360 * index / count) for index in range(count))
        return [
            EdgePoint(
                Vector2(turn.x * rect.w / 2, turn.y * rect.h / 2) + rect.center,
                Vector2(turn.x * rect.h, turn.y * rect.w).normalize(),
            )
            for turn in turns
        ]
    radius = min(_CORNER, min(rect.size) / 3)
    core = rect.inflate(-2 * radius, -2 * radius)
    corners = [core.topleft, core.topright, core.bottomright, core.bottomleft, core.topleft]
    points = []
    for side, (start, end) in enumerate(pairwise(corners)):
        outward = Vector2(0, -1).rotate(90 * side)
        points += [EdgePoint(at + outward * radius, outward) for at in _between(start, end)]
        turns = (outward.rotate(degrees) for degrees in range(0, 90, 18))
        points += [EdgePoint(turn * radius + end, turn) for turn in turns]
    return points


def stream_course(scenery: Scenery) -> list[CoursePoint]:
    """It narrows and straightens where it runs between patches."""
    rng = Random("stream")
    bend, swell = Wave(rng, 170), Wave(rng, 110)
    course = []
    for index, (at, across) in enumerate(_with_normals(_curve(scenery.stream))):
        shifted = at + across * (bend(index * STEP) - 0.5) * 9
        room = min((gap(patch, at) for patch in scenery.patches), default=math.inf)
        radius = min(max(room + 2, 9), 14) * (0.85 + 0.3 * swell(index * STEP))
        course.append(CoursePoint(shifted, across, radius))
    return course


def _road_course(start: Point, end: Point) -> list[CoursePoint]:
    rng, line = Random(f"road {start} {end}"), list(_between(start, end))
    bend, swell = Wave(rng, 420), Wave(rng, 90)
    reach = min(34, len(line) * STEP / 7)
    bent = [
        at + across * (bend(index * STEP) - 0.5) * reach * math.sin(math.pi * index / len(line))
        for index, (at, across) in enumerate(_with_normals(line))
    ]
    return [
        CoursePoint(at, across, ROAD_RADIUS * (0.9 + 0.2 * swell(index * STEP)))
        for index, (at, across) in enumerate(_with_normals(bent))
    ]


class Site:
    def __init__(self, scenery: Scenery, area: FRect) -> None:
        self.scenery, self.area = scenery, area
        self._slice = TimeSlice()
        self.patches = scenery.patches
        self.village = FRect(scenery.village or (0, 0, 0, 0))
        self.stream = stream_course(scenery)
        self.roads = [_road_course(*ends) for ends in scenery.roads]
        self._ways = [point for course in (self.stream, *self.roads) for point in course[::3]]
        self.edges = [(patch, self._edge(patch)) for patch in self.patches]

    def room(self, point: Vector2, lawn_overlap: float = 0) -> float:
        """The distance to the nearest patch, road, water or village."""
        gaps = [gap(patch, point) + lawn_overlap * (patch.kind == "lawn") for patch in self.patches]
        if self.village:
            with_sky = self.village.union(self.village.move(0, -self.village.h / 2))
            gaps.append(_gap_to_rectangle(tuple(with_sky), point))
        return min([*gaps, self.room_by_ways(point)])

    def room_by_ways(self, point: Vector2) -> float:
        self._slice.yield_if_spent()
        return min((point.distance_to(at) - r for at, _, r in self._ways), default=math.inf)

    def _edge(self, patch: Patch) -> list[EdgePoint]:
        """It swells beyond the bounds, as far as its neighbours and the stream leave room."""
        rng = Random(f"edge {patch}")
        swell, scallop = Wave(rng, 230), Wave(rng, 60)
        others = [other for other in self.patches if other is not patch]
        # A lawn may even give way to the water, on which light text reads as well.
        least, reach = (-7, 18) if patch.kind == "lawn" else (0, 13)
        water = self.stream[::2]
        edge = []
        for index, (at, outward) in enumerate(rim(patch)):
            self._slice.yield_if_spent()
            gaps = [max(0, gap(other, at) / 2) for other in others]
            gaps += [at.distance_to(point.at) - point.radius - 3 for point in water]
            room = max(least, min([reach, *gaps]))
            share = 0.7 * swell(index * STEP) + 0.3 * scallop(index * STEP)
            edge.append(EdgePoint(at + outward * min(room, room * share), outward))
        return edge


def _between(start: Point, end: Point) -> Iterator[Vector2]:
    count = round(math.dist(start, end) / STEP)
    return (Vector2(start).lerp(end, index / count) for index in range(count))


def _curve(points: Sequence[Point]) -> list[Vector2]:
    """A Catmull-Rom curve through the points."""
    knots = [Vector2(point) for point in (*points[:1], *points, *points[-1:])]
    curve = []
    for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        count = round(b.distance_to(c) / STEP)
        for t in (index / count for index in range(count)):
            bend = (2 * a - 5 * b + 4 * c - d) + (3 * (b - c) + d - a) * t
            curve.append(b + ((c - a) + bend * t) * t / 2)
    return curve + knots[-1:]


def _with_normals(line: Sequence[Vector2]) -> list[tuple[Vector2, Vector2]]:
    return [(a, (b - a).normalize().rotate(90)) for a, b in pairwise(line) if a != b]


def spread(rng: Random, rect: FRect, pitch: float) -> list[Vector2]:
    """Places about `pitch` apart that cover a rectangle evenly, but in no rows."""
    if min(rect.size) < 0:
        return []
    columns, rows = (max(1, round(side / pitch)) for side in rect.size)
    return [
        Vector2(
            rect.x + rect.w * (column + rng.random()) / columns,
            rect.y + rect.h * (row + rng.random()) / rows,
        )
        for row in range(rows)
        for column in range(columns)
    ]
