"""Things that can be pointed at. A scene lists them afresh whenever it is asked."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from pygame import FRect

from game.ui.engine.paint.canvas import Canvas

Action = Callable[[], object]


@dataclass
class Control:
    """A place that takes the focus. This plain kind leaves the drawing to its scene."""

    clicks: ClassVar[bool] = False
    """Whether pressing it makes the sound of a button."""

    key: Hashable
    """What keeps the focus on it from frame to frame. On a table, it is the control's Target."""
    rect: FRect
    action: Action | None = None
    _: KW_ONLY
    preferred: bool = False
    """Whether the keyboard starts here."""
    pick_up: Action | None = None
    """What starting to drag it does. Dropping it on another control does that one's action."""
    takes_drops: bool = False
    repeats: bool = False
    """Whether it is meant to be pressed again and again. Nothing that makes a move is."""
    zooms: bool = False
    """Whether it is a card, which a long press shows large."""

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        pass
