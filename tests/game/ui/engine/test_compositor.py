"""The window paints from a list of blits. Its pixels must be those of plain drawing."""

import math
from random import Random

import pytest
from pygame import FRect

from game.client.bot_player import Autopilot
from game.ui.engine.compositor import Screen
from game.ui.engine.input import Hover
from game.ui.engine.paint.canvas import Canvas, Recorder
from tools.testing.fresh_frame import differences
from tools.testing.screenshots.tours import TOURS, seat_guests


@pytest.mark.parametrize("tour", list(TOURS))
def test_the_window_shows_each_scene_as_it_is_drawn(stage, tour):
    for name in TOURS[tour](stage):
        assert not differences(stage.show(), stage.canvas.surface), name


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_repainting_only_what_changed_gives_the_same_picture_as_painting_all(stage, game):
    seat_guests(stage, game, 3)
    screen, rng, shortcuts = Screen(), Random(0), 0
    me, whole = (
        Autopilot(stage.app.visit.guest, "easy", rng),
        Canvas(stage.canvas.surface.copy(), 1),
    )
    for frame in range(300):
        if frame % 20 == 0:
            stage.app.handle(Hover((rng.uniform(0, 1280), rng.uniform(0, 720))))
            me.move()
            stage.others_move()
        stage.wait(0)
        still = not stage.app.dirty
        shortcuts += screen.refresh(stage.app, stage.canvas, math.inf) and still
        stage.app.draw(whole)
        assert not differences(whole.surface, stage.canvas.surface)
    assert shortcuts > 50


def test_nothing_is_drawn_inside_an_empty_clip(stage):
    recorder, square = Recorder(stage.canvas), FRect(0, 0, 50, 50)
    with recorder.clipped(square.move(-100, -100)), recorder.clipped(square):
        recorder.box(square, "#ff0000")
    assert not any(blit.w and blit.h for blit in recorder.blits)
