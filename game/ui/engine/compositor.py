"""Keeps a window's pixels in step with the scenes, touching as few as it can.

A frame is first a few layers of blits. Only where they differ from the last is anything painted.
"""

import math
import time

from pygame import FRect, Rect, Surface

from game.ui.engine import layers
from game.ui.engine.frame_lister import FrameLister
from game.ui.engine.layers import Layer
from game.ui.engine.paint import theme
from game.ui.engine.paint.cache import STORE
from game.ui.engine.paint.canvas import Canvas, Recorder, bands
from game.ui.engine.scene_stack import SceneStack

PAINT_SECONDS = 0.007
"""After so long, the rest of a large patch is left for the next frame."""
BAND_PIXELS = 400_000


class Compositor:
    def __init__(self) -> None:
        self._lister = FrameLister()
        self._shown: list[Layer] = []
        self._size = (0, 0)
        self._unpainted: list[Rect] = []
        self._pressed_look: list[Layer] = []

    def refresh(
        self, stack: SceneStack, canvas: Canvas, hurried: bool = True, used: float = 0
    ) -> list[Rect]:
        """Returns the patches that it painted. `used` is the time that the frame has taken."""
        frame, surface = (
            self._lister.frame(stack, canvas, used if hurried else None),
            canvas.surface,
        )
        pressed, stack.pressed_place = stack.pressed_place, None
        if not (STORE.gaps or self._lister.behind):
            self._pressed_look = []
        elif pressed:
            self._pressed_look = [_pressed_look(canvas, pressed)]
        if not STORE.gaps:
            self._show([*frame, *self._pressed_look], surface)
        elif pressed and surface.size == self._size:
            self._show([*self._shown, *self._pressed_look], surface)
        if surface.size != self._size:
            return []
        return self._paint(surface, PAINT_SECONDS if hurried else math.inf)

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
    STORE.allow_what_is_needed(PAINT_SECONDS)
    recorder.box(place, theme.faded(theme.SHADE, 0.22), min(11, place.h / 4))
    return Layer(recorder.blits)
