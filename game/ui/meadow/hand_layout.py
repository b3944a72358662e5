"""How a hand lies: a fan while it is small, then two rows, and then two rows that scroll."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.meadow.rules.state import View
from game.ui.engine.geometry import inset, row, rows

NARROWEST = 78
"""No card overlaps another or is narrower than this, so that all its needs can be read."""
NARROWEST_LOW = 90
"""In two rows, where a second line of needs would leave no room for the name."""
SHAPE = 1.27
GAP = 2
ARROW_WIDTH = 34
FAN = 2.6
WIDEST_FAN = 4.5
"""In degrees: from one card to the next, and from the middle to the last."""


class HeldCard(NamedTuple):
    card: int
    rect: FRect
    tilt: float


@dataclass(frozen=True)
class HandPage:
    room: FRect
    in_sight: list[HeldCard]
    before: list[int]
    """The cards that are scrolled out of sight to the left."""
    after: list[int]

    def beyond(self, way: int) -> list[int]:
        return self.before if way < 0 else self.after

    def scrolled(self, cards: int) -> int:
        """The index of the first card in sight, after scrolling by so many."""
        return len(self.before) + min(max(cards, -len(self.before)), len(self.after))

    def arrow(self, way: int) -> FRect:
        arrow = self.room.move_to(width=ARROW_WIDTH)
        return arrow if way < 0 else arrow.move_to(right=self.room.right)


def hand_page(room: FRect, view: View, first: int) -> HandPage:
    """A card that is being paid for lies on the table instead."""
    offer = view.table.offer
    hand = [card for card in view.hand.cards if not offer or card != offer.card]
    places = _places(room, len(hand))
    first = min(first, len(hand) - len(places))
    in_sight = [HeldCard(card, *place) for card, place in zip(hand[first:], places, strict=False)]
    return HandPage(room, in_sight, hand[:first], hand[first + len(places) :])


def _most_across(room: FRect, width: float = NARROWEST_LOW) -> int:
    return int((room.w + GAP) / (width + GAP))


def _places(room: FRect, count: int) -> list[tuple[FRect, float]]:
    if count <= _most_across(room, NARROWEST):
        return _fan(room, count)
    if count > 2 * _most_across(room):
        room = inset(room, left=ARROW_WIDTH + 3, right=ARROW_WIDTH + 3)
        count = 2 * _most_across(room)
    across, lines = (count + 1) // 2, rows(room, 2, 3)
    size = min((room.w + 3) / across - 3, lines[0].h * 1.7), lines[0].h
    # Down and then across, so that scrolling moves the cards sideways.
    pairs = zip(*(row(line, across, size, 3) for line in lines), strict=True)
    return [(place, 0.0) for pair in pairs for place in pair][:count]


def _fan(room: FRect, count: int) -> list[tuple[FRect, float]]:
    room, middle = inset(room, bottom=6), (count - 1) / 2
    width = min(room.h / SHAPE, (room.w + GAP) / max(1, count) - GAP)
    step = min(FAN, WIDEST_FAN / max(1, middle))
    size = width, min(room.h, width * 1.55)
    tilts = (round((number - middle) * step, 1) for number in range(count))
    return [
        (place.move(0, 4 * (tilt / WIDEST_FAN) ** 2), tilt)
        for place, tilt in zip(row(room, count, size, 4 * GAP), tilts, strict=True)
    ]
