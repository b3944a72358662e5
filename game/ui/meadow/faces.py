"""How Meadow's cards and tokens look on the table."""

from dataclasses import dataclass

from pygame import FRect

from game.meadow.presentation.names import card_name
from game.meadow.presentation.pictures import COLOURS, given, picture_of
from game.meadow.presentation.unplayed_cards import IMPLIED_NEEDS
from game.meadow.rules.card_needs import Need
from game.meadow.rules.cards import Card, Deck
from game.ui.engine.geometry import inset
from game.ui.engine.paint import decorations, text, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.paint.theme import Style
from game.ui.meadow import symbols

RADIUS = 7
NAME = Style("bold", 14)
NAME_HEIGHT = 16
BAND = 30
"""The strip at the foot of a column."""
FEWEST_LETTERS = 4


def listed_needs(card: Card) -> list[tuple[int | None, Need]]:
    """With their indexes, and the one that the type implies. Wide ones come last."""
    implied = IMPLIED_NEEDS.get(card.type)
    needs = sorted(enumerate(card.wants), key=lambda pair: symbols.need_width(pair[1], 1))
    return [(None, Need((implied,))), *needs] if implied else [*needs]


def short_name(card: Card, max_width: float, style: Style = NAME) -> str:
    """ "Fire Salamander" is "Salamander" where that is all there is room for."""
    words = str(card_name(card)).split()
    endings = [
        " ".join(words[first:])
        for first in range(len(words))
        if not first or words[first][0].isupper()
    ]
    cut = text.shorten(endings[-1], style, max_width)
    fitting = (ending for ending in endings if text.width(ending, style) <= max_width)
    return next(fitting, cut if len(cut) > FEWEST_LETTERS else "")


@dataclass(frozen=True)
class Compact:
    card: Card
    lacking: tuple[int | None, ...] = ()
    """The needs to cross out, as `listed_needs` numbers them."""
    played: bool = False
    visible: float = 1000
    """How much of its width the next card of a hand leaves in sight."""
    price: int | None = None
    """The discards that it could be played for, to be shown as a mark."""
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        card, area = self.card, canvas.area
        zoom = max(1, area.w / 90)
        width = min(area.w, self.visible)
        canvas.picture(picture_of(card), area, RADIUS)
        needs = [] if self.played else listed_needs(card)
        self._paint_name(
            canvas,
            width,
            symbols.need_width(needs[-1][1], 18) + 4 if len(needs) > 3 and zoom == 1 else 0,
        )
        self._paint_needs(canvas, needs, zoom)
        canvas.box(area, theme.CARD, RADIUS, outline=1.5)
        size = (24 if width < 70 else 26) * zoom
        gives = given(card) if width > 60 or not self.played else ()
        for i, symbol in enumerate(gives):
            symbols.badge(canvas, symbol, (1 + size * (i * 0.96 + 0.5), 1 + size / 2), size)
        if card.ground and not self.played:
            symbols.badge(canvas, card.ground, (2 + 14 * zoom, area.h - 18 - 14 * zoom), 28 * zoom)
        if self.price is not None:
            self._paint_price(canvas, self.price)
        if card.points or not card.ground:
            crowded = width < size * (len(gives) + 0.9)
            centre = width - size / 2, size * (1.5 if crowded else 0.5) + 1
            decorations.seal(canvas, card.points, centre, size)

    def _paint_price(self, canvas: Canvas, discards: int) -> None:
        x, y = canvas.area.right - 13, canvas.area.bottom - NAME_HEIGHT - 13
        if discards:
            back = FRect(x - 10, y - 13, 21, 25)
            canvas.box(back, symbols.DECK_COLOURS["W"], 4)
            canvas.box(back, theme.CARD, 4, outline=1.2)
            canvas.text(f"−{discards}", Style("digits", 14, theme.CARD), back.center, "centre")
        else:
            canvas.vector(decorations.TICK, (x, y), 22)

    def _paint_name(self, canvas: Canvas, width: float, indent: float) -> None:
        area = canvas.area
        strip = inset(area, indent, area.h - NAME_HEIGHT - 1, area.w - width)
        if (area.h > 66 or area.w > 80) and (name := short_name(self.card, strip.w - 4)):
            with canvas.clipped(inset(area, top=strip.y)):
                canvas.box(inset(area, top=strip.y - RADIUS), theme.CARD, RADIUS)
            canvas.text(name, NAME, (strip.centerx, strip.centery - 0.5), "centre")

    def _paint_needs(
        self, canvas: Canvas, needs: list[tuple[int | None, Need]], zoom: float
    ) -> None:
        size = (18 if len(needs) > 2 or self.visible < 60 else 20) * zoom
        pitch, top = size + 2.5, 28 * zoom
        tops = [top + i * pitch for i in range(len(needs))]
        if needs and symbols.need_width(needs[-1][1], 1) > 1:
            # A wide need sits on the ground, not across the subject.
            tops[-1] = max(tops[-1], canvas.area.h - NAME_HEIGHT - pitch - 2)
        widths = [symbols.need_width(need, size) for _, need in needs]
        for y, width in zip(tops, widths, strict=True):
            canvas.box(FRect(0, y - 1.5, width + 6, pitch + 1), theme.CARD, 4)
        if needs:
            canvas.box(FRect(0, top, size + 6, tops[-1] - top + size), theme.CARD, 4)
        for (index, need), y, width in zip(needs, tops, widths, strict=True):
            left = min(3, self.visible - width - 0.3)
            symbols.draw_need(canvas, need, left, y + size / 2, size)
            if index in self.lacking:
                beside = width + 16 < min(self.visible, 66 * zoom)
                at = (width + 5, y + size / 2) if beside else (width - 8, y - 3)
                canvas.vector(decorations.CROSS, at, 13 * zoom)


