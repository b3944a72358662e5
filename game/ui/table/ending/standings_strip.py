"""The standings along the foot of the tour, which fill from the last place up."""

from collections.abc import Sequence

from pygame import FRect

from game.text.formats import ordinal
from game.ui.engine.geometry import row
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.table.ending.finished_game import Entrant
from game.ui.table.ending.look import POINTS, WORDS
from game.ui.widgets.portrait import draw_portrait

WIDEST = 260
GAP = 8


def draw_standings(canvas: Canvas, entrants: Sequence[Entrant], known: int, strip: FRect) -> None:
    count = len(entrants)
    places = row(strip, count, (min(WIDEST, (strip.w + GAP) / count - GAP), strip.h), GAP)
    for index, (entrant, place) in enumerate(zip(entrants, places, strict=True)):
        canvas.box(place, theme.faded(theme.SHADE, 0.55), place.h / 2)
        if index >= count - known:
            _draw_place(canvas, entrant, place)
        else:
            canvas.text("?", WORDS.sized(26), place.center, "centre")


def _draw_place(canvas: Canvas, entrant: Entrant, place: FRect) -> None:
    standing = entrant.standing
    if standing.won:
        canvas.box(place, theme.PLAYABLE, place.h / 2, outline=2.5)
    portrait = square((place.x + place.h / 2, place.centery), place.h - 4)
    draw_portrait(canvas, entrant.portrait, portrait)
    x, room = portrait.right + 8, place.w - portrait.w - 24
    canvas.text(
        str(standing.score), POINTS.sized(25), (place.right - 20, place.centery - 11), "right"
    )
    canvas.text(ordinal(standing.place), WORDS.tinted(theme.PLAYABLE), (x, place.centery - 12))
    canvas.text(text.shorten(entrant.name, WORDS, room), WORDS, (x, place.centery + 13))
