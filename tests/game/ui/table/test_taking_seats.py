import shutil
from collections import deque
from random import Random

import pytest

from game.client.bot_player import BotPlayer
from game.client.remote_session import ConnectionLost, JoinConfig
from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import ME, OPEN, HostConfig, ResumeConfig
from game.hosting.resuming import resume_table
from game.storage.folders import tokens_folder
from game.ui.engine.input import Key, Navigate, Type
from game.ui.session.link import LocalLink
from game.ui.session.window_session import WindowSession
from game.ui.table.free_seats import FreeSeatsScene
from game.ui.table.scene import TableScene
from game.ui.table.seat_prompts import REMINDER_SECONDS
from net.protocol import messages as m
from net.table.router import Router
from net.transport.addresses import Address
from tests.support.programs import FIRESIDE, eventually, listening, started
from tests.support.tables import caller, finish, with_free_seats
from tools.testing.ui_driver import name_of


class GuestLink(LocalLink):
    hosting = False

    def __init__(self, router, name, watch):
        self._inbox, self.watching, self.addresses = deque(), watch, ()
        self._channel = router.open_channel(self._inbox.append)
        self.send(m.Hello())
        self.send(m.Join("w" * 16, name, watch=watch))


def arrive(ui, name, free=(1, 2), watch=False):
    """The window is a newcomer's. Returns the table's owner."""
    router, host, *_ = with_free_seats(*free)
    ui.navigation.begin(WindowSession(GuestLink(router, name, watch)))
    ui.settle()
    return host


def hosting(ui):
    """The window is the owner's, and Ann's seat is free. Returns Ben."""
    ui.host(HostConfig("springdell", (ME, OPEN, OPEN)))
    ann, ben = (caller(ui.router, name) for name in ("Ann", "Ben"))
    ui.settle()
    ui.click("start")
    ann.send(m.Stand(1))
    ann.send(m.Leave())
    ui.settle()
    return ben


def press(ui, *keys):
    for key in keys:
        ui.click(key)
        ui.draw()


def open_players(ui):
    ui.do(Key.BACK)
    press(ui, "Players")


def answer(host, accept):
    (request,) = host.lobby.requests
    host.send(m.AnswerSeatRequest(request.seat, request.visitor, accept))


def test_a_newcomer_picks_a_seat_and_a_name_and_waits_for_the_host(ui):
    host = arrive(ui, "Guest")
    assert ui.live("ask") == ["ask:1", "ask:2"]
    press(ui, "name")
    ui.do(Type("Cy"))
    press(ui, "ask:2")
    assert ui.live() == ["withdraw", "watch"]
    answer(host, True)
    ui.settle()
    assert (ui.top.seat, ui.top.game.names[2]) == (2, "Cy")


@pytest.mark.parametrize("way_out", ["withdraw", "watch"])
def test_a_newcomer_can_stop_asking(ui, way_out):
    host = arrive(ui, "ben")
    assert host.lobby.requests
    press(ui, way_out)
    ui.settle()
    assert not host.lobby.requests
    assert isinstance(ui.top, FreeSeatsScene) == (way_out == "withdraw")


def test_a_newcomer_who_is_declined_is_told_and_watches_once_no_seat_is_free(ui):
    host = arrive(ui, "Cy", free=[1])
    answer(host, False)
    ui.wait(0)
    assert "did not give" in "".join(map(str, ui.stack.notices.showing)) and ui.live("ask")
    host.send(m.ArrangeChair(1, "bot", "easy"))
    ui.settle()
    assert isinstance(ui.top, TableScene)


def test_a_spectator_is_left_in_peace_but_can_ask(ui):
    host = arrive(ui, "Cy", watch=True)
    assert isinstance(ui.top, TableScene)
    open_players(ui)
    press(ui, "Ask for it…:1", "ask:1")
    assert [(request.name, request.seat) for request in host.lobby.requests] == [("Cy", 1)]


