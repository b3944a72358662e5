"""What a coach says about Meadow: why a move is good, and which rules have just come up."""

from collections.abc import Iterator

from game.core.tuples import without
from game.meadow.rules import board, moves
from game.meadow.rules.area import Area, Place
from game.meadow.rules.cards import CardSet
from game.meadow.rules.legal_moves import claimable, plays
from game.meadow.rules.placement import after_playing, fit, unmet
from game.meadow.rules.state import View
from game.meadow.rules.symbols import spoken
from game.text.prose import counted, listing


def reason(cards: CardSet, view: View, move: moves.Move) -> str:
    assert view.seat is not None
    table, area = view.table, view.table.areas[view.seat]
    match move:
        case moves.Play(card, place):
            return f"It {listing(_merits_of_playing(cards, view, area, card, place))}."
        case moves.Notch(_, notch, distance):
            return _taking(cards, view, area, table.board[board.reach(notch, distance)])
        case moves.Take(slot):
            return _taking(cards, view, area, table.board[slot])
        case moves.Keep(card):
            return _taking(cards, view, area, card)
        case moves.Camp(_, action):
            goal = " It also lets you claim a goal." if claimable(table, area) else ""
            return _CAMPING[action] + goal
        case moves.Claim():
            return f"It scores {board.BONUSES[area.bonuses]}, and someone else could take the gap."
        case _:
            return _PLAIN[type(move)]


_CAMPING = {
    board.TAKE_ANY: "It fetches a card for later, wherever it lies.",
    board.TAKE_ROADS: "Every landscape needs a road, and every discovery a landscape.",
    board.LOOK: "The best of three unseen cards may beat what is on the board.",
    board.PLAY_TWO: "It gets two cards out of your hand in one turn.",
}
_PLAIN = {
    moves.Bench: "You hold a card worth playing, and nothing in reach is worth a notch.",
    moves.Discard: "It is the card that you are least likely to miss.",
    moves.Draft: "Its cards go best together.",
    moves.End: "Nothing that you could play is worth what it would cover or cost.",
    moves.Look: "Its cards score, where deck E has only grounds.",
    moves.Settle: "Its symbols suit your hand better.",
}


def _opened(cards: CardSet, hand: tuple[int, ...], before: Area, after: Area) -> list[str]:
    def ready(card: int, area: Area) -> bool:
        return fit(card, cards.all[card], area, 0) is not None

    return [cards.all[c].name for c in hand if ready(c, after) and not ready(c, before)][:2]


def _merits_of_playing(
    cards: CardSet, view: View, area: Area, index: int, place: Place
) -> Iterator[str]:
    card, after = cards.all[index], after_playing(area, index, cards.all[index], place)
    if card.ground:
        yield f"adds {card.ground} and {listing(map(spoken, card.symbols))}"
    else:
        yield f"scores {card.points}"
    if isinstance(place, int):
        covered = area.meadow.columns[place].symbols
        if all(area.meadow.count(symbol) > 1 for symbol in covered):
            yield f"covers {listing(map(spoken, covered))} that you have another of"
    if opened := _opened(cards, without(view.hand.cards, index), area, after):
        yield f"opens your {listing(opened)}"
    if len(claimable(view.table, after)) > len(claimable(view.table, area)):
        yield "completes a goal"


def _taking(cards: CardSet, view: View, area: Area, index: int | None) -> str:
    if index is None:
        return "It takes nothing, but lets you play a card."
    card = cards.all[index]
    if way := fit(index, card, area, 0):
        merits = _merits_of_playing(cards, view, area, index, way.places[0])
        return f"You have all that {card.name} needs. It {listing(merits)}."
    short = unmet(card, area.meadow)
    wait = f"{counted(short, 'symbol')} short" if short else "waiting for a place"
    return f"{card.name} is worth {card.points} later, and is only {wait}."


def topics(cards: CardSet, view: View) -> Iterator[str]:
    """The rules that bear on the decision at hand, most pressing first."""
    assert view.seat is not None
    table, area = view.table, view.table.areas[view.seat]
    yield table.step
    if table.step not in ("place", "free"):
        return
    hand = [cards.all[card] for card in view.hand.cards]
    playable = plays(cards, area, view.hand.cards) if table.plays else []
    needs = [need for card in hand for need in card.wants]
    placing = table.step == "place"
    present = {
        "goal": claimable(table, area),
        "rover": table.rover,
        "resting": area.resting,
        "two": table.plays == 2,
        "covering": any(isinstance(play.place, int) for play in playable),
        "paying": any(unmet(cards.all[play.card], area.meadow) for play in playable),
        "campfire": placing and len(area.tokens) < len(table.size.tokens),
        "landscape": any(card.type == "landscape" for card in hand),
        "discovery": any(card.type == "discovery" for card in hand),
        "doubled": any(len(set(card.needs)) < len(card.needs) for card in hand),
        "choice": any(len(need.symbols) > 1 for need in needs),
        "arrows": any(need.beside for need in needs),
        "wild": placing and area.tokens[:2] == (board.WILD,),
        "rounds": table.round == 2,
        "bench": placing and table.round >= 2,
        "halfway": table.second_half,
        "last round": table.round == table.size.rounds,
    }
    yield from (topic for topic, there in present.items() if there)
