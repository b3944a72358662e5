"""Eyes, legs, feet and skin that many small animals share."""

import itertools

import numpy as np
from numpy.random import Generator

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import Landmarks, parse, polar
from tools.art.painting.palette import DEEP_SHADE, WHITE
from tools.art.painting.pen import Area, Shape, brush, dot, join, line, lump, oval, scatter

JET = "#211c24"


def eye(
    canvas: Canvas,
    x: float,
    y: float,
    radius: float,
    iris: str = JET,
    pupil: tuple[float, float] = (0.6, 0.6),
) -> None:
    """A wet eye. `pupil` is its width and height as shares of the eye's."""
    canvas.dab(
        dot(x, y, radius + 0.6, JET)
        + dot(x, y, radius, iris)
        + oval(x, y, radius * pupil[0], radius * pupil[1], JET)
        + dot(x - radius * 0.3, y - radius * 0.4, radius * 0.25, WHITE)
    )


def gloss(landmarks: Landmarks, width: float, colour: str = WHITE) -> Shape:
    """The streak of light on a shell or on wet skin."""
    return brush(landmarks, [0, width, width * 0.7, 0], colour).faint(0.75).wet(width * 0.2)


def speckle(rng: Generator, area: Area, count: int, size: float, colour: str) -> Shape:
    """Warts, grit and freckles."""
    return join(
        lump(rng, x, y, radius, radius * 0.8, colour)
        for (x, y), radius in zip(
            scatter(rng, area, count), size * rng.uniform(0.5, 1.2, count), strict=True
        )
    )


def legs(colour: str, width: float, *joints: str) -> Shape:
    """Insect legs, each given as hip, knee, ankle and claw."""
    pieces = []
    for landmarks in joints:
        hip, knee, ankle, claw = parse(landmarks)[0]
        pieces.append(brush([hip, knee], [width * 0.8, width * 1.3, width * 0.7], colour))
        pieces.append(dot(*knee, width * 0.4, colour))
        pieces.append(brush([knee, ankle], [width * 0.5, width * 0.8, width * 0.65], colour))
        for start, end in itertools.pairwise(np.linspace(ankle, claw, 4)):
            pieces.append(brush([start, end], [width * 0.25, width * 0.55], colour))
    return join(pieces)


def limbs(canvas: Canvas, shape: Shape, *markings: Shape) -> None:
    """Paint thin parts, which a full ink line would swallow."""
    canvas.paint(shape, *markings, ink=0.4, volume=0.2, shadow=0.4)


def foot(
    x: float,
    y: float,
    degrees: float,
    length: float,
    colour: str,
    *,
    toes: int = 4,
    spread: float = 30,
    pad: float = 0.09,
) -> Shape:
    """Toes that fan out from (x, y). `pad` is the size of their tips, as a share of `length`."""
    pieces = []
    for toe in range(toes):
        fan = toe - (toes - 1) / 2
        tip = polar(x, y, length * (1 - 0.1 * abs(fan)), degrees + fan * spread)
        pieces += [brush([(x, y), tip], [length * 0.34, length * 0.2, length * 0.15], colour)]
        pieces += [dot(*tip, length * pad, colour)]
    return join(pieces)


def limb(landmarks: str, widths: list[float], colour: str) -> Shape:
    """A fleshy leg: straight from joint to joint, and round at each."""
    joints = list(zip(parse(landmarks)[0], widths, strict=True))
    bones = (
        brush([start, end], [a, (a + b) * 0.56, b], colour)
        for (start, a), (end, b) in itertools.pairwise(joints)
    )
    return join(bones) + join(dot(*at, width / 2, colour) for at, width in joints)


def bristles(
    rng: Generator, x: float, y: float, degrees: float, length: float, colour: str, count: int
) -> Shape:
    """A tuft of hairs that fans out from one wart."""
    hairs = []
    for angle in rng.normal(degrees, 17, count):
        reach = length * rng.uniform(0.6, 1.1)
        path = [(x, y), polar(x, y, reach / 2, angle + 4), polar(x, y, reach, angle)]
        hairs.append(line(path, colour, 0.5))
    return join(hairs)


def shade(canvas: Canvas, x: float, y: float, rx: float, ry: float) -> None:
    """The soft shadow under an animal that is seen from above."""
    canvas.dab(oval(x, y, rx, ry, DEEP_SHADE).faint(0.35).wet(3))


def blend(canvas: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    """Melt the ink line where a limb leaves the body, or it looks pinned on like a doll's."""
    canvas.dab(dot(x, y, radius, colour).wet(1.4))
