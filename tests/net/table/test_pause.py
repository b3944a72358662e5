import pytest

from net.protocol import messages as m
from net.table.pause import ABSENCE_SECONDS, SECONDS_A_PAUSE
from tests.support.reasons import chat_of
from tests.support.tables import caller, gather

PAUSE, RESUME = m.SetPaused(True), m.SetPaused(False)


def paused_by_bo(headless=False):
    router, (host,) = gather(1, chairs=3, unattended=headless)
    bo, cy = caller(router, "Bo"), caller(router, "Cy")
    host.send(m.SetHouseRules(timer=30))
    host.send(m.Start())
    router.tick(10)
    bo.send(PAUSE)
    return router, host, bo, cy


def test_everyone_sees_who_paused_and_so_does_a_latecomer():
    router, *players = paused_by_bo()
    assert all(chat_of(each) == ["Bo paused the game."] for each in players)
    assert caller(router, "Di", watch=True).lobby.paused_by == "Bo"


def test_a_pause_stops_clocks_stand_ins_and_moves_and_they_go_on_from_there():
    router, host, bo, cy = paused_by_bo()
    host.send(m.SetStandIn(cy.seat, True))
    lines = router.table.state.match.match.record.lines
    router.tick(3600)
    host.move(0, host.legal_moves[0])
    assert host.last(m.Refused).reason.code == "game_paused"
    assert router.table.state.match.match.record.lines == lines
    assert not host.seats_due() and host.last(m.Clock) == m.Clock(())
    bo.send(RESUME)
    assert host.seats_due() and host.last(m.Clock) == m.Clock(((0, 20), (1, 20)))


def test_only_the_host_or_the_asker_resumes():
    _, host, bo, cy = paused_by_bo()
    assert [each.lobby.may_resume for each in (host, bo, cy)] == [True, True, False]
    cy.send(PAUSE)
    assert "Only the host, or whoever paused" in cy.refusal(RESUME)
    host.send(RESUME)
    assert cy.lobby.paused_by is None


def test_a_spectator_can_neither_pause_nor_resume():
    router, _, bo, _ = paused_by_bo(headless=True)
    watcher = caller(router, "Di", watch=True)
    assert watcher.refusal(RESUME)
    bo.send(RESUME)
    assert "with a seat" in watcher.refusal(PAUSE)


@pytest.mark.parametrize("going", ["leaves", "stands", "is removed"])
def test_a_pause_ends_when_its_asker_goes(going):
    _, host, bo, cy = paused_by_bo()
    who, request = {
        "leaves": (bo, m.Leave()),
        "stands": (bo, m.Stand(1)),
        "is removed": (host, m.KeepOut(1)),
    }[going]
    who.send(request)
    assert cy.lobby.paused_by is None and "whoever paused it has gone" in " ".join(chat_of(cy))


def test_a_pause_waits_for_an_asker_whose_phone_has_gone_to_sleep():
    router, host, bo, _ = paused_by_bo()
    bo.channel.close()
    router.tick(2 * ABSENCE_SECONDS)
    assert host.lobby.paused_by == "Bo" and caller(router, "Bo").lobby.may_resume


@pytest.mark.parametrize("headless", [True, False])
def test_with_nobody_at_the_host_any_player_resumes(headless):
    _, host, _, cy = paused_by_bo(headless)
    if not headless:
        host.channel.close()
    cy.send(RESUME)
    assert cy.lobby.paused_by is None


def test_at_a_headless_host_a_pause_does_not_wait_for_ever_for_a_lost_asker():
    router, _, bo, cy = paused_by_bo(headless=True)
    router.tick(2 * ABSENCE_SECONDS)
    bo.channel.close()
    router.tick(ABSENCE_SECONDS - 1)
    assert cy.lobby.paused_by == "Bo"
    router.tick(1)
    assert cy.lobby.paused_by is None and cy.last(m.Clock).left


def test_a_guest_cannot_pause_over_and_over():
    router, host, bo, _ = paused_by_bo()
    host.send(RESUME)
    bo.send(PAUSE)
    host.send(m.SetHouseRules())
    host.send(RESUME)
    assert "Wait a little" in bo.refusal(PAUSE)
    router.tick(SECONDS_A_PAUSE)
    bo.send(PAUSE)
    assert host.lobby.paused_by == "Bo"


def test_a_game_that_is_put_aside_leaves_no_pause_behind():
    _, host, bo, _ = paused_by_bo()
    host.send(m.SetStandIn(1, True))
    host.send(m.PutAside())
    assert bo.refusal(PAUSE) == "The game has not started."
    host.send(m.Start())
    assert bo.seats_due()
