from itertools import islice
from random import Random

from game.commands.simulation import simulate
from game.meadow.bots.planner import plan
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.moves import Bench, Camp, Play
from tests.support.meadow import BUILT_IN, Game, discovery, ground, landscape, observation

NO_CARDS = (None,) * 16


def choice(game):
    return plan(game.rules, game.match.view(0), Random(0))


def test_it_plays_the_card_that_unlocks_another():
    hand = [
        observation("bird", "grub"),
        observation("butterfly", "grub"),
        observation("raptor", "bird", points=4),
    ]
    game = Game(hand=hand).do(Bench(1))
    assert choice(game) == Play(game.hand[0], 0)


def test_it_keeps_the_symbol_that_it_needs():
    columns = [[ground("grass", "grub")], [ground("grass", "beetle")]]
    hand = [observation("flower", "grass"), observation("bird", "grub", "flower", points=4)]
    game = Game(columns, hand).do(Bench(1))
    assert choice(game) == Play(game.hand[0], 1)


def test_it_fetches_roads_for_its_landscapes():
    game = Game(hand=[landscape(), landscape(), discovery()], area={"roads": 0}, board=NO_CARDS)
    assert choice(game) == Camp(2, 2)


def test_it_goes_to_the_campfire_for_a_goal():
    columns = [[ground("grass", "tree")], [ground("sands", "flower")]]
    game = Game(columns, goals=("tree", "flower", "bird", "wolf", "house"))
    assert isinstance(choice(game), Camp)
    while game.table.due == (0,):
        game.do(choice(game))
    assert game.area.bonuses == 1


def test_normal_beats_easy():
    matches = islice(simulate(MeadowRules(BUILT_IN, 2, {}), ["easy", "normal"], 0), 10)
    assert sum(match.result().winners == (1,) for match in matches) >= 9
