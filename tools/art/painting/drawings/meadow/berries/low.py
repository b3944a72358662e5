"""Berries that grow at ankle height."""

from tools.art.painting.backdrops import Habitat, backdrop
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.drawings.meadow.berries.drupelets import drupelets
from tools.art.painting.palette import WHITE
from tools.art.painting.pen import blob, dot, join, leaf, line, oval, poly
from tools.art.painting.props.foliage import (
    TOOTHED,
    Blade,
    berry,
    blossom,
    calyx,
    leaves,
    spots,
    twig,
)
from tools.art.painting.props.grounds import fallen, litter, ripples, thicket
from tools.art.painting.props.nature import tufts

_STALK = "#7ca048"
_BILBERRY_LEAF = Blade((0, 10, 13, 11, 6, 0), veins=4, teeth=16, depth=0.08)


@picture("meadow/bilberry")
def bilberry(canvas: Canvas) -> None:
    """Single, flat-ended berries on green zigzag stems."""
    thicket(canvas, "#d8e8b0", "#f4e4a8", "#7ca468")
    litter(canvas, 160)
    twig(canvas, "98,186 104,146! 96,112! 108,78! 104,40", 5, 2, "#5c9444")
    twig(canvas, "104,146 134,118! 142,88! 162,62", 3.4, 1.8, "#5c9444")
    twig(canvas, "96,112 70,92! 60,62", 3.2, 1.8, "#5c9444")
    leaves(
        canvas,
        _BILBERRY_LEAF,
        ["#78b048", "#98c050", "#68a048"],
        (104, 42, 28, -80),
        (105, 56, 30, -155),
        (106, 60, 32, -25),
        (60, 63, 28, -115),
        (66, 80, 30, 185),
        (161, 63, 26, -50),
        (142, 88, 32, 0),
        (136, 114, 34, 5),
        (102, 140, 36, 170),
        (78, 98, 28, -70),
    )
    leaves(canvas, _BILBERRY_LEAF, ["#d86848"], (72, 94, 30, 150), (102, 160, 30, -5))
    bloom = oval(-2, -3, 7, 6, "#94acdc").faint(0.7).wet(2.5)
    scar = (
        oval(1, 5.5, 4.6, 3, "#8494c4")
        + oval(1, 5.6, 3.5, 2, "#1c1c40")
        + dot(1, 5.6, 0.7, "#8494c4")
    )
    for x, y, radius, root in (
        (121, 90, 15, (108, 72)),
        (83, 122, 16, (86, 102)),
        (137, 141, 17, (131, 120)),
    ):
        twig(canvas, [root, (x, y - radius - 2), (x, y)], 1.6, 1.6, "#a06050")
        berry(canvas, x, y, radius, "#384888", bloom, scar, long=0.94)
    fallen(canvas, (0, 176, 200, 200), 16, 26)
    fallen(canvas, (88, 183, 108, 188), 4, 22)


def _strawberry(canvas: Canvas, x: float, y: float, scale: float, turn: float, colour: str) -> None:
    """A fruit hanging from (x, y). The wild kind's seeds stand proud and its sepals bend back."""
    seeds = [
        (column * 7 + row % 2 * 3.5, 5 + row * 5.4) for row in range(7) for column in range(-3, 3)
    ]
    with canvas.placed(x, y, scale, turn):
        canvas.paint(
            blob("0,1 13,2 19,13 14,29 0,42 -14,29 -19,13 -13,2", colour),
            oval(-7, 12, 5, 7, WHITE).faint(0.45).wet(2),
            join(
                oval(sx + 0.3, sy + 0.4, 1.4, 1.9, "#8c1c18").faint(0.4)
                + oval(sx, sy, 0.7, 1.2, "#fce088")
                for sx, sy in seeds
            ),
            ink=0.7,
            volume=0.8,
        )
        sepals = join(
            leaf(0, 2, 17, angle, 5, "#68a040") for angle in (-160, -125, -55, -20, 12, 168)
        )
        canvas.paint(sepals, ink=0.5)


