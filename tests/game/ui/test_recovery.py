"""An unexpected error is logged and shown, and the game goes on."""

import logging

import pygame
import pytest

from game.hosting.host_config import ME, HostConfig
from game.storage import error_log
from game.storage.folders import log_file
from game.ui.engine.input import Key
from game.ui.engine.window import Window
from game.ui.learn.coach import Coach
from game.ui.lobby.scene import LobbyScene
from game.ui.menus.error_recovery import HEADING
from game.ui.menus.title import TitleScene
from game.ui.table.scene import TableScene
from game.ui.table.television import TelevisionScene
from tests.support.programs import eventually
from tests.support.situations import SITUATIONS
from tools.testing import device_events as events
from tools.testing.screenshots.tours import seat_guests


def fail(*arguments):
    raise KeyError("".join(["a se", "cret"]))


@pytest.fixture
def log(monkeypatch, logged_errors):
    monkeypatch.setattr(logging.root, "handlers", [])
    error_log.start_logging()
    yield lambda: log_file().read_text("utf-8")
    log_file().unlink()


@pytest.mark.parametrize("part", ["handle", "update", "draw"])
def test_an_error_in_a_hosts_window_leads_back_to_the_same_game(ui, log, part):
    window, app = Window(), ui.app
    app.navigation.go_to(
        HostConfig("springdell", (ME, "bot:easy"), private=True, at_once=True, pace=60)
    )

    def until(check):
        eventually(lambda: (window.frame(app, 0.5), check())[1])

    until(lambda: isinstance(app.stack.top, TableScene) and app.stack.top.timeline.idle)
    broken, session = app.stack.top, app.navigation.session
    setattr(broken, part, fail)
    with app.guarded():
        app.input.handle(Key.HELP)
    app.stack.dirty = True
    until(lambda: getattr(app.stack.top, "heading", "") == HEADING)
    assert str(log_file()) in str(app.stack.top.words)
    ui.click("Back to the game")
    until(lambda: isinstance(app.stack.top, TableScene))
    assert (
        app.stack.top is not broken
        and app.navigation.session is session
        and app.stack.top.view == broken.view
    )
    app.stack.top.play(app.stack.top.legal_moves[0])
    until(lambda: app.stack.top.history.view.choice)
    assert log().count("\nKeyError") == 1 and "in fail" in log() and "secret" not in log()
    window.native.destroy()


def test_a_couch_comes_back_with_its_curtain_down(ui, log):
    ui.host(HostConfig("springdell", (ME, ME), private=True))
    ui.click("start")
    ui.settle()
    ui.click("answer:0")
    ui.top.update = fail
    ui.wait(0.5)
    ui.take(events.key(pygame.K_RETURN))
    assert isinstance(ui.top, TelevisionScene) and ui.live("answer:")


def test_a_couch_that_all_but_one_have_left_comes_back_with_its_curtain_down(ui, log):
    ui.host(HostConfig("springdell", (ME, ME), private=True))
    ui.click("start")
    ui.settle()
    ui.session.get_up(0)
    ui.settle()
    ui.top.update = fail
    ui.wait(0.5)
    ui.take(events.key(pygame.K_RETURN))
    assert isinstance(ui.stack.scenes[0], TelevisionScene)


def test_an_error_in_every_frame_is_logged_once_and_its_table_can_be_left(ui, log):
    seat_guests(ui, "springdell", 2)
    ui.session.news = fail
    ui.wait(2)
    assert log().count("\nKeyError") == 1
    ui.click("Leave the table")
    ui.click("Leave")
    assert isinstance(ui.top, TitleScene)


def test_an_error_in_the_lobby_after_a_coached_game_leads_back_to_it(ui, log):
    ui.host(HostConfig("springdell", (ME, "bot:easy")))
    ui.navigation.screens.guide = Coach()
    ui.top.update = fail
    ui.wait(0)
    ui.click("Back to the game")
    assert isinstance(ui.top, LobbyScene) and "KeyError" in log()


def test_an_error_in_a_replay_leads_back_to_the_same_moment(ui, log):
    SITUATIONS["replay"](ui)
    ui.settle()
    broken = ui.top
    broken.update = fail
    ui.wait(0)
    ui.click("Back to the game")
    ui.settle()
    assert ui.top is not broken and ui.top.view == broken.view and "KeyError" in log()


def test_an_error_away_from_a_table_leads_to_the_title(ui, log):
    ui.navigation.show_lessons()
    ui.top.update = fail
    ui.wait(0)
    ui.click("OK")
    assert isinstance(ui.top, TitleScene) and "KeyError" in log()


def test_the_log_rotates_and_repeats_no_librarys_words(log, monkeypatch):
    monkeypatch.setattr(logging.root.handlers[0], "maxBytes", 1000)
    for _ in range(100):
        logging.getLogger("asyncio").error("Exception in callback send(%s)", "TOKEN" * 9)
    assert "Error in asyncio" in log() and "TOKEN" not in log()
    sizes = [file.stat().st_size for file in log_file().parent.glob("fireside.log*")]
    assert len(sizes) == 1 + error_log.BACKUPS and max(sizes) <= 1000
