"""What a coach says about Springdell: why a move is good, and which rules have just come up."""

from collections.abc import Iterator

from game.springdell.rules.cards import CardSet
from game.springdell.rules.moves import Choose, Decline, Move, Pick, Plant
from game.springdell.rules.preview import points_gained
from game.springdell.rules.public_state import Phase, Table
from game.springdell.rules.state import View
from game.springdell.rules.trick import TRICKS
from game.text.prose import counted


def reason(cards: CardSet, view: View, move: Move, after: Table) -> str:
    assert view.seat is not None
    gain = points_gained(cards, view.table, after, view.seat)
    match move:
        case Choose(card) if card == min(view.hand):
            return "It is your lowest number, so you pick early."
        case Choose():
            return "It keeps your low numbers for a trick that matters more."
        case Pick(card):
            kind = cards.type_of[card]
            matches = sum(cards.type_of[other] is kind for other in after.springdell)
            return (
                f"It adds {counted(gain, 'point')}: Springdell has {matches or 'none'} of its type."
            )
        case Plant() if gain > 0:
            return f"Your town gains {counted(gain, 'point')} by it, through its texts."
        case Plant():
            return "A better place in the order is worth more than that card."
        case Decline():
            return "A card kept face up can still score."


def topics(view: View) -> Iterator[str]:
    table = view.table
    yield table.phase.value
    if table.phase is Phase.CHOOSING and table.trick_number > 1:
        yield "leftover"
        yield from ["texts"] * (table.trick_number > 2)
        yield from ["last trick"] * (table.trick_number == TRICKS)
