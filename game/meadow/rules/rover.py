"""The solo opponent, who is a rule and not a seat."""

from game.meadow.rules import events
from game.meadow.rules.board import NOTCHES, NUMBERS, SIDE, WILD, reach, row_slots
from game.meadow.rules.referee import Referee
from game.meadow.rules.state import Table, Token

COLOURS = 3
TOKENS = tuple(Token(1 + colour, value) for colour in range(COLOURS) for value in (*NUMBERS, WILD))


def draft(referee: Referee) -> None:
    for slot in row_slots(0):
        _fetch(referee, slot)
    referee.announce(events.RoverTook(referee.state.decks["N"].pop(0), None))
    referee.refill(row_slots(0))


def shuffle_tokens(referee: Referee) -> None:
    referee.state.rover_pile = referee.chance.shuffle("tokens", range(len(TOKENS)))


def take_turn(referee: Referee) -> None:
    table, token = referee.state.table, TOKENS[referee.state.rover_pile.pop(0)]
    if token.value == WILD:
        referee.announce(events.RoverPlaced(token, table.free_site(table.size.campfire)))
        return
    notch = notch_for(table, token)
    referee.announce(events.RoverPlaced(token, notch))
    if _fetch(referee, slot := reach(notch, token.value)):
        referee.refill([slot])


def notch_for(table: Table, token: Token) -> int:
    """The colour gives the side and the number the notch, or else the next free one clockwise."""
    assert table.rover
    wanted = table.rover.sides[token.owner - 1] * SIDE + token.value - 1
    clockwise = ((wanted - step) % len(NOTCHES) for step in NOTCHES)
    return next(notch for notch in clockwise if table.sites[notch] is None)


def _fetch(referee: Referee, slot: int) -> bool:
    if (card := referee.state.table.board[slot]) is not None:
        referee.announce(events.RoverTook(card, slot))
    return card is not None
