"""Moves and events in words."""

from collections.abc import Sequence

from game.meadow.rules import board, events, moves
from game.meadow.rules.area import Area, Place
from game.meadow.rules.board import token_label
from game.meadow.rules.cards import CardSet
from game.meadow.rules.state import Table, View
from game.text.prose import counted, listing

ACTIONS = {
    board.TAKE_ANY: "take any card",
    board.TAKE_ROADS: "take two roads",
    board.LOOK: "look at three cards",
    board.PLAY_TWO: "play two cards",
}


def notch_name(notch: int) -> str:
    side, along = divmod(notch, board.SIDE)
    names = f"left of row {along + 1}", f"below column {along + 1}", f"right of row {4 - along}"
    return names[side]


def _slot_name(cards: CardSet, table: Table, slot: int) -> str:
    card = table.board[slot]
    return "nothing" if card is None else cards.all[card].name


def _place_name(cards: CardSet, area: Area, place: Place) -> str:
    match place:
        case int():
            return f"on {cards.all[area.meadow.columns[place].cards[-1]].name}"
        case "road":
            return "on a road"
        case "landscape":
            return f"on {cards.all[area.landscapes[len(area.discoveries)]].name}"
        case _:
            return f"on the {place}"


def describe(cards: CardSet, view: View, move: moves.Move) -> str:
    assert view.seat is not None
    table, area = view.table, view.table.areas[view.seat]
    match move:
        case moves.Draft(row):
            names = (_slot_name(cards, table, slot) for slot in board.row_slots(row))
            return f"Take row {row + 1}: {listing(names)}"
        case moves.Settle(side):
            return f"Start with {cards.start[side].ground} and a {cards.start[side].symbols[0]}"
        case moves.Notch(token, notch, distance):
            card = _slot_name(cards, table, board.reach(notch, distance))
            count = f" as {distance}" if token == board.WILD else ""
            return f"Take {card} with token {token_label(token)}{count}, {notch_name(notch)}"
        case moves.Camp(token, action):
            return f"Put token {token_label(token)} at the campfire to {ACTIONS[action]}"
        case moves.Bench(token):
            return f"Put token {token_label(token)} on a bench to play one card"
        case moves.Take(slot):
            return f"Take {_slot_name(cards, table, slot)}"
        case moves.Look(deck):
            return f"Look at the top of deck {deck}"
        case moves.Keep(card):
            return f"Keep {cards.all[card].name}"
        case moves.Play(card, place):
            return f"Play {cards.all[card].name} {_place_name(cards, area, place)}"
        case moves.Discard(card):
            return f"Discard {cards.all[card].name}"
        case moves.Claim(gap):
            return f"Claim the goal of {listing(table.neighbours(gap))}"
        case moves.End():
            return "End the turn"


def narrate(cards: CardSet, view: View, event: events.Event, names: Sequence[str]) -> str | None:
    match event:
        case events.SeatEvent(seat):
            deed = _deed(cards, view.table, event)
            return deed and f"{names[seat]} {deed}."
        case events.Prepared(goals):
            return f"The goals are {listing(goals)}."
        case events.RoundBegan(number, first):
            leader = "Rover" if view.table.rover else names[first]
            return f"Round {number} of {view.table.size.rounds} begins with {leader}."
        case events.BoardSwept():
            return "Halfway: the board is cleared, and deck N takes the place of deck S."
        case events.RoverPlaced(token, site):
            where = "nowhere, as the campfire is full" if site is None else _site_name(site)
            return f"Rover puts token {token_label(token.value)} {where}."
        case events.RoverTook(card):
            return (
                f"Rover takes {cards.all[card].name} ({counted(cards.all[card].points, 'point')})."
            )
        case events.StepBegan("over"):
            return "The game is over."
        case _:
            return None


def _site_name(site: int) -> str:
    if site in board.NOTCHES:
        return notch_name(site)
    return "at the campfire" if site < board.FIRST_BENCH else "on a bench"


def _deed(cards: CardSet, table: Table, event: events.SeatEvent) -> str | None:
    def named(card: int | None, deck: str) -> str:
        return f"a card of deck {deck}" if card is None else cards.all[card].name

    match event:
        case events.Settled(_, card):
            return f"starts with {cards.all[card].ground} and a {cards.all[card].symbols[0]}"
        case events.Placed(_, token, site, value):
            aim = f" to {ACTIONS[value]}" if site in table.size.campfire else ""
            return f"puts token {token_label(token)} {_site_name(site)}{aim}"
        case events.Took(_, _, card):
            return f"takes {cards.all[card].name}"
        case events.Drew(_, deck, drawn):
            return f"draws {named(drawn, deck)}"
        case events.Looked(_, deck, size):
            return f"looks at {counted(size, 'card')} of deck {deck}"
        case events.Kept(_, kept) if table.glimpse:
            return f"keeps {named(kept, table.glimpse.deck)}"
        case events.TookRoads(_, roads):
            return f"takes {counted(roads, 'road')}"
        case events.Offered(_, card, _, owed):
            return f"pays {owed} cards for {cards.all[card].name}"
        case events.Discarded(_, deck, discarded):
            return f"discards {named(discarded, deck)}"
        case events.Played(seat, card, place):
            return f"plays {cards.all[card].name} {_place_name(cards, table.areas[seat], place)}"
        case events.Claimed(_, gap, points):
            return f"claims the goal of {listing(table.neighbours(gap))} for {points} points"
        case _:
            return None