@dataclass(frozen=True)
class ColumnBase:
    """The foot of a column: its ground, and what lies under the top card."""

    ground: str
    covered: int
    points: int
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        area, light = canvas.area, theme.NUMBER.tinted(theme.CARD)
        canvas.box(area, theme.CARD, RADIUS)
        canvas.box(inset(area, 1.5, area.h - BAND - 10, 1.5, 1.5), COLOURS[self.ground], 6)
        y = area.h - BAND / 2 - 0.5
        symbols.badge(canvas, self.ground, (16, y), 25)
        if self.covered:
            pile = FRect(30, y - 10, 17, 20)
            canvas.box(pile, theme.CARD, 3)
            canvas.text(str(self.covered), theme.NUMBER.sized(14), pile.center, "centre")
        if self.points:
            canvas.text(f"+{self.points}", light.sized(14), (area.w - 2.5, y), "right")


@dataclass(frozen=True)
class Back:
    deck: Deck
    side: str = "back"

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        canvas.picture(f"table/back-{self.deck.lower()}", area, RADIUS)
        canvas.box(area, theme.CARD, RADIUS, outline=1.5)
        canvas.text(
            self.deck, Style("title", max(19, area.w * 0.3), theme.CARD), area.center, "centre"
        )


@dataclass(frozen=True)
class PathTokenFace:
    colour: int
    label: str
    least_text: float = theme.SMALL_PRINT
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        decorations.piece(
            canvas, self.colour, canvas.area.center, canvas.area.w, self.label, self.least_text
        )


@dataclass(frozen=True)
class BonusToken:
    """On a seal, so that it is not mistaken for a path token."""

    colour: int
    points: int
    least_text: float = theme.SMALL_PRINT
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        decorations.seal(canvas, "", area.center, area.w)
        decorations.piece(
            canvas, self.colour, area.center, area.w * 0.8, str(self.points), self.least_text
        )


@dataclass(frozen=True)
class Road:
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        symbols.badge(canvas, "road", canvas.area.center, canvas.area.w)
