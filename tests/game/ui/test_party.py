"""The window at real tables, in other processes."""

import multiprocessing
import socket
import sys
from random import Random
from urllib.request import urlopen

import pygame
import pytest
import zxingcpp
from PIL import Image

from game.client.bot_player import Autopilot
from game.client.remote_session import Invitation
from game.hosting.host_config import ME, OPEN, Plan
from game.storage.folders import cards_folder
from game.ui.app import App
from game.ui.engine.input import Drop, Key, Type
from game.ui.lobby.invitation import LONELY_SECONDS
from game.ui.lobby.scene import LobbyScene
from game.ui.menus.connection_dialogs import Reconnecting
from game.ui.menus.title import TitleScene
from game.ui.table.scene import TableScene
from game.ui.widgets.dialog import Dialog
from net.protocol import messages as m
from net.transport.addresses import Address
from tests.support.programs import FIRESIDE, eventually, listening, started

HOST = [*FIRESIDE, "host", "springdell", "--headless", "--port", "0"]


def until(stage, kind):
    return eventually(lambda: stage.wait(0) or (isinstance(stage.app.top, kind) and stage.app.top))


def offered(stage, key):
    return eventually(lambda: stage.wait(0) or stage.live(key))[0]


def test_a_window_waits_for_its_host_and_carries_on_where_it_was(stage, tmp_path):
    save = tmp_path / "game.jsonl"
    with started(*HOST, "--seats", "open,bot:easy", "--save", save) as host:
        stage.app.go_to(Invitation(Address.parse(listening(host))))
        table = until(stage, TableScene)
        stage.settle()
        hand = table.view.hand
    until(stage, Reconnecting)
    stage.do(Key.CONFIRM, Key.BACK)
    table.play(table.legal_moves[0])  # It is sent when the host is back.
    with started(*FIRESIDE, "resume", save, "--headless"):
        assert until(stage, TableScene) is table
        eventually(lambda: stage.wait(0) or table.outlook.view.hand == hand[1:])


def test_a_restarted_window_offers_to_rejoin(stage):
    with started(*HOST, "--seats", "open,bot:easy") as host:
        stage.app.go_to(Invitation(Address.parse(listening(host))))
        hand = until(stage, TableScene).outlook.view.hand
        assert "rejoin" not in [control.key for control in TitleScene(stage.app).controls()]
        stage.app.quit()
        stage.app = App()
        stage.click("rejoin")
        assert until(stage, TableScene).outlook.view.hand == hand


def test_a_couch_game_is_saved_left_and_continued(stage):
    stage.app.go_to(Plan("meadow", (ME, ME), private=True, at_once=True))
    view = until(stage, TableScene).outlook.view
    stage.do(Key.BACK)
    stage.click("Save and leave")
    stage.click("continue")
    stage.click(eventually(lambda: stage.wait(0) or [k for k in stage.live() if "jsonl" in k])[0])
    assert until(stage, TableScene).outlook.view == view
    assert stage.app.visit.lobby.yours == (0, 1) and stage.app.visit.link.private


def test_a_code_is_asked_for_and_a_full_table_can_be_watched(stage):
    with started(*HOST, "--seats", "bot:easy,bot:easy", "--code", "77", "--pace", "9") as host:
        stage.app.go_to(Invitation(Address.parse(listening(host))))
        offered(stage, "code")
        stage.do(Type("77"), Key.CONFIRM)
        offered(stage, "Host another")
        stage.click("Watch")
        assert until(stage, TableScene).seat is None


def test_the_qr_code_on_the_screen_leads_to_the_phones_page(stage):
    stage.resize((1920, 1080))
    stage.click("couch")
    until(stage, LobbyScene)
    stage.click("Get up:0")
    stage.click("phones")
    offered(stage, "code")
    surface = stage.draw()
    (code,) = zxingcpp.read_barcodes(
        Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    )
    assert code.text == stage.app.visit.lobby.phone_link
    with urlopen(code.text, timeout=10) as page:
        assert b"Fireside" in page.read()
    stage.click("phones")
    address = Address.parse(code.text.split("/")[2])

    def refused():
        with socket.socket() as probe:
            return probe.connect_ex(address)

    eventually(refused)


