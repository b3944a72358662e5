"""One store for every rendered surface, bounded in memory and in the time that a frame gives it."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import wraps
from typing import ParamSpec

import pygame
from pygame import Surface

P = ParamSpec("P")

SCREENS_KEPT = 10
"""The memory budget, in window-sized surfaces."""
FRAME_SECONDS = 0.006
"""How much rendering a frame may do. After that, what is missing waits for the next."""
BUSY_SECONDS = 0.0005

_NOTHING = Surface((1, 1), pygame.SRCALPHA)


class SurfaceStore:
    """Until `begin_frame` is called it has no deadlines, which suits tools and tests."""

    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0
        self._budget = SCREENS_KEPT * 1920 * 1080
        self._loader = ThreadPoolExecutor(1, "pictures")
        self._loading: dict[Hashable, Future[Surface]] = {}
        self._allowed = math.inf
        self._spent = 0.0
        self.gaps = 0
        """How many things the frame lacks that it should not be shown without."""
        self.postponed = 0
        """How many things, in all, another frame would show better."""

    def fit_window(self, width: int, height: int) -> None:
        self._budget = SCREENS_KEPT * max(width * height, 1920 * 1080)

    def begin_frame(self, seconds: float = FRAME_SECONDS) -> None:
        self._allowed, self._spent, self.gaps, self.postponed = seconds, 0, 0, 0
        for key in [key for key, future in self._loading.items() if future.done()]:
            self._keep(key, self._loading.pop(key).result())

    def get(self, key: Hashable, render: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        if self._spent > self._allowed:
            return self._gap()
        gaps, spent, started = self.gaps, self._spent, time.perf_counter()
        surface = render()
        if self.gaps == gaps:
            self._keep(key, surface)
            self._spent = spent + time.perf_counter() - started
        return surface

    def load(self, key: Hashable, render: Callable[[], Surface]) -> Surface:
        """For decoding and scaling, which let go of the interpreter and so suit another thread."""
        if key in self._surfaces or self._allowed == math.inf:
            return self.get(key, render)
        if key not in self._loading:
            self._loading[key] = self._loader.submit(render)
        return self._gap()

    def if_ready(self, key: Hashable, render: Callable[[], Surface]) -> Surface | None:
        """For what can be a frame late without anyone noticing."""
        gaps = self.gaps
        busy = self._spent > BUSY_SECONDS and self._allowed < math.inf
        surface = self._gap() if busy and key not in self._surfaces else self.get(key, render)
        ready, self.gaps = self.gaps == gaps, gaps
        return surface if ready else None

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
