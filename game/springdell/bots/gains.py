"""What a move scores at once, with no thought for later tricks."""

from game.springdell.rules.moves import Choose, Move, Plant
from game.springdell.rules.preview import points_gained
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.state import View


def gain(rules: SpringdellRules, view: View, move: Move) -> float:
    """Fractions break ties."""
    assert view.seat is not None
    points = points_gained(rules.cards, view.table, rules.foresee(view, move), view.seat)
    match move:
        case Choose(card):
            return -card / 1000  # A low card picks early.
        case Plant():
            return points - 0.5  # A card kept face up may yet score.
        case _:
            return points
