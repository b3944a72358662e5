"""Each level of bot against the one below it, in two-seat games.

uv run python -m tools.bench.arena GAME [LEVEL...] [--games 100] [--seed 0] [--budget MOVES]
"""

import time
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any

import click
from tqdm import trange

from game.bots.levels import Strategy, bot_rng
from game.core.chance import RandomChance
from game.core.match import Match, Result
from game.core.record import Player
from game.core.rules import AnyRules
from game.registry import GAMES
from game.storage.card_files import load_cards

Z_95 = 1.96


@dataclass
class Contender:
    """A strategy, with its scores and the CPU time of its decisions."""

    name: str
    strategy: Strategy
    scores: list[int] = field(default_factory=list)
    times: list[float] = field(default_factory=list)

    def move(self, rules: AnyRules, view: Any, rng: Random) -> Any:
        started = time.process_time()
        move = self.strategy(rules, view, rng)
        self.times.append(time.process_time() - started)
        return move

    def __str__(self) -> str:
        return (
            f"{self.name}: mean score {fmean(self.scores):.1f}, CPU {sum(self.times):.1f} s, "
            f"{1000 * fmean(self.times):.2f} ms a decision, slowest {1000 * max(self.times):.0f} ms"
        )


def contender(game: str, level: str, budget: int | None = None) -> Contender:
    strategy = GAMES[game].bot(level)
    if level == "hard" and budget:
        return Contender(f"hard (budget {budget})", partial(strategy, budget=budget))
    return Contender(level, strategy)


def play(rules: AnyRules, seated: list[Contender], seed: int) -> Result:
    players = [Player(who.name[:20], seat) for seat, who in enumerate(seated)]
    match = Match(rules, players, RandomChance(Random(seed)))
    rngs = [bot_rng(seed, seat) for seat in range(rules.seats)]
    while due := match.due():
        seat = due[0]
        match.play(seat, seated[seat].move(rules, match.view(seat), rngs[seat]))
    result = match.result()
    for who, score in zip(seated, result.scores, strict=True):
        who.scores.append(score)
    return result


def wilson(share: float, games: int) -> tuple[float, float]:
    """A 95% interval that still means something when one side wins every game."""
    spread = Z_95**2 / games
    middle = (share + spread / 2) / (1 + spread)
    reach = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(0, middle - reach), min(1, middle + reach)


def duel(game: str, challenger: Contender, rival: Contender, games: int, seed: int) -> float:
    """Play each deal from both seats, and report the challenger's share of the wins."""
    rules = GAMES[game].rules(load_cards(GAMES[game].rules), 2, {})
    wins = 0.0
    for number in trange(games, leave=False, disable=None):
        deal, seat = divmod(number, 2)
        seated = [rival, challenger] if seat else [challenger, rival]
        winners = play(rules, seated, seed + deal).winners
        wins += (seat in winners) / len(winners)
    low, high = wilson(wins / games, games)
    print(
        f"{challenger.name} against {rival.name}, {games} games: "
        f"{wins / games:.1%} ({low:.1%} to {high:.1%})\n  {challenger}\n  {rival}",
        flush=True,
    )
    return wins / games


def even(context: click.Context, option: click.Parameter, games: int) -> int:
    if games < 2 or games % 2:
        raise click.BadParameter("each deal is played twice, so use 2, 4, 6 and so on.")
    return games


@click.command()
@click.argument("game", type=click.Choice(list(GAMES)))
@click.argument("levels", nargs=-1, type=click.Choice(["easy", "normal", "hard"]))
@click.option("--games", default=100, callback=even, help="For each pairing.")
@click.option("--seed", default=0, help="The first deal.")
@click.option("--budget", type=click.IntRange(1), help="Imagined moves a decision, for hard.")
def main(game: str, levels: tuple[str, ...], games: int, seed: int, budget: int | None) -> None:
    ladder = list(GAMES[game].bots)
    for level in levels or ladder[1:]:
        below = ladder[ladder.index(level) - 1]
        duel(game, contender(game, level, budget), contender(game, below), games, seed)


if __name__ == "__main__":
    main()
