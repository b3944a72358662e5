"""Listing a seat's moves."""

from collections.abc import Sequence
from functools import cache

from game.meadow.rules.area import Area
from game.meadow.rules.board import BONUSES, NOTCHES, SIDE, values_of
from game.meadow.rules.cards import CardSet
from game.meadow.rules.moves import (
    Bench,
    Camp,
    Claim,
    Discard,
    Draft,
    End,
    Keep,
    Look,
    Move,
    Notch,
    Play,
    Settle,
    Take,
)
from game.meadow.rules.placement import fit
from game.meadow.rules.state import PublicState, View

_END = End()


def legal_moves(cards: CardSet, view: View) -> Sequence[Move]:
    table, hand = view.table, view.hand
    if view.seat is None or view.seat not in table.due:
        return ()
    area = table.areas[view.seat]
    match table.step:
        case "free":
            moves = plays(cards, area, hand.cards) if table.plays else []
            return [*moves, *_claims(table, area), _END]
        case "place":
            return _placings(table, area.tokens)
        case "pay" if table.offer:
            return [Discard(card) for card in hand.cards if card != table.offer.card]
        case "take":
            slots = [slot for slot, card in enumerate(table.board) if card is not None]
            return [*map(Take, slots), *_claims(table, area)]
        case "look":
            return [*map(Look, table.decks_to_look_at()), *_claims(table, area)]
        case "keep":
            return [*map(Keep, hand.glimpse)]
        case "draft":
            return [*map(Draft, range(SIDE))]
        case "opening" if not area.meadow.columns:
            return [Settle(0), Settle(1)]
        case _:
            # A player without a ground still has to say so: who is due must give nothing away.
            grounds = [card for card in hand.cards if cards.all[card].type == "ground"]
            return plays(cards, area, grounds) or [_END]


def plays(cards: CardSet, area: Area, hand: Sequence[int]) -> list[Play]:
    found, others, every = [], len(hand) - 1, cards.all
    for card in hand:
        if (way := fit(card, every[card], area, others)) and card not in area.resting:
            for place in way.places:
                found.append(Play(card, place))
    return found


def claimable(table: PublicState, area: Area) -> list[int]:
    """The free gaps whose two symbols are both visible in a meadow."""
    if area.bonuses == len(BONUSES):
        return []
    showing, goals = area.meadow.showing, table.goals
    return [
        gap
        for gap, bonus in enumerate(table.gaps)
        if goals[gap] in showing and bonus is None and goals[(gap + 1) % len(goals)] in showing
    ]


def _claims(table: PublicState, area: Area) -> list[Claim]:
    return [*map(Claim, claimable(table, area))] if table.may_claim else []


def _placings(table: PublicState, tokens: tuple[int, ...]) -> list[Move]:
    by_notch, camps, benches = _placings_of(tokens)
    found: list[Move] = []
    for taken, moves in zip(table.sites, by_notch, strict=False):
        if taken is None:
            found += moves
    # The campfire's notches and its benches fill in order, so the last of each tells.
    if table.sites[table.size.campfire[-1]] is None:
        found += camps
    if table.sites[table.size.benches[-1]] is None:
        found += benches
    return found


@cache
def _placings_of(tokens: tuple[int, ...]) -> tuple[list[list[Notch]], list[Camp], list[Bench]]:
    uses = [(token, value) for token in tokens for value in values_of(token)]
    by_notch = [[Notch(token, notch, value) for token, value in uses] for notch in NOTCHES]
    return by_notch, [Camp(*use) for use in uses], [*map(Bench, tokens)]
