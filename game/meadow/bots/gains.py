"""What a move scores in this turn, with no thought for the next."""

from collections.abc import Iterable

from game.meadow.rules import board, moves
from game.meadow.rules.legal_moves import claimable
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.placement import fit
from game.meadow.rules.state import View

# Among moves that score the same, prefer playing to passing, and cards to no cards.
NUDGE = 0.01


def gain(rules: MeadowRules, view: View, move: moves.Move) -> float:
    assert view.seat is not None
    cards = rules.cards
    table, hand = view.table, view.hand.cards
    area = table.areas[view.seat]

    def best_plays(pool: Iterable[int], spare: int, count: int = 1) -> float:
        ways = ((c, fit(c, cards.all[c], area, spare)) for c in pool if c not in area.resting)
        scores = (cards.all[c].points + NUDGE * (10 - way.discards) for c, way in ways if way)
        return sum(sorted(scores)[-count:])

    def held(card: int | None) -> float:
        return 0 if card is None else NUDGE * (1 + cards.all[card].points / 10)

    match move:
        case moves.Notch(_, notch, distance):
            card = table.board[board.reach(notch, distance)]
            pool = hand if card is None else (*hand, card)
            return best_plays(pool, len(pool) - 1) + held(card)
        case moves.Camp(_, action):
            goal = board.BONUSES[area.bonuses] if claimable(table, area) else 0
            return goal + (best_plays(hand, 0, 2) if action == board.PLAY_TWO else 0)
        case moves.Bench():
            return best_plays(hand, len(hand) - 1)
        case moves.Play(card):
            return best_plays([card], len(hand) - 1)
        case moves.Claim():
            return board.BONUSES[area.bonuses]
        case moves.Take(slot):
            return held(table.board[slot])
        case moves.Keep(card):
            return held(card)
        case moves.Discard(card):
            return -held(card)
        case _:
            return 0
