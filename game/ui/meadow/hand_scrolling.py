"""The part of a hand that is in sight. A large one scrolls."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.meadow.rules.state import View
from game.ui.meadow.layout import CARD, Layout


class HeldCard(NamedTuple):
    card: int
    rect: FRect
    width: float
    """As much of it as the next card leaves uncovered."""

    @property
    def uncovered(self) -> FRect:
        return FRect(self.rect.topleft, (self.width, self.rect.h))


@dataclass(frozen=True)
class HandPage:
    in_sight: list[HeldCard]
    before: list[int]
    """The cards that are scrolled out of sight to the left."""
    after: list[int]

    def beyond(self, way: int) -> list[int]:
        return self.before if way < 0 else self.after

    def scrolled(self, cards: int) -> int:
        """The index of the first card in sight, after scrolling by so many."""
        return len(self.before) + min(max(cards, -len(self.before)), len(self.after))


def hand_page(layout: Layout, view: View, first: int) -> HandPage:
    """A card that is being paid for lies on the table instead."""
    offer = view.table.offer
    hand = [card for card in view.hand.cards if not offer or card != offer.card]
    slots = layout.hand_slots(len(hand))
    first = min(first, len(hand) - len(slots))
    widths = [min(round(right.x - left.x), CARD[0]) for left, right in pairwise(slots)]
    in_sight = map(HeldCard, hand[first:], slots, [*widths, CARD[0]])
    return HandPage([*in_sight], hand[:first], hand[first + len(slots) :])
