"""Seeds, leaves and stones worth putting in a pocket."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import Point, polar
from tools.art.painting.drawings.meadow.discoveries.settings import moss, shingle
from tools.art.painting.palette import BEAM, INK, WHITE
from tools.art.painting.pen import (
    blob,
    brush,
    dot,
    hatch,
    join,
    leaf,
    line,
    oval,
    poly,
    ring,
    scatter,
)
from tools.art.painting.props import fruit
from tools.art.painting.props.foliage import OAK, berry, leaves, twig
from tools.art.painting.props.grounds import PAGE, grit, thicket, wash
from tools.art.painting.props.nature import stone


@picture("meadow/acorn")
def acorn(canvas: Canvas) -> None:
    """One ripe acorn between two turning leaves."""
    thicket(canvas, "#c8e0dc", "#f8e4a8", "#d0a858")
    leaves(canvas, OAK, ["#88a444"], (84, 38, 92, 122))
    leaves(canvas, OAK, ["#e0a038"], (92, 36, 92, 22))
    twig(canvas, "-6,22 44,28 92,36", 7, 4.5)
    twig(canvas, "80,34 90,42 95,58", 4.5, 5, "#7c6438")
    fruit.acorn(canvas, 98, 68, 1.12, -14, "#b87430")


def _clover_leaflet(canvas: Canvas, colour: str, ink: float) -> None:
    veins = join(
        line([(x, 0), (x + 16, side * 24)], "#24502c", 0.4)
        for x in range(4, 50, 5)
        for side in (-1, 1)
    )
    chevron = line("22,-20 27,-9 34,0! 27,9 22,20", "#e4f4cc", 5).faint(0.75).wet(0.7)
    canvas.paint(
        blob("0,0! 16,-14 36,-25 53,-19 57,-7 54,0! 57,7 53,19 36,25 16,14", colour),
        poly("0,0 60,0 60,30 0,30", "#24502c").faint(0.15),
        veins.faint(0.4),
        chevron,
        line("0,0 54,0", "#24502c", 0.7).faint(0.6),
        ink=ink,
        volume=0.35,
        shadow=ink * 0.7,
    )


@picture("meadow/four-leaf-clover")
def four_leaf_clover(canvas: Canvas) -> None:
    """The lucky leaf, wet with dew, above its ordinary neighbours."""
    moss(canvas, "#ecf0b8", "#c8e0a0")
    for x, y in (
        (18, 24),
        (180, 20),
        (12, 110),
        (190, 104),
        (28, 180),
        (176, 178),
        (84, 196),
        (96, 6),
    ):
        start = canvas.rng.uniform(0, 120)
        for turn in (0, 120, 240):
            with canvas.placed(x, y, 0.36, start + turn):
                _clover_leaflet(canvas, "#a8cc84", 0.2)
    twig(canvas, "100,96 102,140 118,178 130,204", 4, 4.5, "#78a848")
    for turn in (-130, -42, 48, 140):
        with canvas.placed(100, 96, 1.06, turn):
            _clover_leaflet(canvas, "#409444", 0.8)
    for x, y, radius in ((132, 60, 4.5), (62, 118, 3.4), (141, 70, 2.4)):
        berry(canvas, x, y, radius, "#b0dcb0")


def _whorl(degrees: float, share: float) -> Point:
    """A point on the shell `degrees` back from its mouth, at `share` of the outer radius."""
    return polar(106, 94, 70 * share * 0.55 ** (degrees / 360), 110 - degrees)


@picture("meadow/ammonite")
def ammonite(canvas: Canvas) -> None:
    """A ribbed coil in a split slab of shale."""
    shingle(canvas, "#e4dcc4", "#c8c8c0")
    cracks = line("24,80 40,86! 46,100", INK, 0.6) + line("176,132 158,136! 150,152", INK, 0.6)
    canvas.paint(
        poly(
            "26,74 44,58 52,32 96,20 118,27 160,24 174,62 186,84 176,118 179,146 146,166 "
            "130,182 84,176 52,180 38,148 18,126",
            "#8894a4",
        ),
        cracks,
        brush("18,126 40,150! 52,178! 84,174! 130,180! 146,164! 179,144", [5, 12, 9], "#5c6478"),
        hatch(canvas.rng, PAGE, 160, -15, 9, WHITE).faint(0.2),
        ink=0.7,
        volume=0.4,
    )
    canvas.dab(dot(106, 94, 8, BEAM))
    # Rib by rib from the centre outwards, so that each overlaps the one before it.
    for degrees in range(1440, -1, -12):
        rib = [
            _whorl(degrees + lag, share)
            for lag, share in (
                (0, 0.55),
                (1, 0.78),
                (-2, 0.97),
                (4, 1.01),
                (11, 0.98),
                (14, 0.78),
                (13, 0.55),
                (6, 0.53),
            )
        ]
        crest = brush(
            [_whorl(degrees + 7, 0.58), _whorl(degrees + 8, 0.8), _whorl(degrees + 5, 0.96)],
            [0, 3.6 * 0.55 ** (degrees / 360), 0],
            "#fcecb8",
        )
        colour = canvas.rng.choice(["#d0a45c", "#c89850", "#d8b06c"])
        canvas.paint(blob(rib, colour), crest.faint(0.8), ink=0.45, volume=0.5, shadow=0.25)


@picture("meadow/amber")
def amber(canvas: Canvas) -> None:
    """A glowing lump with a fly inside, left by a Baltic wave."""
    rng = canvas.rng
    wash(canvas, "#e0d8c4", "#ecdcb8")
    grit(canvas, PAGE, 500, "#98845c")
    shore = "-10,70 30,58 64,62 110,42 160,46 210,26"
    canvas.paint(
        blob(f"-10,-10! {shore} 210,-10!", "#88c4cc"),
        oval(80, -6, 150, 30, "#4898b8").wet(10),
        ink=0,
        volume=0,
        shadow=0.3,
    )
    canvas.dab(
        brush(shore, [5, 9, 4, 10, 5, 8], WHITE)
        + brush("-10,40 40,34 90,20 150,18", [3, 1, 4, 0], WHITE).faint(0.7)
    )
    canvas.dab(oval(112, 152, 56, 14, "#e89828").faint(0.6).wet(4))
    bubbles = join(
        ring(*at, rng.uniform(0.6, 2), "#fff0b0", 0.5)
        for at in scatter(rng, (56, 64, 150, 146), 22)
    )
    legs = join(
        line(path, BEAM, 1)
        for path in ("2,-5 9,-11! 12,-21", "3,-2 14,-3! 21,3", "2,1 10,11! 11,23")
    ).mirrored(0)
    wings = leaf(1, -4, 29, 42, 10, "#a86420").faint(0.5).mirrored(0)
    canvas.paint(
        blob(
            "40,124 52,98 58,72 86,58 122,46! 148,66 152,94 162,122 142,148 104,154 62,150",
            "#c85c10",
        ),
        oval(102, 108, 44, 40, "#f49c18").wet(6),
        oval(110, 120, 28, 22, "#fcd848").wet(7),
        poly("122,46 130,76 156,102 160,60", "#fcc858").faint(0.4) + bubbles,
        brush("58,102 66,79 86,66", [1, 7, 2], WHITE).faint(0.8),
        dot(96, 62, 2.2, WHITE),
        ink=0.7,
        volume=0.4,
    )
    with canvas.placed(102, 106, 1.05, 28):
        body = (
            oval(0, 10, 3.8, 11, "#583010")
            + oval(0, -3, 4.6, 5.5, "#583010")
            + dot(0, -11, 3.6, "#583010")
        )
        canvas.dab((wings + legs + body).faint(0.9))
    for x, y, size, colour in (
        (164, 166, 10, "#f0a020"),
        (30, 158, 9, "#b0b4b4"),
        (52, 178, 6, "#e08818"),
        (182, 112, 7, "#c4bcb0"),
    ):
        stone(canvas, x, y, size, size * 0.7, colour)
