"""What the lobby says about how to join."""

import sys

import pytest

from game.hosting.host_config import ME, OPEN, HostConfig
from game.ui.engine.paint.canvas import Canvas
from game.ui.lobby.invitation import FIREWALL_ADVICE_SECONDS


@pytest.fixture
def words_with_phones_on(ui, afresh, monkeypatch):
    def words(private):
        ui.host(HostConfig("meadow", (ME, OPEN)))
        ui.session.link.private = private
        ui.click("phones")
        link = "http://192.168.1.20:26280/ACDEFH"
        ui.router.show_phone_link(link)
        ui.wait(FIREWALL_ADVICE_SECONDS + 1)
        drawn = []
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", "linux")
            patch.setattr(
                Canvas, "text", lambda _, words, *more, **named: drawn.append(str(words)) or 0
            )
            ui.draw()
        return drawn

    return words


def test_phones_hide_neither_the_firewall_advice_nor_the_address_for_computers(
    words_with_phones_on,
):
    drawn = words_with_phones_on(private=False)
    assert {"192.168.1.20", "192.168.1.20:26280/ACDEFH"} <= set(drawn)
    assert "ufw allow 26262,26280/tcp" in " ".join(map(str, drawn))


def test_a_couch_table_is_advised_about_the_phones_port_alone(words_with_phones_on):
    drawn = words_with_phones_on(private=True)
    assert "192.168.1.20" not in drawn
    assert "ufw allow 26280/tcp" in " ".join(map(str, drawn))
