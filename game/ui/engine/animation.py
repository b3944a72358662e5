"""Cards that glide and flip from wherever they are to wherever the layout now has them."""

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace

import pygame
from pygame import FRect, Surface

from game.ui.engine.audio import Sound
from game.ui.engine.paint.cached_drawing import CachedDrawing
from game.ui.engine.paint.canvas import Canvas, Face, Point

FLIP_SECONDS = 0.4
SHORTEST_SECONDS = 0.1
LONGEST_SECONDS = 0.5
UNITS_PER_SECOND = 900
MOST_ENLARGEMENT = 1.15
ARC = 0.1
"""How high a flight rises, as a share of its length."""


@dataclass(frozen=True)
class Placement:
    rect: FRect
    face: Face
    glow: str | None = None
    layer: int = 0
    card: bool = True
    """A card casts a card's shadow. Tokens have other shapes."""
    held: bool = False
    """Under the pointer's drag, so it follows at once and passes over everything."""


@dataclass(frozen=True)
class Flight:
    """Something that is only seen on its way."""

    start: Placement
    end: Placement
    delay: float = 0
    then: "Flight | None" = None


@dataclass(frozen=True)
class EventAnimation:
    """How an event is shown, beyond what the change of layout already says."""

    hold: float = 0
    """Seconds until the next event."""
    entrances: Mapping[Hashable, Placement] = field(default_factory=dict)
    delays: Mapping[Hashable, float] = field(default_factory=dict)
    flights: tuple[Flight, ...] = ()
    sound: Sound | None = None


def ease(progress: float) -> float:
    progress = min(max(progress, 0), 1)
    return progress * progress * (3 - 2 * progress)


class Sprite:
    def __init__(self, start: Placement, end: Placement, delay: float = 0) -> None:
        start = end if end.held else start
        self.start, self.end = start, end
        self._distance = math.dist(start.rect.center, end.rect.center)
        self._flips = start.face.side != end.face.side
        travel = min(SHORTEST_SECONDS + self._distance / UNITS_PER_SECOND, LONGEST_SECONDS)
        self._duration = max(travel, FLIP_SECONDS if self._flips else 0)
        self._at_rest = CachedDrawing()
        self.picture: Surface | None = None
        """The last one drawn, which stands in while a new face is being painted."""
        self.elapsed = -delay if self._flips or start.rect != end.rect else math.inf

    @property
    def moving(self) -> bool:
        return self.elapsed < self._duration

    @property
    def airborne(self) -> bool:
        under_way = self.moving and self.elapsed >= 0
        return self.end.held or (under_way and (self._flips or self._distance > 30))

    def now(self) -> Placement:
        if not self.moving:
            return self.end
        share = ease(self.elapsed / self._duration)
        rect = FRect(
            [a + (b - a) * share for a, b in zip(self.start.rect, self.end.rect, strict=True)]
        )
        rect.y -= math.sin(share * math.pi) * min(self._distance * ARC, max(0, rect.y))
        face = self.start.face if self._flips and share < 0.5 else self.end.face
        return replace(
            self.end, rect=rect, face=face, glow=None if self.airborne else self.end.glow
        )

    def draw(self, canvas: Canvas) -> None:
        if self.moving:
            self._paint(canvas)
        else:
            self._at_rest.draw(canvas, self.end, self._paint)

    def _painted_size(self) -> Point:
        """One size for a whole flight, or every frame would paint the face afresh."""
        start, end = self.start.rect, self.end.rect
        return start.size if self.moving and start.h > end.h * MOST_ENLARGEMENT else end.size

    def _paint(self, canvas: Canvas) -> None:
        placement = self.now()
        rect, face = placement.rect, placement.face
        size = self._painted_size()
        stand_in = self.picture
        if stand_in and stand_in.height * MOST_ENLARGEMENT < canvas.pixels(rect).h:
            picture: Surface | None = canvas.render(face, size)  # A late frame beats a blur.
        else:
            picture = canvas.render_soon(face, size) or stand_in
        self.picture = picture
        if self._flips and face is not self.end.face:
            canvas.render_soon(self.end.face, size)
        if picture is None:
            return
        if not self.airborne:
            if placement.glow:
                canvas.halo(rect.inflate(6, 6), placement.glow, 7, hollow=True)
                canvas.box(rect.inflate(6, 6), placement.glow, 10)
            elif placement.card:
                canvas.shadow(rect)
        elif self._flips:
            turn = ease(self.elapsed / self._duration) * math.pi
            rect = rect.inflate(rect.w * (abs(math.cos(turn)) - 1), rect.h * 0.08 * math.sin(turn))
        at = canvas.pixels(rect)
        if at.size != picture.size:
            picture = pygame.transform.smoothscale(picture, at.size)
        canvas.put(picture, at.x, at.y)


class Animator:
    def __init__(self) -> None:
        self._sprites: dict[Hashable, Sprite] = {}
        self._flights: list[tuple[Sprite, Flight | None]] = []

    @property
    def moving(self) -> bool:
        return bool(self._flights) or any(sprite.moving for sprite in self._sprites.values())

    @property
    def flying(self) -> bool:
        return bool(self._flights) or any(sprite.airborne for sprite in self._sprites.values())

    def arrange(
        self, placements: Mapping[Hashable, Placement], animation: EventAnimation | None = None
    ) -> None:
        animation = animation or EventAnimation()
        before, self._sprites = self._sprites, {}
        for key, placement in placements.items():
            sprite = before.get(key)
            if sprite and (sprite.end.rect, sprite.end.face.side) == (
                placement.rect,
                placement.face.side,
            ):
                sprite.end = placement
            else:
                start = sprite.now() if sprite else animation.entrances.get(key, placement)
                picture = sprite.picture if sprite else None
                sprite = Sprite(start, placement, animation.delays.get(key, 0))
                sprite.picture = picture
            self._sprites[key] = sprite
        for flight in animation.flights:
            # A card that flies off the table keeps its look until its new one is ready.
            left = (s.picture for s in before.values() if s.end.rect == flight.start.rect)
            self._launch(flight, next(left, None))

    def placement_of(self, key: Hashable) -> Placement | None:
        return self._sprites[key].now() if key in self._sprites else None

    def _launch(self, flight: Flight, picture: Surface | None = None) -> None:
        sprite = Sprite(flight.start, flight.end, flight.delay)
        sprite.picture = picture
        self._flights.append((sprite, flight.then))

    def update(self, seconds: float) -> bool:
        """Returns whether anything has changed that is not in the air."""
        moved = False
        for sprite in self._sprites.values():
            if sprite.moving:
                was_airborne = sprite.airborne
                sprite.elapsed += seconds
                moved |= not (was_airborne and sprite.airborne) and sprite.elapsed >= 0
        flights, self._flights = self._flights, []
        for sprite, then in flights:
            sprite.elapsed += seconds
            if sprite.moving:
                self._flights.append((sprite, then))
            elif then and seconds < math.inf:
                self._launch(then, sprite.picture)
        return moved

    def finish(self) -> None:
        self.update(math.inf)

    def draw(self, canvas: Canvas, layers: range = range(100)) -> None:
        """The cards that lie on the table."""
        resting = [s for s in self._sprites.values() if not s.airborne and s.end.layer in layers]
        for sprite in sorted(resting, key=lambda sprite: sprite.end.layer):
            sprite.draw(canvas)

    def draw_airborne(self, canvas: Canvas) -> None:
        for sprite, _ in self._flights:
            sprite.draw(canvas)
        for sprite in self._sprites.values():
            if sprite.airborne:
                sprite.draw(canvas)
