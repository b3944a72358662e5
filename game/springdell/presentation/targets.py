"""What a Springdell player can point at."""

from game.presentation.decision import Target
from game.springdell.rules.moves import Operation
from game.springdell.rules.state import View


class CardTarget(Target, frozen=True, tag="card"):
    """A card is another target wherever it lies, so a press meant for the hand picks nothing."""

    card: int


class HandCard(CardTarget, frozen=True):
    pass


class TrickCard(CardTarget, frozen=True):
    pass


class TownCard(CardTarget, frozen=True):
    """In any player's town. It may have become a Forest."""


class SpringdellCard(CardTarget, frozen=True):
    pass


class Planting(Target, frozen=True, tag="plant"):
    """What to do with the number of the selected town card."""

    op: Operation


class NoForest(Target, frozen=True, tag="decline"):
    pass


def card_target(view: View, card: int) -> CardTarget:
    """For any card that lies face up in a view."""
    if card in view.hand:
        return HandCard(card)
    if card in view.table.trick:
        return TrickCard(card)
    return SpringdellCard(card) if card in view.table.springdell else TownCard(card)
