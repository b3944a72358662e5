"""What the cards and the words lie on. These stay quiet, so that nothing competes with them."""

import numpy as np

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import TURF, WHITE
from tools.art.painting.pen import hatch
from tools.art.painting.props.nature import flowers, tufts

_BOARD_HEIGHT = 60


@picture("scenery/wood", size=(1920, 1080), width=640, granulation=0.45)
def wood(canvas: Canvas) -> None:
    """A table top of six long boards."""
    canvas.wash("#7c4e2a")
    for top in range(0, round(canvas.height), _BOARD_HEIGHT):
        _board(canvas, top)
    seam = np.abs((canvas.y + _BOARD_HEIGHT / 2) % _BOARD_HEIGHT - _BOARD_HEIGHT / 2)
    canvas.glaze("#a08878", 0.6 * ramp(seam, 4, 0))
    canvas.wash("#2a170c", 0.85 * ramp(seam, 0.9, 0.2))
    canvas.wash("#c08c54", 0.25 * ramp(np.abs(canvas.y % _BOARD_HEIGHT - 1.4), 0.7, 0))
    canvas.glaze("#806860", 0.8 * (1 - canvas.halo(320, 170, 420, 280)))


def _board(canvas: Canvas, top: float) -> None:
    rng = canvas.rng
    on_board = ((canvas.y >= top) & (canvas.y < top + _BOARD_HEIGHT)).astype(np.float32)
    canvas.wash(rng.choice(["#a06c3a", "#94602f", "#84522c"]), on_board * rng.uniform(0.3, 0.8))
    # The grain follows the contours of a slope that sways along the board and parts at a knot.
    knot_x, knot_y = rng.uniform(30, 610), top + rng.uniform(18, 42)
    sway = 3 * np.sin(canvas.x / rng.uniform(50, 90) + rng.uniform(0, 6) + canvas.y / 22)
    slope = canvas.y + sway + 13 * canvas.halo(knot_x, knot_y, 34, 8)
    for spacing, strength in ((3.2, 0.2), (0.6, 0.22)):
        levels = np.arange(top - 20, top + 90, spacing)
        grain = np.interp(slope, levels, rng.random(len(levels)) ** 2).astype(np.float32)
        canvas.wash("#3f2412", on_board * grain * strength * 1.5)
    canvas.wash("#43260f", on_board * 0.55 * canvas.halo(knot_x, knot_y, 8, 3))


@picture("scenery/turf", size=(1600, 900), width=640, granulation=0.55)
def turf(canvas: Canvas) -> None:
    """Even grass with a few tiny flowers."""
    page = (0, 0, canvas.width, canvas.height + 6)
    canvas.wash(TURF)
    canvas.wash("#a9c46c", 0.3 * ramp(canvas.noise(Grain.CLOUDY), -0.5, 2))
    canvas.wash("#7aa356", 0.3 * ramp(canvas.noise(Grain.CLOUDY), -0.5, 2))
    for colour in ("#5f8c44", "#c4d884"):
        canvas.dab(hatch(canvas.rng, page, 4200, -86, 4, colour, 0.7).faint(0.28))
    tufts(canvas, page, 150, 7, ("#7ba452", "#aec972", "#84ab56"))
    for colour, count in ((WHITE, 34), ("#f7dc70", 18), ("#f2bccb", 12)):
        flowers(canvas, page, count, colour, 1.9)


# At the usual quality, WebP flattens so faint a texture into blocks.
@picture("scenery/paper", size=(1024, 1024), width=400, granulation=0.5, quality=94)
def paper(canvas: Canvas) -> None:
    """Cream paper with a faint tooth and a few fibres."""
    # The washes and the drying shift the tone; this base lands the average on PAPER.
    canvas.wash("#fcf6e5")
    canvas.wash("#e9dab8", 0.05 + 0.025 * canvas.noise(Grain.CLOUDY))
    canvas.wash("#d9c8a4", 0.06 * canvas.noise(Grain.FINE))
    for degrees in range(0, 180, 30):
        canvas.dab(hatch(canvas.rng, (0, 0, 400, 400), 70, degrees, 4, "#c9b48a", 0.3).faint(0.16))
