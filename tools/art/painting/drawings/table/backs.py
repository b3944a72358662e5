"""The backs of the four decks: a wreath on a compass rose, around room for a letter."""

import numpy as np

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import GOLD, PAPER
from tools.art.painting.pen import Shape, dot, join, leaf, line, poly, ring

_SIZE, _WIDTH = (360, 480), 150
_CENTRE = (75, 100)
_CREAM, _GILT = "#f0e0b0", "#c9a45c"


@picture("table/back-w", size=_SIZE, width=_WIDTH, quality=88)
def west(canvas: Canvas) -> None:
    """Rust, with autumn leaves."""
    _back(canvas, "#9a4a30", "#e0a060", bearing=180)


@picture("table/back-s", size=_SIZE, width=_WIDTH, quality=88)
def south(canvas: Canvas) -> None:
    """Green, with summer leaves."""
    _back(canvas, "#3f6f38", "#a9c878", bearing=90)


@picture("table/back-e", size=_SIZE, width=_WIDTH, quality=88)
def east(canvas: Canvas) -> None:
    """Ochre, with spring leaves."""
    _back(canvas, "#7d5f18", "#d4c468", bearing=0)


@picture("table/back-n", size=_SIZE, width=_WIDTH, quality=88)
def north(canvas: Canvas) -> None:
    """Blue, with frosted leaves."""
    _back(canvas, "#35587f", "#a4c4d8", bearing=270)


def _back(canvas: Canvas, ground: str, foliage: str, bearing: int) -> None:
    """One back. The point of the rose at `bearing` is gold."""
    x, y = _CENTRE
    outside = ramp(np.hypot(canvas.x - x, canvas.y - y), 38, 46)
    canvas.wash(ground)
    canvas.wash(foliage, 0.08 * outside * ramp(canvas.noise(Grain.CLOUDY), 0, 0.5))
    canvas.glaze("#a098a0", 0.7 * outside * (1 - canvas.halo(x, y, 90, 120)))
    border = "16,8! 134,8! 136,14 142,16! 142,184! 136,186 134,192! 16,192! 14,186 8,184! 8,16!"
    canvas.dab(line(f"{border} 14,14 16,8", _CREAM, 1.2).faint(0.85))
    for turn in (0, 180):
        with canvas.placed(x, y, turn=turn):
            canvas.paint(_spray(foliage).mirrored(0), ink=0.2, volume=0.2, shadow=0.4)
            _blossom(canvas, 0, -77, 6)
    for degrees in range(0, 360, 90):
        with canvas.placed(x, y, turn=degrees):
            light, dark = ("#ffe07c", GOLD) if degrees == bearing else (_CREAM, _GILT)
            point = poly("39,-9 66,0 39,9 40,0", light)
            canvas.paint(point, poly("38,0 67,0 38,10", dark), ink=0.4, volume=0)
            _wreath_quarter(canvas, foliage)
    canvas.dab(ring(x, y, 39.5, _CREAM, 1.8) + ring(x, y, 36.5, _GILT, 0.6))


def _wreath_quarter(canvas: Canvas, foliage: str) -> None:
    """Two sprigs that grow apart from a flower, between two points of the rose."""
    for side in (-1, 1):
        for step in (20, 12, 4):
            angle = 45 + side * step
            along = angle + side * 90
            pair = join(
                leaf(*polar(0, 0, 49, angle), 12, along + splay, 4.6, foliage)
                for splay in (-36, 36)
            )
            canvas.paint(pair, ink=0.3, volume=0.3, shadow=0.5)
    _blossom(canvas, *polar(0, 0, 49, 45), 6.5)


def _spray(foliage: str) -> Shape:
    """A branch that runs from the top of the card into its right-hand corner."""
    nodes = ((9, -78, -14), (19, -80, -6), (29, -80, 8), (39, -77, 26), (47, -72, 44))
    stem = line([(0, -76), *((x, y) for x, y, _ in nodes), (53, -64)], foliage, 0.9)
    leaves = join(
        leaf(x, y, 10, heading + splay, 3.8, foliage)
        for x, y, heading in nodes
        for splay in (-38, 38)
    )
    return stem + leaves + leaf(52, -65, 12, 62, 4.2, foliage)


def _blossom(canvas: Canvas, x: float, y: float, radius: float) -> None:
    petals = (polar(x, y, radius * 0.58, angle) for angle in range(-90, 270, 72))
    head = join(dot(*at, radius * 0.44, PAPER) for at in petals) + dot(x, y, radius / 2, PAPER)
    canvas.paint(head, dot(x, y, radius * 0.3, GOLD), ink=0.35)
