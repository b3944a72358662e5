"""Sky, land, water and weather: the broad washes of a view."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from tools.art.painting.backdrops import cloud
from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import Landmarks, parse, spline
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import DEEP_SHADE, INK, WHITE
from tools.art.painting.pen import (
    Area,
    Shape,
    blob,
    box,
    brush,
    dot,
    hatch,
    join,
    lump,
    poly,
    scatter,
)

# The x, y and reach of a cloud.
Cloud = tuple[float, float, float]


def sky(
    canvas: Canvas, top: str, low: str, horizon: float, *clouds: Cloud, tint: str = WHITE
) -> None:
    """Fill the page with a wash that pales from `top` to `low` at the horizon."""
    canvas.wash(top)
    canvas.wash(low, ramp(canvas.y + 8 * canvas.noise(Grain.CLOUDY), -10, horizon))
    thin = canvas.noise(Grain.CLOUDY) + 0.25 * canvas.noise(Grain.MOTTLED)
    canvas.wash(tint, 0.14 * ramp(thin, 0.3, 0.5) + 0.2 * ramp(thin, 0.5, 2.2))
    for x, y, reach in clouds:
        cloud(canvas, x, y, reach, tint)


def sun(canvas: Canvas, x: float, y: float, radius: float, glow: str = "#fff0b0") -> None:
    """A pale disc in a halo."""
    canvas.wash(glow, 0.85 * canvas.halo(x, y, radius * 3.4, radius * 2.8))
    canvas.dab(dot(x, y, radius, "#fffbe4"))


def below(skyline: str, colour: str) -> Shape:
    """Everything beneath a skyline that runs from left to right."""
    points = spline(skyline, closed=False)
    return poly([*points.tolist(), (points[-1][0], 210), (points[0][0], 210)], colour)


def land(canvas: Canvas, skyline: str, colour: str, *markings: Shape, near: str = "") -> None:
    """Ground beneath a skyline. With `near`, it deepens to that colour and shows its grain."""
    if near:
        top = float(parse(skyline)[0][:, 1].min())
        area = (0, top, 200, 204)
        markings = (
            box(-30, top + (200 - top) * 0.55, 260, 200, near).wet((200 - top) / 6),
            patches(canvas.rng, area, 46, (near, colour, "#fff4c0"), 15, 2.2).faint(0.3),
            hatch(canvas.rng, area, round(200 - top) * 3, -85, 3, DEEP_SHADE, 0.45).faint(0.13),
            *markings,
        )
    canvas.paint(below(skyline, colour), *markings, ink=0.12 if near else 0, volume=0, shadow=0)


def patches(
    rng: Generator, area: Area, count: int, colours: Sequence[str], rx: float, ry: float
) -> Shape:
    """Loose blots of colour: lichen, fallen leaves, dappled light."""
    spots = zip(scatter(rng, area, count), rng.uniform(0.5, 1.2, count), strict=True)
    return join(lump(rng, *at, rx * size, ry * size, rng.choice(colours)) for at, size in spots)


def track(canvas: Canvas, outline: str, colour: str, *markings: Shape) -> None:
    """A stony path."""
    grit = patches(canvas.rng, (0, 110, 200, 204), 190, ("#9c8460", WHITE), 2, 0.8).faint(0.45)
    canvas.paint(blob(outline, colour), grit, *markings, ink=0.2, volume=0, shadow=0)


def ripples(rng: Generator, area: Area, count: int, colour: str = WHITE) -> Shape:
    """Glints on water, longer as they come nearer."""
    glints = []
    for x, y in scatter(rng, area, count):
        half = rng.uniform(2, 6) * (1 + 1.3 * (y - area[1]) / (area[3] - area[1]))
        spine = [(x - half, y), (x, y + 0.3), (x + half, y)]
        glints.append(brush(spine, [0, 0.5 + half / 14, 0], colour).faint(rng.uniform(0.4, 0.9)))
    return join(glints)


def water(canvas: Canvas, shore: str, far: str, near: str, *reflections: Shape) -> None:
    """Water beneath the line of its far shore."""
    top = float(parse(shore)[0][:, 1].min())
    canvas.paint(
        below(shore, far),
        box(-30, top + (200 - top) * 0.45, 260, 200, near).wet((200 - top) / 6),
        *reflections,
        ripples(canvas.rng, (0, top, 200, 200), 30, near),
        ripples(canvas.rng, (0, top, 200, 200), 34).faint(0.8),
        ink=0.15,
        volume=0,
        shadow=0,
    )


def reflected(shape: Shape, waterline: float, squash: float = 1) -> Shape:
    """A shape upside down in the water."""
    flip = f"translate(0,{waterline * (1 + squash)}) scale(1,{-squash})"
    return Shape(f'<g transform="{flip}">{shape.svg}</g>').faint(0.5).wet(0.7)


def treeline(canvas: Canvas, course: Landmarks, size: float, colour: str) -> None:
    """A far hedge or the edge of a wood."""
    rng = canvas.rng
    points = spline(course, closed=False)
    travelled = np.cumsum(np.hypot(*np.diff(points, axis=0, prepend=points[:1]).T))
    stops = np.arange(0, travelled[-1], size * 0.6)
    xs, ys = (np.interp(stops, travelled, axis) for axis in points.T)
    bushes = list(zip(xs, ys, size * rng.uniform(0.55, 1.2, len(stops)), strict=True))
    canvas.paint(
        join(lump(rng, x, y - r * 0.5, r, r, colour) for x, y, r in bushes),
        join(
            lump(rng, x - r * 0.3, y - r, r * 0.6, r * 0.4, "#fff4b8") for x, y, r in bushes
        ).faint(0.25),
        join(lump(rng, x, y + r * 0.3, r, r * 0.5, DEEP_SHADE) for x, y, r in bushes).faint(0.16),
        ink=0.1,
        volume=0,
        shadow=0.15,
    )


def crag(canvas: Canvas, outline: str, colour: str, *markings: Shape) -> None:
    """A face of bedded, jointed rock."""
    rng = canvas.rng
    points = parse(outline)[0]
    area = (*points.min(axis=0), *points.max(axis=0))
    facets = []
    for x, y in scatter(rng, area, round(float(np.ptp(points, axis=0).prod()) / 90)):
        wide, tall = rng.uniform(4, 13), rng.uniform(5, 18)
        corners = [(x, y), (x + wide, y + 1.5), (x + wide - 1, y + tall * 0.7), (x + 1, y + tall)]
        facets.append(poly(corners, rng.choice([WHITE, DEEP_SHADE])).faint(rng.uniform(0.08, 0.22)))
    joints = hatch(rng, area, len(facets) // 2, 6, 10, INK, 0.5)
    joints += hatch(rng, area, len(facets) // 3, 92, 9, INK, 0.5)
    canvas.paint(
        blob(outline, colour),
        join(facets),
        joints.faint(0.3),
        *markings,
        ink=0.55,
        volume=0.35,
        shadow=0.4,
    )


def mist(canvas: Canvas, y: float, depth: float, strength: float, colour: str = WHITE) -> None:
    """A ragged band of mist over everything painted so far."""
    distance = (canvas.y - y) / depth + 0.3 * canvas.noise(Grain.CLOUDY)
    canvas.wash(colour, strength * np.exp(-(distance**2)))


def sunbeams(canvas: Canvas, x: float, y: float, *angles: float) -> None:
    """Shafts of light from (x, y), which fade before they reach the ground."""
    bearing = np.degrees(np.arctan2(canvas.y - y, canvas.x - x))
    for index, angle in enumerate(angles):
        shaft = ramp(np.abs(bearing - angle), 2.4 + index % 2, 1)
        canvas.wash("#fff8d0", 0.34 * shaft * ramp(canvas.y, 195, 80))
