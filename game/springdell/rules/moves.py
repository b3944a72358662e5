"""What a player can do."""

from typing import Literal

from game.core.plain_data import Tagged

Operation = Literal["add", "subtract"]
OPERATIONS: tuple[Operation, ...] = ("add", "subtract")


class Choose(Tagged, frozen=True, tag="choose"):
    """Play a card from the hand, in secret."""

    card: int


class Plant(Tagged, frozen=True, tag="plant"):
    """Turn a town card into a Forest to change one's number, in secret."""

    card: int
    op: Operation


class Decline(Tagged, frozen=True, tag="decline"):
    """Plant no Forest this trick, in secret."""


class Pick(Tagged, frozen=True, tag="pick"):
    """Take a card of the trick into one's town."""

    card: int


Secret = Choose | Plant | Decline
Move = Secret | Pick
