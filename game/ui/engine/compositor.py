"""Keeps a window's pixels in step with the scenes, touching as few as it can.

A frame is first a list of blits. Only where that list differs from the last is anything painted.
"""

from collections import Counter
from itertools import pairwise

from pygame import Rect, Surface

from game.ui.engine.paint.cache import FRAME_SECONDS, STORE
from game.ui.engine.paint.canvas import Blit, Canvas, Recorder
from game.ui.engine.scene_stack import SceneStack

MOST_PATCHES = 10


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Blit] = []
        self._size = (0, 0)
        self._stills: dict[int, list[Blit]] = {}
        """All that is not in the air, for each frame of life since anything else changed."""

    def refresh(self, stack: SceneStack, canvas: Canvas, seconds: float = FRAME_SECONDS) -> bool:
        """Returns whether any pixel has changed. A frame with gaps in it is not painted."""
        if stack.dirty or STORE.postponed:
            self._stills.clear()
        STORE.begin_frame(seconds)
        recorder, life_frame = Recorder(canvas), stack.life_frame if stack.top.shows_life else 0
        if life_frame not in self._stills:
            stack.draw_still(recorder)
            self._stills[life_frame], recorder.blits = recorder.blits, []
        stack.top.draw_flying(recorder)
        frame = self._stills[life_frame] + recorder.blits
        if STORE.gaps or (frame == self._shown and canvas.surface.size == self._size):
            return False
        resized = canvas.surface.size != self._size
        patches = [canvas.surface.get_rect()] if resized else _patches(self._shown, frame)
        self._shown, self._size = frame, canvas.surface.size
        _paint(canvas.surface, frame, patches)
        return True

    def snapshot(self) -> Surface | None:
        """What was last shown, at its own size. The next frame is painted whole."""
        if not self._shown:
            return None
        surface = Surface(self._size)
        _paint(surface, self._shown, [surface.get_rect()])
        self._size = (0, 0)
        return surface


def _patches(before: list[Blit], after: list[Blit]) -> list[Rect]:
    # Each is compared along with the one before it, so that a change of order counts too.
    old, new = (Counter(pairwise([None, *frame])).items() for frame in (before, after))
    patches: list[Rect] = []
    for rect in (Rect(blit.x, blit.y, blit.w, blit.h) for (_, blit), _ in old ^ new if blit):
        while (touched := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(touched))
        patches.append(rect)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]


def _paint(surface: Surface, frame: list[Blit], patches: list[Rect]) -> None:
    rects = [(blit.x, blit.y, blit.w, blit.h) for blit in frame]
    for patch in patches:
        surface.set_clip(patch)
        touched = (frame[index] for index in patch.collidelistall(rects))
        surface.blits([(blit.source, blit[1:3], blit[3:]) for blit in touched], doreturn=False)
    surface.set_clip(None)
