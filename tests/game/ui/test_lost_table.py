from pathlib import Path

import pytest

from game.client.remote_session import ConnectionLost
from game.hosting.game_provider import InstalledGames
from game.ui.engine.input import Key
from game.ui.lobby.scene import LobbyScene
from game.ui.menus.lost_table import PATIENCE_SECONDS, ReconnectingDialog
from game.ui.menus.title import TitleScene
from tests.support.programs import eventually
from tests.support.situations import game
from tests.support.tables import gather


def wait_in_vain(ui):
    ui.session.lost = ConnectionLost("The connection to the host was lost.")
    ui.navigation.update(PATIENCE_SECONDS)
    ui.settle()


def test_a_long_wait_ends_in_a_choice_that_says_what_becomes_of_the_seat(ui):
    game(ui, "springdell")
    wait_in_vain(ui)
    ui.do(Key.CONFIRM, Key.BACK)
    assert "your seat is kept" in str(ui.top.words)
    ui.click("Leave")
    assert isinstance(ui.top, TitleScene)


def test_whoever_keeps_waiting_is_not_asked_again_until_the_table_is_lost_again(ui):
    game(ui, "springdell")
    for _ in range(2):
        wait_in_vain(ui)
        ui.click("Keep waiting")
        wait_in_vain(ui)
        assert isinstance(ui.top, ReconnectingDialog) and not ui.live("Keep waiting")
        ui.session.lost = None
        ui.settle()
        assert not isinstance(ui.top, ReconnectingDialog)


@pytest.fixture
def listed_party(ui):
    gather(1, chairs=2, provider=(provider := InstalledGames()))
    provider.close()
    ui.click("continue")
    (saved,) = eventually(lambda: ui.wait(0) or ui.top.games)
    return saved


def test_a_party_is_continued_from_the_title(ui, listed_party):
    ui.click(listed_party.file)
    eventually(lambda: ui.wait(0) or isinstance(ui.top, LobbyScene))
    assert ui.session.lobby.id == listed_party.party.id


def test_a_party_is_removed_from_the_list(ui, listed_party):
    ui.click(f"remove:{listed_party.file}")
    ui.click("Remove")
    assert not ui.top.games and not Path(listed_party.file).exists()
