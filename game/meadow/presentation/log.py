"""Events in words."""

from collections.abc import Sequence

from game.meadow.presentation.move_words import card_beneath, notch_place
from game.meadow.presentation.names import ROVER, card_name, one_symbol, symbol_name, symbol_names
from game.meadow.rules import board, events
from game.meadow.rules.board import token_label
from game.meadow.rules.cards import CardSet
from game.meadow.rules.state import PublicState
from game.text.message import Message, Text, _, ngettext


def narrate(
    cards: CardSet, table: PublicState, event: events.Event, names: Sequence[str]
) -> Message | None:
    match event:
        case events.SeatEvent(seat):
            return _seats_event(cards, table, event, names[seat])
        case events.Prepared(goals):
            return _("The goals are {symbols}.", symbols=symbol_names(goals))
        case events.RoundBegan(number, first):
            return _(
                "Round {round} of {rounds} begins with {name}.",
                round=number,
                rounds=table.size.rounds,
                name=ROVER if table.rover else names[first],
            )
        case events.BoardSwept():
            return _("Halfway: the board is cleared, and deck N takes the place of deck S.")
        case events.RoverPlaced(token, site):
            return _placed(ROVER, token_label(token.value), site)
        case events.RoverTook(card):
            return ngettext(
                "Rover takes {card} ({count} point).",
                "Rover takes {card} ({count} points).",
                cards.all[card].points,
                card=card_name(cards.all[card]),
            )
        case events.StepBegan("over"):
            return _("The game is over.")
        case _:
            return None


def _seats_event(
    cards: CardSet, table: PublicState, event: events.SeatEvent, name: str
) -> Message | None:
    def named(card: int | None, deck: str = "") -> Message:
        return _("a card of deck {deck}", deck=deck) if card is None else card_name(cards.all[card])

    match event:
        case events.Settled(card=card):
            return _(
                "{name} starts with {ground} and {symbol}.",
                name=name,
                ground=symbol_name(cards.all[card].ground),
                symbol=one_symbol(cards.all[card].symbols[0]),
            )
        case events.Placed(token=token, site=site, value=action) if site in table.size.campfire:
            return _camped(name, token_label(token), action)
        case events.Placed(token=token, site=site):
            return _placed(name, token_label(token), site)
        case events.Took(card=card):
            return _("{name} takes {card}.", name=name, card=named(card))
        case events.Drew(deck=deck, card=drawn):
            return _("{name} draws {card}.", name=name, card=named(drawn, deck))
        case events.Looked(deck=deck, size=size):
            return ngettext(
                "{name} looks at {count} card of deck {deck}.",
                "{name} looks at {count} cards of deck {deck}.",
                size,
                name=name,
                deck=deck,
            )
        case events.Kept(card=kept) if table.glimpse:
            return _("{name} keeps {card}.", name=name, card=named(kept, table.glimpse.deck))
        case events.TookRoads(roads=roads):
            return ngettext(
                "{name} takes {count} road.", "{name} takes {count} roads.", roads, name=name
            )
        case events.Offered(card=card, owed=owed):
            return ngettext(
                "{name} pays {count} card for {card}.",
                "{name} pays {count} cards for {card}.",
                owed,
                name=name,
                card=named(card),
            )
        case events.Discarded(deck=deck, card=discarded):
            return _("{name} discards {card}.", name=name, card=named(discarded, deck))
        case events.Played():
            return _played(cards, table, event, name)
        case events.Claimed(gap=gap, points=points):
            return ngettext(
                "{name} claims the goal of {symbols} for {count} point.",
                "{name} claims the goal of {symbols} for {count} points.",
                points,
                name=name,
                symbols=symbol_names(table.neighbours(gap)),
            )
        case _:
            return None


def _placed(name: Text, token: str, site: int | None) -> Message:
    if site is None:
        return _(
            "{name} puts token {token} nowhere, as the campfire is full.", name=name, token=token
        )
    if site in board.NOTCHES:
        (side, line), who = notch_place(site), {"name": name, "token": token}
        return (
            _("{name} puts token {token} left of row {row}.", row=line, **who),
            _("{name} puts token {token} below column {column}.", column=line, **who),
            _("{name} puts token {token} right of row {row}.", row=line, **who),
        )[side]
    if site < board.FIRST_BENCH:
        return _("{name} puts token {token} at the campfire.", name=name, token=token)
    return _("{name} puts token {token} on a bench.", name=name, token=token)


def _camped(name: str, token: str, action: int) -> Message:
    who = {"name": name, "token": token}
    return {
        board.TAKE_ANY: _("{name} puts token {token} at the campfire to take any card.", **who),
        board.TAKE_ROADS: _("{name} puts token {token} at the campfire to take two roads.", **who),
        board.LOOK: _("{name} puts token {token} at the campfire to look at three cards.", **who),
        board.PLAY_TWO: _("{name} puts token {token} at the campfire to play two cards.", **who),
    }[action]


def _played(cards: CardSet, table: PublicState, event: events.Played, name: str) -> Message:
    card = card_name(cards.all[event.card])
    match event.place:
        case "left":
            return _("{name} plays {card} on the left.", name=name, card=card)
        case "right":
            return _("{name} plays {card} on the right.", name=name, card=card)
        case "road":
            return _("{name} plays {card} on a road.", name=name, card=card)
        case place:
            other = card_beneath(cards, table.areas[event.seat], place)
            return _("{name} plays {card} on {other}.", name=name, card=card, other=other)
