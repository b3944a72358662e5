"""The set-up: the deal or the draft, and the first two grounds."""

from game.core.chance import Chance
from game.core.tuples import without
from game.meadow.rules import events, rounds, rover
from game.meadow.rules.area import Area
from game.meadow.rules.board import FIRST_HALF, ROADS, SIZES, SLOTS, row_slots
from game.meadow.rules.cards import CardSet, Deck
from game.meadow.rules.referee import Referee, Variant
from game.meadow.rules.state import Hand, Pile, State, Table
from game.meadow.rules.symbols import GOAL_SYMBOLS


def empty_table(cards: CardSet, seats: int) -> Table:
    piles = {deck: Pile(len(members)) for deck, members in cards.decks.items()}
    return Table((Area(),) * seats, piles, ROADS - seats)


def set_up(cards: CardSet, variant: Variant, seats: int, chance: Chance) -> Referee:
    decks = {deck: chance.shuffle(deck, members) for deck, members in cards.decks.items()}
    state = State(empty_table(cards, seats), decks, [Hand()] * seats, [])
    referee = Referee(cards, variant, state, chance)
    goals = chance.shuffle("goals", range(len(GOAL_SYMBOLS)))[: SIZES[seats].goals]
    first = chance.shuffle("seats", range(seats))[0]
    sides = chance.shuffle("sides", range(rover.COLOURS)) if seats == 1 else []
    referee.announce(events.Prepared(tuple(GOAL_SYMBOLS[i] for i in goals), first, tuple(sides)))
    referee.refill(SLOTS)
    if variant.quick_deal:
        for seat in range(seats):
            for deck in (*FIRST_HALF, "N"):
                _draw(referee, seat, deck)
        _call_for_grounds(referee)
    else:
        counter_clockwise = tuple((first - step) % seats for step in range(1, seats + 1))
        referee.announce(events.StepBegan("draft", counter_clockwise))
    return referee


def draft(referee: Referee, seat: int, row: int) -> None:
    table = referee.state.table
    for slot in row_slots(row):
        if (card := table.board[slot]) is not None:
            referee.announce(events.Took(seat, slot, card))
    _draw(referee, seat, "N")
    referee.refill(row_slots(row))
    if others := table.waiting[1:]:
        referee.announce(events.StepBegan("draft", others))
    else:
        _call_for_grounds(referee)


def settle(referee: Referee, seat: int, side: int) -> None:
    referee.announce(events.Settled(seat, referee.cards.side(side)))
    if referee.variant.first_edition:
        finish(referee, seat)


def finish(referee: Referee, seat: int) -> None:
    table = referee.state.table
    if others := without(table.waiting, seat):
        referee.announce(events.StepBegan("opening", others))
    else:
        rounds.begin(referee, table.first)


def _draw(referee: Referee, seat: int, deck: Deck) -> None:
    referee.announce(events.Drew(seat, deck, referee.state.decks[deck].pop(0)))


def _call_for_grounds(referee: Referee) -> None:
    if referee.state.table.rover:
        rover.draft(referee)
    referee.announce(events.StepBegan("opening", tuple(range(len(referee.state.hands)))))
