import pytest

from game.hosting.game_provider import GameShelf
from game.hosting.host_config import Resumption
from game.hosting.table_setup import lay_again
from net.protocol import messages as m
from net.table.router import Switchboard
from net.table.turn_clocks import GRACE_SECONDS
from tests.support.tables import Peer, caller, gather

TIMER = 30


def waiting_for_bo(shelf=None):
    switchboard, (ada,) = gather(1, chairs=2, shelf=shelf)
    bo = caller(switchboard, "Bo")
    ada.send(m.House(timer=TIMER))
    ada.send(m.Start())
    ada.move(0, ada.legal_moves[0])
    return switchboard, ada, bo


def seconds_until_a_move(switchboard, limit=600):
    record = switchboard.table._match.match.record
    lines = record.lines
    for second in range(1, limit):
        switchboard.tick(1)
        if record.lines > lines:
            return second
    return None


@pytest.mark.parametrize("headless", [False, True])
def test_after_continue_a_clock_waits_until_its_player_has_been_back(tmp_path, headless):
    _, ada, _ = waiting_for_bo(shelf := GameShelf(save=tmp_path / "game"))
    shelf.close()
    table, shelf = lay_again(Resumption(tmp_path / "game", headless=headless))
    (back := Peer(switchboard := Switchboard(table))).send(m.Reclaim(ada.last(m.Seated).token))
    assert back.last(m.Clock) == m.Clock((), (1,))
    assert seconds_until_a_move(switchboard) is None
    assert list(back.chat) == [m.Said("The clock is waiting for Bo.")]
    bo = caller(switchboard, "Bo")
    assert back.last(m.Clock) == bo.last(m.Clock) == m.Clock(((1, TIMER),))
    bo.line.close()
    assert seconds_until_a_move(switchboard) == GRACE_SECONDS + TIMER
    shelf.close()


def test_a_clock_stands_still_while_its_player_reconnects():
    switchboard, ada, bo = waiting_for_bo()
    switchboard.tick(10)
    bo.line.close()
    assert ada.last(m.Clock) == m.Clock((), (1,))
    switchboard.tick(GRACE_SECONDS - 1)
    assert caller(switchboard, "Bo").last(m.Clock) == ada.last(m.Clock) == m.Clock(((1, 20),))


def test_after_a_minute_everyone_sees_the_clock_run_again():
    switchboard, ada, bo = waiting_for_bo()
    bo.line.close()
    switchboard.tick(GRACE_SECONDS + 5)
    assert ada.last(m.Clock) == m.Clock(((1, TIMER - 5),))


def test_a_connection_that_comes_and_goes_gains_one_minute_a_turn():
    switchboard, _, bo = waiting_for_bo()
    spent = 0
    for _ in range(20):
        bo.line.close()
        if late := seconds_until_a_move(switchboard, limit=21):
            break
        spent, bo = spent + 20, caller(switchboard, "Bo")
    assert spent + late == GRACE_SECONDS + TIMER


@pytest.mark.parametrize(("returned", "wait"), [(False, 0), (True, GRACE_SECONDS)])
def test_only_a_player_who_has_been_back_is_waited_for_again(returned, wait):
    switchboard, ada, bo = waiting_for_bo()
    bo.line.close()
    switchboard.tick(GRACE_SECONDS)
    trick = ada.outlook.view.table.trick_number
    while ada.outlook.view.table.trick_number == trick:
        if returned:
            caller(switchboard, "Bo").line.close()
        ada.move(0, ada.legal_moves[0]) if ada.seats_due() else seconds_until_a_move(switchboard)
    ada.move(0, ada.legal_moves[0])
    assert seconds_until_a_move(switchboard) == wait + TIMER


@pytest.mark.parametrize("going", [m.Leave(), m.Stand(1)])
@pytest.mark.parametrize(("unattended", "seconds"), [(False, None), (True, GRACE_SECONDS + TIMER)])
def test_a_seat_that_was_left_waits_for_the_host_if_there_is_one(going, unattended, seconds):
    switchboard, ada, bo = waiting_for_bo()
    switchboard.table.room.unattended = unattended
    bo.send(going)
    assert ada.last(m.Clock) == m.Clock((), (1,))
    assert seconds_until_a_move(switchboard) == seconds


def test_whoever_takes_a_seat_over_gets_a_whole_turn():
    switchboard, ada, bo = waiting_for_bo()
    switchboard.tick(TIMER - 1)
    bo.send(m.Stand(1))
    ada.send(m.Give(1, caller(switchboard, "Cy", watch=True).lobby.number))
    assert ada.last(m.Clock) == m.Clock(((1, TIMER),))


def test_no_clock_runs_at_a_table_with_no_player_at_it():
    switchboard, ada, bo = waiting_for_bo()
    for peer in (ada, bo):
        peer.line.close()
    assert seconds_until_a_move(switchboard) is None
