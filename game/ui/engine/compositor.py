"""Keeps a window's pixels in step with the scenes, touching as few as it can.

A frame is first a few layers of blits. Only where they differ from the last is anything painted.
"""

import math
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Rect, Surface

from game.ui.engine import layers
from game.ui.engine.backdrop_sweep import BackdropSweep
from game.ui.engine.layers import Layer
from game.ui.engine.paint import theme
from game.ui.engine.paint.cache import STORE
from game.ui.engine.paint.canvas import Canvas, Recorder, bands
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack

FRAME_SECONDS = 0.002
"""How much rendering a frame may do. After that, what is missing waits for the next."""
WAITED_FOR_SECONDS = 0.008
"""The same, while a player waits for a new scene or for the answer to a press."""
PAINT_SECONDS = 0.012
"""After so long, the rest of a large patch is left for the next frame."""
BAND_PIXELS = 400_000


@dataclass
class _Slot:
    """A place among the layers for what changes while the scene around it does not."""

    version: Callable[[], Hashable]
    draw: Callable[[Canvas], None]
    clip: Rect | None
    kept: tuple[Hashable, Layer] | None = None

    def layer(self, canvas: Canvas) -> Layer:
        version = self.version()
        if self.kept and self.kept[0] == version:
            return self.kept[1]
        recorder, postponed = Recorder(canvas), STORE.postponed
        recorder.clip = self.clip
        self.draw(recorder)
        layer = Layer(recorder.blits)
        self.kept = (version, layer) if STORE.postponed == postponed else None
        return layer


class _SceneRecorder(Recorder):
    def __init__(self, canvas: Canvas, stack: SceneStack, sweep: BackdropSweep) -> None:
        super().__init__(canvas)
        self._stack, self._sweep = stack, sweep
        self.parts: list[Layer | _Slot] = []

    def changing(self, version: Callable[[], Hashable], draw: Callable[[Canvas], None]) -> None:
        self.end_layer()
        self.parts.append(_Slot(version, draw, self.clip))

    def living(self, frame: int, draw: Callable[[Canvas, int], None]) -> None:
        def draw_what_is_ready(canvas: Canvas) -> None:
            STORE.unless_late(lambda: draw(canvas, self._stack.life_frame))

        self.changing(lambda: self._stack.life_frame, draw_what_is_ready)

    def gradual_backdrop(self, key: Hashable, paint: Callable[[Canvas], None]) -> None:
        stack, painted = self._stack, partial(self.painted_backdrop, key, paint)
        owner = stack.bottom, self.surface.size, self.measures

        def sweep(canvas: Canvas) -> None:
            self._sweep.draw(canvas, owner, painted, stack.clock, stack.reduced_motion)

        # Until a sweep is over it counts as postponed, and so is drawn in every frame.
        self.changing(lambda: None, sweep)

    def end_layer(self) -> None:
        self.parts.append(Layer(self.blits))
        self.blits = []


class Compositor:
    def __init__(self) -> None:
        self._parts: list[Layer | _Slot] = []
        """All that is not in the air."""
        self._complete = False
        self._sweep = BackdropSweep()
        self._shown: list[Layer] = []
        self._shown_scene: Scene | None = None
        """The last that was shown with nothing missing."""
        self._size = (0, 0)
        self._unpainted: list[Rect] = []

    def refresh(self, stack: SceneStack, canvas: Canvas, hurried: bool = True) -> list[Rect]:
        """Returns the patches that it painted. A frame with gaps in it is not shown."""
        waited_for = stack.pressed_place or stack.top is not self._shown_scene
        seconds = WAITED_FOR_SECONDS if waited_for else FRAME_SECONDS
        STORE.begin_frame(seconds if hurried else math.inf)
        pressed = _pressed_look(canvas, stack.pressed_place) if stack.pressed_place else None
        stack.pressed_place = None
        frame = self._list(stack, canvas)
        if not STORE.gaps:
            self._shown_scene = self._shown_scene if STORE.postponed else stack.top
            self._show(frame, canvas.surface)
        elif pressed and canvas.surface.size == self._size:
            self._show([*self._shown, pressed], canvas.surface)
        if canvas.surface.size != self._size:
            return []
        return self._paint(canvas.surface, PAINT_SECONDS if hurried else math.inf)

    def repaint(self) -> None:
        """For a surface that has lost its pixels."""
        self._unpainted = bands(Rect((0, 0), self._size), BAND_PIXELS)

    def snapshot(self) -> Surface | None:
        """What was last shown, at its own size. The next frame is painted whole."""
        if not self._shown:
            return None
        surface = Surface(self._size)
        layers.paint(surface, self._shown, surface.get_rect())
        self._size = (0, 0)
        return surface

    def _list(self, stack: SceneStack, canvas: Canvas) -> list[Layer]:
        if stack.dirty or not self._complete:
            self._complete = False
            still = _SceneRecorder(canvas, stack, self._sweep)
            stack.draw_still(still)
            still.end_layer()
            self._parts, self._complete = still.parts, not STORE.postponed
        stack.top.draw_flying(flying := Recorder(canvas))
        # From the top down, so that cards are rendered before the ground has used up the time.
        parts = reversed(self._parts)
        listed = [part if isinstance(part, Layer) else part.layer(canvas) for part in parts]
        return [*reversed(listed), Layer(flying.blits)]

    def _show(self, frame: list[Layer], surface: Surface) -> None:
        before, self._shown = self._shown, frame
        if surface.size != self._size:
            self._size = surface.size
            self.repaint()
            return
        self._unpainted += [
            band
            for patch in layers.changes(before, frame)
            for band in bands(patch.clip(surface.get_rect()), BAND_PIXELS)
            if not any(waiting.contains(band) for waiting in self._unpainted)
        ]

    def _paint(self, surface: Surface, seconds: float) -> list[Rect]:
        painted: list[Rect] = []
        deadline = time.perf_counter() + seconds
        while self._unpainted and not (painted and time.perf_counter() > deadline):
            painted.append(self._unpainted.pop(0))
            layers.paint(surface, self._shown, painted[-1])
        STORE.postponed += len(self._unpainted)
        return painted


def _pressed_look(canvas: Canvas, place: FRect) -> Layer:
    """Laid over the last frame, if what a press leads to is not ready at once."""
    recorder = Recorder(canvas)
    recorder.box(place, theme.faded(theme.SHADE, 0.22), min(11, place.h / 4))
    return Layer(recorder.blits)
