from dataclasses import replace

import pytest

from game.hosting.host_config import ME, OPEN, HostConfig
from game.registry import GAMES
from tools.testing.screenshots.party_tours import RECORDS

MESSAGE = "The Roads To Springdell can only be played on a phone."


@pytest.fixture(autouse=True)
def springdell_has_no_window(monkeypatch):
    monkeypatch.setitem(GAMES, "springdell", replace(GAMES["springdell"], window=None))


def test_the_lobby_does_not_offer_it(ui):
    ui.host(HostConfig("meadow", (ME, OPEN)))
    assert [key for key in ui.controls() if key.startswith("game:")] == ["game:meadow"]


def test_its_table_is_refused_before_the_lobby(ui):
    ui.host(HostConfig("springdell", (ME, OPEN)))
    assert str(ui.top.words) == MESSAGE and ui.session is None


def test_its_saves_cannot_be_replayed(ui):
    ui.navigation.show_replay(RECORDS / "springdell-format-1.jsonl")
    assert str(ui.top.words) == MESSAGE and ui.navigation.replay is None
