"""What a player can do."""

from game.core.plain_data import Tagged
from game.meadow.rules.area import Place
from game.meadow.rules.cards import Deck


class Draft(Tagged, frozen=True, tag="draft"):
    row: int


class Settle(Tagged, frozen=True, tag="settle"):
    """Lay the starting ground with this side up."""

    side: int


class Notch(Tagged, frozen=True, tag="notch"):
    """Put a token in a notch of the main board. Only ? has a choice of distance."""

    token: int
    notch: int
    distance: int


class Camp(Tagged, frozen=True, tag="camp"):
    """Put a token in a notch of the campfire. Only ? has a choice of action."""

    token: int
    action: int


class Bench(Tagged, frozen=True, tag="bench"):
    token: int


class Take(Tagged, frozen=True, tag="take"):
    """Action 1."""

    slot: int


class Look(Tagged, frozen=True, tag="look"):
    """Action 3 begins."""

    deck: Deck


class Keep(Tagged, frozen=True, tag="keep"):
    """Action 3 ends."""

    card: int


class Play(Tagged, frozen=True, tag="play"):
    card: int
    place: Place


class Discard(Tagged, frozen=True, tag="discard"):
    card: int


class Claim(Tagged, frozen=True, tag="claim"):
    gap: int


class End(Tagged, frozen=True, tag="end"):
    """End the turn."""


Placing = Notch | Camp | Bench
Move = Draft | Settle | Placing | Take | Look | Keep | Play | Discard | Claim | End
