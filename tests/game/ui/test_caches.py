"""Whatever came before, a frame is the one that empty caches would give."""

import math
from itertools import count
from random import Random
from unittest.mock import patch

import pygame
import pytest

from game.client.bot_player import Autopilot
from game.hosting.host_config import ME, OPEN, Plan
from game.storage.folders import saves_folder
from game.ui.engine.animation import Sprite
from game.ui.engine.compositor import Screen
from game.ui.engine.input import Key
from game.ui.engine.paint.cache import STORE
from game.ui.engine.paint.canvas import Recorder
from tools.testing import device_events as events
from tools.testing.fresh_frame import differences, drawn_with_empty_caches
from tools.testing.screenshots.television_tours import watch
from tools.testing.screenshots.tours import seat_guests


def replay_this_game(stage):
    """The same players and goals as a moment ago, but with a strip of controls beneath."""
    guest = stage.app.visit.guest
    me = Autopilot(guest, "random", Random(0))
    while not guest.sitting.result:
        me.move()
        stage.others_move()
        stage.app.update(0)
    stage.app.show_history()
    stage.app.replay(next(saves_folder().glob(f"*{guest.sitting.id}.jsonl")))


def with_a_replay(start):
    def scenes(stage):
        start(stage)
        yield
        replay_this_game(stage)
        yield

    return scenes


def lobby(stage):
    stage.host(Plan("meadow", (ME, OPEN), my_name="Maximilian Featherby"))
    yield


def books(stage):
    for game in ("meadow", "springdell"):
        stage.app.learn(game)
        yield
        stage.click("Card gallery")
        yield
        stage.do(Key.BACK)
        stage.click("Rules")
        yield


SEQUENCES = [
    with_a_replay(lambda stage: seat_guests(stage, "meadow", 2)),
    with_a_replay(lambda stage: seat_guests(stage, "springdell", 3)),
    with_a_replay(lambda stage: watch(stage, "meadow", 2)),
    with_a_replay(lambda stage: watch(stage, "springdell", 3)),
    lobby,
    books,
]


@pytest.mark.parametrize("size", [(960, 540), (960, 720)])
def test_after_any_scenes_a_frame_equals_the_one_drawn_with_empty_caches(stage, size):
    rng, app = Random(size[1]), stage.app
    app.settings.name = "Ada"
    stage.resize(size)
    for scenes in rng.sample(SEQUENCES, len(SEQUENCES)):
        app.leave()
        for _ in scenes(stage):
            stage.settle()
            app.settings.text_size = rng.choice([1, 1.3])
            app.remember()
            shown = stage.show()
            assert not differences(shown, drawn_with_empty_caches(app, size)), type(app.top)


@pytest.mark.parametrize("busy", [False, True])
def test_no_card_in_flight_is_blown_up_from_a_smaller_picture(stage, monkeypatch, busy):
    stage.host(Plan("meadow", (ME, OPEN), {"quick_deal": "on"}, seed=1))
    stage.add_guest("Bo", "normal")
    stage.click("start")
    table, growth, paint = stage.app.top, [], Sprite._paint

    def measured(sprite, canvas):
        paint(sprite, canvas)
        if sprite.picture:
            growth.append(canvas.pixels(sprite.now().rect).h / sprite.picture.height)

    monkeypatch.setattr(Sprite, "_paint", measured)
    for frame in count():
        # A busy machine seldom has time for what can wait.
        with patch.object(STORE, "if_ready", no_time if busy and frame % 5 else STORE.if_ready):
            table.stage.draw_airborne(Recorder(stage.canvas))
        if table.view.table.round == 2:
            break
        if table.timeline.idle:
            stage.others_move()
            if table.legal_moves:
                table.play(table.legal_moves[-1])
        stage.wait(0.07)
    assert len(growth) > 50 and max(growth) < 1.2


def no_time(key, render):
    return None


def test_a_fire_behind_a_dialog_stays_as_it_was_drawn(stage):
    stage.app.show_settings()
    shown = stage.show()
    stage.wait(0.5)
    assert not differences(shown, drawn_with_empty_caches(stage.app, shown.size))


def test_a_dropped_key_still_brings_the_legend_of_keys_up(stage):
    screen = Screen()
    screen.refresh(stage.app, stage.canvas, math.inf)
    stage.app.input_filter.screen_changed()
    stage.app.take(events.key(pygame.K_RETURN)[0])
    screen.refresh(stage.app, stage.canvas, math.inf)
    shown = stage.canvas.surface
    assert not differences(shown, drawn_with_empty_caches(stage.app, shown.size))
