"""How a card moves, and what moving it costs."""

from dataclasses import dataclass, replace
from itertools import pairwise

import pytest
from pygame import FRect

from game.ui.engine.animation import Animator, EventAnimation
from game.ui.engine.compositor import Compositor
from game.ui.engine.paint.canvas import Recorder
from game.ui.engine.placement import Placement
from game.ui.engine.scene import Scene
from game.ui.engine.sprite import Pause, Sprite
from tools.testing.fresh_frame import differences, drawn_with_empty_caches


@dataclass(frozen=True)
class Plain:
    side: str = "front"

    def paint(self, canvas):
        canvas.box(canvas.area, "#ffffff", 8)


HERE = Placement(FRect(100, 300, 84, 112), Plain(), tilt=-3)
THERE = Placement(FRect(700, 300, 84, 112), Plain(), tilt=4)
HELD_UP = Placement(FRect(400, 100, 240, 320), Plain())


def path(sprite):
    places = [sprite.now()]
    while sprite.moving:
        sprite.advance(1 / 240)
        places.append(sprite.now())
    return places


def test_a_card_leans_into_its_flight_overshoots_a_little_and_settles():
    places = path(Sprite(HERE, THERE))
    assert max(place.tilt for place in places) > THERE.tilt + 3
    assert 2 < max(place.rect.centerx for place in places) - THERE.rect.centerx <= 6
    assert (places[0].rect, places[-1]) == (HERE.rect, THERE)


@pytest.mark.parametrize("pause", [None, Pause(HELD_UP, 0.2)])
def test_a_card_never_jumps_from_one_tilt_to_another(pause):
    tilts = [place.tilt for place in path(Sprite(HERE, THERE, pause=pause))]
    assert max(abs(after - before) for before, after in pairwise(tilts)) < 1


def test_a_card_that_only_straightens_turns_smoothly():
    tilts = [place.tilt for place in path(Sprite(HERE, replace(HERE, tilt=0)))]
    assert len(set(tilts)) > 20 and tilts == sorted(tilts)


def test_a_shadow_falls_further_from_a_card_as_it_rises(ui):
    sprite, gaps = Sprite(HERE, THERE), []
    for seconds in (0.01, 0.19):
        sprite.advance(seconds)
        sprite.draw(recorder := Recorder(ui.canvas))
        shadow, card = (blit.y + blit.h / 2 for blit in recorder.blits)
        gaps.append(shadow - card)
    assert 0 < gaps[0] < gaps[1] - 8


def test_a_card_that_is_held_up_is_painted_at_that_size(ui):
    sprite = Sprite(HERE, THERE, pause=Pause(HELD_UP, 1))
    sprite.advance(0.8)
    sprite.draw(recorder := Recorder(ui.canvas))
    assert recorder.blits[-1].source is ui.canvas.render(Plain(), HELD_UP.rect.size)


def test_a_card_with_reduced_motion_is_held_up_in_one_place_even_if_its_home_moves():
    animator = Animator()
    animator.still = True
    animator.arrange({"card": HERE}, EventAnimation(pauses={"card": Pause(HELD_UP, 1)}))
    animator.arrange({"card": THERE})
    animator.update(0.9)
    assert animator.placement_of("card").rect == HELD_UP.rect
    animator.update(0.2)
    assert animator.placement_of("card") == THERE


class OneCard(Scene):
    def __init__(self):
        self.animator, self.drawn = Animator(), 0

    def update(self, seconds):
        return self.animator.update(seconds)

    def draw(self, canvas):
        self.drawn += 1
        canvas.box(canvas.area, "#008000")
        self.animator.draw(canvas)


def test_a_card_slides_without_the_scene_being_drawn_again(ui):
    screen, scene = Compositor(), OneCard()
    ui.stack.show(scene)
    for place in (HERE, replace(HERE, rect=HERE.rect.move(0, -25), tilt=0)):
        scene.animator.arrange({"card": place})
    screen.refresh(ui.stack, ui.canvas, hurried=False)
    for _ in range(6):
        ui.app.update(1 / 60)
        assert screen.refresh(ui.stack, ui.canvas, hurried=False)
    assert scene.drawn == 1
    assert not differences(ui.canvas.surface, drawn_with_empty_caches(ui.app, (1280, 720)))
