"""What the player has picked so far, and the moves that fit it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.meadow.rules import board, moves
from game.meadow.rules.cards import CardSet
from game.meadow.rules.state import Table

FROM = ("From the left", "From below", "From the right")
ACTIONS = {
    board.TAKE_ANY: "Take any card",
    board.TAKE_ROADS: "Take two roads",
    board.LOOK: "Look at three cards",
    board.PLAY_TWO: "Play two cards",
}


@dataclass(frozen=True)
class Selection:
    token: int | None = None
    site: int | None = None
    slot: int | None = None
    card: int | None = None
    """A card of the hand."""


@dataclass(frozen=True)
class Offer:
    """One way to finish a selection."""

    label: str
    moves: tuple[moves.Move, ...]
    token: int | None = None
    site: int | None = None
    slots: tuple[int, ...] = ()
    """What it would take from the board."""


def offers(
    cards: CardSet, table: Table, legal: Sequence[moves.Move], chosen: Selection
) -> list[Offer]:
    """Once a card or a site has been picked, the moves that take or use it."""
    if chosen.site is None and chosen.slot is None:
        return []
    found = (_offer(cards, table, move, chosen) for move in legal)
    fitting = [offer for offer in found if offer and _fits(offer, chosen)]
    return sorted(fitting, key=lambda offer: (len(offer.moves), offer.token or 0))


def _fits(offer: Offer, chosen: Selection) -> bool:
    return (
        chosen.token in (None, offer.token)
        and chosen.site in (None, offer.site)
        and (chosen.slot is None or chosen.slot in offer.slots)
    )


def _offer(cards: CardSet, table: Table, move: moves.Move, chosen: Selection) -> Offer | None:
    def taking(slot: int) -> str:
        card = table.board[slot]
        return "Take nothing" if card is None else f"Take {cards.all[card].name}"

    match move:
        case moves.Notch(token, notch, distance):
            slot = board.reach(notch, distance)
            label = taking(slot) if chosen.slot is None else FROM[notch // board.SIDE]
            return Offer(label, (move,), token, notch, (slot,))
        case moves.Camp(token, board.TAKE_ANY) if chosen.slot is not None:
            both = move, moves.Take(chosen.slot)
            site = table.free_site(table.size.campfire)
            return Offer("At the campfire, no play", both, token, site, (chosen.slot,))
        case moves.Camp(token, action):
            return Offer(ACTIONS[action], (move,), token, table.free_site(table.size.campfire))
        case moves.Bench(token):
            return Offer("Play one card", (move,), token, table.free_site(table.size.benches))
        case moves.Take(slot):
            return Offer(taking(slot), (move,), slots=(slot,))
        case moves.Draft(row):
            return Offer("Take this row", (move,), slots=tuple(board.row_slots(row)))
        case _:
            return None


def next_free(table: Table, site: int) -> int | None:
    """The campfire's notches are all alike, and so are its benches: each fills in order."""
    for group in (table.size.campfire, table.size.benches):
        if site in group:
            return table.free_site(group)
    return site
