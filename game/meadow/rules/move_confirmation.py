"""Telling from a later view whether a move was made, when its events were missed."""

from itertools import takewhile

from game.meadow.rules import board, moves
from game.meadow.rules.area import Meadow, Place
from game.meadow.rules.cards import CardSet
from game.meadow.rules.state import Token, View


def was_made(cards: CardSet, before: View, move: moves.Move, after: View) -> bool:
    seat, then, now = before.seat, before.table, after.table
    assert seat is not None
    area = now.areas[seat]
    laid = {*area.landscapes, *area.discoveries}.union(*(c.cards for c in area.meadow.columns))
    buried = {card for card, _ in after.hand.buried[len(before.hand.buried) :]}
    owned = laid.union(after.hand.cards, buried)

    def took(slot: int) -> bool:
        return then.board[slot] is None or then.board[slot] in owned

    def placed(token: int, site: int | None) -> bool:
        return (
            now.round == then.round and site is not None and now.sites[site] == Token(seat, token)
        )

    match move:
        case moves.Notch(token, notch, distance):
            tokens_are_back = now.round != then.round
            return (tokens_are_back or placed(token, notch)) and took(board.reach(notch, distance))
        case moves.Camp(token, action):
            as_meant = token != board.WILD or _may_have_done(action, before, after, owned)
            return as_meant and placed(token, then.free_site(then.size.campfire))
        case moves.Bench(token):
            return placed(token, then.free_site(then.size.benches))
        case moves.Draft(row):
            return all(map(took, board.row_slots(row)))
        case moves.Take(slot):
            return took(slot)
        case moves.Settle(side):
            return cards.side(side) in laid
        case moves.Look(deck):
            return now.piles[deck].drawn > then.piles[deck].drawn and now.step != "look"
        case moves.Keep(card):
            return card in laid or card in after.hand.cards
        case moves.Play(card, place):
            if now.offer and now.offer.card == card:
                return now.offer.place == place
            return card in laid and _lies_at(card, place, then.areas[seat].meadow, area.meadow)
        case moves.Discard(card):
            return card in buried
        case moves.Claim(gap):
            return (bonus := now.gaps[gap]) is not None and bonus.seat == seat
        case moves.End():
            same_turn = now.round == then.round and area.tokens == then.areas[seat].tokens
            return not (same_turn and seat in now.due and now.step != "place")


def _lies_at(card: int, place: Place, before: Meadow, after: Meadow) -> bool:
    stacks = [column.cards for column in after.columns]
    if isinstance(place, int):
        covered = (*before.columns[place].cards, card)
        return any(stack[: len(covered)] == covered for stack in stacks)
    if place in ("left", "right") and before.columns:
        grounds = [stack[0] for stack in stacks]
        on_the_left = card in takewhile(before.columns[0].cards[0].__ne__, grounds)
        return on_the_left == (place == "left")
    return True


def _may_have_done(action: int, before: View, after: View, owned: set[int]) -> bool:
    """A ? token does not show which action it stood for, but most actions leave a trace."""
    then, now = before.table, after.table
    from_the_board = not owned.isdisjoint(then.board)
    from_a_deck = not {*before.hand.cards, *then.board}.issuperset(after.hand.cards)
    traces = {
        board.TAKE_ANY: now.step == "take" or from_the_board,
        board.TAKE_ROADS: now.roads < then.roads,
        board.LOOK: now.step in ("look", "keep") or from_a_deck,
    }
    idle = {
        board.TAKE_ANY: set(then.board) == {None},
        board.TAKE_ROADS: not then.roads,
        board.LOOK: not then.decks_to_look_at(),
    }
    return traces[action] or idle[action] if action in traces else not any(traces.values())
