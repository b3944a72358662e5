"""What the Meadow table says to its player."""

from typing import TYPE_CHECKING

from game.meadow.presentation.names import one_symbol
from game.meadow.presentation.reasons import shortfall
from game.meadow.rules import board, moves
from game.meadow.rules.legal_moves import claimable
from game.text.prose import counted, listing
from game.ui.table.prompt_bar import Prompt

if TYPE_CHECKING:
    from game.ui.meadow.base_scene import MeadowTable
    from game.ui.meadow.scene import MeadowScene

_DOING = {
    "draft": "is choosing a row.",
    "place": "is placing a token.",
    "take": "is taking any card.",
    "look": "is choosing a deck.",
    "keep": "is looking at cards.",
    "pay": "is paying for a card.",
    "free": "is playing.",
}
_TOKEN_ADVICE = {
    board.TAKE_ANY: "take any card, but play none",
    board.TAKE_ROADS: "take two roads",
    board.LOOK: "keep one of a deck's top three cards",
    board.PLAY_TWO: "play up to two cards",
}


def spoken(symbol: str) -> str:
    return str(one_symbol(symbol))


def prompt(scene: "MeadowScene") -> Prompt:
    """Whose move it is, and then what is pointed at or else what to do."""
    usual = _my_task(scene) if scene.seat in scene.view.table.due else others_task(scene)
    note = scene.pointed_note()
    return usual._replace(advice=note) if note else usual


def card_note(scene: "MeadowScene", index: int) -> str:
    """Why a card that is not yet played cannot be, or what it would cost."""
    view, card = scene.view, scene.cards.all[index]
    in_sight = index in view.hand.cards + view.hand.glimpse or index in view.table.board
    if not in_sight or not scene.near_area.meadow.columns:
        return ""
    if lack := shortfall(index, card, scene.near_area, scene.spare_cards(index)):
        return f"{card.name}: {lack}"
    if index in scene.playable or view.table.step == "pay":
        return ""
    if index in view.hand.cards and view.table.step == "place" and scene.seat in view.table.due:
        return f"You have all that {card.name} needs. Place a token first, and then play it."
    return f"You have all that {card.name} needs."


def gap_note(scene: "MeadowScene", gap: int) -> str:
    pair, area = scene.view.table.neighbours(gap), scene.near_area
    if area.bonuses == len(board.BONUSES):
        return "All three of your bonus tokens are placed."
    missing = [spoken(symbol) for symbol in pair if not area.meadow.count(symbol)]
    if missing:
        return f"This goal takes {listing(map(spoken, pair))}. You lack {listing(missing)}."
    return f"You have {listing(map(spoken, pair))}. Claim this on a turn at a campfire notch."


def hand_label(scene: "MeadowScene", index: int, narrow: bool) -> tuple[str, bool]:
    """A word under a card of the hand, and whether a click would act on it."""
    if moves.Discard(index) in scene.legal_moves:
        return "Discard", True
    way, now = scene.fit(index), index in scene.playable
    if way is None:
        return "Waits" if index in scene.near_area.resting else "", False
    if way.discards:
        return f"{'Pay' if narrow else 'Discard'} {way.discards}", now
    return "Play" if now else "Ready", now


def others_task(scene: "MeadowTable") -> Prompt:
    table = scene.view.table
    if table.step == "over":
        return Prompt("The game is over.")
    if table.step == "setup" or not table.due:
        return Prompt("Setting up…")
    if table.step == "opening" or table.due[0] in scene.away():
        heading = "First grounds." if table.step == "opening" else "On hold."
        return Prompt(heading, scene.waiting_for(table.due))
    latest = scene.timeline.log[-1] if scene.timeline.log else ""
    return Prompt(f"{scene.name(table.due[0])} {_DOING[table.step]}", latest)


def _my_task(scene: "MeadowScene") -> Prompt:
    table, chosen = scene.view.table, scene.selection
    if scene.guide and scene.guide.holds_moves(scene):
        return Prompt("Your turn.")
    if scene.timeline.behind and scene.timeline.log and table.rover and table.step == "free":
        return Prompt("Playing on…", scene.timeline.log[-1])
    if chosen.card is not None:
        way, name = scene.fit(chosen.card), scene.cards.all[chosen.card].name
        cost = f" It costs {way.discards} discards." if way and way.discards else ""
        return Prompt(f"{name}.", f"Click a lit place to play it.{cost}", True)
    match table.step:
        case "draft":
            advice = "Click a row to take its four cards, and the top card of N."
            return Prompt("Your opening hand.", advice, True)
        case "opening" if scene.settling:
            return Prompt("Your first ground.", "Click the side that you want to start with.", True)
        case "opening":
            advice = "Lay a ground from your hand beside the first."
            return Prompt(
                "Your second ground.", advice if scene.playable else "You have none.", True
            )
        case "place":
            return Prompt("Your turn.", _placing_advice(scene), True)
        case "take":
            return Prompt("Take any card.", "Click one on the board.", True)
        case "look":
            return Prompt("Choose a deck.", "Click one above the board to see its top three.", True)
        case "keep":
            return Prompt("Keep one.", "The others go under their deck.", True)
        case "pay" if table.offer:
            advice = f"Discard {counted(table.offer.owed, 'more card')} from your hand, or undo."
            return Prompt(f"Pay for {scene.cards.all[table.offer.card].name}.", advice, True)
        case _:
            return Prompt("Your turn.", _playing_advice(scene), True)


def _placing_advice(scene: "MeadowScene") -> str:
    chosen = scene.selection
    if scene.offers:
        return "Choose from the list. Taking a card cannot be undone."
    if chosen.slot is not None:
        return "No token that you have left reaches that card from a free notch."
    if chosen.token == board.WILD:
        return "A ? reaches any card in line with a notch, or copies any campfire action."
    if chosen.token:
        reach = f"Token {chosen.token} takes the card {chosen.token} in from a notch."
        return f"{reach} At the campfire: {_TOKEN_ADVICE[chosen.token]}."
    table = scene.view.table
    if claimable(table, scene.near_area) and table.free_site(table.size.campfire) is not None:
        return "You can claim a goal with a token at the campfire. Or click a card that you want."
    return "Click the card that you want, or a token and then a notch."


def _playing_advice(scene: "MeadowScene") -> str:
    options = []
    if any(isinstance(move, moves.Claim) for move in scene.legal_moves):
        options.append("claim the lit goal")
    if scene.playable:
        options.append("play a lit card" if scene.view.table.plays == 1 else "play two lit cards")
    if not options and scene.guide and not scene.guide.ends_turns():
        return "Nothing more to do: end your turn."
    if not options:
        return "Nothing more to do, so the turn ends in a moment."
    return f"{', '.join(options).capitalize()}, or end your turn."
