"""Real windows on a virtual screen, worked by a real pointer."""

import contextlib
import json
import math
import os
import sys

import pygame
from PIL import ImageGrab

from game.ui.engine.input_filter import DOUBLE_PRESS_SECONDS, MOUSE_WOBBLE, NEW_SCREEN_SECONDS
from tests.support.programs import ROOT, eventually, require, run, started
from tools.testing.xvfb import virtual_screen


@contextlib.contextmanager
def screen(size="1280x720"):
    """Yields the environment for a program on it."""
    require("Xvfb", "xdotool")
    with virtual_screen(size) as variables:
        yield {**os.environ, **variables}


def window_of(process, environment):
    search = ["xdotool", "search", "--onlyvisible", "--pid", process.pid]
    return eventually(lambda: run(*search, check=False, env=environment).stdout.split())[0]


class Desktop:
    def __init__(self, process, environment, report):
        self.process = process
        self.environment = environment
        self._report = report
        self._last_click = None, 0
        eventually(report.exists, seconds=60)
        self.window = window_of(process, environment)

    def look(self):
        assert self.process.poll() is None, "the window has gone"
        return self._read()

    def _read(self):
        return json.loads(self._report.read_text())

    def xdotool(self, *words):
        return run("xdotool", *words, env=self.environment).stdout

    def rect(self):
        """The window's inside, on its screen."""
        require("xwininfo")
        lines = run("xwininfo", "-id", self.window, env=self.environment).stdout.splitlines()
        facts = dict(line.strip().split(": ", 1) for line in lines if ": " in line)
        sides = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return pygame.Rect([int(facts[side]) for side in sides])

    def picture(self):
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"])

    def wait(self, seconds):
        """By the window's own clock, which a busy machine slows down."""
        later = self.look()["seconds"] + seconds
        eventually(lambda: self.look()["seconds"] > later, seconds=60)

    def until(self, scene):
        return eventually(lambda: (seen := self.look())["scene"] == scene and seen, seconds=40)

    def click(self, key):
        self.click_at(eventually(lambda: self.look()["live"].get(key)))

    def click_at(self, place):
        """Waits until the window would take it for neither a double press nor a stray one."""
        last_place, last_time = self._last_click
        if last_place and math.dist(place, last_place) < 2 * MOUSE_WOBBLE:
            eventually(lambda: self.look()["seconds"] > last_time + DOUBLE_PRESS_SECONDS)
        eventually(lambda: (seen := self.look())["seconds"] > seen["since"] + NEW_SCREEN_SECONDS)
        before = self.look()["clicks"]
        self.xdotool("mousemove", "--window", self.window, *place, "click", "--delay", 20, 1)
        eventually(lambda: self.process.poll() is not None or self._read()["clicks"] > before)
        self._last_click = place, self._read()["seconds"]


@contextlib.contextmanager
def desktop(folder, *arguments, environment=None, python=(sys.executable,)):
    """With no environment, the window gets a screen of its own."""
    folder.mkdir(exist_ok=True)
    (report := folder / "observations.json").unlink(missing_ok=True)
    with contextlib.nullcontext(environment) if environment else screen() as variables:
        variables = {**variables, "FIRESIDE_HOME": str(folder), "OBSERVATIONS": str(report)}
        command = [*python, "-m", "tests.support.observed_window", *arguments]
        with started(*command, env=variables, cwd=ROOT) as process:
            yield Desktop(process, variables, report)


@contextlib.contextmanager
def managed_screen(folder, size, taskbar):
    """A screen with a window manager, which keeps a strip at its foot clear."""
    require("openbox", "xprop", "xwininfo", "wmctrl")
    (config := folder / "openbox.xml").write_text(
        '<openbox_config xmlns="http://openbox.org/3.4/rc">'
        f"<margins><bottom>{taskbar}</bottom></margins></openbox_config>"
    )
    with screen(size) as environment:
        environment |= {"HOME": str(folder)}
        with started("openbox", "--sm-disable", "--config-file", config, env=environment):
            eventually(
                lambda: "=" in run("xprop", "-root", "_NET_WORKAREA", env=environment).stdout
            )
            yield environment
