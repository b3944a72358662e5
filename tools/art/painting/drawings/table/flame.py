"""The campfire's flame, as the frames of a seamless loop."""

import functools
import math

import numpy as np
from PIL import Image

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import Picture
from tools.art.painting.curves import spline
from tools.art.painting.palette import FIRE, LAMPLIGHT
from tools.art.painting.pen import Shape, join, leaf, oval, poly

_FRAMES = 12
_HEIGHT = 88

_OUTER = (
    "0,0 -19,-4 -30,-18 -29,-34 -29,-52! -21,-44 -16,-36! -16,-53 -7,-68 -2,-78 -1,-90! 9,-77"
    " 13,-62 13,-48! 20,-55 24,-66! 28,-50 28,-37 30,-19 20,-4"
)
_MIDDLE = (
    "0,-1 -15,-5 -22,-18 -21,-35! -11,-24! -10,-41 -2,-55 2,-69! 7,-52 7,-34! 14,-39 19,-48!"
    " 20,-32 22,-18 15,-5"
)
_CORE = "0,-3 -10,-7 -13,-20! -6,-16! -5,-28 1,-43! 5,-28 6,-19! 12,-26! 13,-13 8,-5"
# Where each spark rises, and how far through its rise it is in the first frame.
_SPARKS = ((-25, 0.1), (-13, 0.6), (17, 0.35), (28, 0.85))


class _Frame(Picture):
    """A picture that shares its seed with the other frames, so the paper's grain holds still."""

    def paint(self) -> Image.Image:
        canvas = Canvas(self.size, self.width, "table/flame")
        self.draw(canvas)
        return canvas.finish(self.granulation)


def _flame(canvas: Canvas, phase: float) -> None:
    """The flame at `phase`, which runs from 0 to 1 over the loop."""
    with canvas.placed(canvas.width / 2, canvas.height - 1.5):
        canvas.paint(
            _tongues(_OUTER, phase, FIRE),
            oval(0, -84, 44, 34, "#de3c1c").wet(4),
            oval(0, -14, 25, 32, "#fb9a28").wet(4),
            _tongues(_MIDDLE, phase + 0.12, "#ffc238").wet(0.4),
            _tongues(_CORE, phase + 0.24, "#fff4bc").wet(1.1),
            # The foot melts into the embers, or the flame would look set down on them.
            oval(0, 3, 26, 6, "#fb9a28").wet(2),
            ink=0,
            volume=0,
            shadow=0,
        )
        canvas.dab(join(_spark(x, (phase + start) % 1) for x, start in _SPARKS))


def _tongues(outline: str, phase: float, colour: str) -> Shape:
    """An outline bent by a wave that climbs it once a loop, and leaves its base still."""
    x, y = spline(outline, closed=True).T
    rise, turn = np.clip(-y / _HEIGHT, 0, None), math.tau * phase
    sway = 4.2 * rise * np.sin(turn - 5.5 * rise + x / 30)
    stretch = 5.5 * rise * np.sin(turn + x / 9)
    return poly(zip(x + sway, y + stretch, strict=True), colour)


def _spark(x: float, age: float) -> Shape:
    """An ember that fades in and out, so that its return to the start is not seen."""
    ember = leaf(x + 2.5 * math.sin(5 * age + x), -60 - 30 * age, 4, -85, 1.8, LAMPLIGHT)
    return ember.faint(math.sin(math.pi * age))


def _frame(index: int) -> Picture:
    draw = functools.partial(_flame, phase=index / _FRAMES)
    return _Frame(f"table/flame-{index}", draw, (240, 300), width=80, granulation=1.5, quality=90)


# The catalogue finds pictures among a module's globals.
globals().update({f"flame_{index}": _frame(index) for index in range(_FRAMES)})
