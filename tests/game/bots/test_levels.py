from itertools import islice
from random import Random

import pytest

from game.bots.levels import greedily
from game.commands.simulation import simulate
from game.registry import GAMES
from game.springdell.bots.gains import gain
from game.springdell.rules.moves import Pick
from game.springdell.rules.public_state import Phase, PublicState, Town
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.state import View
from game.storage.card_files import load_cards


def test_easy_takes_what_scores_most_now():
    table = PublicState(
        0, (0, 0), (Town(), Town()), (3, 14, 19), Phase.PICKING, 1, (2, 30, 8), waiting=(0, 1)
    )
    assert greedily(
        SpringdellRules(load_cards(SpringdellRules), 2, {}), View(0, table), Random(0), gain=gain
    ) == Pick(30)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_easy_beats_random(game):
    rules = game.rules(load_cards(game.rules), 2, {})
    matches = islice(simulate(rules, ["random", "easy"], 0), 20)
    assert sum(match.result().winners == (1,) for match in matches) >= 16
