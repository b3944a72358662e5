"""A flourish for something that deserves one: sparks, and a few words on a ribbon."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.text.message import Text
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas

SECONDS = 1.6
SPARK_SECONDS = 1.0
SPARKS = 18
STYLE = theme.Style("title", 24)
_SPARK = '<polygon points="50,0 60,40 100,50 60,60 50,100 40,60 0,50 40,40" fill="{}"/>'
_GOLDEN_ANGLE = 2.39996


@dataclass(frozen=True)
class Moment:
    place: FRect
    """The sparks fly out from this."""
    words: Text
    ribbon: FRect
    """The words go in the middle of this."""
    colour: str = theme.PLAYABLE


def draw_moment(canvas: Canvas, moment: Moment, elapsed: float, still: bool) -> None:
    if not still and elapsed < SPARK_SECONDS:
        _draw_sparks(canvas, moment, elapsed / SPARK_SECONDS)
    style = text.shrink(moment.words, STYLE, canvas.area.w / 2, least=19)
    words = text.shorten(moment.words, style, canvas.area.w / 2)
    rect = FRect(0, 0, text.width(words, style) + 44, 44).move_to(center=moment.ribbon.center)
    rect.y += 0 if still else 14 * max(0, 1 - elapsed / 0.2) ** 2
    rect.clamp_ip(canvas.area)
    canvas.shadow(rect, 4)
    canvas.box(rect, theme.CARD, 22)
    canvas.box(rect, theme.GOLD, 22, outline=3)
    canvas.text(words, style, rect.center, "centre")


def _draw_sparks(canvas: Canvas, moment: Moment, share: float) -> None:
    place, out = moment.place, 1 - (1 - share) ** 3
    for number in range(SPARKS):
        angle, reach = number * _GOLDEN_ANGLE, 26 + 12 * (number % 4)
        x = place.centerx + math.cos(angle) * (place.w * 0.4 + reach * out)
        y = place.centery + math.sin(angle) * (place.h * 0.4 + reach * out) + 24 * share**2
        # A few sizes only, since each is rendered once.
        if size := 4 * round((4 + number % 2) * (1 - share**2)):
            canvas.vector(_SPARK.format(moment.colour if number % 3 else theme.WHITE), (x, y), size)
