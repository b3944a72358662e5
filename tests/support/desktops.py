"""Real windows on a virtual screen, worked by a real pointer."""

import contextlib
import json
import math
import os
import sys

from tests.support.programs import ROOT, eventually, require, run, started
from tools.xvfb import virtual_screen

# A little over what the window takes for the second half of a double press.
SAME_PLACE_PIXELS = 60
DOUBLE_PRESS_SECONDS = 0.32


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
        eventually(report.exists)
        self._window = window_of(process, environment)

    def look(self):
        assert self.process.poll() is None, "the window has gone"
        return self._read()

    def _read(self):
        return json.loads(self._report.read_text())

    def until(self, scene):
        return eventually(lambda: (seen := self.look())["scene"] == scene and seen, seconds=40)

    def click(self, key):
        self.click_at(eventually(lambda: self.look()["live"].get(key)))

    def click_at(self, place):
        command = [
            "xdotool",
            "mousemove",
            "--window",
            self._window,
            *place,
            "click",
            "--delay",
            "20",
            "1",
        ]
        last_place, last_time = self._last_click
        if last_place and math.dist(place, last_place) < SAME_PLACE_PIXELS:
            eventually(lambda: self.look()["seconds"] > last_time + DOUBLE_PRESS_SECONDS)
        before = self.look()["clicks"]
        run(*command, env=self.environment)
        eventually(lambda: self.process.poll() is not None or self._read()["clicks"] > before)
        self._last_click = place, self._read()["seconds"]


@contextlib.contextmanager
def desktop(folder, *arguments):
    folder.mkdir()
    report = folder / "observations.json"
    with screen() as environment:
        environment |= {"FIRESIDE_HOME": str(folder), "OBSERVATIONS": str(report)}
        command = [sys.executable, "-m", "tests.support.observed_window", *arguments]
        with started(*command, env=environment, cwd=ROOT) as process:
            yield Desktop(process, environment, report)
