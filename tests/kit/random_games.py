"""Games played at random, for the kit to look at step by step."""

from random import Random

from game.core.chance import RandomChance
from game.core.match import Match
from game.core.record import Player

SEEDS = range(3)


def viewpoints(rules):
    return [None, *range(rules.seats)]


def random_game(rules, seed):
    """Yields the match at every step. Now and then, seats undo or change their minds."""
    rng = Random(seed)
    match = Match(
        rules, [Player(f"P{seat}", seat) for seat in range(rules.seats)], RandomChance(rng)
    )
    yield match
    while due := match.due():
        able = [seat for seat in range(rules.seats) if rules.legal_moves(match.view(seat))]
        assert set(due) <= set(able), "a seat that is due has no move"
        seat = rng.choice(able if rng.random() < 0.2 else due)
        if match.can_undo(seat) and rng.random() < 0.15:
            match.undo(seat)
        else:
            match.play(seat, rng.choice(rules.legal_moves(match.view(seat))))
        yield match
