from functools import partial

from game.registry import GAMES


def hurried(game, level, budget=40):
    """A level's strategy, with hard's budget cut so that tests stay quick."""
    strategy = GAMES[game].bot(level)
    return partial(strategy, budget=budget) if level == "hard" else strategy
