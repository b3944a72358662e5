"""Moves in words: as instructions, and why one is refused."""

from game.springdell.presentation.names import card_name
from game.springdell.rules.cards import CardSet
from game.springdell.rules.moves import Choose, Decline, Move, Pick, Plant
from game.springdell.rules.public_state import Phase
from game.springdell.rules.state import View
from game.text.message import Message, _


def describe(cards: CardSet, move: Move) -> Message:
    match move:
        case Choose(card):
            return _("Play {card}", card=card_name(cards, card))
        case Plant(card, "add"):
            return _("Turn {card} into a Forest and add", card=card_name(cards, card))
        case Plant(card):
            return _("Turn {card} into a Forest and subtract", card=card_name(cards, card))
        case Decline():
            return _("Plant no Forest")
        case Pick(card):
            return _("Take {card}", card=card_name(cards, card))


def objection(view: View, move: Move) -> Message:
    match view.table.phase, move:
        case _ if move == view.choice:
            return _("You have already chosen that.")
        case Phase.CHOOSING, Choose():
            return _("That card is not in your hand.")
        case Phase.CHOOSING, _:
            return _("Everyone must choose a card from their hand first.")
        case Phase.PLANTING, Plant() | Decline():
            return _("Only a face-up card of your own town can become a Forest.")
        case Phase.PLANTING, _:
            return _("The cards are revealed, and Forests are being decided.")
        case _ if view.seat not in view.table.due:
            return _("It is not your turn to pick.")
        case _:
            return _("Take one of the cards left in the trick.")
