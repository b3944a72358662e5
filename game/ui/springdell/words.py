"""What the Springdell table says to its player."""

from typing import TYPE_CHECKING

from game.springdell.presentation.names import card_name, effect_sentence, source_name
from game.springdell.rules.cards import CardSet
from game.springdell.rules.moves import Decline, Plant
from game.springdell.rules.preview import points_gained
from game.springdell.rules.public_state import Phase, Table
from game.springdell.rules.scoring import sources
from game.springdell.rules.springdell import Springdell
from game.springdell.rules.state import View
from game.springdell.rules.trick import picking_order
from game.text.prose import counted, ordinal, signed
from game.ui.engine.paint import theme
from game.ui.engine.paint.theme import Style
from game.ui.table.prompt_bar import Prompt

if TYPE_CHECKING:
    from game.ui.springdell.scene import SpringdellScene


def prompt(scene: "SpringdellScene") -> Prompt:
    view = scene.view
    table = view.table
    mine, waiting = view.seat in table.due, scene.waiting_for(table.due)
    if not table.due:
        return Prompt(interlude(table))
    match table.phase:
        case Phase.CHOOSING if mine:
            return Prompt("Your move.", "Play a card from your hand. The lowest picks first.", True)
        case Phase.PLANTING if mine and scene.selected:
            advice = "Add the numbers or subtract them, or keep the card as it is."
            return Prompt(f"Plant {card_name(scene.cards, scene.selected)}?", advice, True)
        case Phase.PLANTING if mine:
            advice = "To change your number, click a card of your town. Or plant none."
            return Prompt("Plant a Forest?", advice, True)
        case Phase.CHOOSING | Phase.PLANTING if view.choice:
            return Prompt("You have chosen.", f"{waiting} You can still change your mind.")
        case Phase.CHOOSING | Phase.PLANTING:
            return Prompt("Cards." if table.phase is Phase.CHOOSING else "Forests.", waiting)
        case Phase.PICKING if mine:
            return Prompt("Your pick.", "Take any card of the trick into your town.", True)
        case _:
            place = waiting if table.due[0] in scene.away() else _my_place(table, scene.seat)
            return Prompt(f"{scene.name(table.due[0])} is picking.", place)


def interlude(table: Table) -> str:
    """What is going on while nobody is due."""
    return {
        Phase.DEALING: "Dealing…",
        Phase.PICKING: "The last card joins Springdell.",
        Phase.OVER: "The game is over.",
    }.get(table.phase, "Everyone has chosen.")


def _my_place(table: Table, seat: int) -> str:
    if seat not in table.waiting:
        return ""
    ahead = table.waiting.index(seat)
    return "You are next." if ahead == 1 else f"You pick after {ahead} others."


def activity(table: Table, seat: int) -> str:
    match table.phase:
        case Phase.CHOOSING | Phase.PLANTING if seat in table.waiting:
            return "choosing…"
        case Phase.CHOOSING | Phase.PLANTING:
            return "ready"
        case Phase.PICKING if seat in table.due:
            return "picking…"
        case _:
            return ""


def place_in_order(table: Table, seat: int) -> str:
    return f"{ordinal(table.order.index(seat) + 1)}, with {signed(table.plays[seat].number)}"


def forest_choice(rules: Springdell, view: View, move: Plant | Decline) -> tuple[str, str]:
    """A label for a Forest button, and what it would lead to if nobody else planted."""
    assert view.seat is not None
    table = rules.foresee(view, move)
    number = signed(table.plays[view.seat].number)
    place = f"You would pick {ordinal(picking_order(table.plays).index(view.seat) + 1)}"
    if isinstance(move, Decline):
        return f"No Forest: stay at {number}", place
    change = points_gained(rules.cards, view.table, table, view.seat)
    cost = f"score {signed(change, plus=True)}" if change else "same score"
    return f"{move.op.title()}: count as {number}", f"{place}; {cost}"


def about(cards: CardSet, table: Table, card: int) -> list[tuple[str, Style]]:
    """A card's full text, and what it is worth where it lies."""
    kind = cards.type_of[card]
    town = next((town for town in table.towns if card in town.cards + town.forests), None)
    if town and card in town.forests:
        heading, words = "Forest", "It has no type, number or points of its own"
    else:
        heading, words = (
            str(card_name(cards, card)),
            str(effect_sentence(kind.text)) if kind.text else "It has no text",
        )
    if town:
        found = sources(cards, card, town, table.springdell)
        total = counted(sum(source.points for source in found), "point")
        parts = ", ".join(f"{source_name(source)} +{source.points}" for source in found)
        note = f"{total}: {parts}." if found else "No points yet."
    elif card in table.springdell:
        note = "In Springdell its text does nothing."
    else:
        matches = sum(cards.type_of[other] is kind for other in table.springdell)
        note = f"Springdell has {matches or 'none'} of this type."
    return [(heading, theme.LABEL), (f"{words}.", theme.BODY.sized(17)), (note, theme.NOTE)]
