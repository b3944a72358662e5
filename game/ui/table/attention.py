"""Whether a player is looking at something, or has only left the focus where a move put it."""

import math
from collections.abc import Hashable

from game.presentation.decision import Target
from game.ui.engine.focus import DRAG_DISTANCE, Focus
from game.ui.engine.paint.canvas import Point


class Attention:
    def __init__(self) -> None:
        self._left: tuple[Point | None, Hashable] | None = None
        """The pointer and the key after the last move, until the player takes the focus on."""

    def leave(self, focus: Focus) -> None:
        """The focus is where it is because of a move."""
        self._left = focus.pointer, focus.key

    def update(self, focus: Focus) -> None:
        if self._left and _has_moved(focus, *self._left):
            self._left = None

    def subject(self, focus: Focus) -> Hashable:
        """The key of the card, or other part of the table, that the player has turned to."""
        on_the_table = isinstance(focus.key, Target) or (focus.control and focus.control.zooms)
        return focus.key if on_the_table and not self._left else None


def _has_moved(focus: Focus, pointer: Point | None, key: Hashable) -> bool:
    """A hand that lets go of a mouse nudges it."""
    if focus.pointer is None:
        return focus.key != key
    return pointer is None or math.dist(pointer, focus.pointer) > DRAG_DISTANCE
