"""Tours of the television, for screenshots and tests."""

from collections.abc import Iterator
from random import Random

import pygame

from game.client.bot_player import BotPlayer
from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import ME, OPEN, HostConfig
from game.springdell.rules.public_state import Phase
from game.ui.engine.input import Hover, Key
from tools.testing.posed_games import PosedGames
from tools.testing.positions import full_table
from tools.testing.ui_driver import UiDriver

GUESTS = ("Zofia", "Νίκος", "Дарья", "Maximilian Featherby", "さくら 李", "Bo")

Tour = Iterator[str]
"""Plays the app, and yields a name wherever a picture should be taken."""


def watch(ui: UiDriver, game: str, seats: int, provider: InstalledGames | None = None) -> None:
    ui.host(HostConfig(game, (OPEN,) * seats, seed=seats), provider)
    for name in GUESTS[:seats]:
        ui.add_guest(name, "normal" if game == "meadow" else "easy")
    ui.click("start")
    ui.do(Hover((0, 0)))
    ui.settle()


def _hurry(ui: UiDriver) -> None:
    ui.wait(0)
    ui.navigation.couch.television.timeline.skip()


def _zoom(ui: UiDriver, prefix: str) -> Tour:
    ui.point(next(key for key in ui.controls() if key.startswith(prefix)))
    ui.do(Key.INSPECT)
    yield "zoom"
    ui.do(Key.BACK, Hover((0, 0)))


def meadow(ui: UiDriver, seats: int) -> Tour:
    watch(ui, "meadow", seats)
    scene = ui.top
    while (table := scene.view.table).round < table.size.rounds - 1 or not any(table.sites[8:]):
        ui.others_move()
        _hurry(ui)
    ui.settle()
    yield "middle"
    yield from _zoom(ui, "column:")


def fullest_meadow(ui: UiDriver, seats: int) -> Tour:
    watch(ui, "meadow", seats, PosedGames(*full_table(seats)))
    yield "fullest"


def springdell(ui: UiDriver, seats: int) -> Tour:
    watch(ui, "springdell", seats)
    scene = ui.top
    while (table := scene.view.table).phase is not Phase.OVER:
        moment = table.trick_number, table.phase, len(table.waiting)
        if moment == (4, Phase.CHOOSING, 1):
            ui.settle()
            yield "middle"
        elif moment == (6, Phase.PICKING, 2):
            ui.settle()
            yield "fullest"
            yield from _zoom(ui, "card:")
        ui.bot_players[table.due[0]].move()
        _hurry(ui)


def _press(ui: UiDriver, button: int) -> None:
    ui.wait(0.5)
    ui.app.take(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button))


def couch(ui: UiDriver, game: str, seats: int) -> Tour:
    """Everyone shares one gamepad. The first sight of each kind of call is taken."""
    ui.host(HostConfig(game, (ME,) * seats, my_name="Ada", private=True, seed=1))
    ui.click("seat:0")
    ui.point("name")
    _press(ui, pygame.CONTROLLER_BUTTON_A)
    _press(ui, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    yield "keyboard"
    _press(ui, pygame.CONTROLLER_BUTTON_B)
    ui.click("done")
    ui.click("start")
    scene, everyone = ui.top, BotPlayer(ui.session.guest, "easy", Random(0))
    wanted = {"open", "curtain", *(["question"] if game == "springdell" else [])}
    while wanted:
        _hurry(ui)
        ui.wait(0)
        if call := scene.couch_prompt:
            kind = "curtain" if call.actor is None else "question" if call.view else "open"
            if kind in wanted:
                wanted.remove(kind)
                ui.settle()
                yield kind
            everyone.move()
