import shutil
from collections import deque
from random import Random

import pytest

from game.client.bot_player import Autopilot
from game.client.remote_session import Invitation, Lost
from game.hosting.game_provider import GameShelf
from game.hosting.host_config import ME, OPEN, Plan, Resumption
from game.hosting.table_setup import lay_again
from game.storage.folders import tokens_folder
from game.ui.engine.input import Key, Navigate, Type
from game.ui.session.link import LocalLink
from game.ui.session.window_session import Visit
from game.ui.table.free_seats import FreeSeatsScene
from game.ui.table.scene import TableScene
from game.ui.table.seat_prompts import REMINDER_SECONDS
from net.protocol import messages as m
from net.table.router import Switchboard
from net.transport.addresses import Address
from tests.support.programs import FIRESIDE, eventually, listening, started
from tests.support.tables import caller, finish, with_free_seats


class GuestLink(LocalLink):
    hosting = False

    def __init__(self, switchboard, name, watch):
        self._inbox, self.watching, self.addresses = deque(), watch, ()
        self._line = switchboard.plug(self._inbox.append)
        self.send(m.Hello())
        self.send(m.Join("w" * 16, name, watch=watch))


def arrive(stage, name, free=(1, 2), watch=False):
    """The window is a newcomer's. Returns the table's owner."""
    switchboard, host, *_ = with_free_seats(*free)
    stage.app.visit = Visit(GuestLink(switchboard, name, watch))
    stage.settle()
    return host


def hosting(stage):
    """The window is the owner's, and Ann's seat is free. Returns Ben."""
    stage.host(Plan("springdell", (ME, OPEN, OPEN)))
    ann, ben = (caller(stage.switchboard, name) for name in ("Ann", "Ben"))
    stage.settle()
    stage.click("start")
    ann.send(m.Stand(1))
    ann.send(m.Leave())
    stage.settle()
    return ben


def press(stage, *keys):
    for key in keys:
        stage.click(key)
        stage.draw()


def open_players(stage):
    stage.do(Key.BACK)
    press(stage, "Players")


def answer(host, accept):
    (request,) = host.lobby.requests
    host.send(m.Confirm(request.seat, request.visitor, accept))


def test_a_newcomer_picks_a_seat_and_a_name_and_waits_for_the_host(stage):
    host = arrive(stage, "Guest")
    assert stage.live("ask") == ["ask:1", "ask:2"]
    press(stage, "name")
    stage.do(Type("Cy"))
    press(stage, "ask:2")
    assert stage.live() == ["withdraw", "watch"]
    answer(host, True)
    stage.settle()
    assert (stage.app.top.seat, stage.app.top.sitting.names[2]) == (2, "Cy")


@pytest.mark.parametrize("way_out", ["withdraw", "watch"])
def test_a_newcomer_can_stop_asking(stage, way_out):
    host = arrive(stage, "ben")
    assert host.lobby.requests
    press(stage, way_out)
    stage.settle()
    assert not host.lobby.requests
    assert isinstance(stage.app.top, FreeSeatsScene) == (way_out == "withdraw")


def test_a_newcomer_who_is_declined_is_told_and_watches_once_no_seat_is_free(stage):
    host = arrive(stage, "Cy", free=[1])
    answer(host, False)
    stage.wait(0)
    assert "did not give" in "".join(stage.app.notices.showing) and stage.live("ask")
    host.send(m.Arrange(1, "bot", "easy"))
    stage.settle()
    assert isinstance(stage.app.top, TableScene)


def test_a_spectator_is_left_in_peace_but_can_ask(stage):
    host = arrive(stage, "Cy", watch=True)
    assert isinstance(stage.app.top, TableScene)
    open_players(stage)
    press(stage, "Ask for it…:1", "ask:1")
    assert [(request.name, request.seat) for request in host.lobby.requests] == [("Cy", 1)]


