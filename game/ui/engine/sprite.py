"""One card or token, at rest or on its way from one placement to another."""

import math
from dataclasses import dataclass, replace

import pygame
from pygame import FRect, Surface

from game.ui.engine.geometry import centred
from game.ui.engine.paint.cached_drawing import CachedDrawing
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.engine.placement import Placement, Tilted, draw_above, draw_beneath

FLIP_SECONDS = 0.4
SHORTEST_SECONDS = 0.1
LONGEST_SECONDS = 0.5
UNITS_PER_SECOND = 900
MOST_ENLARGEMENT = 1.15
ARC = 0.1
"""How high a flight rises, as a share of its length."""
SLIDE = 30
"""Up to so far, a card slides along the table and does not leave it."""


@dataclass(frozen=True)
class Pause:
    """A card is held up here on its way, to be read."""

    placement: Placement
    seconds: float


def ease(progress: float) -> float:
    progress = min(max(progress, 0), 1)
    return progress * progress * (3 - 2 * progress)


class Leg:
    """One stretch of a sprite's way."""

    def __init__(self, start: Placement, end: Placement, seconds: float | None = None) -> None:
        self.start, self.end = start, end
        self.distance = math.dist(start.rect.center, end.rect.center)
        self.flips = start.face.side != end.face.side
        travel = min(SHORTEST_SECONDS + self.distance / UNITS_PER_SECOND, LONGEST_SECONDS)
        self.seconds = max(travel, FLIP_SECONDS * self.flips) if seconds is None else seconds

    def at(self, elapsed: float) -> Placement:
        share, start, end = ease(elapsed / self.seconds), self.start, self.end
        rect = FRect([a + (b - a) * share for a, b in zip(start.rect, end.rect, strict=True)])
        rect.y -= math.sin(share * math.pi) * min(self.distance * ARC, max(0, rect.y))
        shrinks = start.rect.h > end.rect.h * MOST_ENLARGEMENT
        face = start.face if (share < 0.5 if self.flips else shrinks) else end.face
        return replace(end, rect=rect, face=face)

    @property
    def painted_size(self) -> Point:
        """One size for the whole leg, or every frame would paint the face afresh."""
        start, end = self.start.rect, self.end.rect
        return start.size if start.h > end.h * MOST_ENLARGEMENT else end.size


class Sprite:
    def __init__(
        self,
        start: Placement,
        end: Placement,
        delay: float = 0,
        pause: Pause | None = None,
        still: bool = False,
    ) -> None:
        """A sprite that is `still` makes its pause, but is not seen to travel."""
        self.end = end
        self._legs: list[Leg] = []
        if pause:
            shown = pause.placement
            stay = Leg(shown, shown, pause.seconds)
            self._legs = [stay] if still else [Leg(start, shown), stay, Leg(shown, end)]
        elif not (still or end.held) and not _same_place(start, end):
            self._legs = [Leg(start, end)]
        self._pauses = pause is not None
        self._elapsed = -delay
        self._at_rest = CachedDrawing()
        self.picture: Surface | None = None
        """The last one drawn, which stands in while a new face is being painted."""

    @property
    def moving(self) -> bool:
        return bool(self._legs)

    @property
    def started(self) -> bool:
        return self._elapsed >= 0

    @property
    def airborne(self) -> bool:
        if not (self._legs and self.started):
            return self.end.held
        leg = self._legs[0]
        return self._pauses or leg.flips or leg.distance > SLIDE

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._legs and self._elapsed >= self._legs[0].seconds:
            self._elapsed -= self._legs.pop(0).seconds

    def redirect(self, end: Placement) -> bool:
        """Returns whether it can end there without setting out afresh."""
        if self._pauses and len(self._legs) > 1:
            self._legs[-1] = Leg(self._legs[-1].start, end)
        elif not _same_place(self.end, end):
            return False
        self.end = end
        return True

    def now(self) -> Placement:
        if not self._legs:
            return self.end
        placement = self._legs[0].at(self._elapsed)
        return placement if self.airborne else replace(self.end, rect=placement.rect)

    def draw(self, canvas: Canvas) -> None:
        if self._legs:
            self._paint(canvas)
        else:
            self._at_rest.draw(canvas, self.end, self._paint)

    def _paint(self, canvas: Canvas) -> None:
        placement = self.now()
        if self.airborne:
            self._paint_in_the_air(canvas, placement)
        elif not (placement.tilt and self._paint_tilted(canvas, placement)):
            self._paint_flat(canvas, placement)

    def _paint_tilted(self, canvas: Canvas, placement: Placement) -> bool:
        tilted = Tilted.of(self.end)
        if picture := canvas.render_soon(tilted, tilted.bounds):
            canvas.blit_at(picture, centred(tilted.bounds, placement.rect))
        return picture is not None

    def _paint_flat(self, canvas: Canvas, placement: Placement) -> None:
        if picture := self._picture_for(canvas, placement):
            draw_beneath(canvas, placement.rect, placement)
            _stretch(canvas, picture, placement.rect)
            draw_above(canvas, placement.rect, placement)

    def _paint_in_the_air(self, canvas: Canvas, placement: Placement) -> None:
        picture, rect = self._picture_for(canvas, placement), placement.rect
        leg = self._legs[0] if self._legs else None
        if leg and leg.flips:
            canvas.render_soon(leg.end.face, leg.painted_size)
            turn = ease(self._elapsed / leg.seconds) * math.pi
            rect = rect.inflate(rect.w * (abs(math.cos(turn)) - 1), rect.h * 0.08 * math.sin(turn))
        elif leg and leg.start is leg.end:
            draw_beneath(canvas, rect, placement)
        if picture:
            _stretch(canvas, picture, rect)

    def _picture_for(self, canvas: Canvas, placement: Placement) -> Surface | None:
        size = self._legs[0].painted_size if self._legs else self.end.rect.size
        stand_in = self.picture
        if stand_in and stand_in.height * MOST_ENLARGEMENT < canvas.pixels(placement.rect).h:
            self.picture = canvas.render(placement.face, size)  # A late frame beats a blur.
        else:
            self.picture = canvas.render_soon(placement.face, size) or stand_in
        return self.picture


def _same_place(one: Placement, other: Placement) -> bool:
    return (one.rect, one.face.side) == (other.rect, other.face.side)


def _stretch(canvas: Canvas, picture: Surface, rect: FRect) -> None:
    at = canvas.pixels(rect)
    if at.size != picture.size:
        picture = pygame.transform.smoothscale(picture, at.size)
    canvas.put(picture, at.x, at.y)
