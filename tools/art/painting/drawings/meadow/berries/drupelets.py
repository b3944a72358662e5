"""The beaded fruit of brambles and their kin."""

import math

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import polar
from tools.art.painting.props.foliage import berry

# Stepping round by this angle packs beads evenly, as in a sunflower's head.
_GOLDEN_ANGLE = 137.5


def drupelets(
    canvas: Canvas, x: float, y: float, radius: float, colour: str, count: int, long: float = 1
) -> None:
    """A ball of `count` beads, painted from the rim inwards so that the middle stands out."""
    bead = radius * 1.4 / math.sqrt(count)
    for index in reversed(range(count)):
        reach = (radius - bead * 0.7) * math.sqrt((index + 0.2) / count)
        dx, dy = polar(0, 0, reach, index * _GOLDEN_ANGLE)
        berry(canvas, x + dx, y + dy * long, bead, colour)
