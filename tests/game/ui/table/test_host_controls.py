from game.hosting.host_config import ME
from game.springdell.rules.public_state import Phase
from game.ui.engine.input import Key
from game.ui.lobby.scene import LobbyScene
from net.protocol import messages as m
from tests.support import situations
from tests.support.situations import SITUATIONS, as_a_guest, then
from tools.testing import device_events as events


def test_a_pause_offers_no_move_and_one_key_ends_it(ui):
    situations.choosing(ui)
    ui.do(Key.BACK)
    ui.click("Pause")
    assert not ui.top.legal_moves and not ui.live("card:")
    ui.do(Key.CONFIRM)
    assert ui.top.legal_moves and "interruption" not in ui.controls()


def test_a_press_that_was_meant_for_the_game_does_not_end_a_guests_pause(ui):
    situations.choosing(ui)
    ui.bot_players[0]._guest.send(m.SetPaused(True))
    ui.wait(0.1)
    ui.take(events.click(ui.controls()["interruption"].rect.center))
    assert ui.session.lobby.paused_by == "Bo"


def test_a_guest_cannot_end_the_hosts_pause_but_can_still_use_the_menu(ui):
    as_a_guest(ui, start=True).send(m.SetPaused(True))
    ui.settle()
    assert "interruption" in ui.controls() and not ui.live("interruption")
    ui.click("menu")
    assert ui.live("Leave") and not (ui.live("Resume") or ui.live("Put the game"))


def test_a_turn_does_not_end_by_itself_during_a_pause(ui):
    situations.meadow(ui, hand=())
    ui.session.guest.move(0, situations.Bench(1))
    ui.session.send(m.SetPaused(True))
    ui.settle()
    assert ui.top.view.table.due == (0,) and not ui.top.decision.automatic
    ui.click("interruption")
    ui.point("menu")
    ui.settle()
    assert ui.top.view.table.due == (1,)


def test_a_television_asks_for_nobody_during_a_pause(ui):
    then(situations.springdell(Phase.CHOOSING, (ME, ME)), "menu", "Pause")(ui)
    assert not ui.live("answer:")
    ui.click("interruption")
    assert ui.live("answer:")


def test_one_press_takes_a_seat_back_from_a_stand_in(ui):
    situations.stood_in_for(ui)
    assert not ui.top.legal_moves
    ui.do(Key.CONFIRM)
    assert ui.top.legal_moves and not ui.session.lobby.stand_ins


def test_a_nudge_sounds_flashes_and_says_so(ui, monkeypatch):
    host, sounds = as_a_guest(ui, start=True), []
    monkeypatch.setattr(ui.stack.audio, "play", sounds.append)
    calm = ui.draw().get_at((2, 300))
    host.send(m.Nudge(1))
    ui.wait(0.1)
    assert sounds == ["turn"] and ui.draw().get_at((2, 300)) != calm
    assert "waiting for you" in str(*ui.stack.notices.showing)
    ui.settle()
    assert ui.draw().get_at((2, 300)) == calm


def test_removing_needs_a_yes_and_can_be_undone(ui):
    SITUATIONS["removing-a-player"](ui)
    ui.do(Key.CONFIRM)
    assert ui.session.lobby.chairs[1].person == "here"
    for key in ("Remove…:1", "Remove", "visitors"):
        ui.click(key)
    assert ui.session.lobby.chairs[1].person == "wanted"
    ui.click(*ui.live("Let back"))
    assert not ui.session.lobby.kept_out


def test_the_question_goes_when_someone_else_has_the_seat(ui):
    then(situations.lobby, "seat:1", "Remove")(ui)
    ui.bot_players[0]._guest.send(m.Leave())
    ui.add_guest("Cy")
    assert isinstance(ui.top, LobbyScene)


def test_putting_a_game_aside_needs_a_yes(ui):
    SITUATIONS["putting-aside"](ui)
    ui.do(Key.CONFIRM)
    assert ui.session.lobby.stage == "playing"
    for key in ("menu", "Put the game aside", "Put it aside"):
        ui.click(key)
    assert isinstance(ui.top, LobbyScene) and ui.live("start")


def test_a_guest_shows_that_they_are_ready_and_takes_it_back(ui):
    host = as_a_guest(ui)
    ui.click("ready")
    assert host.lobby.ready == (1,)
    ui.click("ready")
    assert host.lobby.ready == ()
