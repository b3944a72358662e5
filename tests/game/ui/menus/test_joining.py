import socket

import pytest

from game.hosting.host_config import ME, OPEN, Plan
from game.ui.engine.input import Key, Type
from game.ui.lobby.scene import LobbyScene
from game.ui.menus.join import JoinScene
from tests.support.programs import FIRESIDE, eventually, listening, started


def until(stage, check):
    return eventually(lambda: stage.wait(0) or check(stage.app.top))


def type_address(stage, address):
    stage.click("join")
    stage.click("address")
    stage.do(Type(address), Key.CONFIRM)


def heading(wanted):
    return lambda scene: getattr(scene, "heading", None) == wanted and scene.words


def test_a_typed_address_leads_to_the_lobby_and_a_lost_host_to_a_message(stage):
    command = ["host", "springdell", "--seats", "open,open", "--headless", "--port", "0"]
    with started(*FIRESIDE, *command) as host:
        type_address(stage, listening(host))
        until(stage, lambda scene: isinstance(scene, LobbyScene))
    assert "was lost" in until(stage, heading("Reconnecting…"))


@pytest.mark.parametrize(
    ("address", "message"), [("no good", "not an address"), (None, "no table")]
)
def test_a_wrong_address_is_a_dialog_over_the_list(stage, address, message):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        type_address(stage, address or f"127.0.0.1:{unused.getsockname()[1]}")
        assert message in until(stage, heading("Could not join"))
    stage.click("OK")
    assert isinstance(stage.app.top, JoinScene)


def test_a_port_in_use_is_a_dialog(stage):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        stage.app.go_to(Plan("springdell", (ME, OPEN), port=taken.getsockname()[1]))
        assert "is in use" in until(stage, heading("Could not host"))
