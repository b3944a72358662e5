"""What a town can expect to score by the end of the game."""

from collections.abc import Sequence

from game.core.tuples import without
from game.springdell.rules.cards import CardSet
from game.springdell.rules.effects import FOREST, Each, Highest, Variety, Without
from game.springdell.rules.public_state import PublicState, Town
from game.springdell.rules.trick import TRICKS

FORESTS_PER_TRICK = 0.05
UNAVOIDABLE = 0.5
"""How often a town has to accept what would spoil one of its texts."""
NEW_TYPE = 0.9
"""The chance of each further type that a town needs, while there are tricks enough."""


class Evaluator:
    """Values towns, given which cards are still to come."""

    def __init__(self, cards: CardSet, table: PublicState) -> None:
        self._type_of = cards.type_of
        self.name_of = {card: kind.name for card, kind in cards.type_of.items()}
        in_towns = (card for town in table.towns for card in town.cards + town.forests)
        gone = {*table.springdell, *in_towns}
        coming = [name for card, name in self.name_of.items() if card not in gone]
        self._odds = {kind.name: coming.count(kind.name) / len(coming) for kind in cards.types}
        """The chance that a trick brings a town one of a type."""
        self._odds[FOREST] = FORESTS_PER_TRICK
        self._lower = {card: i / len(cards.type_of) for i, card in enumerate(sorted(cards.type_of))}
        """The share of the cards that have lower numbers."""
        self._favour = dict.fromkeys(self._odds, 0.0)
        """What a card of each type can expect from the text of one more card."""
        for kind in cards.types:
            if isinstance(kind.text, Each):
                for name in kind.text.types:
                    self._favour[name] += kind.text.points * self._odds[kind.name]
        self._town_values: dict[tuple[tuple[int, ...], int], TownValue] = {}

    def town_value(self, cards: tuple[int, ...], forests: int) -> "TownValue":
        if (known := self._town_values.get((cards, forests))) is None:
            known = self._town_values[cards, forests] = TownValue(self, cards, forests)
        return known

    def town_values(self, towns: Sequence[Town]) -> tuple["TownValue", ...]:
        return tuple([self.town_value(town.cards, len(town.forests)) for town in towns])

    def rates(self, springdell: Sequence[int], joining: int) -> dict[str, float]:
        """What a card of each type will score from Springdell, once so many more have joined."""
        rates = {name: joining * odds for name, odds in self._odds.items()}
        for card in springdell:
            rates[self.name_of[card]] += 1
        return rates

    def texts(self, cards: tuple[int, ...], types: list[str], forests: int) -> float:
        """What a town's texts will score. For a full town that is exact."""
        names, odds = types + [FOREST] * forests, self._odds
        to_come = TRICKS - len(names)
        total = to_come * sum(map(self._favour.__getitem__, names))
        for card in cards:
            text = self._type_of[card].text
            if isinstance(text, Each):
                for name in dict.fromkeys(text.types):
                    total += text.points * (names.count(name) + to_come * odds[name])
            elif isinstance(text, Without):
                if not any(name in names for name in text.types):
                    risk = UNAVOIDABLE * sum(odds[name] for name in text.types)
                    total += text.points * max(0, 1 - risk) ** to_come
            elif isinstance(text, Variety):
                if (lacking := max(0, text.at_least - len(set(types)))) <= to_come:
                    total += text.points * NEW_TYPE**lacking
            elif isinstance(text, Highest) and card == max(cards):
                total += text.points * self._lower[card] ** to_come
        return total


class TownValue:
    """A town, with the part of its worth that does not depend on Springdell worked out once."""

    __slots__ = ("_cards", "_evaluator", "_forests", "texts", "types")

    def __init__(self, evaluator: Evaluator, cards: tuple[int, ...], forests: int) -> None:
        self._evaluator = evaluator
        self._cards = cards
        self._forests = forests
        self.types = [evaluator.name_of[card] for card in cards]
        self.texts = evaluator.texts(cards, self.types, forests)

    def with_card(self, card: int) -> "TownValue":
        return self._evaluator.town_value((*self._cards, card), self._forests)

    def with_forest(self, card: int) -> "TownValue":
        return self._evaluator.town_value(without(self._cards, card), self._forests + 1)

    def worth(self, rates: dict[str, float]) -> float:
        return self.texts + sum(map(rates.__getitem__, self.types))


def lead(worths: Sequence[float], seat: int) -> float:
    """How far a seat is ahead of the others' average."""
    return worths[seat] - (sum(worths) - worths[seat]) / (len(worths) - 1)
