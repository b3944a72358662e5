import os
from unittest.mock import patch

from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import ME, OPEN, HostConfig
from game.ui.session.link import LocalLink
from game.ui.session_screens import NOT_SAVED


def play_on_a_full_disk(ui, save):
    ui.host(HostConfig("springdell", (ME, OPEN)), InstalledGames(save=save))
    ui.add_guest("Bo")
    ui.click("start")
    assert not ui.stack.alert
    with patch.object(os, "fsync", side_effect=OSError("No space left on device")):
        ui.others_move()
    ui.wait(0)
    assert ui.stack.alert == NOT_SAVED


def test_the_not_saved_alert_stays_until_the_game_is_saved(ui, tmp_path):
    play_on_a_full_disk(ui, tmp_path / "game.jsonl")
    ui.router.tick(1)
    ui.wait(0)
    assert not ui.stack.alert


def test_leaving_an_unsaved_game_is_warned_of_and_ends_the_alert(ui, tmp_path):
    play_on_a_full_disk(ui, tmp_path / "game.jsonl")
    ui.navigation.ask_to_leave()
    assert "will be lost" in str(ui.top.words)
    ui.click("Leave")
    assert not ui.stack.alert


def test_leaving_says_when_the_disk_did_not_finish_in_time(ui):
    ui.host(HostConfig("springdell", (ME, OPEN)))
    with patch.object(LocalLink, "close", return_value=False):
        ui.navigation.leave()
    assert "did not finish in time" in str(ui.stack.notices.newest()[0])
