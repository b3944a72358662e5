"""Crowded Meadow positions, for tests and screenshots."""

from typing import Any

from game.meadow.rules import board
from game.meadow.rules.area import MOST_COLUMNS
from game.meadow.rules.cards import KINDS
from game.meadow.rules.lesson_positions import area_of, pose
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.state import Rover, State
from game.storage.card_files import load_cards


def _crowded(hand: int, landscapes: int, tallest: int, roads: int) -> tuple[MeadowRules, State]:
    cards = load_cards(MeadowRules)
    # The busiest faces are dealt first: most symbols, and then most needs.
    by_clutter = sorted(
        range(len(cards.cards)), key=lambda i: (len(cards.all[i].symbols), len(cards.all[i].needs))
    )

    def take(count: int, *types: str) -> list[int]:
        found = [i for i in reversed(by_clutter) if cards.all[i].type in types][:count]
        by_clutter[:] = [i for i in by_clutter if i not in found]
        return found

    tokens = board.SIZES[4].tokens
    places = {
        "landscapes": tuple(take(landscapes, "landscape")),
        "discoveries": tuple(take(landscapes * 2 // 3, "discovery")),
    }
    mine = take(3, "landscape", "discovery") + take(hand - 4, "observation") + take(1, "ground")
    hands, areas = [mine, [], [], []], []
    for seat, held in enumerate(hands):
        heights = [tallest, *[2] * 9] if seat == 0 else [2 - (i + seat) % 2 for i in range(10)]
        columns = [take(1, "ground") + take(height - 1, "observation") for height in heights]
        own = {**places, "roads": roads} if seat == 0 else {"roads": 0}
        areas.append(area_of(cards, columns, held, tokens=tokens, **own))
    return MeadowRules(cards, 4, {}), pose(cards, areas, hands, round=8, second_half=True)


def late_game() -> tuple[MeadowRules, State]:
    """Four players with ten columns each, and ten landscapes and twelve cards for seat 0."""
    return _crowded(hand=12, landscapes=10, tallest=4, roads=1)


def full_table(seats: int) -> tuple[MeadowRules, State]:
    """More for everyone than a game can give, with the busiest cards left for the board."""
    cards = load_cards(MeadowRules)
    size = board.SIZES[seats]

    def of_type(kind: str) -> list[int]:
        found = (i for i, card in enumerate(cards.cards) if card.type == kind)
        return sorted(found, key=lambda i: (-len(cards.all[i].symbols), len(cards.all[i].needs)))

    grounds, observations, landscapes, discoveries = map(of_type, KINDS)
    spread = tuple(observations.pop() for _ in board.SLOTS)
    areas = []
    for seat in range(seats):
        columns = [[grounds.pop(), observations.pop(0)] for _ in range(MOST_COLUMNS)]
        if seat == 0:
            columns[0] += [observations.pop() for _ in range(20)]
        roads = 10 if seat == 0 else 9 // (seats - 1)
        surroundings = {
            "landscapes": tuple(landscapes.pop() for _ in range(roads)),
            "discoveries": tuple(discoveries.pop() for _ in range(roads * 2 // 3)),
        }
        areas.append(area_of(cards, columns, tokens=size.tokens, bonuses=3, **surroundings))
    late: dict[str, Any] = {"round": size.rounds, "second_half": True, "board": spread}
    if seats == 1:
        late["rover"] = Rover((0, 1, 2), tuple(observations[:36]))
    return MeadowRules(cards, seats, {}), pose(cards, areas, [[]] * seats, **late)


def extreme_game() -> tuple[MeadowRules, State]:
    """The extremes seen in simulation, all at once."""
    return _crowded(hand=37, landscapes=3, tallest=18, roads=25)
