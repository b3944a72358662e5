"""Moves, refusals and events in words."""

from collections.abc import Sequence

from game.springdell.rules import events
from game.springdell.rules.cards import CardSet
from game.springdell.rules.moves import Choose, Decline, Move, Pick, Plant
from game.springdell.rules.public_state import Phase
from game.springdell.rules.state import View
from game.text.prose import listing, signed


def describe(cards: CardSet, move: Move) -> str:
    match move:
        case Choose(card):
            return f"Play {cards.title(card)}"
        case Plant(card, op):
            return f"Turn {cards.title(card)} into a Forest and {op}"
        case Decline():
            return "Plant no Forest"
        case Pick(card):
            return f"Take {cards.title(card)}"


def objection(view: View, move: Move) -> str:
    match view.table.phase, move:
        case _ if move == view.choice:
            return "You have already chosen that."
        case Phase.CHOOSING, Choose():
            return "That card is not in your hand."
        case Phase.CHOOSING, _:
            return "Everyone must choose a card from their hand first."
        case Phase.PLANTING, Plant() | Decline():
            return "Only a face-up card of your own town can become a Forest."
        case Phase.PLANTING, _:
            return "The cards are revealed, and Forests are being decided."
        case _ if view.seat not in view.table.due:
            return "It is not your turn to pick."
        case _:
            return "Take one of the cards left in the trick."


def narrate(cards: CardSet, view: View, event: events.Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Founded(founders):
            return f"Springdell starts with {listing(map(cards.title, founders))}."
        case events.Turned(card):
            return f"Trick {view.table.trick_number + 1} opens with {cards.title(card)}."
        case events.Revealed(played):
            plays = (f"{names[seat]} plays {cards.title(card)}" for seat, card in enumerate(played))
            return f"{listing(plays)}."
        case events.Planted(seat, card, _, number):
            forest = cards.title(card)
            return f"{names[seat]} turns {forest} into a Forest and counts {signed(number)}."
        case events.Ordered(order):
            return f"Picking order: {', '.join(names[seat] for seat in order)}."
        case events.Picked(seat, card):
            return f"{names[seat]} takes {cards.title(card)}."
        case events.Joined(card):
            return f"{cards.title(card)} joins Springdell."
        case events.Ended():
            return "The game is over."
        case _:
            return None
