"""Events in words."""

from collections.abc import Sequence

from game.springdell.presentation.names import card_name
from game.springdell.rules import events
from game.springdell.rules.cards import CardSet
from game.springdell.rules.public_state import PublicState
from game.text.formats import all_of, joined, series, signed
from game.text.message import Text, _


def narrate(
    cards: CardSet, table: PublicState, event: events.Event, names: Sequence[str]
) -> Text | None:
    match event:
        case events.Founded(founders):
            first = all_of(card_name(cards, card) for card in founders)
            return _("Springdell starts with {cards}.", cards=first)
        case events.Turned(card):
            trick = table.trick_number + 1
            return _("Trick {trick} opens with {card}.", trick=trick, card=card_name(cards, card))
        case events.Revealed(played):
            return joined(
                _("{name} plays {card}.", name=names[seat], card=card_name(cards, card))
                for seat, card in enumerate(played)
            )
        case events.Planted(seat=seat, card=card, number=number):
            return _(
                "{name} turns {card} into a Forest and counts {number}.",
                name=names[seat],
                card=card_name(cards, card),
                number=signed(number),
            )
        case events.Ordered(order):
            return _("Picking order: {names}.", names=series(names[seat] for seat in order))
        case events.Picked(seat, card):
            return _("{name} takes {card}.", name=names[seat], card=card_name(cards, card))
        case events.Joined(card):
            return _("{card} joins Springdell.", card=card_name(cards, card))
        case events.Ended():
            return _("The game is over.")
        case _:
            return None
