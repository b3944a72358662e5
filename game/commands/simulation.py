"""Bots against bots, with no table in between."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from game.bots.levels import bot_rng
from game.core.match import AnyMatch, Match, Result
from game.core.record import Player
from game.core.rules import AnyRules
from game.hosting.game_provider import new_chance
from game.registry import find_game


def simulate(rules: AnyRules, levels: Sequence[str], seed: int | None) -> Iterator[AnyMatch]:
    """Finished games, one after another, for as long as they are asked for."""
    bots = [find_game(rules.name).bot(level) for level in levels]
    rngs = [bot_rng(seed, seat) for seat in range(rules.seats)]
    players = [Player(f"Seat {seat + 1}", seat, level) for seat, level in enumerate(levels)]
    chance = new_chance(seed)
    while True:
        match = Match(rules, players, chance)
        while due := match.due():
            seat = due[0]
            match.play(seat, bots[seat](rules, match.view(seat), rngs[seat]))
        yield match


def summary(results: Sequence[Result], levels: Sequence[str]) -> Iterator[str]:
    yield f"{'Seat':<6}{'Bot':<8}{'Wins':>7}{'Mean score':>12}"
    for seat, level in enumerate(levels):
        wins = fmean(1 / len(r.winners) if seat in r.winners else 0 for r in results)
        score = fmean(result.scores[seat] for result in results)
        yield f"{seat + 1:<6}{level:<8}{wins:>7.1%}{score:>12.1f}"
