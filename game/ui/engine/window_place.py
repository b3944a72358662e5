"""Where the window opens: where it last was, if that is still on a monitor."""

from collections.abc import Sequence
from typing import Annotated

import pygame
from msgspec import Meta, Struct
from msgspec.structs import replace
from pygame import Rect

from game.storage.local_state import read_local_state, write_local_state
from game.ui.engine import desktop

FILE = "window"
TITLE_BAR = 48
"""Room for one, since its real height is not known until the window is shown."""
GRIP = 12
"""As much of the title bar as has to be on a monitor, for the window to be dragged by."""
SETTLE_SECONDS = 0.5

Coordinate = Annotated[int, Meta(ge=-(2**15), lt=2**15)]
Length = Annotated[int, Meta(gt=0, lt=2**15)]


class WindowPlace(Struct, frozen=True):
    """The window's inside, when it is not maximised."""

    x: Coordinate
    y: Coordinate
    width: Length
    height: Length
    maximised: bool = False


def opening_place(areas: Sequence[Rect], layout: tuple[int, int]) -> WindowPlace:
    """`areas` are the usable parts of the monitors, the main one first."""
    last = read_local_state(FILE, WindowPlace)
    if last is None:
        free_area = below_title_bar(areas[0])
        return WindowPlace(
            *Rect((0, 0), _first_size(free_area, layout)).move_to(center=free_area.center)
        )
    rect = Rect(last.x, last.y, last.width, last.height)
    left, top, right, bottom = rect.left, rect.top - GRIP, rect.right - 1, rect.bottom - 1
    corners = [(x, y) for x in (left, right) for y in (top, bottom)]
    if all(any(area.collidepoint(corner) for area in areas) for corner in corners):
        return last
    free_area = below_title_bar(max(areas, key=lambda area: _overlap(area, rect)))
    fitted = rect.move_to(size=(min(rect.w, free_area.w), min(rect.h, free_area.h)))
    fitted = (
        fitted.clamp(free_area)
        if free_area.colliderect(rect)
        else fitted.move_to(center=free_area.center)
    )
    return WindowPlace(fitted.x, fitted.y, fitted.w, fitted.h, last.maximised)


def below_title_bar(area: Rect) -> Rect:
    return Rect(area.x, area.y + TITLE_BAR, area.w, area.h - TITLE_BAR)


def _overlap(one: Rect, other: Rect) -> int:
    shared = one.clip(other)
    return shared.w * shared.h


def _first_size(free_area: Rect, layout: tuple[int, int]) -> tuple[int, int]:
    width, height = layout
    fit = min(free_area.w / width, free_area.h / height)
    scale = max(0.85 * fit, min(fit, 1))
    return round(width * scale), round(height * scale)


class WindowPlaceSaver:
    """Remembers each place that the window settles in."""

    def __init__(self, window: pygame.Window, place: WindowPlace) -> None:
        self._window = window
        self._kept = self._seen = place
        self._still = 0.0

    def update(self, seconds: float) -> None:
        """A desktop may resize a window some frames before it says that it is maximised."""
        place = self._look()
        self._seen, self._still = place, self._still + seconds if place == self._seen else 0
        if self._still >= SETTLE_SECONDS:
            self.keep()

    def keep(self) -> None:
        if (place := self._look()) != self._kept:
            self._kept = place
            write_local_state(FILE, place)

    def _look(self) -> WindowPlace:
        if not desktop.is_on_desktop(self._window):
            return self._kept
        if desktop.is_maximised(self._window):
            return replace(self._kept, maximised=True)
        return WindowPlace(*self._window.position, *self._window.size)
