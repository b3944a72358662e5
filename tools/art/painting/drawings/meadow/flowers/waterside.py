"""Flowers of ponds, marshes and the shore."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.palette import GOLD, INK, WHITE
from tools.art.painting.pen import blob, brush, dot, join, leaf, line, lump, oval, poly, ring
from tools.art.painting.props.botany import (
    LEAF_SHADE,
    STEM,
    VEIN,
    bristles,
    moved,
    spiral,
    stem,
    strap,
)
from tools.art.painting.props.nature import tufts
from tools.art.painting.props.settings import dunes, water


@picture("meadow/yellow-iris")
def yellow_iris(canvas: Canvas) -> None:
    backdrop(canvas, Habitat("#7ca8d0", "#dcecec", "#7ca0a8", "#84b088", "#84b088"))
    tufts(canvas, (0, 138, 200, 143), 26, 20, ("#5c8c70", "#7ca478"))
    water(canvas, 141, "#b0dce0", "#3c8cb0")
    canvas.dab(
        join(
            moved(ring(0, 0, reach, WHITE, 1.6), 110, 187, 0, (1, 0.18)) for reach in (30, 46)
        ).faint(0.7)
    )
    canvas.dab(
        join(
            brush([(x, 188), (x - 2, 194), (x + 1, 204)], [6, 2], LEAF_SHADE)
            for x in (96, 110, 124)
        )
        .faint(0.3)
        .wet(0.8)
    )
    for spine in (
        "96,187 62,120 44,48",
        "124,187 156,140 190,112",
        "102,189 88,150 80,112",
        "118,189 134,156 142,122",
    ):
        strap(canvas, spine, 10, "#488460")
    stem(canvas, "110,189 112,140 112,86", 6)
    canvas.paint(leaf(112, 160, 52, -86, 12, STEM), ink=0.6, volume=0.5)
    with canvas.placed(114, 76, turn=8):
        # Three small standards go up; three broad, pencilled falls hang down.
        for turn in (-118, -62, -90):
            canvas.paint(
                leaf(0, 4, 46, turn, 13, "#fce468"),
                leaf(0, 4, 38, turn, 1, GOLD),
                ink=0.6,
                volume=0.4,
            )
        for side in (-1, 1):
            fall = blob("0,6! 14,-8 34,-12 50,0 55,22 47,40! 34,30 27,12 16,8", "#f8d028")
            pencil = join(
                line(
                    [(24, -3), (36 + dx * 0.5, 3 - dx * 0.5), (40 + dx, 16 - dx * 0.4)],
                    "#7c4818",
                    0.6,
                )
                for dx in (-7, -3, 1, 5, 9)
            )
            parts = (fall, oval(36, 4, 9, 9, "#f0a414").wet(2), pencil)
            canvas.paint(*(moved(part, stretch=(side, 1)) for part in parts), ink=0.7, volume=0.4)
            crest = blob("0,4! 10,-11 26,-20! 25,-14! 31,-12! 18,-2", "#fde878")
            canvas.paint(moved(crest, stretch=(side, 1)), ink=0.55)
        pencil = join(
            line([(0, 8), polar(0, 12, 12, turn), polar(0, 12, 25, turn)], "#7c4818", 0.7)
            for turn in range(50, 131, 13)
        )
        front = blob("-6,2! 6,2! 13,14 24,30 20,49 0,62! -20,49 -24,30 -13,14", "#fcd830")
        canvas.paint(front, oval(0, 24, 12, 12, "#f0a414").wet(2), pencil, ink=0.7, volume=0.4)
        canvas.paint(blob("0,-8 8,0 9,13! 0,9! -9,13! -8,0", "#fdec88"), ink=0.55)


@picture("meadow/water-lily")
def water_lily(canvas: Canvas) -> None:
    canvas.wash("#b8d8c0")
    water(canvas, -2, "#9cd0c8", "#2c7890")
    tufts(canvas, (0, 14, 200, 26), 22, 30, ("#5c9478", "#7cac84"))
    for x, y, reach, turn in (
        (34, 52, 26, 40),
        (164, 48, 28, 150),
        (16, 104, 30, 0),
        (184, 98, 30, 200),
        (104, 122, 66, 140),
        (40, 182, 38, -40),
        (132, 174, 46, 20),
    ):
        _pad(canvas, x, y, reach, turn)
    with canvas.placed(110, 112):
        _petals(canvas, (-178, -2, -152, -28, -126, -54, -102, -78), 62, "#f0eef0")
        _petals(canvas, (-140, -40, -114, -66, -90), 50, "#fffdf6")
        canvas.paint(
            bristles(canvas.rng, (-150, -30), 33, 120, ("#f8c420", "#e89c14", "#fde060")), ink=0.25
        )
        _petals(canvas, (164, 16, -166, -14), 52, "#fffdf6")
        _petals(canvas, (128, 52, 90), 31, "#fffdf6")
        _petals(canvas, (-150, -30), 36, "#fffdf6")
    with canvas.placed(134, 168, 0.85):
        _frog(canvas)


def _pad(canvas: Canvas, x: float, y: float, reach: float, turn: float) -> None:
    """A floating leaf, slit to its centre at `turn` degrees."""
    rim = [polar(0, 0, reach, turn + angle) for angle in range(10, 351, 10)]
    veins = join(line([(0, 0), at], VEIN, 0.7) for at in rim[2::3]).faint(0.4)
    parts = (poly([(0, 0), *rim], canvas.rng.choice(["#4c8c48", "#5c9848"])), veins)
    canvas.paint(*(moved(part, x, y, 0, (1, 0.44)) for part in parts), ink=0.6, volume=0.3)


def _petals(canvas: Canvas, angles: tuple[int, ...], length: float, colour: str) -> None:
    petal = blob("0,0! 14,-8 32,-9 50,0! 32,9 14,8", colour)
    for angle in angles:
        with canvas.placed(0, 0, length / 50, angle):
            glow = oval(2, 0, 13, 8, "#f4dc98").wet(3)
            canvas.paint(petal, glow, line("8,0 42,0", "#d8d4dc", 0.5), ink=0.5, shadow=0.35)


def _frog(canvas: Canvas) -> None:
    """A small green frog, for the card's second symbol."""
    skin = "#a4cc48"
    spots = join(lump(canvas.rng, *at, 1.7, 1.2, "#44602c") for at in spiral(-6, -4, 12, 8, 12))
    body = blob("-20,8 -16,-6 0,-16 12,-22 22,-19 28,-13 20,-5 10,6 -4,11", skin)
    canvas.paint(
        body,
        brush("26,-10 14,-2 4,9", [4, 9], "#f4f0c0").wet(0.6),
        spots,
        line("28,-13 20,-11 12,-12", INK, 0.6),
        volume=0.5,
    )
    toes = join(leaf(12, 12, 8, turn, 2, skin) for turn in (-15, 20, 60))
    canvas.paint(brush("6,-4 6,5 12,12", [6, 4, 3], skin) + toes, ink=0.7)
    canvas.paint(
        blob("-21,6 -12,-3 -1,-1 -3,7 -9,11! 3,13! -4,15 -18,13", skin), spots, ink=0.7, volume=0.5
    )
    canvas.paint(
        dot(14, -21, 4.6, skin), dot(15, -21, 3.2, GOLD), oval(15, -21, 2.3, 1.7, INK), ink=0.7
    )


