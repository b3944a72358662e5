import json
from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import pytest
from msgspec import to_builtins

from game.client.host_message_checks import read_update
from game.core.chance import RandomChance
from game.learning.lessons import lessons
from game.registry import GAMES
from net.protocol import messages as m
from net.protocol.errors import ProtocolError
from tests.support.lessons import exercise_of
from tests.support.tables import gather, playing

RESULT = {"game": "springdell", "finished": True, "moves": 9, "scores": [1, 2], "winners": [1]}


def test_a_quick_change_of_mind_waits_for_the_hosts_answer():
    _, (ada, _) = gather(2)
    ada.send(m.Start())
    first, second, *_ = ada.legal_moves
    really_send, in_transit = ada.send, []
    ada.send = in_transit.append
    ada.move(0, first)
    ada.move(0, second)
    while in_transit:
        really_send(in_transit.pop())
    assert (ada.history.view.choice, ada.last(m.Refused)) == (second, None)


@pytest.mark.parametrize(
    "message",
    [
        m.Started("other", {"game": "chess"}),
        m.Update(0, 0, "view", ()),
        m.Update(1, 0, None, ()),
        m.Update(0, 0, None, (), undone_by=2),
        m.Update(0, 0, None, ({"type": "chose", "seat": 4},)),
        m.Update(0, 0, None, ({"type": "picked", "seat": 1, "card": 999},)),
        m.Clock(((3, 10),)),
        m.Finished({**RESULT, "scores": [1]}, b""),
        m.Finished({**RESULT, "winners": [2]}, b""),
        m.Finished({**RESULT, "winners": []}, b""),
        m.Lobby("id", "Table", "springdell", {}, (m.Chair("open"),) * 6, "playing"),
        m.Lobby("id", "Table", "meadow", {}, (m.Chair("open"),) * 6, "gathering"),
    ],
)
def test_nonsense_from_a_host_is_a_protocol_error(message):
    _, (ada, _) = gather(2)
    ada.send(m.Start())
    with pytest.raises(ProtocolError):
        ada.receive(message)


def _set(*path):
    """Changes the part of an update's view that the path leads to, to the path's last item."""

    def change(view):
        *steps, key, value = path
        reduce(getitem, steps, view)[key] = value

    return change


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("meadow", _set("table", "board", 0, 999)),
        ("meadow", _set("table", "board", 0, -1)),
        ("meadow", _set("table", "board", [])),
        ("meadow", _set("table", "waiting", [2])),
        ("meadow", _set("table", "goals", 0, "dragon")),
        ("meadow", _set("table", "sites", 0, [3, 1])),
        ("meadow", _set("table", "piles", "N", [3, 0])),
        ("meadow", _set("table", "step", "pay")),
        ("meadow", _set("table", "areas", 1, "backs", "X")),
        ("meadow", _set("hand", "cards", [0])),
        ("meadow", lambda view: view["table"]["areas"].pop()),
        ("springdell", _set("hand", 0, 999)),
        ("springdell", _set("seat", 1)),
        ("springdell", _set("choice", {"type": "decline"})),
        ("springdell", _set("table", "hand_sizes", [6, 6, 6])),
        ("springdell", _set("table", "phase", "picking")),
        ("springdell", _set("table", "deck", 0)),
        ("springdell", _set("table", "waiting", [])),
    ],
)
def test_a_view_that_does_not_fit_the_game_is_refused_and_changes_nothing(game, change):
    _, (ada, _) = playing(game=game)
    view = json.loads(json.dumps(ada.last(m.Update).view))
    ada.receive(m.Update(0, 0, view, ()))
    change(view)
    with pytest.raises(ProtocolError):
        ada.receive(m.Update(0, 7, view, ()))
    assert (len(ada.history.changes), ada.history.decision) == (2, 0)


def test_a_bug_in_the_guest_is_not_blamed_on_the_host(monkeypatch):
    _, (ada, bo) = playing()
    monkeypatch.setattr(ada.game.rules, "follow", lambda view, event: [][0])
    with pytest.raises(IndexError):
        bo.move(1, bo.legal_moves[0])


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_accepts_every_position_of_every_lesson_and_moves_from_it(game):
    for lesson in lessons(game):
        for index in range(len(lesson.steps)):
            match = exercise_of(lesson, index).match
            rules, checks = match.rules, GAMES[game].checks(match.rules)
            for seat in (None, *range(rules.seats)):
                update = m.Update(seat, 0, to_builtins(match.view(seat)), ())
                assert read_update(checks, update, None)[0] == match.view(seat)
            for move in rules.legal_moves(view := match.view(0))[::4]:
                state = rules.copy(match.state)
                events = rules.apply(state, 0, move, RandomChance(Random(0)))
                seen = to_builtins([rules.seen(event, 0) for event in events])
                after, _ = read_update(checks, m.Update(0, 1, None, seen), view)
                assert after == rules.view(state, 0)


def test_a_game_that_is_started_again_takes_up_new_names_and_goes_on():
    _, (ada, _) = gather(2)
    ada.send(m.Start())
    game, again = ada.game, deepcopy(ada.last(m.Started))
    again.setup["players"][1]["name"] = "Cleo"
    ada.receive(again)
    assert (ada.game, game.names[1], len(ada.history.changes)) == (game, "Cleo", 1)


@pytest.mark.parametrize(
    "change",
    [
        lambda setup: setup["players"][1].update(colour=5),
        lambda setup: setup.update(players=setup["players"] * 2),
        lambda setup: setup["options"].update(hints="on"),
    ],
)
def test_only_names_may_differ_when_a_game_is_started_again(change):
    _, (ada, _) = gather(2)
    ada.send(m.Start())
    before, again = deepcopy(ada.game.setup), deepcopy(ada.last(m.Started))
    change(again.setup)
    with pytest.raises(ProtocolError):
        ada.receive(again)
    assert ada.game.setup == before
