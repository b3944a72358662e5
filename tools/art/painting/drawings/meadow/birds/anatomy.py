"""Bodies, eyes, bills and legs."""

import math

from numpy.random import Generator

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import Point, parse
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import (
    Area,
    Shape,
    blob,
    brush,
    dot,
    hatch,
    join,
    leaf,
    line,
    oval,
    scatter,
)

BLACK = "#23212a"
HORN = "#4a3c34"
TALON_YELLOW = "#f2bf2e"


def body(
    canvas: Canvas, outline: str, colour: str, *markings: Shape, lie: float = 130, ink: float = 0.8
) -> None:
    """A feathered shape. `lie` is the direction of its feathers, in degrees."""
    points = parse(outline)[0]
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    area, count = (left, top, right, bottom), round((right - left) * (bottom - top) / 30)
    dark = hatch(canvas.rng, area, count, lie, 5, INK, 0.45).faint(0.13)
    pale = hatch(canvas.rng, area, count, lie, 5, WHITE, 0.55).faint(0.17)
    canvas.paint(blob(outline, colour), *markings, dark, pale, ink=ink, volume=0.5, shadow=0.4)


def streaks(
    rng: Generator, area: Area, count: int, degrees: float, length: float, colour: str
) -> Shape:
    """Tapering streaks or, when short, spots."""
    return join(
        leaf(x, y, length * rng.uniform(0.7, 1.2), rng.normal(degrees, 7), 1 + length / 11, colour)
        for x, y in scatter(rng, area, count)
    )


def barring(rng: Generator, area: Area, step: float, colour: str, width: float = 1.2) -> Shape:
    """Broken, wavy bars across a breast, `step` apart."""
    left, top, right, bottom = area
    bars = []
    for row in range(round((bottom - top) / step)):
        for column in range(round((right - left) / step / 2)):
            x = left + (2 * column + row % 2) * step + rng.normal(0, step / 5)
            y = top + row * step + rng.normal(0, step / 7)
            spine = [(x - step * 0.8, y - 0.5), (x, y + 1.1), (x + step * 0.8, y)]
            bars.append(brush(spine, [0.2, width, 0.2], colour))
    return join(bars)


def eye(
    canvas: Canvas, x: float, y: float, radius: float, iris: str = "#33201a", rim: str = "#e8dcc4"
) -> None:
    """An eye with a catchlight. The `rim` finds it in a dark face."""
    canvas.dab(
        dot(x, y, radius + 0.8, rim).faint(0.75)
        + dot(x, y, radius, "#141014")
        + dot(x, y, radius * 0.84, iris)
        + dot(x + radius * 0.06, y, radius * 0.5, "#0c0a0e")
        + dot(x - radius * 0.3, y - radius * 0.34, radius * 0.24, "#ffffff")
    )


def bill(
    canvas: Canvas,
    base: Point,
    tip: Point,
    depth: float,
    colour: str = HORN,
    *markings: Shape,
    gape: float = 0,
    droop: float = 0,
) -> None:
    """A bill that is `gape` degrees open and bowed by `droop`. Markings are relative to `base`."""
    length = math.dist(base, tip)
    degrees = math.degrees(math.atan2(tip[1] - base[1], tip[0] - base[0]))
    for side, tint in ((1, INK), (-1, WHITE)):
        edge, middle = side * depth / 2, length / 2
        half = f"-3,0! 0,{edge}! {middle},{edge * 0.68 - droop} {length},0! {middle},{-droop}"
        with canvas.placed(*base, turn=degrees + side * gape / 2):
            sheen = blob(half, tint).faint(0.1)
            canvas.paint(blob(half, colour), *markings, sheen, ink=0.6, volume=0, shadow=0.15)


def hawk_face(
    canvas: Canvas, x: float, y: float, scale: float, turn: float, iris: str, brow: str
) -> None:
    """A bird of prey's frowning eye at (x, y), and its hooked bill 8 units ahead."""
    with canvas.placed(x, y, scale, turn):
        canvas.paint(blob("4,5! 15,4! 14,7.4 9,7.6", "#7c7c88"), ink=0.6, shadow=0.2)
        canvas.paint(
            blob("8,-3! 14,-1.6 18,3 17,10! 14.6,6 9,5 2,5.4! 7,2.4", "#9296a4"),
            oval(18, 6, 3.6, 7, BLACK).wet(0.7),
            blob("1,6! 7,-5! 12,-3! 10.6,2 10,6!", TALON_YELLOW),
            dot(10, 0, 0.6, INK),
            ink=0.7,
            shadow=0.2,
        )
        eye(canvas, 0, 0, 3, iris, TALON_YELLOW)
        canvas.dab(brush("-6,-3.6 0,-3.2 6,-0.8", [0.3, 2, 0.4], brow))


def leg(
    canvas: Canvas, bones: str, colour: str, width: float = 2.2, *, perched: bool = True
) -> None:
    """A leg from the belly to the foot. The toes curl round a perch, or else lie flat."""
    x, y = parse(bones)[0][-1]
    toes = ("4,0 6,4", "1,2 1.6,5.5", "-4,1 -5,4") if perched else ("5,0 11,0", "4,2 8,4", "-4,1")
    canvas.paint(line(bones, colour, width), ink=0.55, volume=0, shadow=0.15)
    with canvas.placed(x, y, 0.5 + width / 4.4):
        foot = join(line(f"0,0 {toe}", colour, 1.7) for toe in toes)
        canvas.paint(foot, ink=0.55, volume=0, shadow=0.3)


def talons(canvas: Canvas, x: float, y: float, colour: str = TALON_YELLOW) -> None:
    """Three thick, clawed toes, seen from the front."""
    for spread in (-1, 1, 0):
        with canvas.placed(x + spread * 2, y, turn=-24 * spread):
            canvas.dab(brush("0,5 0.8,9 0,12", [2.4, 1.6, 0], BLACK))
            canvas.paint(line("0,0 0,6", colour, 3.8), ink=0.6, shadow=0.3)
