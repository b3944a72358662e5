"""The whole truth about a game, and one seat's share of it."""

from random import Random

from msgspec import Struct

from game.core.rules import Viewpoint
from game.core.tuples import without
from game.springdell.rules import events
from game.springdell.rules.cards import CardSet
from game.springdell.rules.moves import OPERATIONS, Choose, Decline, Move, Pick, Plant, Secret
from game.springdell.rules.public_state import Phase, PublicState


class State(Struct):
    table: PublicState
    deck: list[int]
    """Top card first."""
    hands: list[tuple[int, ...]]
    """A chosen card stays in its hand until all are revealed."""
    choices: list[Secret | None]


class View(Struct, frozen=True):
    seat: Viewpoint
    table: PublicState
    hand: tuple[int, ...] = ()
    choice: Secret | None = None

    def after(self, event: events.Event) -> "View":
        hand, choice = self.hand, self.choice
        match event:
            case events.HandDealt(self.seat, cards):
                hand = cards
            case events.Chose(self.seat) | events.Reconsidered(self.seat):
                choice = event.choice
            case events.Revealed(cards) if self.seat is not None:
                hand, choice = without(hand, cards[self.seat]), None
            case events.Ordered():
                choice = None
        return View(self.seat, self.table.after(event), hand, choice)


def view_of(state: State, seat: Viewpoint) -> View:
    if seat is None:
        return View(None, state.table)
    return View(seat, state.table, state.hands[seat], state.choices[seat])


def secret_choices(table: PublicState, seat: int, hand: tuple[int, ...]) -> list[Secret]:
    if table.phase is Phase.CHOOSING:
        return [Choose(card) for card in hand]
    if table.phase is Phase.PLANTING and (town := table.towns[seat].cards):
        return [Decline(), *(Plant(card, op) for card in town for op in OPERATIONS)]
    return []


def legal_moves(view: View) -> list[Move]:
    table, seat = view.table, view.seat
    if seat is None:
        return []
    if table.phase is Phase.PICKING:
        return [Pick(card) for card in table.trick] if seat in table.due else []
    return [move for move in secret_choices(table, seat, view.hand) if move != view.choice]


def was_made(before: View, move: Move, after: View) -> bool:
    assert after.seat is not None
    table, town = after.table, after.table.towns[after.seat]
    same_trick = table.trick_number == before.table.trick_number
    if isinstance(move, Pick):
        return move.card in town.cards + town.forests
    if same_trick and table.phase is before.table.phase:
        return after.choice == move
    match move:
        case Choose(card):
            return card not in after.hand
        case Plant(card, op) if same_trick:
            play = table.plays[after.seat] if table.plays else None
            added = play is not None and play.number == play.card + card
            return card in town.forests and (play is None or added == (op == "add"))
        case Plant(card):
            return card in town.forests
        case Decline():
            return town.forests == before.table.towns[after.seat].forests


def unseen(cards: CardSet, view: View) -> list[int]:
    """The cards in the deck and in the other hands."""
    table = view.table
    in_towns = (card for town in table.towns for card in town.cards + town.forests)
    known = {*view.hand, *table.springdell, *table.trick, *in_towns}
    return [card for card in cards.type_of if card not in known]


def sample(cards: CardSet, view: View, rng: Random) -> State:
    table, deck = view.table, unseen(cards, view)
    rng.shuffle(deck)
    state = State(table, deck, [], [])
    for seat, size in enumerate(table.hand_sizes):
        hand, choice = view.hand, view.choice
        if seat != view.seat:
            hand = tuple(sorted(deck.pop() for _ in range(size)))
            made = [] if seat in table.waiting else secret_choices(table, seat, hand)
            choice = rng.choice(made) if made else None
        state.hands.append(hand)
        state.choices.append(choice)
    return state
