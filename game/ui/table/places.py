"""Where a table has room for what every table shows. None of it may cover a card or a token."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import FRect

from game.ui.engine.paint.theme import SMALL_PRINT


@dataclass(frozen=True)
class TablePlaces:
    portraits: Mapping[int, FRect]
    """By seat."""
    lines: Mapping[int, FRect]
    """Beside a portrait, for what that player last did or is saying. Not every seat has one."""
    news: FRect
    """For notices, for the words of those who have no line, and otherwise for the latest move."""
    recap: FRect
    """For the button that shows the others' latest turns again."""
    buttons: FRect
    """For the row of Log, Rules, Chat and Menu."""
    clock: FRect
    least_text: float = SMALL_PRINT
