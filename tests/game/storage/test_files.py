import os

import pytest

from game.core.errors import GameError
from game.hosting.game_provider import InstalledGames
from game.storage.folders import saves_folder, settings_file
from game.storage.saves import keep_record, open_save
from game.storage.settings import Settings
from net.protocol import messages as m
from tests.support.tables import finish, gather, playing


def full_disk(*_, **__):
    raise OSError("No space left on device")


def saved_result(path):
    return open_save(path)[0].result()


def test_a_move_is_on_disk_before_anyone_hears_of_it(tmp_path):
    save = tmp_path / "game.jsonl"
    router, (ada, _) = gather(2, provider=InstalledGames(save=save))
    ada.send(m.Start())
    moves_on_disk = []
    line = router.open_channel(lambda _: moves_on_disk.append(saved_result(save).moves))
    line.send(m.Hello())
    line.send(m.Watch())
    moves_on_disk.clear()
    ada.move(0, ada.legal_moves[0])
    assert moves_on_disk == [1]


def test_when_writing_fails_play_goes_on_and_the_backlog_is_retried(tmp_path, monkeypatch):
    router, (ada, bo) = gather(2, provider=InstalledGames(save=tmp_path / "game.jsonl"))
    ada.send(m.Start())
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        ada.move(0, ada.legal_moves[0])
    assert not bo.lobby.saving
    router.tick(1)
    assert bo.lobby.saving and saved_result(tmp_path / "game.jsonl").moves == 1
    (tmp_path / "game.jsonl").unlink()
    finish([ada, bo])
    assert saved_result(tmp_path / "game.jsonl") == bo.game.result


def test_a_rematch_does_not_write_over_the_game_before(tmp_path):
    _, peers = gather(2, provider=InstalledGames(save=tmp_path / "game.jsonl"))
    peers[0].send(m.Start())
    finish(peers)
    peers[0].send(m.Start())
    assert saved_result(tmp_path / "game.jsonl").finished
    assert not saved_result(tmp_path / "game-2.jsonl").finished


def test_settings_are_remembered():
    Settings(name="Дарья", colour=3).save()
    assert Settings.load() == Settings(name="Дарья", colour=3)


def test_unreadable_settings_are_kept_aside_and_reported(home):
    home.mkdir()
    settings_file().write_text('{"name": "Ada",')
    with pytest.raises(GameError, match=r"kept as .*settings-unreadable-1\.json"):
        Settings.load()
    Settings().save()
    assert (home / "settings-unreadable-1.json").read_text() == '{"name": "Ada",'


def test_a_finished_game_that_could_not_be_saved_is_retried_through_a_rematch(
    tmp_path, monkeypatch
):
    router, (ada, bo) = playing(provider=InstalledGames(save=tmp_path / "game.jsonl"))
    with monkeypatch.context() as patch:
        patch.setattr("game.storage.saves.FileIO", full_disk)
        finish([ada, bo])
        result = ada.game.result
        ada.send(m.Reopen())
        assert not bo.lobby.saving
        ada.send(m.Start())
    router.tick(1)
    assert bo.lobby.saving and saved_result(tmp_path / "game.jsonl") == result


def test_a_game_whose_tokens_cannot_be_written_is_not_being_saved(home):
    home.mkdir()
    (home / "tokens").touch()
    assert not playing()[1][1].lobby.saving


def test_a_guests_copy_of_a_game_is_kept_once_and_is_not_blocked_by_an_unfinished_one():
    _, peers = playing()
    (save,) = saves_folder().iterdir()
    unfinished = save.read_bytes()
    finish(peers)
    save.write_bytes(unfinished)
    for _ in range(2):
        keep_record(peers[0].game.record)
    assert sorted(saved_result(file).finished for file in saves_folder().iterdir()) == [False, True]
