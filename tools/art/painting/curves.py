"""Turns a few typed landmarks into smooth outlines."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Polyline = NDArray[np.float64]
# Either points, or text such as "10,20 30,40! 50,20", where "!" marks a corner.
Landmarks = str | Iterable[Point]

_STEPS_PER_SPAN = 10
_HANDLE_LENGTH = 0.35


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at `radius` from (x, y). 0 degrees is right and 90 is down."""
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def parse(landmarks: Landmarks) -> tuple[Polyline, list[bool]]:
    """The landmarks' positions, and which of them are corners."""
    if not isinstance(landmarks, str):
        points = np.array(list(landmarks), dtype=float)
        return points, [False] * len(points)
    words = landmarks.split()
    points = np.array([word.rstrip("!").split(",") for word in words], dtype=float)
    return points, [word.endswith("!") for word in words]


def unit(vectors: Polyline) -> Polyline:
    """Each vector scaled to length one. Zero vectors stay zero."""
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9))


def spline(landmarks: Landmarks, *, closed: bool) -> Polyline:
    """Points along a Catmull-Rom curve through the landmarks."""
    points, corners = parse(landmarks)
    tangents = unit(np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0))
    tangents[corners] = 0
    if closed:
        points, tangents = np.vstack([points, points[0]]), np.vstack([tangents, tangents[0]])
    else:
        tangents[[0, -1]] = 0

    t = np.linspace(0, 1, _STEPS_PER_SPAN, endpoint=False)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3])
    spans = []
    for i in range(len(points) - 1):
        start, end = points[i], points[i + 1]
        reach = math.dist(start, end) * _HANDLE_LENGTH
        handles = [start, start + tangents[i] * reach, end - tangents[i + 1] * reach, end]
        spans.append(weights @ np.array(handles))
    return np.vstack([*spans, points[-1]])


def along(landmarks: Landmarks, count: int) -> Polyline:
    """Evenly spaced points on the curve through the landmarks, including both ends."""
    curve = spline(landmarks, closed=False)
    travelled = np.append(0, np.linalg.norm(np.diff(curve, axis=0), axis=1).cumsum())
    stops = np.linspace(0, travelled[-1], count)
    return np.column_stack([np.interp(stops, travelled, axis) for axis in curve.T])
