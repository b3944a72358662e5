"""What a Springdell table has on show, and what follows from the card that is pointed at."""

from typing import NamedTuple, TypeAlias

from game.springdell.presentation.preview import preview
from game.springdell.presentation.targets import CardTarget, TrickCard
from game.springdell.rules.moves import Move
from game.springdell.rules.public_state import PublicState
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.state import View
from game.ui.table.display import Display

SpringdellDisplay: TypeAlias = Display[SpringdellRules, View, Move]


def pointed_card(display: SpringdellDisplay) -> int | None:
    return display.pointed.card if isinstance(display.pointed, CardTarget) else None


def previewed(display: SpringdellDisplay) -> PublicState:
    """The table as it would be after the choice that is being considered."""
    table = display.view.table
    if display.behind:
        return table
    return preview(display.rules, View(display.seat, table), display.decision, display.pointed)


class PreviewedPick(NamedTuple):
    card: int
    table: PublicState


def previewed_pick(display: SpringdellDisplay) -> PreviewedPick | None:
    """Unless the player is to work the score out alone."""
    pointed, state = display.pointed, display.state(display.pointed)
    if display.behind or not (isinstance(pointed, TrickCard) and state and state.choices):
        return None
    return None if state.gain is None else PreviewedPick(pointed.card, previewed(display))
