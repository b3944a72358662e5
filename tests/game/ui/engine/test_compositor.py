"""The window paints from a list of blits. Its pixels must be those of plain drawing."""

import math
from random import Random

import pytest
from pygame import FRect

from game.client.bot_player import BotPlayer
from game.ui.engine.compositor import Compositor
from game.ui.engine.input import Hover
from game.ui.engine.paint.canvas import Canvas, Recorder
from tools.testing.fresh_frame import differences
from tools.testing.screenshots.tours import TOURS, seat_guests


@pytest.mark.parametrize("tour", list(TOURS))
def test_the_window_shows_each_scene_as_it_is_drawn(ui, tour):
    for name in TOURS[tour](ui):
        assert not differences(ui.show(), ui.canvas.surface), name


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_repainting_only_what_changed_gives_the_same_picture_as_painting_all(ui, game):
    seat_guests(ui, game, 3)
    screen, rng, shortcuts = Compositor(), Random(0), 0
    me, whole = (
        BotPlayer(ui.session.guest, "easy", rng),
        Canvas(ui.canvas.surface.copy(), 1),
    )
    for frame in range(300):
        if frame % 20 == 0:
            ui.app.input.handle(Hover((rng.uniform(0, 1280), rng.uniform(0, 720))))
            me.move()
            ui.others_move()
        ui.wait(0)
        still = not ui.stack.dirty
        shortcuts += screen.refresh(ui.stack, ui.canvas, math.inf) and still
        ui.stack.draw(whole)
        assert not differences(whole.surface, ui.canvas.surface)
    assert shortcuts > 50


def test_nothing_is_drawn_inside_an_empty_clip(ui):
    recorder, square = Recorder(ui.canvas), FRect(0, 0, 50, 50)
    with recorder.clipped(square.move(-100, -100)), recorder.clipped(square):
        recorder.box(square, "#ff0000")
    assert not any(blit.w and blit.h for blit in recorder.blits)
