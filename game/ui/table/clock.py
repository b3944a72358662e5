"""The turn timer, as a table shows it."""

import math

from game.text.message import pgettext
from game.ui.engine.paint import decorations, text, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.table.places import TablePlaces
from game.ui.table.view_source import ViewSource

HURRY_SECONDS = 10
WAITING = pgettext("a clock whose player is away", "Waiting")
_STYLE = theme.LABEL.tinted(theme.WHITE)


def draw_clock(canvas: Canvas, places: TablePlaces, source: ViewSource) -> None:
    centre = places.clock.center
    if (seconds := source.seconds_left()) is not None:
        left = math.ceil(seconds)
        fill = theme.MISSING if left <= HURRY_SECONDS else theme.INK
        decorations.tag(canvas, f"{left // 60}:{left % 60:02}", centre, fill, _STYLE)
    elif source.clock_waits:
        style = text.shrink(WAITING, _STYLE, places.clock.w - 16, places.least_text)
        decorations.tag(canvas, WAITING, centre, theme.SOFT_INK, style)
