"""What a move would change, as far as its player can know: for the screen and for bots."""

from game.springdell.rules import events
from game.springdell.rules.cards import CardSet
from game.springdell.rules.moves import Choose, Decline, Move, Pick, Plant
from game.springdell.rules.public_state import PublicState
from game.springdell.rules.scoring import score
from game.springdell.rules.trick import forest_number


def foresee(table: PublicState, seat: int, move: Move, subtraction: str) -> PublicState:
    """The table after a move, supposing that nobody else plants a Forest."""
    match move:
        case Pick(card):
            table = table.after(events.Picked(seat, card))
            return table if table.waiting else table.after(events.Joined(table.trick[0]))
        case Plant(card, op):
            number = forest_number(table.plays[seat].card, card, op, subtraction)
            return table.after(events.Planted(seat, card, op, number))
        case Choose() | Decline():
            return table


def points_gained(cards: CardSet, before: PublicState, after: PublicState, seat: int) -> int:
    then, now = (score(cards, table.towns[seat], table.springdell) for table in (before, after))
    return now - then
