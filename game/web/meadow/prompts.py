"""What a Meadow phone tells its player to do."""

from typing import TYPE_CHECKING

from game.meadow.rules import moves
from game.meadow.rules.legal_moves import claimable
from game.text.prose import counted
from game.web.screens import Prompt

if TYPE_CHECKING:
    from game.web.meadow.presenter import MeadowPresenter


def prompt(game: "MeadowPresenter") -> Prompt:
    table, choices = game.table, game.choices
    if game.seat not in game.due:
        if len(game.due) == 1 and table.round:
            return Prompt(f"{game.names[game.due[0]]}’s turn", "Tap any card for a closer look.")
        return Prompt("Setting up", game.waiting_for())
    match table.step:
        case "draft":
            return Prompt("Your opening hand", "Tap a row to take its four cards.")
        case "opening" if choices.has(moves.Settle):
            return Prompt("Your first ground", "Tap the side that you want to start with.")
        case "opening":
            advice = "Lay a ground from your hand beside the first."
            return Prompt(
                "Your second ground", advice if choices.has(moves.Play) else "You have none."
            )
        case "place" if claimable(table, game.area) and choices.has(moves.Camp):
            return Prompt("Your turn", "Tap a card, or go to the campfire to claim a goal.")
        case "place":
            return Prompt("Your turn", "Tap the card that you want, or go to the campfire.")
        case "take":
            return Prompt("Take any card", "Tap one on the board.")
        case "look":
            return Prompt("Choose a deck", "You will see its top three cards, and keep one.")
        case "keep":
            return Prompt("Keep one", "The others go under their deck.")
        case "pay" if table.offer:
            advice = f"Discard {counted(table.offer.owed, 'more card')} from your hand, or undo."
            return Prompt(f"Pay for {game.cards.all[table.offer.card].name}", advice)
        case _:
            return Prompt("Your turn", _playing_advice(game))


def _playing_advice(game: "MeadowPresenter") -> str:
    options = []
    if game.choices.has(moves.Claim):
        options.append("claim a goal")
    if game.choices.has(moves.Play):
        options.append("play a lit card" if game.table.plays == 1 else "play two lit cards")
    if not options:
        return "Nothing more to do, so the turn ends in a moment."
    return f"{', '.join(options).capitalize()}, or end your turn."
