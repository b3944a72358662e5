"""How each level of bot plays Meadow."""

from functools import partial

from game.bots.levels import Strategy, at_random, greedily
from game.bots.search import search
from game.meadow.bots.gains import gain
from game.meadow.bots.planner import plan
from game.meadow.bots.search_model import MeadowSearchModel

# The budget keeps the slowest decision to about a second: see docs/bots.md.
BOTS: dict[str, Strategy] = {
    "random": at_random,
    "easy": partial(greedily, gain=gain),
    "normal": plan,
    "hard": partial(search, model_for=MeadowSearchModel, budget=800),
}
