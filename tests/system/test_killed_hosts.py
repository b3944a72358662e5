"""A host's process is killed at each stage of a party."""

import asyncio
import json
import multiprocessing
import sys

import pytest

from game.client.chat import Notice
from game.client.guest import Guest
from game.client.remote_session import ConnectionLost, JoinConfig
from game.commands import headless
from game.core.errors import GameError
from game.hosting.host_config import ME, OPEN, HostConfig, ResumeConfig
from game.hosting.resuming import latest_unfinished
from game.storage.folders import saves_folder, tokens_folder
from game.storage.save_index import list_unfinished
from game.ui.session.link import NetworkLink
from net.protocol import messages as m
from net.transport.addresses import Address
from tests.support.programs import (
    FIRESIDE,
    ROOT,
    eventually,
    fireside,
    last_json,
    listening,
    started,
)


class Player(Guest):
    """A window's session, without the window."""

    def __init__(self, destination, name):
        before = set(multiprocessing.active_children())
        self.link, self.lost = NetworkLink(destination, name), False
        (self.process,) = set(multiprocessing.active_children()) - before
        super().__init__(self.link.send)

    def listen(self):
        for news in self.link.receive():
            self.lost = isinstance(news, ConnectionLost)
            if not self.lost:
                self.receive(news)
        return self.lobby and not self.lost

    def until(self, check):
        eventually(lambda: self.listen() and check(self), pause=0.005)

    def play(self):
        self.listen()
        for seat in self.seats_due():
            self.move(seat, self.game.rules.legal_moves(self.game.histories[seat].view)[0])
        return self.game and self.game.result


@pytest.fixture
def player():
    made = []
    yield lambda *arguments: made.append(Player(*arguments)) or made[-1]
    for each in made:
        each.link.close()


def is_saved(words):
    return any(f'"{words}"' in file.read_text() for file in tokens_folder().glob("party-*.json"))


def kill_and_continue(host, guest, player):
    host.process.kill()
    with pytest.raises(GameError, match="Choose Continue"):
        eventually(lambda: host.listen() and False)
    eventually(lambda: not guest.listen())
    before, again = host.lobby, player(ResumeConfig(eventually(latest_unfinished)), "Ada")
    again.until(lambda _: again.lobby.chairs == before.chairs)
    guest.until(lambda _: guest.lobby.yours == (1,))
    for field in ("id", "stage", "options", "tally", "timer"):
        assert getattr(again.lobby, field) == getattr(before, field)
    again.until(lambda _: again.chat)
    assert [line.text for line in (*again.chat, *guest.chat)] == ["Hello"] * 2
    return again


def test_a_party_outlasts_a_kill_in_the_lobby_at_the_scores_and_between_games(player):
    table = HostConfig("springdell", (ME, OPEN, "bot:easy"), {"hints": "on"}, port=0, timer=600)
    (host := player(table, "Ada")).until(lambda _: host.lobby.yours)
    guest = player(JoinConfig(host.link.addresses[0], "Bo"), "Bo")
    guest.until(lambda _: guest.lobby.yours)
    guest.send(m.Say("Hello"))
    host.until(lambda _: host.chat)
    eventually(lambda: is_saved("Hello"))
    host = kill_and_continue(host, guest, player)
    host.send(m.Start())
    eventually(lambda: all([host.play(), guest.play()]), pause=0.002)
    host.until(lambda _: host.lobby.tally)
    host = kill_and_continue(host, guest, player)
    host.until(lambda _: host.game and host.game.result == guest.game.result)
    host.send(m.Reopen())
    host.until(lambda _: host.lobby.stage == "gathering")
    host = kill_and_continue(host, guest, player)
    host.link.close()
    assert not list(list_unfinished()) and len(list(saves_folder().iterdir())) == 1


def test_a_guest_who_was_gone_for_the_last_move_gets_the_game_after_a_rematch(
    player, tmp_path, monkeypatch
):
    (host := player(HostConfig("springdell", (ME, OPEN), port=0), "Ada")).until(lambda _: True)
    monkeypatch.setenv("FIRESIDE_HOME", str(tmp_path / "guest"))
    guest = player(join := JoinConfig(host.link.addresses[0], "Bo"), "Bo")
    host.until(lambda _: not host.lobby.open_seats)
    host.send(m.Start())
    guest.until(lambda _: guest.game)
    guest.process.kill()
    host.until(lambda _: host.lobby.chairs[1].away)
    host.send(m.ArrangeChair(1, "bot", "easy"))
    eventually(host.play, pause=0.002)
    missed = host.game
    host.send(m.Start())
    host.until(lambda _: host.game and host.game is not missed)
    (guest := player(join, "Bo")).until(lambda _: guest.game)
    (notice,) = [line for line in guest.chat if isinstance(line, Notice)]
    assert "You missed the end" in str(notice.text)
    assert [file.read_bytes() for file in saves_folder().iterdir()] == [missed.record]


def test_a_headless_host_that_is_killed_in_the_lobby_is_resumed_with_its_guest():
    table = ["springdell", "--seats", "open,open,bot:easy", "--headless", "--port", "0"]
    bot = ["--bot", "easy", "--headless"]
    with (
        started(*FIRESIDE, "host", *table) as host,
        started(*FIRESIDE, "join", listening(host), "--name", "Bo", *bot) as bo,
    ):
        eventually(lambda: is_saved("Bo"))
        host.kill()
        host.wait()
        with started(*FIRESIDE, "resume", "--headless") as resumed:
            cy = fireside("join", listening(resumed), "--name", "Cy", *bot)
            assert last_json(bo) == last_json(resumed) == json.loads(cy.stdout)
    assert not list(tokens_folder().glob("party-*"))


WINDOW = """
import time
from game.hosting.host_config import ME, OPEN, HostConfig
from game.ui.session.link import NetworkLink
from net.protocol import messages as m

link = NetworkLink(HostConfig("springdell", (ME, OPEN), port=0), "Ada")
while not any(isinstance(message, m.Lobby) for message in link.receive()):
    time.sleep(0.02)
print("hosting", flush=True)
time.sleep(60)
"""


def test_a_host_whose_window_is_killed_has_not_ended_the_party():
    with started(sys.executable, "-c", WINDOW, cwd=ROOT) as window:
        assert window.stdout.readline() == "hosting\n"
        window.kill()
        assert window.stdout.read() == ""  # Its child has ended too.
    assert next(list_unfinished()).party


def test_a_headless_guest_gives_up_on_a_table_that_is_gone_for_good(monkeypatch):
    monkeypatch.setattr(headless, "RECONNECT_SECONDS", 0.2)

    async def join_and_kill(host):
        config = JoinConfig(Address.parse(listening(host)), "Bo", bot="easy")
        joining = asyncio.create_task(headless.join(config))
        while not is_saved("Bo"):
            await asyncio.sleep(0.02)
        host.kill()
        await joining

    table = ["springdell", "--seats", "open,open", "--headless", "--port", "0"]
    with (
        started(*FIRESIDE, "host", *table) as host,
        pytest.raises(GameError, match="not come back"),
    ):
        asyncio.run(asyncio.wait_for(join_and_kill(host), 20))
