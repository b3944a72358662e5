"""How Meadow's tokens look."""

from dataclasses import dataclass

from pygame import FRect

from game.meadow.rules.board import WILD, token_label
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.paint.theme import Style
from game.ui.meadow import symbols

_SPARK = (
    '<polygon points="60,4 69,31 96,40 69,49 60,76 51,49 24,40 51,31" stroke-linejoin="round" '
    f'fill="{theme.WHITE}" stroke="{theme.EDGE}" stroke-width="7"/>'
)


@dataclass(frozen=True)
class PathTokenFace:
    """A number lies on its player's colour. ? is the other way round, to be told apart."""

    colour: int
    label: str
    least_text: float = theme.SMALL_PRINT
    recent: bool = False
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        if self.label == token_label(WILD):
            self._paint_wild(canvas, area)
        else:
            decorations.piece(canvas, self.colour, area.center, area.w, self.label, self.least_text)
        if self.recent:
            _mark_recent(canvas)

    def _paint_wild(self, canvas: Canvas, area: FRect) -> None:
        decorations.piece(canvas, self.colour, area.center, area.w)
        side = max(area.w * 0.6, self.least_text)
        disc = area.move_to(size=(side, side), center=area.move(0, area.h * 0.03).center)
        canvas.box(disc, theme.CARD, side / 2)
        style = Style("digits", max(self.least_text, area.w * 0.52))
        canvas.text(self.label, style, disc.center, "centre")


@dataclass(frozen=True)
class BonusToken:
    """On a seal, so that it is not mistaken for a path token."""

    colour: int
    points: int
    least_text: float = theme.SMALL_PRINT
    recent: bool = False
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        decorations.seal(canvas, "", area.center, area.w, self.least_text)
        decorations.piece(
            canvas, self.colour, area.center, area.w * 0.8, str(self.points), self.least_text
        )
        if self.recent:
            _mark_recent(canvas)


@dataclass(frozen=True)
class Road:
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        symbols.badge(canvas, "road", canvas.area.center, canvas.area.w)


def _mark_recent(canvas: Canvas) -> None:
    """A ring, as on a card, would make a placed token look like a raised one."""
    size = canvas.area.w * 0.5
    canvas.vector(_SPARK, (canvas.area.w - size / 2, size / 2), size)
