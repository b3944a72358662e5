from contextlib import closing

import pytest

from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import ResumeConfig
from game.hosting.resuming import resume_table
from net.protocol import messages as m
from net.table.idle_players import NUDGE_SECONDS
from net.table.router import Router
from tests.support.reasons import chat_of
from tests.support.tables import Peer, caller, finish, gather

BOS_ADDRESS, ELSEWHERE = "10.0.0.2", "10.0.0.3"


def party(start=True, provider=None, address=BOS_ADDRESS, **bos):
    router, (host,) = gather(1, chairs=4, provider=provider)
    bo, cy = caller(router, "Bo", address, **bos), caller(router, "Cy", address)
    if start:
        host.send(m.Start())
    return router, host, bo, cy


def is_kept_out(router, name, address, **more):
    newcomer = caller(router, name, address, watch=True, **more)
    refused = newcomer.last(m.Refused)
    assert newcomer.lobby.admitted != bool(refused)
    return bool(refused) and refused.reason.code == "kept_out"


@pytest.mark.parametrize(
    "command", [m.KeepOut(2), m.LetBack(1), m.Nudge(2), m.SetStandIn(2, True), m.PutAside()]
)
def test_only_the_host_has_the_controls(command):
    _, _, bo, _ = party()
    assert bo.refusal(command) == "Only the host can do that."


# Keeping out.


@pytest.mark.parametrize("start", [False, True])
def test_a_removed_player_is_known_by_token_address_and_device(start):
    router, host, bo, cy = party(start, device="bos")
    host.send(m.KeepOut(1))
    assert bo.last(m.Bye).reason.code == "removed"
    assert host.lobby.open_seats == (1 if start else 2) and not cy.lobby.kept_out
    assert is_kept_out(router, "Bo", ELSEWHERE)
    assert is_kept_out(router, "Someone", BOS_ADDRESS)
    assert is_kept_out(router, "Someone", ELSEWHERE, device="bos")
    assert not is_kept_out(router, "Someone", ELSEWHERE, device="another")


@pytest.mark.parametrize("asking", [m.Sit("Bo"), m.Watch(), m.Reclaim("Bo".ljust(16, "_"))])
def test_no_request_gets_a_removed_player_in_without_joining(asking):
    router, host, _, _ = party()
    host.send(m.KeepOut(1))
    assert "has removed you" in Peer(router, origin=BOS_ADDRESS).refusal(asking)


def test_someone_who_shares_the_address_keeps_their_seat_and_can_come_back():
    router, host, _, cy = party()
    host.send(m.KeepOut(1))
    cy.channel.close()
    assert caller(router, "Cy", BOS_ADDRESS).seat == 2


def test_a_loopback_address_keeps_nobody_out():
    router, host, _, _ = party(address="127.0.0.1", device="bos")
    host.send(m.KeepOut(1))
    assert is_kept_out(router, "Someone", "127.0.0.1", device="bos")
    assert not is_kept_out(router, "Someone", "127.0.0.1")


def test_someone_who_is_away_can_be_kept_out_and_their_minding_bot_plays_on():
    router, host, bo, _ = party()
    bo.send(m.Leave())
    host.send(m.ArrangeChair(1, "bot", "easy"))
    host.send(m.KeepOut(1))
    assert (host.lobby.chairs[1].bot, host.lobby.chairs[1].person) == ("easy", None)
    assert is_kept_out(router, "Someone", BOS_ADDRESS)


def test_a_removed_spectator_sees_no_more_until_they_are_let_back():
    router, host, _, _ = party()
    watcher = caller(router, "Di", ELSEWHERE, watch=True)
    host.send(m.KeepOut(visitor=watcher.lobby.number))
    assert isinstance(watcher.heard[-1], m.Bye) and is_kept_out(router, "Di", ELSEWHERE)
    (removed,) = host.lobby.kept_out
    host.send(m.LetBack(removed.number))
    assert removed.name == "Di" and not is_kept_out(router, "Di", ELSEWHERE)


@pytest.mark.parametrize("command", [m.KeepOut(0), m.KeepOut(3), m.KeepOut(), m.KeepOut(None, 99)])
def test_the_host_cannot_remove_themselves_or_nobody(command):
    _, host, _, _ = party()
    assert host.refusal(command)


