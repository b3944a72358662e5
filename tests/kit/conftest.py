"""The kit that every game must pass, at every seat count and with every option.

All that it knows of a game comes from its registry entry and its oracle.
"""

import pytest

from game.core.rules import HINTS
from game.registry import GAMES
from game.storage.card_files import load_cards
from tests.support.oracles import ORACLES
from tests.toy_game.entry import HIGH_CARD
from tests.toy_game.oracle import HighCardOracle

_ENTRIES = [
    *((game, ORACLES[name]) for name, game in GAMES.items()),
    (HIGH_CARD, HighCardOracle()),
]


def _tables():
    for game, oracle in _ENTRIES:
        choices = [
            {key: value}
            for key, values in game.rules.table_options.items()
            for value in values[1:]
            if key != HINTS  # It changes only the window.
        ]
        for seats in game.rules.seat_counts:
            for options in [{}, *choices]:
                label = "-".join([game.rules.name, str(seats), *options])
                yield pytest.param((game, oracle, seats, options), id=label)


@pytest.fixture(params=list(_tables()))
def table(request, toy_game):
    return request.param


@pytest.fixture
def game(table):
    return table[0]


@pytest.fixture
def oracle(table):
    return table[1]


@pytest.fixture
def rules(table):
    game, _, seats, options = table
    return game.rules(load_cards(game.rules), seats, options)


@pytest.fixture
def presenter(game, rules):
    return game.presenter(rules)


@pytest.fixture
def checks(game, rules):
    return game.checks(rules)
