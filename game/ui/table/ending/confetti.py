"""Petals and leaves, thrown up from both sides of the screen."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas

PIECES = 72
TURNS = 8
"""A piece is drawn at only so many angles, since each is rendered once."""
FALL = 0.2
"""In heights of the screen a second."""
_COLOURS = (theme.PLAYABLE, theme.CARD, "#f59ab8", "#b5dc6e", "#f08a3c")
_PETAL = (
    '<path d="M6,50 Q45,6 94,50 Q45,94 6,50Z" transform="rotate({} 50 50)" fill="{}" '
    'stroke="#3a2414" stroke-opacity="0.45" stroke-width="4"/>'
)


class _Piece(NamedTuple):
    delay: float
    start: float
    peak: tuple[float, float]
    """Like `start`, in shares of the screen."""
    spin: float
    colour: str


@cache
def _pieces() -> list[_Piece]:
    rng = Random(0)
    return [
        _Piece(
            delay=0.8 * (number % 3) + rng.uniform(0, 0.25),
            start=(side := number % 2),
            peak=(abs(side - rng.uniform(0.04, 0.6)), rng.uniform(-0.2, 0.4)),
            spin=rng.uniform(5, 11),
            colour=_COLOURS[number % len(_COLOURS)],
        )
        for number in range(PIECES)
    ]


def draw_confetti(canvas: Canvas, elapsed: float) -> None:
    area = canvas.area
    for delay, start, (peak_x, peak_y), spin, colour in _pieces():
        if (age := elapsed - delay) > 0:
            thrown = 1 - math.exp(-4 * age)
            x = start + (peak_x - start) * thrown + 0.012 * math.sin(age * spin / 3)
            y = 1 + (peak_y - 1) * thrown + FALL * age
            if y < 1.02:
                angle = 180 * (round(age * spin) % TURNS) // TURNS
                canvas.vector(_PETAL.format(angle, colour), (x * area.w, y * area.h), 26)
