"""One store for every rendered surface, bounded in memory and in the time that a frame gives it."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec, TypeVar

import pygame
from pygame import Surface

P = ParamSpec("P")
T = TypeVar("T")

Steps = Generator[None, None, Surface]

SCREENS_KEPT = 10
"""The memory budget, in window-sized surfaces."""
OPTIONAL_SHARE = 0.25
"""What can wait is begun only in this first part of a frame's time."""
FINISHING_SECONDS = 0.003
"""Time beyond a frame's for the pieces of what has been begun, or its work would be lost."""

_NOTHING = Surface((1, 1), pygame.SRCALPHA)


class SurfaceStore:
    """Until `begin_frame` is called it has no deadlines, which suits tools and tests."""

    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0
        self._budget = SCREENS_KEPT * 1920 * 1080
        self._loader = ThreadPoolExecutor(1, "pictures")
        self._loading: dict[Hashable, Future[Surface]] = {}
        self._missed_pictures = 0
        self._awaiting_pictures: set[Hashable] = set()
        """Not worth another try until a picture has been loaded."""
        self._depth = 0
        self._unfinished: dict[Hashable, Steps] = {}
        self._asked_for: dict[Hashable, Steps] = {}
        """Those of the unfinished that this frame has wanted. The others are given up."""
        self._allowed = math.inf
        self._spent = 0.0
        self.gaps = 0
        """How many things the frame lacks that it should not be shown without."""
        self.postponed = 0
        """How many things, in all, another frame would show better."""

    def fit_window(self, width: int, height: int) -> None:
        self._budget = SCREENS_KEPT * max(width * height, 1920 * 1080)

    @property
    def hurried(self) -> bool:
        return self._allowed < math.inf

    def begin_frame(self, seconds: float) -> None:
        """After so many seconds of rendering, what is missing waits for the next frame."""
        self._unfinished, self._asked_for = self._asked_for, {}
        self._allowed, self._spent, self.gaps, self.postponed = seconds, 0, 0, 0
        for key in [key for key, future in self._loading.items() if future.done()]:
            self._awaiting_pictures.clear()
            self._keep(key, self._loading.pop(key).result())
        if not self.hurried:
            self._awaiting_pictures.clear()

    def get(self, key: Hashable, render: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        if self._spent > self._allowed + FINISHING_SECONDS * bool(self._depth):
            return self._gap()
        if key in self._awaiting_pictures:
            self._missed_pictures += 1
            return self._gap()
        gaps, missed, postponed = self.gaps, self._missed_pictures, self.postponed
        with self._timed():
            surface = render()
        if (self.gaps, self.postponed) == (gaps, postponed):
            self._keep(key, surface)
        elif self._missed_pictures != missed:
            self._awaiting_pictures.add(key)
        return surface

    def load(self, key: Hashable, render: Callable[[], Surface]) -> Surface:
        """For decoding and scaling, which let go of the interpreter and so suit another thread."""
        if key in self._surfaces or not self.hurried:
            return self.get(key, render)
        self._missed_pictures += 1
        if key not in self._loading:
            self._loading[key] = self._loader.submit(render)
        return self._gap()

    def in_steps(self, key: Hashable, render: Callable[[], Steps]) -> Surface:
        """For what is too much for one frame. A step that meets a gap ends this frame's share."""
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        steps = self._asked_for[key] = self._unfinished.setdefault(key, render())
        gaps, missed = self.gaps, self._missed_pictures
        while key not in self._awaiting_pictures and self._spent <= self._allowed:
            try:
                with self._timed():
                    next(steps)
            except BaseException as end:
                del self._asked_for[key], self._unfinished[key]
                if not isinstance(end, StopIteration):
                    raise
                self._keep(key, end.value)
                return self._surfaces[key]
            if self._missed_pictures != missed:
                self._awaiting_pictures.add(key)
            elif self.gaps != gaps:
                break
        return self._gap()

    def if_ready(self, key: Hashable, render: Callable[[], Surface]) -> Surface | None:
        """For what can be a frame late without anyone noticing."""
        busy = not self._depth and self._spent > self._allowed * OPTIONAL_SHARE
        if busy and key not in self._surfaces:
            self.postponed += 1
            return None
        return self.unless_late(lambda: self.get(key, render))

    def unless_late(self, make: Callable[[], T]) -> T | None:
        """None if a part was missing, which then does not keep the frame from being shown."""
        gaps = self.gaps
        made = make()
        ready, self.gaps = self.gaps == gaps, gaps
        return made if ready else None

    @contextmanager
    def _timed(self) -> Iterator[None]:
        spent, started = self._spent, time.perf_counter()
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            self._spent = spent + time.perf_counter() - started

    def _gap(self) -> Surface:
        self.gaps += 1
        self.postponed += 1
        return _NOTHING

    def _keep(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self._pixels += surface.width * surface.height
        while self._pixels > self._budget and len(self._surfaces) > 1:
            _, oldest = self._surfaces.popitem(last=False)
            self._pixels -= oldest.width * oldest.height


STORE = SurfaceStore()


def stored(render: Callable[P, Surface]) -> Callable[P, Surface]:
    """Like functools.cache. Callers share the surface, so they must not draw on it."""

    @wraps(render)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
        return STORE.get((render, args, *kwargs.items()), lambda: render(*args, **kwargs))

    return cached
