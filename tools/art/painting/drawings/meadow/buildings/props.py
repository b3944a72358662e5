"""Woodwork that several fences share."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import parse
from tools.art.painting.palette import INK
from tools.art.painting.pen import brush, join, line


def timber(canvas: Canvas, course: str, width: float, colour: str) -> None:
    """A weathered post or rail, with the grain running along it."""
    rng, spine = canvas.rng, parse(course)[0]
    grain = join(
        line(spine + rng.uniform(-width / 2, width / 2, spine.shape), INK, 0.4)
        for _ in range(round(width * 0.7))
    )
    canvas.paint(brush(course, [width, width], colour), grain.faint(0.3), ink=0.8, volume=0.45)
