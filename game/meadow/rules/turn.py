"""Carrying out a legal move."""

from game.meadow.rules import events, moves, rounds, setup
from game.meadow.rules.board import BONUSES, LOOK, PLAY_TWO, TAKE_ANY, TAKE_ROADS, reach
from game.meadow.rules.cards import Deck
from game.meadow.rules.placement import DISCARDS_PER_NEED, unmet
from game.meadow.rules.state import PublicState, Step
from game.meadow.rules.transition import Transition

ROADS_TAKEN = 2
CARDS_LOOKED_AT = 3


def carry_out(transition: Transition, seat: int, move: moves.Move) -> None:
    table = transition.state.table
    match move:
        case moves.Notch():
            transition.emit(events.Placed(seat, move.token, move.notch, move.distance, "free", 1))
            _take(transition, seat, reach(move.notch, move.distance))
        case moves.End():
            (setup.finish if table.step == "opening" else rounds.end_turn)(transition, seat)
        case moves.Play():
            _play(transition, seat, move)
        case moves.Discard():
            _discard(transition, seat, move.card)
        case moves.Camp():
            _camp(transition, seat, move)
        case moves.Bench():
            site = table.free_site(table.size.benches)
            assert site is not None
            transition.emit(events.Placed(seat, move.token, site, 0, "free", 1))
        case moves.Take():
            _take(transition, seat, move.slot, resting=not transition.variant.first_edition)
        case moves.Look():
            _look(transition, seat, move.deck)
        case moves.Keep():
            _keep(transition, seat, move.card)
        case moves.Claim():
            transition.emit(events.Claimed(seat, move.gap, BONUSES[table.areas[seat].bonuses]))
        case moves.Draft():
            setup.draft(transition, seat, move.row)
        case moves.Settle():
            setup.settle(transition, seat, move.side)


def _take(transition: Transition, seat: int, slot: int, resting: bool = False) -> None:
    if (card := transition.state.table.board[slot]) is not None:
        transition.emit(events.Took(seat, slot, card, resting))
        transition.refill((slot,))


def _camp(transition: Transition, seat: int, move: moves.Camp) -> None:
    table = transition.state.table
    site, plays = table.free_site(table.size.campfire), 2 if move.action == PLAY_TWO else 0
    assert site is not None
    step = _first_step(table, move.action)
    transition.emit(events.Placed(seat, move.token, site, move.action, step, plays))
    if move.action == TAKE_ROADS and table.roads:
        transition.emit(events.TookRoads(seat, min(ROADS_TAKEN, table.roads)))


def _first_step(table: PublicState, action: int) -> Step:
    """With nothing to take, an action does nothing."""
    if action == TAKE_ANY and any(card is not None for card in table.board):
        return "take"
    return "look" if action == LOOK and table.decks_to_look_at() else "free"


def _look(transition: Transition, seat: int, deck: Deck) -> None:
    cards = transition.state.decks[deck]
    top = tuple(cards[:CARDS_LOOKED_AT])
    del cards[:CARDS_LOOKED_AT]
    transition.emit(events.Looked(seat, deck, len(top), top))


def _keep(transition: Transition, seat: int, card: int) -> None:
    rest = (other for other in transition.state.hands[seat].glimpse if other != card)
    transition.state.decks[transition.cards.all[card].deck] += rest
    transition.emit(events.Kept(seat, card))


def _play(transition: Transition, seat: int, move: moves.Play) -> None:
    table = transition.state.table
    if short := unmet(transition.cards.all[move.card], table.areas[seat].meadow):
        transition.state.before_offer = table
        transition.emit(events.Offered(seat, move.card, move.place, DISCARDS_PER_NEED * short))
        return
    transition.emit(events.Played(seat, move.card, move.place))
    if table.step == "opening":
        setup.finish(transition, seat)


def _discard(transition: Transition, seat: int, card: int) -> None:
    deck, offer = transition.cards.all[card].deck, transition.state.table.offer
    assert offer
    transition.state.decks[deck].append(card)
    transition.emit(events.Discarded(seat, deck, card))
    if offer.owed == 1:
        transition.state.before_offer = None
        transition.emit(events.Played(seat, offer.card, offer.place))
