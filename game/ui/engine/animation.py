"""Cards that glide and flip from wherever they are to wherever the layout now has them."""

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

from game.ui.engine import moment
from game.ui.engine.audio import Sound
from game.ui.engine.moment import Moment, draw_moment
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.placement import Placement
from game.ui.engine.sprite import Pause, Sprite

FEW = 2


@dataclass(frozen=True)
class Flight:
    """Something that is only seen on its way."""

    start: Placement
    end: Placement
    delay: float = 0
    pause: Pause | None = None


@dataclass(frozen=True)
class EventAnimation:
    """How an event is shown, beyond what the change of layout already says."""

    hold: float = 0
    """Seconds until the next event."""
    entrances: Mapping[Hashable, Placement] = field(default_factory=dict)
    delays: Mapping[Hashable, float] = field(default_factory=dict)
    flights: tuple[Flight, ...] = ()
    sound: Sound | None = None
    pauses: Mapping[Hashable, Pause] = field(default_factory=dict)
    moment: Moment | None = None


class Animator:
    def __init__(self) -> None:
        self.still = False
        """For reduced motion: nothing travels, but cards are still held up to be read."""
        self._sprites: dict[Hashable, Sprite] = {}
        self._active: list[Sprite] = []
        """The few of those that are moving or held, and so need a look in every frame."""
        self._flights: list[Sprite] = []
        self._moment: Moment | None = None
        self._moment_elapsed = 0.0
        self._changes = 0
        """Counts those to what lies on the table."""

    @property
    def moving(self) -> bool:
        return self.flying or any(sprite.moving for sprite in self._active)

    @property
    def flying(self) -> bool:
        in_the_air = any(sprite.airborne for sprite in self._active)
        return in_the_air or bool(self._flights or self._moment)

    def arrange(
        self, placements: Mapping[Hashable, Placement], animation: EventAnimation | None = None
    ) -> None:
        animation = animation or EventAnimation()
        before, self._sprites = self._sprites, {}
        self._changes += 1
        for key, placement in placements.items():
            old, pause = before.get(key), animation.pauses.get(key)
            if old and not pause and old.redirect(placement):
                self._sprites[key] = old
                continue
            start = old.now() if old else animation.entrances.get(key, placement)
            sprite = Sprite(start, placement, animation.delays.get(key, 0), pause, self.still)
            sprite.painter = old.painter if old else sprite.painter
            self._sprites[key] = sprite
        self._active = [s for s in self._sprites.values() if s.moving or s.end.held]
        for flight in animation.flights:
            sprite = Sprite(flight.start, flight.end, flight.delay, flight.pause, self.still)
            # A card that flies off the table keeps its look until its new one is ready.
            left = (s.painter for s in before.values() if s.end.rect == flight.start.rect)
            sprite.painter.picture = next((painter.picture for painter in left), None)
            self._flights += [sprite] * sprite.moving
        if animation.moment:
            self._moment, self._moment_elapsed = animation.moment, 0

    def placement_of(self, key: Hashable) -> Placement | None:
        return self._sprites[key].now() if key in self._sprites else None

    def update(self, seconds: float) -> bool:
        """Returns whether the last thing that was moving has come to rest."""
        was_moving = False
        for sprite in self._active:
            if sprite.moving:
                was_moving, was_airborne = True, sprite.airborne
                sprite.advance(seconds)
                self._changes += sprite.started and not (was_airborne and sprite.airborne)
        for sprite in self._flights:
            sprite.advance(seconds)
        self._flights = [sprite for sprite in self._flights if sprite.moving]
        self._active = [s for s in self._active if s.moving or s.end.held]
        moving = [*self._flights, *(s for s in self._active if s.moving and s.started)]
        for sprite in moving:
            sprite.painter.alone = len(moving) <= FEW
        self._moment_elapsed += seconds
        if self._moment_elapsed >= moment.SECONDS:
            self._moment = None
        return was_moving and not self.moving

    def finish(self) -> None:
        self.update(math.inf)

    def draw(self, canvas: Canvas, layers: range = range(100)) -> None:
        """The cards that lie on the table."""
        canvas.changing(lambda: self._changes, lambda on: self._draw_on_the_table(on, layers))

    def _draw_on_the_table(self, canvas: Canvas, layers: range) -> None:
        resting = [s for s in self._sprites.values() if s.end.layer in layers and not s.airborne]
        for sprite in sorted(resting, key=lambda sprite: sprite.end.layer):
            sprite.draw(canvas)

    def draw_airborne(self, canvas: Canvas) -> None:
        for sprite in self._flights:
            sprite.draw(canvas)
        for sprite in self._active:
            if sprite.airborne:
                sprite.draw(canvas)
        if self._moment:
            draw_moment(canvas, self._moment, self._moment_elapsed, self.still)
