"""Tours of what surrounds a game: the party, saved games, replays and learning."""

import shutil
import time
from pathlib import Path

from game.client.remote_session import CodeError, Invitation, Lost, NoSeatError
from game.hosting.game_provider import GameShelf
from game.hosting.host_config import ME, OPEN, Plan
from game.hosting.table_setup import lay_table
from game.storage.folders import saves_folder
from game.ui.engine.input import Key
from game.ui.learn.coach import Coach
from game.ui.menus.connection_dialogs import turned_away
from game.ui.session.link import LocalLink
from game.ui.session.window_session import Visit
from net.discovery.mdns import Listing
from net.protocol import messages as m
from net.table.router import Switchboard
from net.transport.addresses import Address
from tools.testing.fuzzing.guest import Wire
from tools.testing.screenshots.television_tours import GUESTS, Tour
from tools.testing.ui_driver import Rehearsal

RECORDS = Path(__file__).parents[3] / "tests" / "records"


def party(stage: Rehearsal, game: str) -> Tour:
    stage.host(Plan(game, (ME, OPEN, OPEN, OPEN), my_name="Ada", seed=1))
    yield "first-time"
    stage.wait(31)
    yield "firewall"
    guests = [stage.add_guest(name) for name in GUESTS[:3]]
    visitor = stage.switchboard.plug(lambda message: None)
    visitor.send(m.Hello())
    visitor.send(m.Join("v" * 16, "Sam", watch=True))
    stage.click("house")
    stage.click("timer:1 min")
    stage.click("code:On")
    yield "house"
    stage.click("done")
    yield "lobby"
    stage.click("cards")
    stage.click("Make a copy")
    stage.wait(1.1)
    yield "cards"
    stage.click("Done")
    stage.click("start")
    stage.settle()
    guests[0].send(m.Say("Good luck, everyone! I have been waiting all week for this."))
    guests[1].send(m.Leave())
    stage.wait(0.1)
    yield "table"
    stage.do(Key.CHAT)
    yield "chat"
    stage.click("close")
    stage.settle()
    stage.do(Key.BACK)
    yield "menu"
    stage.click("Players")
    yield "players"
    stage.click("Give to…:2")
    yield "give"
    stage.click("Cancel")
    stage.click("done")
    stage.app.visit.lost = Lost("The connection to the host was lost.")
    stage.wait(0)
    yield "reconnecting"
    for name, fault in (
        ("code", CodeError("This table has a code. Ask the host for it.")),
        ("full", NoSeatError()),
    ):
        stage.app.leave()
        turned_away(stage.app, Invitation(Address("192.168.1.20")), fault)
        yield name


def guest(stage: Rehearsal) -> Tour:
    """The pictures of docs/download.md."""
    yield "title"
    table = Switchboard(
        lay_table(Plan("meadow", (ME, OPEN, OPEN, "bot:normal"), my_name="Ada"), GameShelf())
    )
    LocalLink(table)
    stage.click("join")
    stage.app.top._listings = [Listing(Address("192.168.1.20"), table.table.lobby())]
    yield "join"
    wire = Wire()
    wire.addresses, line = (Address("192.168.1.20"),), table.plug(wire.inbox.append)
    line.send(m.Hello())
    line.send(m.Join("g" * 16, "Bo"))
    stage.app.visit = Visit(wire)
    stage.settle()
    yield "lobby"


def saved(stage: Rehearsal) -> Tour:
    shutil.copytree(RECORDS, saves_folder(), dirs_exist_ok=True)
    (saves_folder() / "damaged.jsonl").write_text("?")
    for key in ("continue", "history"):
        stage.click(key)
        time.sleep(1)
        stage.settle()
        yield key
        stage.click("back")
    for record in sorted(RECORDS.iterdir()):
        stage.app.replay(record)
        stage.settle()
        for _ in range(6):
            stage.click("replay:later")
        stage.settle()
        yield f"{record.stem}-table"
        stage.click("replay:view")
        stage.click("Zoë")
        stage.settle()
        yield f"{record.stem}-seat"


def learning(stage: Rehearsal) -> Tour:
    stage.click("learn")
    yield "menu"
    for key in ("Rules", "Card gallery"):
        stage.click(key)
        yield key.lower().replace(" ", "-")
        stage.do(Key.BACK)
    stage.click("Watch a game")
    stage.draw()
    stage.wait(70)
    yield "watch"
    stage.app.leave()
    stage.host(Plan("springdell", (ME, OPEN), {"hints": "on"}, my_name="Ada", seed=1))
    stage.add_guest(GUESTS[0])
    stage.app.visit.guide = Coach()
    stage.click("start")
    stage.settle()
    stage.click("hint")
    yield "hint"