def test_no_play_at_the_table_answers_a_request_and_the_host_is_reminded(ui):
    hosting(ui)
    cy, rng = caller(ui.router, "Cy"), Random(0)
    ui.wait(0)
    assert isinstance(ui.top, TableScene) and ui.stack.wants_attention
    ui.wait(REMINDER_SECONDS + 1)
    assert "Cy asks for Ann’s seat" in "".join(map(str, ui.stack.notices.showing))
    for _ in range(60):
        ui.click_at((rng.uniform(300, 980), rng.uniform(200, 600)))
        ui.do(rng.choice([Key.CONFIRM, Key.SPACE, Navigate(1, 0)]))
    assert cy.lobby.asking == 1


@pytest.mark.parametrize(
    ("label", "seats", "asking"),
    [("Let them sit", (1,), None), ("Say no", (), None), ("Not now", (), 1)],
)
def test_the_host_answers_under_players(ui, label, seats, asking):
    hosting(ui)
    open_players(ui)
    places = {key: control.rect for key, control in ui.controls().items()}
    cy = caller(ui.router, "Cy")
    ui.wait(0)
    assert all(ui.controls()[key].rect == rect for key, rect in places.items())
    press(ui, "Answer…:1", label)
    assert (cy.lobby.yours, cy.lobby.asking) == (seats, asking)


def test_someone_at_the_hosts_screen_gives_their_name(ui):
    ben = hosting(ui)
    open_players(ui)
    press(ui, "Give to…:1", "Someone at this screen")
    ui.do(Type("Di"), Key.CONFIRM)
    assert (ui.session.lobby.yours, ben.game.names[1]) == ((0, 1), "Di")


@pytest.mark.parametrize("change", ["taken", "lost", "over"])
@pytest.mark.parametrize(
    "path", [["Answer…:1"], ["Give to…:1"], ["Give to…:1", "Someone at this screen"]]
)
def test_a_question_about_a_seat_closes_when_it_no_longer_makes_sense(ui, path, change):
    ben, session = hosting(ui), ui.session
    cy = caller(ui.router, "Cy")
    open_players(ui)
    players = ui.top
    press(ui, *path)
    question = ui.top
    if change == "lost":
        session.lost = ConnectionLost("The connection to the host was lost.")
    else:
        session.send(m.AnswerSeatRequest(1, cy.lobby.number, True))
    if change == "over":
        bot_player = BotPlayer(session.guest, "random", Random(0))
        while not ben.game.result:
            finish([cy, ben])
            ui.wait(0)
            bot_player.move()
    ui.settle()
    assert question not in ui.stack.scenes
    assert not {"Answer…:1", "Give to…:1"} & {name_of(each.key) for each in players.controls()}


def test_a_window_at_a_headless_host_gets_a_seat_by_using_its_name(ui, tmp_path):
    with_free_seats(1, 2, provider=(provider := InstalledGames(save=tmp_path / "game")))
    provider.close()
    with started(*FIRESIDE, "resume", tmp_path / "game", "--headless", "--port", "0") as host:
        ui.navigation.go_to(JoinConfig(Address.parse(listening(host)), "Cy"))
        eventually(lambda: ui.wait(0) or ui.live("ask"))
        ui.stack.notices.showing.clear()
        press(ui, "ask:2")
        eventually(lambda: ui.wait(0) or "Ann, Ben" in "".join(map(str, ui.stack.notices.showing)))
        press(ui, "name")
        ui.do(Type("ben"))
        press(ui, "ask:2")
        eventually(lambda: ui.wait(0) or getattr(ui.top, "seat", None) == 2)


def test_whoever_opens_a_game_without_its_tokens_picks_a_seat_with_nobody_to_ask(ui, tmp_path):
    with_free_seats(provider=(provider := InstalledGames(save=tmp_path / "game")))
    provider.close()
    shutil.rmtree(tokens_folder())
    table, provider = resume_table(ResumeConfig(tmp_path / "game"))
    ui.navigation.begin(WindowSession(LocalLink(Router(table))))
    ui.settle()
    assert ui.live("ask") == ["ask:0", "ask:1", "ask:2"]
    press(ui, "ask:1")
    ui.settle()
    assert ui.top.seat == 1
    provider.close()
