"""Which of a player's cards their points come from."""

from game.meadow.rules.area import Area
from game.meadow.rules.cards import CardSet


def scoring_cards(cards: CardSet, area: Area) -> list[list[int]]:
    """The observations, the landscapes and the discoveries that are worth anything."""
    observations = [card for column in area.meadow.columns for card in column.cards]
    groups = observations, area.landscapes, area.discoveries
    return [[card for card in group if cards.all[card].points] for group in groups]
