"""The parts that plants share: stems, leaves and rings of petals."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import Landmarks, Point, along, polar, unit
from tools.art.painting.palette import LEAF
from tools.art.painting.pen import Shape, brush, dot, join, leaf, line, poly

STEM = "#6f9a48"
VEIN = "#e2edb0"
LEAF_SHADE = "#1f4434"
_GOLDEN_ANGLE = 137.5


def moved(
    shape: Shape, x: float = 0, y: float = 0, turn: float = 0, stretch: Point = (1, 1)
) -> Shape:
    """A shape stretched, turned about the origin and then shifted. A negative stretch flips it."""
    transform = f"translate({x:.2f},{y:.2f}) rotate({turn:.1f}) scale({stretch[0]},{stretch[1]})"
    return Shape(f'<g transform="{transform}">{shape.svg}</g>', shape.bleed)


def spiral(x: float, y: float, rx: float, ry: float, count: int) -> list[Point]:
    """Points packed into an oval like the seeds of a sunflower, from the rim inwards."""
    disc = (polar(0, 0, (n / count) ** 0.5, n * _GOLDEN_ANGLE) for n in range(count, 0, -1))
    return [(x + u * rx, y + v * ry) for u, v in disc]


def stem(canvas: Canvas, spine: Landmarks, width: float = 3, colour: str = STEM) -> None:
    """A stalk that tapers from its root."""
    canvas.paint(brush(spine, [width, width * 0.7], colour), ink=0.45, volume=0.5, shadow=0.25)


def foliage(
    canvas: Canvas,
    spine: Landmarks,
    width: float,
    colour: str = LEAF,
    teeth: int = 0,
    cut: float = 0.5,
    *,
    pleated: bool = False,
) -> None:
    """A veined leaf that bends along `spine`, with `teeth` cut that share of the way in.

    The veins of a `pleated` leaf run from end to end, as an orchid's do.
    """
    rib = along(spine, 61)
    share = np.linspace(0, 1, len(rib))
    reach = width / 2 * np.sin(np.pi * share * 0.98) ** 0.8
    reach *= 1 - cut * (share * teeth % 1)
    across = unit(np.gradient(rib, axis=0))[:, ::-1] * (-1, 1) * reach[:, None]
    veins = join(
        line([rib[step], rib[step + 7] + side * across[step + 7]], VEIN, 0.45)
        for step in range(5, 52, 8)
        for side in (-1, 1)
    )
    if pleated:
        veins = join(line(rib + across * side, VEIN, 0.7) for side in (-0.7, -0.35, 0.35, 0.7))
    canvas.paint(
        poly(np.vstack([rib + across, (rib - across)[::-1]]), colour),
        poly(np.vstack([rib, (rib + across * 2)[::-1]]), LEAF_SHADE).faint(0.22),
        veins.faint(0.45),
        brush(spine, [1.4, 0.3], VEIN).faint(0.8),
        ink=0.6,
        volume=0.3,
        shadow=0.45,
    )


def strap(canvas: Canvas, spine: Landmarks, width: float, colour: str = LEAF) -> None:
    """A long leaf with parallel veins, such as a bulb's."""
    blade = brush(spine, [width * share for share in (0.55, 0.9, 1, 0.95, 0.7, 0)], colour)
    ribs = line(spine, LEAF_SHADE, width * 0.55).faint(0.16) + line(spine, VEIN, 0.6).faint(0.5)
    canvas.paint(blade, ribs, ink=0.5, volume=0.4, shadow=0.35)


def whorl(count: int, length: float, width: float, colour: str, start: float = -90) -> Shape:
    """Pointed petals spaced evenly around the origin."""
    return join(leaf(0, 0, length, start + 360 * n / count, width, colour) for n in range(count))


def bristles(
    rng: Generator, fan: tuple[float, float], length: float, count: int, colours: Sequence[str]
) -> Shape:
    """Thread-like florets that spray from the origin between two angles."""

    def floret(angle: float) -> Shape:
        tip = polar(0, 0, length * rng.uniform(0.6, 1), angle)
        return brush([(0, 0), tip], [0.6, length * 0.07, length * 0.04], rng.choice(colours))

    return join(floret(angle) for angle in rng.uniform(*fan, count))


def blossom(
    canvas: Canvas, x: float, y: float, radius: float, petals: int, colour: str, eye: str
) -> None:
    """A small, flat flower with round petals."""
    petal = brush("0,0 6,0", [1, 7], colour) + dot(6.4, 0, 3.7, colour)
    face = join(moved(petal, turn=360 * n / petals) for n in range(petals))
    with canvas.placed(x, y, radius / 10, canvas.rng.uniform(0, 90)):
        canvas.paint(face, whorl(petals, 7, 2, eye, 0).wet(0.5), dot(0, 0, 1.6, "#b5a832"), ink=0.5)


def fern(canvas: Canvas, spine: Landmarks, width: float, colour: str = LEAF) -> None:
    """One frond."""
    rib = along(spine, 17)
    frond = line(spine, colour, 1)
    for step, ((x, y), (dx, dy)) in enumerate(zip(rib, np.gradient(rib, axis=0), strict=True)):
        length, heading = width * (1.05 - step / len(rib)), np.degrees(np.arctan2(dy, dx))
        frond += join(leaf(x, y, length, heading + side, 3.2, colour) for side in (-68, 68))
    canvas.paint(frond, ink=0.25, shadow=0.25)
