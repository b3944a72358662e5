"""How Springdell's cards look."""

from dataclasses import dataclass

from pygame import FRect

from game.springdell.presentation.names import FOREST_NAME, effect_in_brief, type_name
from game.springdell.presentation.pictures import FOREST_PICTURE, picture_of
from game.springdell.rules.cards import TownType
from game.text.message import Text, _
from game.ui.engine.geometry import inset
from game.ui.engine.paint import decorations, text, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.paint.theme import Style

RADIUS = 7
BANNER = "#7a3a2a"
WORDY_HEIGHT = 130
"""A card this tall has room for its text."""
_BRIEF = Style("body", 14, theme.SOFT_INK)


def _paint_front(
    canvas: Canvas, picture: str, name: Text, words: Text = "", least: float = 0
) -> None:
    card, brief = canvas.area, _BRIEF.at_least(least)
    title = Style("bold", 17 if words else 15).at_least(least * (1.2 if words else 1.05))
    line = max(20, title.size + 2)
    lines = max(2, len(text.wrap(words, brief, card.w - 6)))
    foot = line + (lines * brief.size * text.LINE_HEIGHT + (3 if least else 8.4) if words else 0)
    canvas.box(card, theme.CARD, RADIUS)
    canvas.picture(picture, inset(card, 2, 2, 2, foot), RADIUS - 2)
    canvas.box(card, theme.faded(theme.EDGE, 0.6), RADIUS, outline=1)
    title = text.shrink(name, title, card.w - 6, least=max(13, least))
    canvas.text(
        text.shorten(name, title, card.w),
        title,
        (card.centerx, card.bottom - foot + line / 2),
        "centre",
    )
    top = card.h - foot + line + (-1 if least else 2)
    canvas.paragraph(words, brief, inset(card, 3, top, 3), "centre")


def _paint_worth(canvas: Canvas, worth: int, least: float) -> None:
    size = max(26, least * 1.6)
    centre = canvas.area.right - size / 2 - 1, size / 2 + 1
    decorations.seal(canvas, worth, centre, size, max(least, theme.SMALL_PRINT))


def shows_text(kind: TownType, card: FRect, least: float = 0) -> bool:
    brief, style = effect_in_brief(kind.text) if kind.text else "", _BRIEF.at_least(least)
    lines = len(text.wrap(brief, style, card.w - 6))
    if least:  # Large print takes a third line, where that leaves enough of the picture.
        return card.h >= least * (5.1 + text.LINE_HEIGHT * max(2, lines)) - 4
    return card.h >= WORDY_HEIGHT and lines <= 2


@dataclass(frozen=True)
class Building:
    kind: TownType
    number: int
    worth: int | None = None
    least_text: float = 0
    """For a card that is read from afar."""
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        large, least = canvas.area.h >= WORDY_HEIGHT, self.least_text
        words: Text = effect_in_brief(self.kind.text) if self.kind.text else _("No text")
        if not shows_text(self.kind, canvas.area, least):
            words = _("Point to read") if large and not least else ""
        _paint_front(canvas, picture_of(self.kind), type_name(self.kind), words, least)
        style = Style("digits", 21 if large else 15, theme.CARD)
        style = style.at_least(least * (1.45 if large else 1.05))
        banner = FRect(2, 2, max(text.width(str(self.number), style) + 9, 20), style.size + 6)
        canvas.box(banner, BANNER, RADIUS - 2)
        canvas.text(str(self.number), style, banner.center, "centre")
        if self.worth is not None:
            _paint_worth(canvas, self.worth, least)


@dataclass(frozen=True)
class Forest:
    worth: int
    least_text: float = 0
    side: str = "forest"

    def paint(self, canvas: Canvas) -> None:
        _paint_front(canvas, FOREST_PICTURE, FOREST_NAME, least=self.least_text)
        _paint_worth(canvas, self.worth, self.least_text)


@dataclass(frozen=True)
class Tavern:
    colour: int
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        _paint_front(canvas, "springdell/tavern", _("Tavern"))
        decorations.piece(canvas, self.colour, (14, 14), 22)


@dataclass(frozen=True)
class Back:
    side: str = "back"

    def paint(self, canvas: Canvas) -> None:
        canvas.picture("springdell/back", canvas.area, RADIUS)
        canvas.box(canvas.area, theme.CARD, RADIUS, outline=2)
