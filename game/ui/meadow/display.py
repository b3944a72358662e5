"""What a Meadow table has on show, and how that looks for each owner of tokens."""

from typing import TypeAlias

from game.meadow.presentation.colours import token_colour
from game.meadow.presentation.summaries import score_of
from game.meadow.rules.area import Area
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.moves import Move
from game.meadow.rules.state import View
from game.ui.table.display import Display

MeadowDisplay: TypeAlias = Display[MeadowRules, View, Move]


def own_seat(display: MeadowDisplay) -> int:
    """At a seat's table."""
    assert display.seat is not None
    return display.seat


def own_area(display: MeadowDisplay) -> Area:
    return display.view.table.areas[own_seat(display)]


def owner_colour(display: MeadowDisplay, owner: int) -> int:
    """An owner is a seat, or one of Rover's colours."""
    return token_colour(display.players, owner)


def owner_score(display: MeadowDisplay, owner: int) -> int:
    return score_of(display.rules.cards, display.view.table, owner)
