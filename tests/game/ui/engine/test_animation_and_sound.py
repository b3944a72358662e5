import time
from random import Random

import pygame
import pytest

from game.client.bot_player import BotPlayer
from game.hosting.host_config import ME, HostConfig
from game.storage.settings import Settings
from game.ui.engine.audio import Audio
from game.ui.engine.input import Press, Release
from game.ui.engine.paint.cache import FINISHING_SECONDS, SurfaceStore
from game.ui.engine.window import Window
from tests.support.programs import eventually
from tools.testing.screenshots.tours import seat_guests

STEP_SECONDS = 0.8
READING_SECONDS = 2
"""For a step that holds up a card or some words."""


def play_out(ui, scene):
    me = BotPlayer(ui.session.guest, "random", Random(0))
    while not scene.game.result:
        me.move()
        ui.others_move()
        ui.wait(0)


@pytest.mark.parametrize(("game", "seats"), [("meadow", 1), ("meadow", 3), ("springdell", 6)])
def test_no_step_is_dwelt_on_for_long_and_a_client_that_is_behind_catches_up(ui, game, seats):
    seat_guests(ui, game, seats, "random")
    scene, holds = ui.top, []
    animation = scene.animation

    def noted(*given):
        found = animation(*given)
        is_read = found.pauses or found.moment or any(flight.pause for flight in found.flights)
        holds.append(found.hold / (READING_SECONDS if is_read else STEP_SECONDS))
        return found

    scene.animation = noted
    play_out(ui, scene)
    assert scene.timeline.behind
    ui.wait(30)
    assert not scene.timeline.behind
    assert len(holds) > 100 and max(holds) <= 1


def test_a_click_skips_ahead(ui):
    seat_guests(ui, "meadow", 2)
    assert ui.top.timeline.behind
    ui.do(Press((700, 200)), Release((700, 200)))
    assert not ui.top.timeline.behind


def test_with_reduced_motion_nothing_flies_and_the_fire_is_still(ui):
    ui.settings.reduced_motion, life_frame = True, ui.stack.life_frame
    seat_guests(ui, "meadow", 2)
    ui.wait(0.3)
    ui.draw()
    assert not ui.top.animator.moving and ui.stack.life_frame == life_frame


def test_my_turn_chimes_and_asks_for_attention(ui):
    heard = []
    ui.stack.audio.play = heard.append
    seat_guests(ui, "springdell", 2)
    ui.settle()
    assert heard.count("turn") == 1 and "flip" in heard and ui.stack.wants_attention


@pytest.mark.parametrize(("driver", "audible"), [("dummy", True), ("no such device", False)])
def test_with_no_audio_device_the_game_is_silent(monkeypatch, driver, audible):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    audio = Audio()
    audio.set_volumes(1, 0)
    audio.open().join()
    audio.play("win")
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == audible
    pygame.mixer.quit()


def test_settings_take_effect_and_are_remembered(ui):
    ui.host(HostConfig("meadow", (ME,)))
    ui.navigation.show_settings()
    for key in ("effects:Off", "pace:Fast", "text_size:Largest", "reduced_motion:On"):
        ui.click(key)
    assert Settings.load() == Settings(
        effects=0, pace=0.3, text_size=1.3, reduced_motion=True, has_hosted=True
    )
    assert ui.router.table.wanted_services.pace == 0.3


def test_frames_that_have_no_time_for_rendering_take_turns_to_do_a_little():
    store, gaps = SurfaceStore(), []
    for _ in range(6):
        store.begin_frame(seconds=0)
        for key in "ab":
            store.get(key, lambda: pygame.Surface((8, 8)))
        gaps.append(store.gaps)
    assert gaps == [2, 2, 1, 1, 1, 0]


def test_a_face_that_is_slow_to_reach_its_last_piece_is_still_finished():
    store = SurfaceStore()

    def face():
        time.sleep(2 * FINISHING_SECONDS)
        return store.get("piece", lambda: pygame.Surface((8, 8))).copy()

    store.begin_frame(seconds=0)
    store.allow_what_is_needed(1)
    assert store.get("face", face).width == 8


def test_what_is_made_from_a_picture_still_loading_is_not_kept():
    store = SurfaceStore()

    def face():
        store.begin_frame(seconds=1)
        return store.get(
            "face", lambda: store.load("picture", lambda: pygame.Surface((8, 8))).copy()
        )

    assert face().width == 1
    assert eventually(lambda: face().width == 8)


def test_a_minimised_window_draws_nothing(ui):
    window = Window()
    eventually(lambda: window.frame(ui.app, 0.1))
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    ui.stack.dirty = True
    assert not any(window.frame(ui.app, 0.1) for _ in range(20))
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    assert eventually(lambda: window.frame(ui.app, 0.1))
    window.native.destroy()
