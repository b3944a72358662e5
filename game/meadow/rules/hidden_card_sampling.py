"""Filling in what a view does not show."""

from random import Random

from game.meadow.rules.cards import DECKS, CardSet, Deck
from game.meadow.rules.rover import TOKENS
from game.meadow.rules.state import Hand, PublicState, State, View


def face_up(table: PublicState) -> set[int]:
    """Every card whose whereabouts everyone knows."""
    found = {card for card in table.board if card is not None}
    for area in table.areas:
        found.update(area.seen, area.landscapes, area.discoveries)
        found.update(card for column in area.meadow.columns for card in column.cards)
    return found.union(table.rover.cards if table.rover else ())


def sample(cards: CardSet, view: View, rng: Random) -> State:
    table = view.table
    buried = _still_buried(cards, view)
    known = face_up(table).union(view.hand.cards, view.hand.glimpse, buried.values())
    unseen = {deck: [card for card in cards.decks[deck] if card not in known] for deck in DECKS}
    for pool in unseen.values():
        rng.shuffle(pool)
    hands = [
        view.hand if seat == view.seat else _guess_hand(cards, table, seat, unseen)
        for seat in range(len(table.areas))
    ]
    decks = {
        deck: [
            buried[deck, i] if (deck, i) in buried else unseen[deck].pop() for i in range(pile.size)
        ]
        for deck, pile in table.piles.items()
    }
    pile = [i for i, token in enumerate(TOKENS) if token not in table.sites] if table.rover else []
    rng.shuffle(pile)
    return State(table, decks, hands, pile)


def _still_buried(cards: CardSet, view: View) -> dict[tuple[Deck, int], int]:
    """The cards that the seat put under a deck and that have not come up, by deck and depth."""
    found = {}
    for card, turn in view.hand.buried:
        deck = cards.all[card].deck
        if (depth := turn - view.table.piles[deck].drawn) >= 0:
            found[deck, depth] = card
    return found


def _guess_hand(
    cards: CardSet, table: PublicState, seat: int, unseen: dict[Deck, list[int]]
) -> Hand:
    area = table.areas[seat]
    hand = list(area.seen)
    for deck in DECKS:
        hidden = area.backs.count(deck) - sum(cards.all[card].deck == deck for card in area.seen)
        hand += (unseen[deck].pop() for _ in range(hidden))
    if table.glimpse and seat in table.due:
        deck, size = table.glimpse
        return Hand(tuple(hand), tuple(unseen[deck].pop() for _ in range(size)))
    return Hand(tuple(hand))
