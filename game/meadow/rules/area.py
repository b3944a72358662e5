"""One player's play area: the meadow, the surroundings, and what shows of the hand."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from game.core.tuples import put
from game.meadow.rules.cards import Card
from game.meadow.rules.symbol_counts import Stock, stock_of

MOST_COLUMNS = 10

Place = int | Literal["left", "right", "road", "landscape"]
"""Where a card is played: a column for an observation, an end of the meadow for a ground."""


class Column(Struct, frozen=True):
    ground: str
    symbols: tuple[str, ...]
    """The top card's."""
    cards: tuple[int, ...]
    """From the ground up."""


class Fit(Struct, frozen=True):
    """What it takes to play a card."""

    discards: int
    places: tuple[Place, ...]


class Meadow(Struct, frozen=True, dict=True, cache_hash=True):
    columns: tuple[Column, ...] = ()

    @cached_property
    def showing(self) -> dict[str, int]:
        """For each visible symbol, a bit for every column that shows it."""
        showing: dict[str, int] = {}
        for index, column in enumerate(self.columns):
            for symbol in (column.ground, *column.symbols):
                showing[symbol] = showing.get(symbol, 0) | 1 << index
        return showing

    @cached_property
    def stock(self) -> Stock:
        """Every visible symbol, wherever it is."""
        return stock_of([s for column in self.columns for s in (column.ground, *column.symbols)])

    @cached_property
    def fits(self) -> dict[int, Fit]:
        """Remembered by card, since a hand is tried against the same meadow again and again."""
        return {}

    def count(self, symbol: str) -> int:
        return self.showing.get(symbol, 0).bit_count()

    def with_card(self, index: int, card: Card, place: Place) -> "Meadow":
        if isinstance(place, int):
            below = self.columns[place]
            covered = Column(below.ground, card.symbols, (*below.cards, index))
            return Meadow(put(self.columns, place, covered))
        column = Column(card.ground, card.symbols, (index,))
        return Meadow((column, *self.columns) if place == "left" else (*self.columns, column))


class Area(Struct, frozen=True):
    meadow: Meadow = Meadow()
    roads: int = 1
    """Those without a landscape."""
    landscapes: tuple[int, ...] = ()
    discoveries: tuple[int, ...] = ()
    """Each lies on the landscape with the same index."""
    bonuses: int = 0
    """How many bonus tokens have been placed."""
    tokens: tuple[int, ...] = ()
    backs: str = ""
    """The deck of each card in the hand, sorted."""
    seen: tuple[int, ...] = ()
    """Cards that everyone saw go into the hand, and that must still be there."""
    resting: tuple[int, ...] = ()
    """Cards taken with action 1, which cannot be played this round."""

    @property
    def open_landscapes(self) -> int:
        return len(self.landscapes) - len(self.discoveries)