@pytest.mark.parametrize(
    ("system", "fix"), [("win32", "Allow an app"), ("darwin", "Local Network"), ("linux", "ufw")]
)
def test_a_first_time_host_is_warned_of_the_firewall_and_then_given_the_fix(
    stage, monkeypatch, system, fix
):
    stage.host(Plan("meadow", (ME, OPEN)))
    box = stage.app.top._game.invitation
    assert "may ask" in box.advice()[0]
    stage.wait(LONELY_SECONDS)
    monkeypatch.setattr(sys, "platform", system)
    assert fix in box.advice()[0]
    stage.switchboard.plug(print, "10.0.0.2", remote=True).close()
    stage.wait(0)
    assert fix not in box.advice()[0]


def test_the_host_sees_who_is_gone_chats_and_hands_over_the_seat(stage):
    stage.host(Plan("springdell", (ME, OPEN)))
    bo = stage.add_guest("Bo")
    stage.click("start")
    stage.do(Key.CHAT, Type("Your move"), Key.CONFIRM)
    assert bo.chat[-1].text == "Your move"
    cy = stage.switchboard.plug(lambda message: None)
    cy.send(m.Hello())
    cy.send(m.Join("c" * 16, "Cy", watch=True))
    bo.send(m.Leave())
    stage.do(Key.BACK)
    assert "Bo has left" in stage.app.notices.showing
    for key in ("Players", "Give to…:1", "Cy (watching)"):
        stage.click(key)
    assert "Bo’s seat goes to Cy." in stage.app.notices.showing


def test_the_lobby_copies_checks_and_chooses_a_card_set(stage, tmp_path):
    stage.host(Plan("springdell", (ME, OPEN)))
    stage.click("cards")
    stage.click("Make a copy")
    (copy,) = cards_folder().iterdir()
    copy.write_text(copy.read_text("utf-8").replace("Farm", "Vineyard"), "utf-8")
    stage.wait(1.1)
    stage.click(f"set:{copy.name}")
    (bad := tmp_path / "bad.toml").write_text('game = "springdell"\ntipes = []')
    stage.do(Drop(bad))
    assert "'types'" in until(stage, Dialog).words
    stage.click("OK")
    bo = stage.add_guest("Bo")
    stage.click("start")
    assert bo.lobby.cards == copy.name and "Vineyard" in [
        t.name for t in bo.sitting.rules.cards.types
    ]


def test_of_two_people_on_one_computer_each_rejoins_their_own_seat(stage):
    with started(*HOST, "--seats", "open,open") as host:
        address, first, second = Address.parse(listening(host)), stage.app, App()
        first.go_to(Invitation(address, "Bo"))
        until(stage, LobbyScene)
        second.go_to(Invitation(address, "Cy"))
        until(stage, TableScene)
        eventually(lambda: second.update(0) or isinstance(second.top, TableScene))
        first.leave()
        second.leave()
        first.leave()
        stage.click("rejoin")
        stage.click(stage.live("Bo, at")[0])
        assert until(stage, TableScene).seat == 0


def test_a_guest_who_loses_a_lobby_can_close_the_window_and_keeps_the_ticket(stage):
    with started(*HOST, "--seats", "open,open") as host:
        stage.app.go_to(Invitation(Address.parse(listening(host))))
        until(stage, LobbyScene)
    until(stage, Reconnecting)
    stage.do(Key.QUIT)
    assert not stage.app.running and stage.live("rejoin")


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_opening_a_table_can_be_cancelled(stage):
    stage.click("couch")
    stage.click("Cancel")
    assert isinstance(stage.app.top, TitleScene)
    eventually(lambda: not multiprocessing.active_children())


def test_a_rematch_without_everyone_goes_to_the_lobby_first(stage):
    stage.host(Plan("springdell", (ME, OPEN)))
    bo = stage.add_guest("Bo")
    stage.click("start")
    me = Autopilot(stage.app.visit.guest, "easy", Random(0))
    while not bo.sitting.result:
        me.move()
        stage.others_move()
        stage.wait(0)
    bo.send(m.Leave())
    stage.wait(40)
    stage.click("rematch")
    assert isinstance(stage.app.top, LobbyScene)
