"""Telling from a later view whether a move was made, when its events were missed."""

from game.meadow import board, moves
from game.meadow.cards import CardSet
from game.meadow.table import Token, View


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
        case moves.Camp(token):
            return placed(token, then.free_site(then.size.campfire))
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
            return card in laid or (now.offer is not None and now.offer[:2] == (card, place))
        case moves.Discard(card):
            return card in buried
        case moves.Claim(gap):
            return (bonus := now.gaps[gap]) is not None and bonus.seat == seat
        case moves.End():
            same_turn = now.round == then.round and area.tokens == then.areas[seat].tokens
            return not (same_turn and seat in now.due and now.step != "place")
