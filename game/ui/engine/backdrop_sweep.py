"""A backdrop that stays up while the next is painted, and then gives way to it from the top."""

from collections.abc import Callable, Hashable
from itertools import pairwise

from pygame import Rect, Surface

from game.ui.engine.paint.cache import STORE
from game.ui.engine.paint.canvas import Canvas

SECONDS = 1.6
BANDS = 90
SOFT_BANDS = 12
"""How many are part old and part new at a time."""


class BackdropSweep:
    def __init__(self) -> None:
        self._owner: Hashable = None
        self._old: Surface | None = None
        self._new: Surface | None = None
        self._started = 0.0

    def draw(
        self,
        canvas: Canvas,
        owner: Hashable,
        painted: Callable[[], Surface],
        clock: float,
        at_once: bool,
    ) -> None:
        """One owner's backdrop never stands in for another's."""
        if owner != self._owner:
            self._owner, self._old, self._new = owner, None, None
        if self._old is None or at_once:
            wanted = STORE.unless_late(painted)
            if wanted is None and self._new is None:
                STORE.gaps += 1
            if wanted is not None and wanted is not self._new:
                self._old, self._new, self._started = self._new, wanted, clock
        if at_once or clock >= self._started + SECONDS:
            if self._old is not None:
                STORE.postponed += 1  # A third may have been waiting for this sweep to end.
            self._old = None
        if self._new is not None:
            self._draw_bands(canvas, self._new, (clock - self._started) / SECONDS)

    def _draw_bands(self, canvas: Canvas, new: Surface, share: float) -> None:
        if self._old is None:
            canvas.put(new, 0, 0)
            return
        STORE.postponed += 1
        front = int(share * (BANDS + SOFT_BANDS))
        edges = (new.height * number // BANDS for number in range(BANDS + 1))
        for number, (top, bottom) in enumerate(pairwise(edges)):
            band = Rect(0, top, new.width, bottom - top)
            opacity = (front - number) / (SOFT_BANDS + 1)
            canvas.put(new if opacity >= 1 else self._old, 0, top, band)
            if 0 < opacity < 1:
                faint = new.subsurface(band)
                faint.set_alpha(round(255 * opacity))
                canvas.put(faint, 0, top)
