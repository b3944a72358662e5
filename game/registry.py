"""The games that Fireside plays."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from game.bots.levels import Strategy, at_random, greedily
from game.bots.search import search
from game.core.errors import GameError
from game.core.rules import AnyRules
from game.meadow.bots import planner as meadow_planner
from game.meadow.bots.search_model import MeadowSearchModel
from game.meadow.rules.meadow import Meadow
from game.springdell.bots import planner as springdell_planner
from game.springdell.bots.search_model import SpringdellSearchModel
from game.springdell.rules.springdell import Springdell
from game.text.prose import listing

SLOW_LEVELS = {"hard"}
"""Those that must think in another process."""


@dataclass(frozen=True)
class Game:
    rules: type[AnyRules]
    bots: Mapping[str, Strategy]
    """By level, from weakest to strongest."""
    usual_bot: str = "normal"

    def bot(self, level: str) -> Strategy:
        if level not in self.bots:
            levels = listing(self.bots, "or")
            raise GameError(f"{self.rules.title} has no {level!r} bot: use {levels}.")
        return self.bots[level]


_BASIC_BOTS: dict[str, Strategy] = {"random": at_random, "easy": greedily}

# The budgets keep the slowest decision to about a second: see docs/bots.md.
_MEADOW_BOTS: dict[str, Strategy] = {
    **_BASIC_BOTS,
    "normal": meadow_planner.plan,
    "hard": partial(search, model_for=MeadowSearchModel, budget=800),
}
_SPRINGDELL_BOTS: dict[str, Strategy] = {
    **_BASIC_BOTS,
    "normal": springdell_planner.plan,
    "hard": partial(search, model_for=SpringdellSearchModel, budget=3000),
}

GAMES = {
    game.rules.name: game
    for game in [Game(Meadow, _MEADOW_BOTS), Game(Springdell, _SPRINGDELL_BOTS)]
}


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise GameError(f"This Fireside has no game {name!r}: it plays {listing(GAMES)}.")
    return GAMES[name]
