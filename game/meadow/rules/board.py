"""The main board and the campfire: where tokens go, and what they reach.

Slots are numbered along the rows, top row first. The sites for tokens are the twelve notches,
counter-clockwise from the top left, then the campfire's notches, then its benches.
"""

from typing import NamedTuple

from game.meadow.rules.cards import Deck

SIDE = 4
SLOTS = range(SIDE * SIDE)
NOTCHES = range(3 * SIDE)
FIRST_CAMPFIRE_NOTCH = len(NOTCHES)
FIRST_BENCH = FIRST_CAMPFIRE_NOTCH + 5
SITES = FIRST_BENCH + 4

NUMBERS = (1, 2, 3, 4)
WILD = 5
"""The ? token."""
TAKE_ANY, TAKE_ROADS, LOOK, PLAY_TWO = NUMBERS

ROADS = 28
BONUSES = (2, 3, 4)
FIRST_HALF: tuple[Deck, ...] = ("W", "S", "S", "E")
SECOND_HALF: tuple[Deck, ...] = ("W", "N", "N", "E")


class Size(NamedTuple):
    tokens: tuple[int, ...]
    goals: int
    campfire: range
    benches: range
    rounds: int


def _size(tokens: tuple[int, ...], goals: int, notches: int, benches: int, rounds: int) -> Size:
    campfire = range(FIRST_CAMPFIRE_NOTCH, FIRST_CAMPFIRE_NOTCH + notches)
    return Size(tokens, goals, campfire, range(FIRST_BENCH, FIRST_BENCH + benches), rounds)


SIZES = {
    1: _size((*NUMBERS, WILD), goals=3, notches=3, benches=1, rounds=6),
    2: _size((*NUMBERS, WILD), goals=5, notches=3, benches=2, rounds=6),
    3: _size((*NUMBERS, WILD), goals=8, notches=4, benches=3, rounds=6),
    4: _size(NUMBERS, goals=11, notches=5, benches=4, rounds=8),
}


def reach(notch: int, distance: int) -> int:
    """The slot that lies so many cards in from a notch."""
    side, along = divmod(notch, SIDE)
    if side == 0:
        return along * SIDE + distance - 1
    if side == 1:
        return (SIDE - distance) * SIDE + along
    return (SIDE - 1 - along) * SIDE + SIDE - distance


def row_slots(row: int) -> range:
    return SLOTS[row * SIDE : (row + 1) * SIDE]


def values_of(token: int) -> tuple[int, ...]:
    """The distances, or the campfire actions, that a token can stand for."""
    return NUMBERS if token == WILD else (token,)


def token_label(token: int) -> str:
    return "?" if token == WILD else str(token)
