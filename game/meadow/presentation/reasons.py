"""Why a card cannot be played, why a move is refused, and why a turn should not end yet."""

from game.meadow.rules import moves
from game.meadow.rules.area import MOST_COLUMNS, Area
from game.meadow.rules.board import BONUSES, NOTCHES, token_label
from game.meadow.rules.cards import Card, CardSet
from game.meadow.rules.legal_moves import legal_moves
from game.meadow.rules.needs import Need
from game.meadow.rules.placement import DISCARDS_PER_NEED, columns_for, unmet, unmet_needs
from game.meadow.rules.state import Step, View
from game.meadow.rules.symbols import spoken
from game.text.prose import counted, listing

MOST_NAMED = 3
_COPIES = {2: "second", 3: "third", 4: "fourth"}

_TASKS: dict[Step, str] = {
    "draft": "Take one of the four rows.",
    "opening": "Lay your starting ground, and then a ground from your hand beside it.",
    "place": "Put a token in a notch or on a bench first.",
    "take": "Take a card from the board first.",
    "look": "Choose a deck on the board that still has cards.",
    "keep": "Keep one of the cards that you are looking at.",
    "pay": "Finish paying, with other cards from your hand.",
    "free": "Your token is down, and its action is done.",
}


def _either(need: Need) -> str:
    return listing(map(spoken, need.symbols), "or")


def _lacking(card: Card, area: Area) -> list[str]:
    words, copies = [], dict[str, int]()
    for need in (card.wants[index] for index in unmet_needs(card, area.meadow)):
        symbol = need.symbols[0]
        if len(need.symbols) > 1:
            spare = any(map(area.meadow.count, need.symbols))
            words.append(f"another {listing(need.symbols, 'or')}" if spare else _either(need))
        else:
            copies[symbol] = copy = copies.get(symbol, area.meadow.count(symbol)) + 1
            words.append(spoken(symbol) if copy == 1 else f"a {_COPIES[copy]} {symbol}")
    return words


def shortfall(index: int, card: Card, area: Area, other_cards: int) -> str | None:
    """What stands between a card and being played for nothing, if anything does."""
    if index in area.resting:
        return "Taken with action 1, so it waits until the next round."
    if card.type == "ground":
        full = len(area.meadow.columns) == MOST_COLUMNS
        return "Your meadow has its ten columns already." if full else None
    lacking = _lacking(card, area)
    also = f" It also needs {listing(lacking)}." if lacking else ""
    if card.type == "landscape" and not area.roads:
        return f"Needs a free road. Token 2 at the campfire fetches two.{also}"
    if card.type == "discovery" and not area.open_landscapes:
        return f"Needs a landscape of yours that has no discovery yet.{also}"
    if card.type == "observation" and not columns_for(card, area.meadow):
        if len(lacking) < len(card.needs):
            return "Its arrows need a column beside the symbol, and there is none."
        return f"Needs {listing(lacking)}. With none of its needs, it has nowhere to go."
    if not lacking:
        return None
    price = DISCARDS_PER_NEED * len(lacking)
    poor = f": you have only {other_cards} to spare" if other_cards < price else ""
    return f"Needs {listing(lacking)}, or discard {price} cards{poor}."


def objection(cards: CardSet, view: View, move: moves.Move) -> str:
    table = view.table
    if view.seat is None or view.seat not in table.due:
        return "It is not your turn."
    area = table.areas[view.seat]
    match table.step, move:
        case "place", moves.Notch() | moves.Camp() | moves.Bench() if move.token not in area.tokens:
            return f"You have no token {token_label(move.token)} to place."
        case "place", moves.Notch(_, notch) if notch in NOTCHES and table.sites[notch]:
            return "That notch is taken until the round ends."
        case "place", moves.Camp() if table.free_site(table.size.campfire) is None:
            return "The campfire's notches are all taken."
        case "place", moves.Bench():
            return "The benches are all taken."
        case "place", moves.Notch() | moves.Camp():
            return "A token stands for its own number. Only ? can stand for any."
        case "free", moves.Play() if not table.plays:
            return "You cannot play another card this turn."
        case "free", moves.Play(card) if card not in view.hand.cards:
            return "That card is not in your hand."
        case "free", moves.Play(card):
            lack = shortfall(card, cards.all[card], area, len(view.hand.cards) - 1)
            return lack or "That card cannot go there."
        case "free" | "take" | "look", moves.Claim() if table.may_claim:
            return "A goal takes a free gap, a bonus token and both its symbols in your meadow."
        case "free", moves.Claim():
            return "One goal can be claimed on a turn at a campfire notch."
        case step, _:
            return _TASKS[step]


def reason_to_play_on(cards: CardSet, view: View) -> str:
    """What ending the turn now would throw away, if that would cost nothing to take."""
    assert view.seat is not None
    area, legal = view.table.areas[view.seat], legal_moves(cards, view)
    playable = dict.fromkeys(cards.all[move.card] for move in legal if isinstance(move, moves.Play))
    free = [card.name for card in playable if not unmet(card, area.meadow)]
    sentences = []
    if any(isinstance(move, moves.Claim) for move in legal):
        sentences.append(f"You can claim a goal for {counted(BONUSES[area.bonuses], 'point')}.")
    if len(free) > MOST_NAMED:
        sentences.append(f"You can play any of {len(free)} cards at no cost.")
    elif free:
        sentences.append(f"You can play {listing(free, 'or')} at no cost.")
    return " ".join(sentences)
