"""Positions made to order, for lessons."""

from msgspec import Struct

from game.core.card_parsing import convert
from game.core.plain_data import Plain
from game.springdell.rules.cards import CardSet
from game.springdell.rules.events import Turned
from game.springdell.rules.public_state import PublicState, Town
from game.springdell.rules.state import State
from game.springdell.rules.trick import TRICKS


class _Seat(Struct, forbid_unknown_fields=True):
    hand: tuple[int, ...]
    town: tuple[int, ...] = ()
    forests: tuple[int, ...] = ()


class _Position(Struct, forbid_unknown_fields=True):
    """The start of a trick. docs/lessons.md explains the fields."""

    seats: list[_Seat]
    springdell: tuple[int, ...]
    tops: tuple[int, ...]


def read_position(cards: CardSet, data: Plain) -> State:
    spec = convert(data, _Position, "position")
    held = (card for seat in spec.seats for card in seat.hand + seat.town + seat.forests)
    used = {*held, *spec.springdell, *spec.tops}
    turned, *deck = [*spec.tops, *(card for card in cards.type_of if card not in used)]
    hands = [tuple(sorted(seat.hand)) for seat in spec.seats]
    towns = tuple(Town(seat.town, seat.forests) for seat in spec.seats)
    table = PublicState(
        len(deck) + 1,
        tuple(map(len, hands)),
        towns,
        spec.springdell,
        trick_number=TRICKS - len(hands[0]),
    )
    return State(table.after(Turned(turned)), deck, hands, [None] * len(hands))
