"""One card or token, at rest or on its way from one placement to another."""

import math
from dataclasses import dataclass, replace

from game.ui.engine.leg import Leg
from game.ui.engine.leg import ease as ease
from game.ui.engine.paint.cached_drawing import CachedDrawing
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.placement import Placement
from game.ui.engine.sprite_painter import SpritePainter

HELD_LIFT = 0.7


@dataclass(frozen=True)
class Pause:
    """A card is held up here on its way, to be read."""

    placement: Placement
    seconds: float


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
        self._held_up = pause and pause.placement
        if pause:
            shown = pause.placement
            stay = Leg(shown, shown, pause.seconds)
            self._legs = [stay] if still else [Leg(start, shown), stay, Leg(shown, end)]
        elif not (still or end.held) and not _same_place(start, end):
            self._legs = [Leg(start, end)]
        self._elapsed = -delay
        self._at_rest = CachedDrawing()
        self.painter = SpritePainter()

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
        if leg.end is self._held_up:
            return True
        return (leg.flies or leg.start is self._held_up) and leg.travelled(self._elapsed) < 1

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._legs and self._elapsed >= self._legs[0].seconds:
            self._elapsed -= self._legs.pop(0).seconds

    def redirect(self, end: Placement) -> bool:
        """Returns whether it can end there without setting out afresh."""
        if self._legs and self._legs[0].end is self._held_up:
            if self._legs[-1].end is not self._held_up:
                self._legs[-1] = Leg(self._legs[-1].start, end)
        elif not _same_place(self.end, end):
            return False
        self.end = end
        return True

    def now(self) -> Placement:
        if not self._legs:
            return self.end
        leg = self._legs[0]
        placement = leg.at(self._elapsed)
        if self.airborne or not self.started:
            return placement
        # Its marks may have changed on the way.
        face = self.end.face if placement.face is leg.end.face else placement.face
        return replace(self.end, rect=placement.rect, tilt=placement.tilt, face=face)

    def draw(self, canvas: Canvas) -> None:
        if not self._legs:
            self._draw_at_rest(canvas, self.end, HELD_LIFT * self.end.held)
            return
        leg = self._legs[0]
        if not self.started:
            self._draw_at_rest(canvas, leg.start, 0)
        elif leg.start is leg.end:
            self._draw_at_rest(canvas, leg.end, HELD_LIFT)
        elif self.airborne:
            self._draw_in_the_air(canvas, leg)
        else:
            size = leg.painted_size(self._elapsed)
            self.painter.on_the_table(canvas, self.now(), size, leg.end.rect.size)

    def _draw_at_rest(self, canvas: Canvas, placement: Placement, lift: float) -> None:
        self._at_rest.draw(
            canvas, (placement, lift), lambda on: self.painter.at_rest(on, placement, lift)
        )

    def _draw_in_the_air(self, canvas: Canvas, leg: Leg) -> None:
        placement, size = leg.at(self._elapsed), leg.painted_size(self._elapsed)
        share = leg.travelled(self._elapsed)
        if leg.flips:
            canvas.render_soon(leg.end.face, size)
            narrowing = placement.rect.w * (abs(math.cos(share * math.pi)) - 1)
            placement = replace(placement, rect=placement.rect.inflate(narrowing, 0))
        held = share * (leg.end is self._held_up)
        held += (1 - share) * (leg.start is self._held_up or leg.start.held)
        lift = max(leg.lift(self._elapsed), HELD_LIFT * held)
        self.painter.in_the_air(canvas, placement, size, lift)


def _same_place(one: Placement, other: Placement) -> bool:
    return (one.rect, one.tilt, one.face.side) == (other.rect, other.tilt, other.face.side)
