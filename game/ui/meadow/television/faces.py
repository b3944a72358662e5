"""Meadow's cards as seen from a sofa: fewer things on each, and none of them small."""

from dataclasses import dataclass

from pygame import FRect

from game.meadow.presentation.pictures import COLOURS, given, picture_of
from game.meadow.rules.cards import Card
from game.ui.engine.geometry import inset
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.meadow import symbols
from game.ui.meadow.faces import RADIUS, listed_needs, short_name
from game.ui.meadow.television.layout import FOOT
from game.ui.table.television import PLAIN, SMALLEST_SYMBOL, SMALLEST_TEXT

NAME_HEIGHT = 21
BADGE = 28
NEED = 22
PITCH = NEED + 1.5


def _paint_picture(canvas: Canvas, card: Card) -> None:
    canvas.picture(picture_of(card), canvas.area, RADIUS)
    canvas.box(canvas.area, theme.CARD, RADIUS, outline=1.5)


def _paint_gives(canvas: Canvas, card: Card, size: float) -> None:
    for i, symbol in enumerate(given(card)):
        symbols.badge(canvas, symbol, (1 + size * (i * 0.96 + 0.5), 1 + size / 2), size)


def _paint_points(canvas: Canvas, points: int) -> None:
    centre = canvas.area.right - BADGE / 2 - 1, BADGE / 2 + 1
    decorations.seal(canvas, points, centre, BADGE, SMALLEST_TEXT)


@dataclass(frozen=True)
class UnplayedCard:
    """All that a player must know to want a card, and its name where that fits."""

    card: Card
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        card, area = self.card, canvas.area
        _paint_picture(canvas, card)
        if area.w < 3 * BADGE:  # On its way into a hand.
            return
        strip = inset(area, top=area.h - NAME_HEIGHT)
        needs = listed_needs(card)
        crowded = BADGE + len(needs) * PITCH > strip.y
        words = inset(strip, left=symbols.need_width(needs[-1][1], NEED) + 5) if crowded else strip
        if name := short_name(card, words.w - 3, PLAIN):
            with canvas.clipped(strip):
                canvas.box(inset(area, top=strip.y - RADIUS), theme.CARD, RADIUS)
            canvas.text(name, PLAIN, words.move(0, -1).center, "centre")
        self._paint_needs(canvas)
        _paint_gives(canvas, card, BADGE)
        if card.ground:
            symbols.badge(canvas, card.ground, (18, strip.y - 18), 32)
        if card.points or not card.ground:
            _paint_points(canvas, card.points)

    def _paint_needs(self, canvas: Canvas) -> None:
        needs = [need for _, need in listed_needs(self.card)]
        tops = [BADGE + 2 + i * PITCH for i in range(len(needs))]
        widths = [symbols.need_width(need, NEED) for need in needs]
        if needs and widths[-1] > NEED + 1:
            # A wide need sits on the ground, not across the subject.
            tops[-1] = max(tops[-1], canvas.area.h - NAME_HEIGHT - PITCH)
            canvas.box(FRect(0, tops[0], NEED + 5, tops[-1] - tops[0] + NEED), theme.CARD, 4)
        lowest = canvas.area.h - PITCH
        # The fifth need of a card of a player's own goes beside the fourth.
        places = [
            FRect(
                0 if top <= lowest else canvas.area.w - width - 5,
                min(top, lowest),
                width + 5,
                PITCH,
            )
            for top, width in zip(tops, widths, strict=True)
        ]
        for place in places:
            canvas.box(place.inflate(0, 3), theme.CARD, 4)
        for need, place in zip(needs, places, strict=True):
            symbols.draw_need(canvas, need, place.x + 2.5, place.centery, NEED)


@dataclass(frozen=True)
class ColumnCard:
    """A card of a column. Its points are counted at the column's foot."""

    card: Card
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        _paint_picture(canvas, self.card)
        size = min(canvas.area.h * 0.3, canvas.area.w * 0.4)
        _paint_gives(canvas, self.card, max(SMALLEST_SYMBOL + 2, size))


@dataclass(frozen=True)
class ColumnFoot:
    """A column's ground, and the points of all its cards."""

    ground: str
    points: int
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        canvas.box(area, theme.CARD, RADIUS)
        canvas.box(inset(area, 1.5, area.h - FOOT - 10, 1.5, 1.5), COLOURS[self.ground], 6)
        y = area.h - FOOT / 2 - 0.5
        symbols.badge(canvas, self.ground, (14, y), 23)
        if self.points:
            style = theme.NUMBER.sized(SMALLEST_TEXT).tinted(theme.CARD)
            canvas.text(str(self.points), style, ((area.w + 24) / 2, y), "centre")


@dataclass(frozen=True)
class Thumbnail:
    """A landscape, a discovery or one of Rover's cards: a picture, and points if there is room."""

    card: Card
    points: int = 0
    """A landscape's include those of the discovery on it."""
    open: bool = False
    """Whether it is a landscape that could take a discovery."""
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        _paint_picture(canvas, self.card)
        if self.open:
            symbols.badge(canvas, "landscape", (12, area.h - 12), SMALLEST_SYMBOL + 1)
        if self.points and area.h >= 1.8 * BADGE and area.w >= 1.4 * BADGE:
            _paint_points(canvas, self.points)
