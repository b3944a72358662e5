"""Where everything is in the clearing."""

import math
from typing import NamedTuple

from pygame import FRect

from game.ui.engine.geometry import inset
from game.ui.engine.paint.canvas import Point, square

HEARTH = 0.36, 0.52
"""As shares of the painting's width and height, and so of the window's."""
COLUMN_WIDTH = 384
NAME_WIDTH = 244
BUTTON_HEIGHT = 50
MARGIN = 20


class SeatPlace(NamedTuple):
    portrait: FRect
    log: FRect
    label: FRect
    """For a name and a note, or an empty seat's button."""
    speech: FRect


class LobbyLayout:
    def __init__(self, area: FRect) -> None:
        self._stretch = area.w / 1280, area.h / 720
        zoom = max(self._stretch)
        self._hearth: Point = area.w * HEARTH[0], area.h * HEARTH[1]
        x, y = self._hearth

        width, height = 1280 * zoom, 720 * zoom
        self.painting = FRect(x - width * HEARTH[0], y - height * HEARTH[1], width, height)
        self.flame = FRect(0, 0, 124 * zoom, 155 * zoom).move_to(midbottom=self._hearth)
        self.fireflies = FRect(0, 0, 800 * zoom, 480 * zoom).move_to(center=self._hearth)

        spare = min(area.w - 1280, 1280) / 6
        self.column = FRect(0, 0, COLUMN_WIDTH, area.h - 2 * MARGIN)
        self.column.midright = area.right - MARGIN - spare, area.centery
        left = FRect(MARGIN, 0, self.column.x - 2 * MARGIN, area.h)
        self.heading = FRect(left.x + 4, 14, left.w - 4, 76)
        self.visitors = FRect(left.right - 124, MARGIN, 124, 40)
        self.foot = FRect(left.x, area.bottom - MARGIN - BUTTON_HEIGHT, left.w, BUTTON_HEIGHT)
        self.status = inset(self.foot, left=370)

    def seats(self, count: int) -> list[SeatPlace]:
        """Clockwise, from the front left."""
        return [self._seat(math.tau * (seat + 0.5) / count) for seat in range(count)]

    def _seat(self, angle: float) -> SeatPlace:
        wider, taller = self._stretch
        x = self._hearth[0] - 326 * min(wider, 1.35) * math.sin(angle)
        y = self._hearth[1] - 36 + 182 * min(taller, 1.35) * math.cos(angle)
        portrait = square((x, y), 104)
        log = FRect(0, 0, 172, 86).move_to(midtop=(x - 5, portrait.bottom - 36))
        label = FRect(0, 0, NAME_WIDTH, 52).move_to(midtop=(x, log.bottom - 14))
        speech = FRect(0, 0, 196, 48).move_to(midbottom=(x, portrait.top - 6))
        return SeatPlace(portrait, log, label, speech)
