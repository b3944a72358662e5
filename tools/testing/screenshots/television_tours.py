"""Tours of the television, for screenshots and tests."""

from collections.abc import Iterator
from random import Random

import pygame

from game.client.bot_player import Autopilot
from game.hosting.game_provider import GameShelf, PosedShelf
from game.hosting.host_config import ME, OPEN, Plan
from game.springdell.rules.public_state import Phase
from game.ui.engine.input import Hover, Key
from tools.testing.positions import full_table
from tools.testing.ui_driver import Rehearsal

GUESTS = ("Zofia", "Νίκος", "Дарья", "Maximilian Featherby", "さくら 李", "Bo")

Tour = Iterator[str]
"""Plays the app, and yields a name wherever a picture should be taken."""


def watch(stage: Rehearsal, game: str, seats: int, shelf: GameShelf | None = None) -> None:
    stage.host(Plan(game, (OPEN,) * seats, seed=seats), shelf)
    for name in GUESTS[:seats]:
        stage.add_guest(name, "normal" if game == "meadow" else "easy")
    stage.click("start")
    stage.do(Hover((0, 0)))
    stage.settle()


def _hurry(stage: Rehearsal) -> None:
    stage.wait(0)
    stage.app.couch.television.timeline.skip()


def _zoom(stage: Rehearsal, prefix: str) -> Tour:
    stage.point(next(key for key in stage.controls() if key.startswith(prefix)))
    stage.do(Key.INSPECT)
    yield "zoom"
    stage.do(Key.BACK, Hover((0, 0)))


def meadow(stage: Rehearsal, seats: int) -> Tour:
    watch(stage, "meadow", seats)
    scene = stage.app.top
    while (table := scene.view.table).round < table.size.rounds - 1 or not any(table.sites[8:]):
        stage.others_move()
        _hurry(stage)
    stage.settle()
    yield "middle"
    yield from _zoom(stage, "column:")


def fullest_meadow(stage: Rehearsal, seats: int) -> Tour:
    watch(stage, "meadow", seats, PosedShelf(*full_table(seats)))
    yield "fullest"


def springdell(stage: Rehearsal, seats: int) -> Tour:
    watch(stage, "springdell", seats)
    scene = stage.app.top
    while (table := scene.view.table).phase is not Phase.OVER:
        moment = table.trick_number, table.phase, len(table.waiting)
        if moment == (4, Phase.CHOOSING, 1):
            stage.settle()
            yield "middle"
        elif moment == (6, Phase.PICKING, 2):
            stage.settle()
            yield "fullest"
            yield from _zoom(stage, "card:")
        stage.pilots[table.due[0]].move()
        _hurry(stage)


def _press(stage: Rehearsal, button: int) -> None:
    stage.wait(0.5)
    stage.app.take(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button))


def couch(stage: Rehearsal, game: str, seats: int) -> Tour:
    """Everyone shares one gamepad. The first sight of each kind of call is taken."""
    stage.host(Plan(game, (ME,) * seats, my_name="Ada", private=True, seed=1))
    stage.point("name:0")
    _press(stage, pygame.CONTROLLER_BUTTON_A)
    _press(stage, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    yield "keyboard"
    _press(stage, pygame.CONTROLLER_BUTTON_B)
    stage.click("start")
    scene, everyone = stage.app.top, Autopilot(stage.app.visit.guest, "easy", Random(0))
    wanted = {"open", "curtain", *(["question"] if game == "springdell" else [])}
    while wanted:
        _hurry(stage)
        stage.wait(0)
        if call := scene.call:
            kind = {0: "open", 1: "curtain"}.get(len(call.answers), "question")
            if kind in wanted:
                wanted.remove(kind)
                stage.settle()
                yield kind
            everyone.move()