@picture("meadow/wild-strawberry")
def wild_strawberry(canvas: Canvas) -> None:
    """Fruit, flower and threefold leaves on one plant."""
    thicket(canvas, "#b8dce4", "#d8e8a0", "#6ca860")
    for x, y, heading in ((46, 132, -130), (154, 170, -30)):
        twig(canvas, [(92, 204), ((x + 92) / 2, y + 18), (x, y)], 2.6, 2, _STALK)
        leaves(
            canvas,
            TOOTHED,
            ["#4c9044", "#60a048"],
            *((x, y, 38, heading + fan) for fan in (-75, 75, 0)),
        )
    for stalk in (
        "90,204 84,130 78,66",
        "94,204 96,110 112,56 134,52 142,72",
        "92,204 88,130 96,100 108,108",
        "112,56 122,36 146,28 160,34",
    ):
        twig(canvas, stalk, 2.8, 1.8, _STALK)
    blossom(canvas, 76, 62, 25)
    _strawberry(canvas, 160, 34, 0.5, -35, "#e4e4a0")
    _strawberry(canvas, 142, 72, 1.1, -10, "#e03828")
    _strawberry(canvas, 108, 110, 1.25, -4, "#d82c28")
    tufts(canvas, (0, 196, 200, 208), 16, 22)


def _cloudberry_leaf(canvas: Canvas, x: float, y: float, scale: float, turn: float) -> None:
    """A pleated leaf with five shallow, toothed lobes."""
    edge = [
        polar(
            0,
            0,
            30 - abs(angle) * 0.04 - abs((angle + 30) % 60 - 30) ** 2 / 110 + angle % 10 * 0.3,
            angle - 90,
        )
        for angle in range(-155, 156, 5)
    ]
    ribs = range(-210, 31, 60)
    pleats = join(
        poly([(0, 0), polar(0, 0, 40, a), polar(0, 0, 40, a + 30)], "#1c3a34") for a in ribs
    )
    veins = join(line([(0, 0), polar(0, 0, 27, a)], "#d8e098", 0.8) for a in ribs)
    with canvas.placed(x, y, scale, turn):
        canvas.paint(
            poly([(0, 1), *edge], "#8c6040"),
            dot(0, -3, 24, "#589848").wet(3),
            pleats.faint(0.2),
            veins,
            ink=0.6,
        )


@picture("meadow/cloudberry")
def cloudberry(canvas: Canvas) -> None:
    """One ripe amber berry and one unripe red one, upright over a northern bog."""
    backdrop(canvas, Habitat("#98b8dc", "#ecf0ec", "#94a0c4", "#b8b888", "#98a460"))
    canvas.paint(blob("110,146 160,141 210,144 200,154 150,154", "#c0dce8"), ink=0.1, shadow=0)
    ripples(canvas, (135, 145, 200, 151), 5, WHITE)
    for x, y in spots("16,128 30,138 184,122"):
        canvas.dab(
            line([(x, y), (x - 2, 175)], _STALK, 0.7) + leaf(x - 2, y + 2, 11, -35, 7, WHITE)
        )
    twig(canvas, "104,204 100,140 102,90", 4, 3, "#a06848")
    twig(canvas, "140,204 152,150 152,116", 3, 2.4, "#a06848")
    twig(canvas, "102,180 84,164 68,154", 3, 2, "#a06848")
    _cloudberry_leaf(canvas, 70, 156, 1.3, -45)
    _cloudberry_leaf(canvas, 134, 178, 1.15, 30)
    canvas.paint(join(leaf(102, 94, 35, a, 13, "#a8a450") for a in (0, 42, 138, 180)), ink=0.6)
    drupelets(canvas, 102, 72, 32, "#f8a830", count=15)
    drupelets(canvas, 153, 112, 16, "#e04830", count=11)
    canvas.paint(calyx(153, 129, 11, "#98a450"), ink=0.5)
    tufts(canvas, (0, 190, 200, 206), 22, 14, ("#b86048", "#c8b860", "#789448"))
