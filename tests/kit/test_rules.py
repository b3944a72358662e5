"""What every game's rules must do."""

import re
from random import Random

import msgspec
import pytest

from game.core.chance import RandomChance
from game.core.errors import IllegalMoveError
from game.core.match import replay
from game.core.record import Record
from tests.kit.random_games import SEEDS, random_game, viewpoints


def test_cards_are_conserved(rules, oracle):
    for seed in SEEDS:
        for match in random_game(rules, seed):
            assert sorted(oracle.cards_in(match.state)) == oracle.all_cards(rules)


def test_every_listed_move_is_accepted_and_can_be_described(rules, oracle, presenter):
    for match in random_game(rules, 0):
        for seat in range(rules.seats):
            view = match.view(seat)
            moves = rules.legal_moves(view)
            assert len(set(moves)) == len(moves)
            assert len({str(presenter.describe(view, move)) for move in moves}) == len(moves)
            for move in moves:
                assert match.read_move(msgspec.to_builtins(move)) == move
                state = rules.copy(match.state)
                assert rules.apply(state, seat, move, RandomChance(Random(0)))
                assert sorted(oracle.cards_in(state)) == oracle.all_cards(rules)
            assert match.view(seat) == view


def test_other_moves_are_refused_with_a_reason_and_change_nothing(rules, oracle, presenter):
    rng = Random(0)
    for match in random_game(rules, 1):
        before = msgspec.json.encode([match.state, match.record.entries, match.decisions])
        legal = [rules.legal_moves(match.view(seat)) for seat in range(rules.seats)]
        tries = [oracle.any_move(rng) for _ in range(5)] + [x for moves in legal for x in moves[:2]]
        for seat, moves in enumerate(legal):
            for move in set(tries) - set(moves):
                assert re.search(r"\w+ .*\.$", str(presenter.objection(match.view(seat), move)))
                with pytest.raises(IllegalMoveError):
                    match.play(seat, move)
        assert msgspec.json.encode([match.state, match.record.entries, match.decisions]) == before


def test_the_record_replays_to_the_same_result(rules):
    for seed in SEEDS:
        *_, match = random_game(rules, seed)
        again = replay(type(rules), Record.decode(match.record.encode()))
        assert again.result() == match.result()
        assert again.result().finished
        assert again.state == match.state


def test_a_sampled_state_gives_back_its_view_and_can_be_played_on(rules, oracle):
    rng = Random(0)
    for match in random_game(rules, 2):
        for viewpoint in viewpoints(rules):
            view = match.view(viewpoint)
            state = rules.sample(view, rng)
            assert rules.view(state, viewpoint) == view
            assert sorted(oracle.cards_in(state)) == oracle.all_cards(rules)
        for _ in range(4):
            for seat in rules.due(rules.view(state, None))[:1]:
                move = rng.choice(rules.legal_moves(rules.view(state, seat)))
                rules.apply(state, seat, move, RandomChance(rng))


def test_following_the_events_leads_to_the_view(rules, presenter):
    views = {viewpoint: rules.blank(viewpoint) for viewpoint in viewpoints(rules)}
    names = [f"P{seat}" for seat in range(rules.seats)]
    for match in random_game(rules, 0):
        for viewpoint in views:
            if match.undone_by(viewpoint) is not None:
                views[viewpoint] = match.view(viewpoint)
            for event in match.events(viewpoint):
                for line in presenter.narrate(views[viewpoint], event, names):
                    assert all(map(str, (line.text, *line.briefs)))
                views[viewpoint] = rules.follow(views[viewpoint], event)
            assert views[viewpoint] == match.view(viewpoint)
            assert rules.due(views[viewpoint]) == match.due()
