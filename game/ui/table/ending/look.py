"""The ground and the lettering that every part of the ending shares. All can be read from afar."""

from functools import partial

from game.text.message import Text
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.cache import STORE
from game.ui.engine.paint.canvas import Align, Canvas, Point
from game.ui.engine.paint.theme import Style
from game.ui.engine.scene import Scene
from game.ui.table.ground import draw_life, paint_ground
from game.ui.table.scenery import Scenery
from game.ui.table.television import SMALLEST_TEXT

NAME = Style("title", 24, theme.CARD)
WORDS = Style("bold", SMALLEST_TEXT, theme.CARD)
POINTS = Style("digits", 21, "#ffe9a3")


def draw_ground(canvas: Canvas, scenery: Scenery, life_frame: int) -> None:
    canvas.backdrop(scenery, partial(paint_ground, scenery=scenery))
    canvas.living(life_frame, lambda on, frame: draw_life(on, scenery, frame))


def prepare_ground(canvas: Canvas, scenery: Scenery) -> None:
    """Paint some more of a ground that will soon be wanted, if this frame has the time."""
    STORE.unless_late(
        lambda: canvas.painted_backdrop(scenery, partial(paint_ground, scenery=scenery))
    )


def draw_heading(
    canvas: Canvas, words: Text, size: float, at: Point, width: float, align: Align = "left"
) -> None:
    """As large as fits, up to `size`, and with an edge that lets it cross any painting."""
    style = text.shrink(words, NAME.sized(size), width, least=SMALLEST_TEXT)
    canvas.outlined(text.shorten(words, style, width), style, at, align)


class EndingScene(Scene):
    shows_life = True

    def draw_legend(self, canvas: Canvas, keys: Text, at: Point) -> None:
        canvas.outlined(keys, WORDS, at)
