"""A drawing that is listed once, and repeated for as long as what it shows stays the same."""

from collections.abc import Callable

from game.ui.engine.paint.cache import STORE
from game.ui.engine.paint.canvas import Blit, Canvas, Recorder


class CachedDrawing:
    def __init__(self) -> None:
        self._subject: object = None
        self._blits: list[Blit] = []

    def draw(self, canvas: Canvas, subject: object, paint: Callable[[Canvas], None]) -> None:
        if (subject := (subject, canvas.measures)) != self._subject:
            recorder, postponed = Recorder(canvas), STORE.postponed
            paint(recorder)
            self._blits = recorder.blits
            self._subject = subject if STORE.postponed == postponed else None
        canvas.repeat(self._blits)
