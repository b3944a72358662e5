import socket

import pytest

from game.hosting.host_config import ME, OPEN, HostConfig
from game.ui.engine.input import Key, Type
from game.ui.lobby.scene import LobbyScene
from game.ui.menus.join import JoinScene
from tests.support.programs import FIRESIDE, eventually, listening, started


def until(ui, check):
    return eventually(lambda: ui.wait(0) or check(ui.top))


def type_address(ui, address):
    ui.click("join")
    ui.click("address")
    ui.do(Type(address), Key.CONFIRM)


def heading(wanted):
    return lambda scene: str(getattr(scene, "heading", None)) == wanted and str(scene.words)


def test_a_typed_address_leads_to_the_lobby_and_a_lost_host_to_a_message(ui):
    command = ["host", "springdell", "--seats", "open,open", "--headless", "--port", "0"]
    with started(*FIRESIDE, *command) as host:
        type_address(ui, listening(host))
        until(ui, lambda scene: isinstance(scene, LobbyScene))
    assert "was lost" in until(ui, heading("Reconnecting…"))


@pytest.mark.parametrize(
    ("address", "message"), [("no good", "not an address"), (None, "no table")]
)
def test_a_wrong_address_is_a_dialog_over_the_list(ui, address, message):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        type_address(ui, address or f"127.0.0.1:{unused.getsockname()[1]}")
        assert message in until(ui, heading("Could not join"))
    ui.click("OK")
    assert isinstance(ui.top, JoinScene)


def test_a_port_in_use_is_a_dialog(ui):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ui.navigation.go_to(HostConfig("springdell", (ME, OPEN), port=taken.getsockname()[1]))
        assert "is in use" in until(ui, heading("Could not host"))
