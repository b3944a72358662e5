"""A bot's choice follows from what its seat has seen and from its seed, and from nothing else."""

import os
import pickle
import subprocess
import sys
from collections import defaultdict
from random import Random

import pytest

from game.core.chance import RandomChance, ReplayedChance, Shuffle
from game.core.match import Match
from game.registry import GAMES
from game.storage.card_files import load_cards
from tests.support.bots import hurried
from tests.support.meadow import players
from tests.support.oracles import ORACLES

STRIDES = {"meadow": 11, "springdell": 3}
"""How many of the seat's decisions pass between two that are tested."""


def decisions(game, seats):
    """Now and then in a random game: the match, and every card that the last seat has seen."""
    kind, rng, seen, count = GAMES[game].rules, Random(0), set(), 0
    match = Match(kind(load_cards(kind), seats, {}), players(seats), RandomChance(rng))
    while due := match.due():
        seen |= ORACLES[game].visible(match.state, seats - 1)
        legal = match.rules.legal_moves(match.view(due[0]))
        if due[0] == seats - 1 and len(legal) > 1:
            if count % STRIDES[game] == 0:
                yield match, seen
            count += 1
        match.play(due[0], rng.choice(legal))


def with_other_hidden_cards(match, seen, rng):
    """The same game from the deal on, with the unseen cards swapped among those that look alike."""
    oracle, alike, labels = ORACLES[match.rules.name], defaultdict(list), {}
    for card in sorted(set(oracle.all_cards(match.rules)) - seen):
        alike[oracle.back_of(match.rules, card)].append(card)
    for cards in alike.values():
        labels.update(zip(cards, rng.sample(cards, len(cards)), strict=True))
    shuffles = [
        Shuffle(s.pile, tuple(labels.get(card, card) for card in s.order))
        if s.pile in oracle.card_piles
        else s
        for s in match.record.shuffles()
    ]
    other = Match(match.rules, match.record.setup.players, ReplayedChance(shuffles))
    for entry in match.record.entries[1:]:
        other.play(entry.seat, oracle.relabel(match.read_move(entry.move), labels))
    return other


@pytest.mark.parametrize(
    ("game", "level"), [(name, level) for name, game in GAMES.items() for level in game.bots]
)
def test_a_choice_stays_the_same_when_only_hidden_cards_change(game, level):
    strategy, rng, compared = hurried(game, level), Random(0), 0
    for match, seen in decisions(game, 3):
        other = with_other_hidden_cards(match, seen, rng)
        first, second = (strategy(m.rules, m.view(2), Random(1)) for m in (match, other))
        assert first == second
        compared += other.state != match.state
    assert compared >= 5


CHOOSE = """
import pickle, sys
from random import Random
questions = pickle.load(sys.stdin.buffer)
print([strategy(rules, view, Random(1)) for strategy, rules, view in questions], end="")
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_hard_bot_repeats_itself_even_in_another_process(game):
    hard = hurried(game, "hard")
    questions = [(hard, match.rules, match.view(1)) for match, _ in decisions(game, 2)]
    elsewhere = subprocess.run(
        [sys.executable, "-c", CHOOSE],
        input=pickle.dumps(questions),
        env={**os.environ, "PYTHONHASHSEED": "7"},
        capture_output=True,
        check=True,
        timeout=60,
    )
    backwards = [hard(rules, view, Random(1)) for _, rules, view in reversed(questions)]
    assert elsewhere.stdout.decode() == str(backwards[::-1])


@pytest.mark.parametrize(
    ("game", "seats"), [(name, n) for name, game in GAMES.items() for n in game.rules.seat_counts]
)
def test_hard_makes_legal_moves_at_every_seat_count(game, seats):
    hard = hurried(game, "hard", budget=1)
    for match, _ in decisions(game, seats):
        view = match.view(seats - 1)
        assert hard(match.rules, view, Random(0)) in match.rules.legal_moves(view)
