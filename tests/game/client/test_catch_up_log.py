"""A guest that arrives in mid-game makes the same log as one that was there."""

from random import Random

import pytest

from game.core.match import MAX_CHANGES
from game.meadow.rules.moves import Bench
from game.presentation.log import MatchLog
from net.protocol import messages as m
from net.protocol.errors import ProtocolError
from tests.support.meadow import Game
from tests.support.tables import Peer, caller, playing
from tools.testing.posed_games import PosedGames


def play(peers, moves):
    """At random, with many undos."""
    rng = Random(0)
    for _ in range(moves):
        peer = next(peer for peer in peers if peer.seats_due())
        if peer.history.can_undo and rng.random() < 0.3:
            peer.undo(peer.seat)
        else:
            peer.move(peer.seat, rng.choice(peer.legal_moves))


def come_back(router, peer, **more):
    again = Peer(router)
    again.send(m.Reclaim(peer.last(m.Seated).token, **more))
    return again


def log_on_arrival(guest, viewpoint):
    return guest.game.histories[viewpoint].changes[0].log.lines


def whole_log(router, guest, viewpoint):
    return MatchLog(router.table.state.match.match, guest.game.presenter, viewpoint).at().lines


@pytest.mark.parametrize(
    ("game", "people", "moves"), [("meadow", 1, 80), ("meadow", 3, 200), ("springdell", 3, 30)]
)
def test_each_viewpoint_gets_its_own_whole_log(game, people, moves):
    router, peers = playing(people, game=game)
    play(peers, moves)
    guests = {peer.seat: come_back(router, peer) for peer in peers}
    guests[None] = caller(router, "Di", watch=True)
    for viewpoint, guest in guests.items():
        assert log_on_arrival(guest, viewpoint) == whole_log(router, guest, viewpoint) != []


def test_any_number_of_latest_steps_gives_the_end_of_the_log():
    router, (ada,) = playing(1, game="meadow")
    play([ada], 60)
    whole, steps = whole_log(router, ada, 0), []
    for wanted in range(1, 30):
        ada = come_back(router, ada, history=wanted)
        log = log_on_arrival(ada, 0)
        assert log == whole[len(whole) - len(log) :]
        steps += [step for part in ada.heard if isinstance(part, m.History) for step in part.steps]
    assert log and any(step.view and step.undone_by is not None for step in steps)


def test_a_guest_that_wants_no_history_is_sent_none():
    router, peers = playing()
    play(peers, 5)
    bot = come_back(router, peers[0], history=0)
    assert (bot.last(m.History), log_on_arrival(bot, 0)) == (None, [])


def test_a_posed_game_with_every_undo_that_is_allowed_stays_small():
    posed = Game().match
    provider = PosedGames(posed.rules, posed.state)
    router, (ada, *_) = playing(posed.rules.seats, game="meadow", provider=provider)
    ada.move(0, Bench(1))
    ada = come_back(router, ada)
    assert log_on_arrival(ada, 0) == whole_log(router, ada, 0) != []
    for _ in range(MAX_CHANGES):
        ada.undo(0)
        ada.move(0, Bench(1))
    again = come_back(router, ada)
    assert log_on_arrival(again, 0) == whole_log(router, again, 0)
    assert len(log_on_arrival(again, 0)) == 1 and len(again.wire) < 128 * 2**10


@pytest.mark.parametrize(
    "part",
    [
        m.History(5, 0, ()),
        m.History(0, 3, ()),
        m.History(0, 0, (m.Step(same_as=0),)),
        m.History(0, 0, (m.Step(undone_by=4),)),
        m.History(0, 0, (m.Step(timed_out=4),)),
        m.History(0, 0, (m.Step(view="view"),)),
        m.History(0, 0, (m.Step(({"type": "picked", "seat": 1, "card": 999},)),)),
        m.History(0, 0, (m.Step(),) * (m.MAX_HISTORY + 1)),
    ],
    ids=["seat", "gap", "forward", "undoer", "late", "view", "event", "length"],
)
def test_a_history_that_does_not_fit_the_game_is_refused_with_a_detail(part):
    _, (ada, _) = playing()
    with pytest.raises(ProtocolError) as caught:
        ada.receive(part)
    assert caught.value.reason.code == "unsound_game" and caught.value.detail


def test_a_move_chosen_while_the_history_is_coming_is_sent_once_it_has_come():
    router, (ada, _) = playing()
    ada = come_back(router, ada)
    history, arrival, sent = ada.last(m.History), ada.last(m.Update), []
    ada.send = sent.append
    ada.receive(history)
    ada.move(0, ada.legal_moves[0])
    assert sent == []
    ada.receive(arrival)
    assert [type(message) for message in sent] == [m.Move]


def test_a_history_that_was_cut_off_begins_afresh():
    router, (ada, _) = playing()
    ada = come_back(router, ada)
    for message in (ada.last(m.History), ada.last(m.History), ada.last(m.Update)):
        ada.receive(message)
    assert ada.history.changes[1].log.lines == ada.history.changes[0].log.lines != []
