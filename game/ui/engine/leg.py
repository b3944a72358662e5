"""One stretch of a card's way: it lifts, leans into its flight, overshoots a little and settles."""

import math
from dataclasses import replace

from pygame import FRect, Vector2

from game.ui.engine.paint.canvas import Point
from game.ui.engine.placement import Placement

FLIP_SECONDS = 0.4
SHORTEST_SECONDS = 0.12
LONGEST_SECONDS = 0.5
UNITS_PER_SECOND = 900
MOST_ENLARGEMENT = 1.15
SLIDE = 30
"""Up to so far, a card slides along the table and does not leave it."""
ARC = 0.1
"""How high a flight rises, as a share of its length."""
NEARNESS = 0.08
"""How much larger a card looks at the top of its flight."""
MOST_LEAN = 9
UNITS_PER_DEGREE = 30
MOST_OVERSHOOT = 5
LANDING = 0.78
"""The share of a flight's time after which the card is down, and only settles."""


def ease(progress: float) -> float:
    progress = min(max(progress, 0), 1)
    return progress * progress * (3 - 2 * progress)


class Leg:
    def __init__(self, start: Placement, end: Placement, seconds: float | None = None) -> None:
        self.start, self.end = start, end
        self._way = Vector2(end.rect.center) - start.rect.center
        distance = self._way.length()
        self.flips = start.face.side != end.face.side
        self.flies = self.flips or distance > SLIDE
        travel = min(SHORTEST_SECONDS + distance / UNITS_PER_SECOND, LONGEST_SECONDS)
        self.seconds = max(travel, FLIP_SECONDS * self.flips) if seconds is None else seconds

    def travelled(self, elapsed: float) -> float:
        """From 0 to 1."""
        return ease(elapsed / (self.seconds * (LANDING if self.flies else 1)))

    def lift(self, elapsed: float) -> float:
        """From 0, on the table, to 1."""
        share = self.travelled(elapsed)
        return 2 * math.sqrt(share * (1 - share)) * self.flies

    def at(self, elapsed: float) -> Placement:
        share, start, end = self.travelled(elapsed), self.start, self.end
        rect = FRect([a + (b - a) * share for a, b in zip(start.rect, end.rect, strict=True)])
        tilt = start.tilt + (end.tilt - start.tilt) * share
        if self.flies:
            distance, height = self._way.length(), math.sin(share * math.pi)
            overshoot = self._overshoot(elapsed)
            rect.y -= height * min(distance * ARC, max(0, rect.y))
            rect.move_ip(self._way * overshoot * min(0.04, MOST_OVERSHOOT / max(1, distance)))
            rect.inflate_ip(rect.w * NEARNESS * height, rect.h * NEARNESS * height)
            lean = min(max(self._way.x / UNITS_PER_DEGREE, -MOST_LEAN), MOST_LEAN)
            tilt += lean * (height - overshoot / 5) * end.card
        face = start.face if self._shows_start(share) else end.face
        return replace(end, rect=rect, face=face, tilt=tilt)

    def painted_size(self, elapsed: float) -> Point:
        """That of one end or the other, or every frame would paint the face afresh."""
        share, start, end = self.travelled(elapsed), self.start.rect, self.end.rect
        if self.flips:
            return start.size if start.h > end.h * MOST_ENLARGEMENT else end.size
        return start.size if self._shows_start(share) else end.size

    def _shows_start(self, share: float) -> bool:
        """A card that shrinks keeps its large face until its small one would be sharp."""
        if self.flips:
            return share < 0.5
        start, end = self.start.rect.h, self.end.rect.h
        return (start + (end - start) * share) * (1 + NEARNESS) > end * MOST_ENLARGEMENT

    def _overshoot(self, elapsed: float) -> float:
        """It swells to 1 at the landing, and dies away."""
        from_landing = abs(elapsed / self.seconds - LANDING) / (1 - LANDING)
        return 1 - ease(from_landing)
