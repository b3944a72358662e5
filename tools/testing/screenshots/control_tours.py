"""Tours of the host's controls, as the host, a guest and a couch see them."""

from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import ME, OPEN, HostConfig
from game.hosting.table_setup import set_up_table
from game.ui.engine.input import Key
from game.ui.session.link import LocalLink
from net.protocol import messages as m
from net.table.router import Router
from tools.testing.screenshots.television_tours import Tour
from tools.testing.ui_driver import UiDriver

WIDEST_NAME = "W" * m.MAX_NAME


def as_host(ui: UiDriver, game: str) -> Tour:
    ui.host(HostConfig(game, (ME, OPEN, OPEN, OPEN), my_name="Ada", timer=60, seed=1))
    bo, wide, cy = (ui.add_guest(name) for name in ("Bo", WIDEST_NAME, "Cy"))
    for number, name in enumerate(("Sam", "Di")):
        visitor = ui.router.open_channel(lambda message: None)
        visitor.send(m.Hello())
        visitor.send(m.Join(str(number) * 16, name, watch=True))
    bo.send(m.SetReady(True))
    wide.send(m.SetReady(True))
    ui.settle()
    yield "ready"
    ui.click("seat:2")
    ui.click("Remove…")
    yield "remove"
    ui.click("Cancel")
    ui.click("visitors")
    ui.click(ui.live("Remove")[0])
    ui.click("Remove")
    yield "visitors"
    ui.click("done")
    ui.click("start")
    cy.send(m.Leave())
    ui.settle()
    wide.send(m.SetPaused(True))
    ui.wait(0.5)
    yield "paused"
    ui.click("interruption")
    ui.settle()
    ui.click("menu")
    ui.click("Players")
    ui.click("Let a bot play:1")
    yield "players"
    ui.click("done")
    ui.click("menu")
    ui.click("Put the game aside")
    yield "put-aside"
    ui.click("Put it aside")
    yield "back-in-the-lobby"


def as_guest(ui: UiDriver) -> Tour:
    config = HostConfig("meadow", (ME, OPEN), my_name="Ada")
    host = LocalLink(table := Router(set_up_table(config, InstalledGames(seed=1, saved=False))))
    ui.visit(table, "Bo")
    ui.click("ready")
    yield "ready"
    host.send(m.Start())
    ui.settle()
    host.send(m.Nudge(1))
    ui.wait(0.2)
    yield "nudged"
    host.send(m.SetStandIn(1, True))
    ui.settle()
    yield "stand-in"
    host.send(m.SetPaused(True))
    ui.settle()
    yield "paused"


def on_a_couch(ui: UiDriver) -> Tour:
    ui.host(HostConfig("springdell", (ME, ME, OPEN), my_name="Ada", seed=1))
    ui.add_guest("Bo")
    ui.click("start")
    ui.settle()
    ui.do(Key.BACK)
    yield "menu"
    ui.click("Pause")
    ui.settle()
    yield "paused"
