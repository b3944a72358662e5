"""The table as a choice would leave it, for a player who is only considering it."""

from collections.abc import Hashable

from game.presentation.decision import Decision, Mark
from game.springdell.presentation import targets as t
from game.springdell.rules import events
from game.springdell.rules.moves import Move
from game.springdell.rules.public_state import Phase, PublicState
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.state import View
from game.springdell.rules.trick import picking_order


def preview(
    rules: SpringdellRules, view: View, decision: Decision[Move], pointed: Hashable
) -> PublicState:
    """With the card that is pointed at, or else the selected one, picked or made a Forest."""
    if view.table.phase is Phase.PLANTING and isinstance(pointed, t.TrickCard):
        # A couch offers the first pick already, supposing that nobody plants a Forest.
        ordered = view.table.after(events.Ordered(picking_order(view.table.plays)))
        if pointed in decision.targets and decision.targets[pointed].choices:
            view = View(view.seat, ordered)
    for target in (pointed, *decision.marked(Mark.SELECTED)):
        if isinstance(target, t.TrickCard | t.TownCard) and target in decision.targets:
            for choice in decision.targets[target].choices:
                return rules.foresee(view, choice.moves[0])
    return view.table
