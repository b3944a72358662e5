"""Fireflies, which wander round the edge of the clearing."""

import math

from pygame import FRect

from game.ui.engine.paint.canvas import Canvas

COUNT = 14
_GLOW = (
    '<circle cx="50" cy="50" r="48" fill="#e8f27a" fill-opacity="0.1"/>'
    '<circle cx="50" cy="50" r="28" fill="#e8f27a" fill-opacity="0.25"/>'
    '<circle cx="50" cy="50" r="12" fill="#fdffd0"/>'
)
_GOLDEN_ANGLE = 2.4
"""Steps of it spread any number of things evenly, with no pattern to see."""


def draw_fireflies(ring: FRect, canvas: Canvas, frame: int) -> None:
    for number in range(COUNT):
        angle, time = number * _GOLDEN_ANGLE, frame / (22 + number) + number
        size = 2 * round(5 + 5 * math.sin(3 * time))
        if size > 4:
            x = ring.centerx + ring.w / 2 * math.cos(angle) + 30 * math.sin(time)
            y = ring.centery + ring.h / 2 * math.sin(angle) + 18 * math.cos(1.3 * time)
            canvas.vector(_GLOW, (x, y), size)