@picture("meadow/sea-holly")
def sea_holly(canvas: Canvas) -> None:
    dunes(canvas, Habitat("#f4d4a8", "#fdf4dc", "#c4d0c8", "#ecd8a4", "#f0d698"), sea="#68b4c4")
    ground_shadow(canvas, 110, 192, 48)
    for spine in ("110,192 106,150 113,96", "110,164 80,150 60,122", "110,182 136,174 152,154"):
        stem(canvas, spine, 5, "#8c9ccc")
    for turn in (-150, 176, 8):
        with canvas.placed(110, 188, 1.1, turn):
            _holly_leaf(canvas, "#8cb8ac")
    for x, y, size, turn in ((59, 122, 0.46, -30), (153, 154, 0.56, 24), (114, 90, 1.1, 10)):
        with canvas.placed(x, y, size, turn):
            for angle in (-135, -45, 178, 2, 122, 58):
                with canvas.placed(0, 0, 1, angle):
                    _holly_leaf(canvas, "#98c0c4")
            florets = spiral(0, -14, 17, 21, 80)
            spikes = join(leaf(u, v, 7, -90 + u * 5, 1.2, "#3c4cac") for u, v in florets)
            stars = join(dot(*at, 1.2, "#b4c4fc") for at in florets)
            canvas.paint(oval(0, -14, 18, 22, "#5070d4") + spikes, stars, ink=0.6, volume=0.8)


def _holly_leaf(canvas: Canvas, colour: str) -> None:
    """A stiff, waxy leaf with white veins running out into its spines."""
    outline = (
        "0,-2! 11,-7 15,-18! 22,-12 33,-20! 33,-9 42,-9! 42,-4 52,0! 42,4"
        " 42,9! 33,9 33,20! 22,12 15,18! 11,7 0,2!"
    )
    veins = join(
        line([(6, 0), (x * 0.7, y * 0.35), (x, y)], WHITE, 0.8)
        for x, y in ((15, -18), (33, -20), (52, 0), (33, 20), (15, 18))
    )
    canvas.paint(
        blob(outline, colour),
        dot(0, 0, 20, "#6c7ccc").wet(5),
        line(outline, WHITE, 1.8),
        veins,
        ink=0.7,
        volume=0.3,
    )
