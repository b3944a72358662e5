"""The bot that plays for a person: the normal one, but it plays a card or claims a goal if it can.

The normal bot holds its cards back in one turn of ten, mostly to fetch roads or a card from the
campfire. The person knows nothing of its plans, and sees only a wasted turn.
"""

from collections.abc import Sequence
from random import Random

from game.meadow.bots.planner import best_of
from game.meadow.rules import board, moves
from game.meadow.rules.legal_moves import claimable, plays
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.state import View


def stand_in(rules: MeadowRules, view: View, rng: Random) -> moves.Move:
    return best_of(_without_waste(rules, view), rules, view, rng)


def _without_waste(rules: MeadowRules, view: View) -> Sequence[moves.Move]:
    assert view.seat is not None
    legal, area = rules.legal_moves(view), view.table.areas[view.seat]
    must_play = bool(plays(rules.cards, area, view.hand.cards)) and not claimable(view.table, area)

    def wastes(move: moves.Move) -> bool:
        allows_no_play = isinstance(move, moves.Camp) and move.action != board.PLAY_TWO
        return isinstance(move, moves.End) or (must_play and allows_no_play)

    return [move for move in legal if not wastes(move)] or legal
