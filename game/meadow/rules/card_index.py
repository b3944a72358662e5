"""A card set's indexes in sets, for checking many cards at once."""

from collections.abc import Iterable

from game.meadow.rules.cards import KINDS, CardSet


class CardIndex:
    def __init__(self, cards: CardSet) -> None:
        self.all = cards.all
        self.decks = cards.decks
        self.sides = cards.side(0), cards.side(1)
        self.indexes = frozenset(range(len(cards.cards)))
        """Without the starting ground, which is never in a deck or a hand."""
        self.of_type: dict[str, frozenset[int]] = {
            kind: frozenset(i for i in self.indexes if cards.all[i].type == kind) for kind in KINDS
        }
        self._backs = [card.deck for card in cards.cards]

    def backs_of(self, cards: Iterable[int]) -> str:
        return "".join(map(self._backs.__getitem__, cards))
