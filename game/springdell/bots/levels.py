"""How each level of bot plays Springdell."""

from functools import partial

from game.bots.levels import Strategy, at_random, greedily
from game.bots.search import search
from game.springdell.bots.gains import gain
from game.springdell.bots.planner import plan
from game.springdell.bots.search_model import SpringdellSearchModel

# The budget keeps the slowest decision to about a second: see docs/bots.md.
BOTS: dict[str, Strategy] = {
    "random": at_random,
    "easy": partial(greedily, gain=gain),
    "normal": plan,
    "hard": partial(search, model_for=SpringdellSearchModel, budget=3000),
}
