"""The ground and the lettering that every part of the ending shares. All can be read from afar."""

from game.text.message import Text
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.cache import STORE
from game.ui.engine.paint.canvas import Align, Canvas, Point, Recorder
from game.ui.engine.paint.theme import Style
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.table.ending.layout import TourLayout, notice_place
from game.ui.table.ground import draw_life, paint_ground
from game.ui.table.scenery import Scenery
from game.ui.table.television import SMALLEST_TEXT
from game.ui.widgets.speech_bubble import draw_bubble

NAME = Style("title", 24, theme.CARD)
WORDS = Style("bold", SMALLEST_TEXT, theme.CARD)
POINTS = Style("digits", 21, "#ffe9a3")


def draw_ground(canvas: Canvas, scenery: Scenery, life_frame: int) -> None:
    paint_ground(canvas, scenery)
    canvas.living(life_frame, lambda on, frame: draw_life(on, scenery, frame))


def prepare_ground(canvas: Canvas, scenery: Scenery) -> None:
    """Have a ground painted in the background, because it will soon be wanted."""
    STORE.unless_late(lambda: paint_ground(Recorder(canvas), scenery))


def draw_heading(
    canvas: Canvas, words: Text, size: float, at: Point, width: float, align: Align = "left"
) -> None:
    """On the dark ground, as large as fits up to `size`."""
    style = text.shrink(words, NAME.sized(size), width, least=SMALLEST_TEXT)
    line = text.shorten(words, style, width)
    canvas.text(line, style.tinted(theme.SHADE), (at[0] + 1, at[1] + style.size / 20), align)
    canvas.text(line, style, at, align)


def draw_verdict(canvas: Canvas, verdict: Text, layout: TourLayout) -> None:
    at = layout.stage.centerx, layout.header.centery
    draw_heading(canvas, verdict, 58, at, 2 * (layout.header.right - at[0]), "centre")


class EndingScene(Scene):
    """Notices take the place of the keys, along the foot."""

    shows_life = shows_notices = True

    def __init__(self, stack: SceneStack) -> None:
        self._stack = stack

    def draw_over(self, canvas: Canvas) -> None:
        if self._stack.notices.showing:
            words, share = self._stack.notices.newest()
            draw_bubble(
                canvas,
                words,
                notice_place(self._stack.area),
                share,
                edge=theme.GOLD,
                fill=theme.INK,
                ink=theme.CARD,
                least_text=SMALLEST_TEXT,
            )

    def draw_legend(self, canvas: Canvas, keys: Text, at: Point) -> None:
        if not self._stack.notices.showing:
            canvas.outlined(keys, WORDS, at)
