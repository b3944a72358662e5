"""What a Springdell player can point at."""

from game.presentation.decision import Target
from game.springdell.rules.moves import Operation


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
