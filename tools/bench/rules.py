"""Listing and applying random moves, as a search does, beside OpenSpiel's pure-Python dominoes.

uv run --group bench python -m tools.bench.rules
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401  (registers the game)

from game.core.chance import RandomChance
from game.core.rules import AnyRules
from game.meadow.rules.meadow_rules import MeadowRules
from game.springdell.rules.springdell_rules import SpringdellRules
from game.storage.card_files import load_cards

ROUNDS = 7
SECONDS = 0.6


def ours(rules: AnyRules, rng: Random) -> int:
    """One game, the deal included. Returns the number of moves."""
    chance, moves = RandomChance(rng), 0
    state, _ = rules.deal(chance)
    while due := rules.due(rules.view(state, None)):
        legal = rules.legal_moves(rules.view(state, due[0]))
        rules.apply(state, due[0], rng.choice(legal), chance)
        moves += 1
    return moves


def dominoes(game: pyspiel.Game, rng: Random) -> int:
    """Its deal is made of chance moves, which count as moves too."""
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        moves += 1
    return moves


def rate(play: Callable[[Random], int], rng: Random) -> tuple[float, float]:
    moves, games, started = 0, 0, time.process_time()
    while (elapsed := time.process_time() - started) < SECONDS:
        moves += play(rng)
        games += 1
    return moves / elapsed, games / elapsed


def main() -> None:
    meadow = load_cards(MeadowRules)
    runners = {
        "OpenSpiel block dominoes": partial(dominoes, pyspiel.load_game("python_block_dominoes")),
        **{f"Meadow, {n} seats": partial(ours, MeadowRules(meadow, n, {})) for n in (1, 2, 4)},
        "Springdell, 4 seats": partial(ours, SpringdellRules(load_cards(SpringdellRules), 4, {})),
    }
    rng = Random(0)
    # Taking turns spreads any disturbance over all of them.
    rounds = [{name: rate(play, rng) for name, play in runners.items()} for _ in range(ROUNDS)]
    print(f"{'':<26}{'Moves/s':>9}{'Games/s':>9}")
    for name in runners:
        moves, games = (median(rates[name][i] for rates in rounds) for i in (0, 1))
        print(f"{name:<26}{moves:>9,.0f}{games:>9,.0f}")


if __name__ == "__main__":
    main()
