import pytest

from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import ResumeConfig
from game.hosting.resuming import resume_table
from net.protocol import messages as m
from net.table.router import Router
from net.table.turn_clocks import GRACE_SECONDS
from tests.support.reasons import chat_of
from tests.support.tables import Peer, caller, gather

TIMER = 30


def waiting_for_bo(provider=None, unattended=False):
    router, (ada,) = gather(1, chairs=2, provider=provider, unattended=unattended)
    bo = caller(router, "Bo")
    ada.send(m.SetHouseRules(timer=TIMER))
    ada.send(m.Start())
    ada.move(0, ada.legal_moves[0])
    return router, ada, bo


def seconds_until_a_move(router, limit=600):
    record = router.table.state.match.match.record
    lines = record.lines
    for second in range(1, limit):
        router.tick(1)
        if record.lines > lines:
            return second
    return None


@pytest.mark.parametrize("headless", [False, True])
def test_after_continue_a_clock_waits_until_its_player_has_been_back(tmp_path, headless):
    _, ada, _ = waiting_for_bo(provider := InstalledGames(save=tmp_path / "game"))
    provider.close()
    table, provider = resume_table(ResumeConfig(tmp_path / "game", headless=headless))
    (back := Peer(router := Router(table))).send(m.Reclaim(ada.last(m.Seated).token))
    assert back.last(m.Clock) == m.Clock((), (1,))
    assert seconds_until_a_move(router) is None
    assert chat_of(back) == ["The clock is waiting for Bo."]
    bo = caller(router, "Bo")
    assert back.last(m.Clock) == bo.last(m.Clock) == m.Clock(((1, TIMER),))
    bo.channel.close()
    assert seconds_until_a_move(router) == GRACE_SECONDS + TIMER
    provider.close()


def test_a_clock_stands_still_while_its_player_reconnects():
    router, ada, bo = waiting_for_bo()
    router.tick(10)
    bo.channel.close()
    assert ada.last(m.Clock) == m.Clock((), (1,))
    router.tick(GRACE_SECONDS - 1)
    assert caller(router, "Bo").last(m.Clock) == ada.last(m.Clock) == m.Clock(((1, 20),))


def test_after_a_minute_everyone_sees_the_clock_run_again():
    router, ada, bo = waiting_for_bo()
    bo.channel.close()
    router.tick(GRACE_SECONDS + 5)
    assert ada.last(m.Clock) == m.Clock(((1, TIMER - 5),))


def test_a_connection_that_comes_and_goes_gains_one_minute_a_turn():
    router, _, bo = waiting_for_bo()
    spent = 0
    for _ in range(20):
        bo.channel.close()
        if late := seconds_until_a_move(router, limit=21):
            break
        spent, bo = spent + 20, caller(router, "Bo")
    assert spent + late == GRACE_SECONDS + TIMER


@pytest.mark.parametrize(("returned", "wait"), [(False, 0), (True, GRACE_SECONDS)])
def test_only_a_player_who_has_been_back_is_waited_for_again(returned, wait):
    router, ada, bo = waiting_for_bo()
    bo.channel.close()
    router.tick(GRACE_SECONDS)
    trick = ada.history.view.table.trick_number
    while ada.history.view.table.trick_number == trick:
        if returned:
            caller(router, "Bo").channel.close()
        ada.move(0, ada.legal_moves[0]) if ada.seats_due() else seconds_until_a_move(router)
    ada.move(0, ada.legal_moves[0])
    assert seconds_until_a_move(router) == wait + TIMER


@pytest.mark.parametrize("going", [m.Leave(), m.Stand(1)])
@pytest.mark.parametrize(("unattended", "seconds"), [(False, None), (True, GRACE_SECONDS + TIMER)])
def test_a_seat_that_was_left_waits_for_the_host_if_there_is_one(going, unattended, seconds):
    router, ada, bo = waiting_for_bo(unattended=unattended)
    bo.send(going)
    assert ada.last(m.Clock) == m.Clock((), (1,))
    assert seconds_until_a_move(router) == seconds


def test_whoever_takes_a_seat_over_gets_a_whole_turn():
    router, ada, bo = waiting_for_bo()
    router.tick(TIMER - 1)
    bo.send(m.Stand(1))
    ada.send(m.GiveSeat(1, caller(router, "Cy", watch=True).lobby.number))
    assert ada.last(m.Clock) == m.Clock(((1, TIMER),))


def test_no_clock_runs_at_a_table_with_no_player_at_it():
    router, ada, bo = waiting_for_bo()
    for peer in (ada, bo):
        peer.channel.close()
    assert seconds_until_a_move(router) is None
