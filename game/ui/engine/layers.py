"""A frame as lists of blits, and how to bring a surface from one frame to the next."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import compress, count, zip_longest
from operator import ne

from pygame import Rect, Surface

from game.ui.engine.paint.canvas import Blit


class Layer:
    """A run of blits that change together, and so are compared apart from the others."""

    def __init__(self, blits: list[Blit]) -> None:
        self.blits = blits

    @cached_property
    def rects(self) -> list[Rect]:
        return [Rect(x, y, w, h) for _, x, y, _, _, w, h in self.blits]


def changes(before: Sequence[Layer], after: Sequence[Layer]) -> list[Rect]:
    """Patches that cover every pixel in which two frames may differ."""
    if len(before) != len(after):
        before, after = ([Layer([b for layer in f for b in layer.blits])] for f in (before, after))
    return merged(
        Rect(blit.x, blit.y, blit.w, blit.h)
        for old, new in zip(before, after, strict=True)
        if old is not new
        for blit in _differing(old.blits, new.blits)
    )


def merged(rects: Iterable[Rect]) -> list[Rect]:
    """Those that overlap are joined, so that no pixel is painted twice."""
    patches: list[Rect] = []
    for rect in filter(None, rects):
        while (touched := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(touched))
        patches.append(rect)
    return patches


def paint(surface: Surface, frame: Sequence[Layer], patch: Rect) -> None:
    touched = (layer.blits[i] for layer in frame for i in patch.collidelistall(layer.rects))
    surface.set_clip(patch)
    surface.blits([(blit[0], blit[1:3], blit[3:]) for blit in touched], doreturn=False)
    surface.set_clip(None)


def _differing(old: list[Blit], new: list[Blit]) -> set[Blit]:
    """The blits that only one list has, and those that may have changed places."""
    start = _common_start(old, new)
    end = _common_start(old[start:][::-1], new[start:][::-1])
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    both = set(old).intersection(new)
    differing = {*old, *new} - both
    for pair in zip_longest(filter(both.__contains__, old), filter(both.__contains__, new)):
        if pair[0] != pair[1]:
            differing.update(filter(None, pair))
    return differing


def _common_start(old: list[Blit], new: list[Blit]) -> int:
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
