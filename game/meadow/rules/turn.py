"""Carrying out a legal move."""

from game.meadow.rules import events, moves, rounds, setup
from game.meadow.rules.board import BONUSES, LOOK, PLAY_TWO, TAKE_ANY, TAKE_ROADS, reach
from game.meadow.rules.cards import Deck
from game.meadow.rules.placement import DISCARDS_PER_NEED, unmet
from game.meadow.rules.referee import Referee
from game.meadow.rules.state import Step, Table

ROADS_TAKEN = 2
CARDS_LOOKED_AT = 3


def carry_out(referee: Referee, seat: int, move: moves.Move) -> None:
    table = referee.state.table
    match move:
        case moves.Notch():
            referee.announce(events.Placed(seat, move.token, move.notch, move.distance, "free", 1))
            _take(referee, seat, reach(move.notch, move.distance))
        case moves.End():
            (setup.finish if table.step == "opening" else rounds.end_turn)(referee, seat)
        case moves.Play():
            _play(referee, seat, move)
        case moves.Discard():
            _discard(referee, seat, move.card)
        case moves.Camp():
            _camp(referee, seat, move)
        case moves.Bench():
            site = table.free_site(table.size.benches)
            assert site is not None
            referee.announce(events.Placed(seat, move.token, site, 0, "free", 1))
        case moves.Take():
            _take(referee, seat, move.slot, resting=not referee.variant.first_edition)
        case moves.Look():
            _look(referee, seat, move.deck)
        case moves.Keep():
            _keep(referee, seat, move.card)
        case moves.Claim():
            referee.announce(events.Claimed(seat, move.gap, BONUSES[table.areas[seat].bonuses]))
        case moves.Draft():
            setup.draft(referee, seat, move.row)
        case moves.Settle():
            setup.settle(referee, seat, move.side)


def _take(referee: Referee, seat: int, slot: int, resting: bool = False) -> None:
    if (card := referee.state.table.board[slot]) is not None:
        referee.announce(events.Took(seat, slot, card, resting))
        referee.refill((slot,))


def _camp(referee: Referee, seat: int, move: moves.Camp) -> None:
    table = referee.state.table
    site, plays = table.free_site(table.size.campfire), 2 if move.action == PLAY_TWO else 0
    assert site is not None
    step = _first_step(table, move.action)
    referee.announce(events.Placed(seat, move.token, site, move.action, step, plays))
    if move.action == TAKE_ROADS and table.roads:
        referee.announce(events.TookRoads(seat, min(ROADS_TAKEN, table.roads)))


def _first_step(table: Table, action: int) -> Step:
    """With nothing to take, an action does nothing."""
    if action == TAKE_ANY and any(card is not None for card in table.board):
        return "take"
    return "look" if action == LOOK and table.decks_to_look_at() else "free"


def _look(referee: Referee, seat: int, deck: Deck) -> None:
    cards = referee.state.decks[deck]
    top = tuple(cards[:CARDS_LOOKED_AT])
    del cards[:CARDS_LOOKED_AT]
    referee.announce(events.Looked(seat, deck, len(top), top))


def _keep(referee: Referee, seat: int, card: int) -> None:
    rest = (other for other in referee.state.hands[seat].glimpse if other != card)
    referee.state.decks[referee.cards.all[card].deck] += rest
    referee.announce(events.Kept(seat, card))


def _play(referee: Referee, seat: int, move: moves.Play) -> None:
    table = referee.state.table
    if short := unmet(referee.cards.all[move.card], table.areas[seat].meadow):
        referee.state.before_offer = table
        referee.announce(events.Offered(seat, move.card, move.place, DISCARDS_PER_NEED * short))
        return
    referee.announce(events.Played(seat, move.card, move.place))
    if table.step == "opening":
        setup.finish(referee, seat)


def _discard(referee: Referee, seat: int, card: int) -> None:
    deck, offer = referee.cards.all[card].deck, referee.state.table.offer
    assert offer
    referee.state.decks[deck].append(card)
    referee.announce(events.Discarded(seat, deck, card))
    if offer.owed == 1:
        referee.state.before_offer = None
        referee.announce(events.Played(seat, offer.card, offer.place))