def test_keeping_out_survives_a_restart(tmp_path):
    with closing(InstalledGames(save=tmp_path / "game")) as provider:
        _, host, _, _ = party(provider=provider)
        host.send(m.KeepOut(1))
    table, provider = resume_table(ResumeConfig(tmp_path / "game"))
    with closing(provider):
        assert is_kept_out(router := Router(table), "Bo", ELSEWHERE)
        assert is_kept_out(router, "Someone", BOS_ADDRESS)


# Idle players.


def test_a_stand_in_can_finish_the_game_and_the_player_sees_it_all():
    router, host, bo, cy = party()
    host.send(m.SetStandIn(1, True))
    assert not bo.seats_due() and "A bot is playing for Bo." in chat_of(cy)
    for _ in range(200):
        finish([host, cy])
        router.tick(0.5)
    assert bo.game.result and not bo.lobby.stand_ins
    assert all(change.timed_out is None for change in bo.history.changes)


def test_a_player_takes_the_seat_back_with_a_whole_turn_on_the_clock():
    router, host, bo, cy = party()
    host.send(m.SetHouseRules(timer=30))
    router.tick(20)
    host.send(m.SetStandIn(1, True))
    bo.move(1, bo.legal_moves[0])
    assert bo.last(m.Refused).reason.code == "stand_in_playing"
    assert cy.refusal(m.SetStandIn(1, False)) == "That is not your seat."
    bo.send(m.SetStandIn(1, False))
    assert bo.seats_due() and dict(bo.last(m.Clock).left) == {0: 10, 1: 30, 2: 10}


def test_a_stand_in_does_not_pass_to_the_seats_next_player():
    _, host, bo, _ = party()
    host.send(m.SetStandIn(1, True))
    bo.send(m.Stand(1))
    assert not host.lobby.stand_ins


def test_a_nudge_reaches_one_player_and_not_too_often():
    router, host, bo, cy = party()
    host.send(m.Nudge(1))
    assert "just been nudged" in host.refusal(m.Nudge(1))
    router.tick(NUDGE_SECONDS)
    host.send(m.Nudge(1))
    assert chat_of(bo) == ["Bo, the table is waiting for you!"] * 2 and not chat_of(cy)


# Putting aside.


def test_a_game_put_aside_leaves_everyone_seated_and_can_be_continued(tmp_path):
    with closing(InstalledGames(save=tmp_path / "game")) as provider:
        _, host, bo, cy = party(provider=provider)
        bo.move(1, bo.legal_moves[0])
        view = bo.history.view
        host.send(m.PutAside())
        assert [(p.lobby.stage, p.seat, p.game) for p in (host, bo, cy)] == [
            ("gathering", seat, None) for seat in range(3)
        ]
        assert not host.lobby.tally and host.refusal(m.PutAside())
        host.send(m.Start())
        assert bo.seats_due()
    table, provider = resume_table(ResumeConfig(tmp_path / "game"))
    with closing(provider):
        assert caller(Router(table), "Bo").history.view == view


def test_continuing_a_game_that_was_put_aside_lets_no_removed_player_back(tmp_path):
    with closing(InstalledGames(save=tmp_path / "game")) as provider:
        _, host, _, _ = party(provider=provider)
        host.send(m.PutAside())
        host.send(m.KeepOut(1))
    table, provider = resume_table(ResumeConfig(tmp_path / "game"))
    with closing(provider):
        assert is_kept_out(Router(table), "Bo", ELSEWHERE)


# Being ready.


@pytest.mark.parametrize(
    "change",
    [
        m.Configure("meadow", {}),
        m.Configure("springdell", {"hints": "on"}),
        m.SetHouseRules(timer=30),
    ],
)
def test_being_ready_lapses_when_the_game_or_its_options_change(change):
    router, host, bo, cy = party(start=False)
    bo.send(m.SetReady(True))
    caller(router, "Di")
    host.send(m.Configure("springdell", {}))
    assert cy.lobby.ready == (1,)
    host.send(change)
    assert cy.lobby.ready == ()


def test_being_ready_is_not_needed_to_start_and_is_not_kept_for_the_next_game():
    _, host, bo, cy = party(start=False)
    bo.send(m.SetReady(True))
    cy.send(m.SetReady(True))
    cy.send(m.SetReady(False))
    assert host.lobby.ready == (1,)
    host.send(m.Start())
    host.send(m.PutAside())
    assert host.lobby.ready == ()
