"""Where the window opens, and what it shows when it comes back into view."""

import os

import pygame
import pytest
from pygame import Rect

from game.storage.local_state import write_local_state
from game.ui.engine.window import LAYOUT_SIZE, Window
from game.ui.engine.window_place import FILE, WindowPlace, opening_place
from tests.support.desktops import desktop, managed_screen
from tests.support.programs import eventually, run

LAPTOP, MONITOR = Rect(0, 0, 1366, 728), Rect(1366, -200, 2560, 1400)
TITLE_BAR = 31


def outline(place):
    return Rect(place.x, place.y - TITLE_BAR, place.width, place.height + TITLE_BAR)


@pytest.mark.parametrize("area", [LAPTOP, Rect(0, 25, 1440, 800), Rect(62, 0, 962, 600), MONITOR])
def test_the_first_window_and_its_title_bar_fit_the_usable_desktop(area):
    place = opening_place([area], LAYOUT_SIZE)
    assert area.contains(outline(place))
    assert place.width / place.height == pytest.approx(16 / 9, abs=0.01)


@pytest.mark.parametrize(
    "place",
    [
        WindowPlace(2000, -100, 1920, 1080, True),
        WindowPlace(1000, 40, 1000, 600),
        WindowPlace(0, 31, 999, 697),
    ],
)
def test_a_place_that_is_still_on_the_monitors_is_used_as_it_was(place):
    write_local_state(FILE, place)
    assert opening_place([LAPTOP, MONITOR], LAYOUT_SIZE) == place


@pytest.mark.parametrize(
    "place",
    [
        WindowPlace(2000, -100, 1920, 1080),
        WindowPlace(1000, 40, 1000, 600),
        WindowPlace(50, 0, 960, 540),
    ],
)
def test_a_place_that_is_out_of_reach_is_brought_onto_a_monitor(place):
    write_local_state(FILE, place)
    assert LAPTOP.contains(outline(opening_place([LAPTOP], LAYOUT_SIZE)))


@pytest.mark.parametrize(
    "text", [b"", b"\xff", b"[]", b'{"x": 0, "y": 0, "width": 99999999999, "height": -1}']
)
def test_a_damaged_file_gives_the_first_place(home, text):
    first = opening_place([LAPTOP], LAYOUT_SIZE)
    home.mkdir(exist_ok=True)
    (home / f"{FILE}.json").write_bytes(text)
    assert opening_place([LAPTOP], LAYOUT_SIZE) == first


def test_a_real_window_clears_the_taskbar_and_opens_again_as_it_was_left(tmp_path):
    def settle(window):
        window.wait(1)
        return window.rect()

    def maximise(window, how):
        states = f"{how},maximized_vert,maximized_horz"
        run("wmctrl", "-i", "-r", window.window, "-b", states, env=environment)

    with managed_screen(tmp_path, "1366x768", taskbar=40) as environment:
        with desktop(tmp_path / "home", environment=environment) as window:
            assert LAPTOP.contains(settle(window))
            window.xdotool("windowsize", window.window, 1000, 600)
            window.xdotool("windowmove", window.window, 120, 70)
            chosen = settle(window)
            assert chosen.size == (1000, 600)
        with desktop(tmp_path / "home", environment=environment) as window:
            assert settle(window) == chosen
            maximise(window, "add")
            whole = settle(window)
            assert whole.w == 1366
        with desktop(tmp_path / "home", environment=environment) as window:
            assert settle(window) == whole
            maximise(window, "remove")
            assert settle(window) == chosen


@pytest.fixture
def window(ui):
    window = Window()
    yield window
    window.native.destroy()


@pytest.mark.parametrize(
    "event", [pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED]
)
def test_a_new_black_surface_of_the_same_size_is_painted_whole(ui, window, event):
    def pixels():
        return pygame.image.tobytes(window.native.get_surface(), "RGB")

    ui.settings.reduced_motion = True
    eventually(lambda: window.frame(ui.app, 0.1))
    before = pixels()
    window.native.get_surface().fill("black")
    pygame.event.post(pygame.Event(event))
    assert window.frame(ui.app, 0.1)
    assert pixels().count(0) <= before.count(0) * 1.1 + 1000


def test_ctrl_click_is_a_right_click_on_a_mac(window):
    assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"