def test_no_play_at_the_table_answers_a_request_and_the_host_is_reminded(stage):
    hosting(stage)
    cy, rng = caller(stage.switchboard, "Cy"), Random(0)
    stage.wait(0)
    assert isinstance(stage.app.top, TableScene) and stage.app.wants_attention
    stage.wait(REMINDER_SECONDS + 1)
    assert "Cy asks for Ann’s seat" in "".join(stage.app.notices.showing)
    for _ in range(60):
        stage.click_at((rng.uniform(300, 980), rng.uniform(200, 600)))
        stage.do(rng.choice([Key.CONFIRM, Key.SPACE, Navigate(1, 0)]))
    assert cy.lobby.asking == 1


@pytest.mark.parametrize(
    ("label", "seats", "asking"),
    [("Let them sit", (1,), None), ("Say no", (), None), ("Not now", (), 1)],
)
def test_the_host_answers_under_players(stage, label, seats, asking):
    hosting(stage)
    open_players(stage)
    places = {key: control.rect for key, control in stage.controls().items()}
    cy = caller(stage.switchboard, "Cy")
    stage.wait(0)
    assert all(stage.controls()[key].rect == rect for key, rect in places.items())
    press(stage, "Answer…:1", label)
    assert (cy.lobby.yours, cy.lobby.asking) == (seats, asking)


def test_someone_at_the_hosts_screen_gives_their_name(stage):
    ben = hosting(stage)
    open_players(stage)
    press(stage, "Give to…:1", "Someone at this screen")
    stage.do(Type("Di"), Key.CONFIRM)
    assert (stage.app.visit.lobby.yours, ben.sitting.names[1]) == ((0, 1), "Di")


@pytest.mark.parametrize("change", ["taken", "lost", "over"])
@pytest.mark.parametrize(
    "path", [["Answer…:1"], ["Give to…:1"], ["Give to…:1", "Someone at this screen"]]
)
def test_a_question_about_a_seat_closes_when_it_no_longer_makes_sense(stage, path, change):
    ben, visit = hosting(stage), stage.app.visit
    cy = caller(stage.switchboard, "Cy")
    open_players(stage)
    players = stage.app.top
    press(stage, *path)
    question = stage.app.top
    if change == "lost":
        visit.lost = Lost("The connection to the host was lost.")
    else:
        visit.send(m.Confirm(1, cy.lobby.number, True))
    if change == "over":
        pilot = Autopilot(visit.guest, "random", Random(0))
        while not ben.sitting.result:
            finish([cy, ben])
            stage.wait(0)
            pilot.move()
    stage.settle()
    assert question not in stage.app.scenes
    assert not [control for control in players.controls() if control.key.endswith(":1")]


def test_a_window_at_a_headless_host_gets_a_seat_by_using_its_name(stage, tmp_path):
    with_free_seats(1, 2, shelf=(shelf := GameShelf(save=tmp_path / "game")))
    shelf.close()
    with started(*FIRESIDE, "resume", tmp_path / "game", "--headless", "--port", "0") as host:
        stage.app.go_to(Invitation(Address.parse(listening(host)), "Cy"))
        eventually(lambda: stage.wait(0) or stage.live("ask"))
        stage.app.notices.showing.clear()
        press(stage, "ask:2")
        eventually(lambda: stage.wait(0) or "Ann, Ben" in "".join(stage.app.notices.showing))
        press(stage, "name")
        stage.do(Type("ben"))
        press(stage, "ask:2")
        eventually(lambda: stage.wait(0) or getattr(stage.app.top, "seat", None) == 2)


def test_whoever_opens_a_game_without_its_tokens_picks_a_seat_with_nobody_to_ask(stage, tmp_path):
    with_free_seats(shelf=(shelf := GameShelf(save=tmp_path / "game")))
    shelf.close()
    shutil.rmtree(tokens_folder())
    table, shelf = lay_again(Resumption(tmp_path / "game"))
    stage.app.visit = Visit(LocalLink(Switchboard(table)))
    stage.settle()
    assert stage.live("ask") == ["ask:0", "ask:1", "ask:2"]
    press(stage, "ask:1")
    stage.settle()
    assert stage.app.top.seat == 1
    shelf.close()
