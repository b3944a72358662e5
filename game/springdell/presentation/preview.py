"""The table as a choice would leave it, for a player who is only considering it."""

from collections.abc import Hashable

from game.presentation.decision import Decision, Mark
from game.springdell.presentation import targets as t
from game.springdell.rules.moves import Move
from game.springdell.rules.public_state import PublicState
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.state import View


def preview(
    rules: SpringdellRules, view: View, decision: Decision[Move], pointed: Hashable
) -> PublicState:
    """With the card that is pointed at, or else the selected one, picked or made a Forest."""
    for target in (pointed, *decision.marked(Mark.SELECTED)):
        if isinstance(target, t.TrickCard | t.TownCard) and target in decision.targets:
            for choice in decision.targets[target].choices:
                return rules.foresee(view, choice.moves[0])
    return view.table
