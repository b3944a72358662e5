"""Signs of animals other than birds."""

import itertools
import math

import numpy as np

from tools.art.painting.backdrops import Habitat, backdrop
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import Point, Polyline, polar
from tools.art.painting.palette import BEAM, INK, WHITE
from tools.art.painting.pen import (
    Shape,
    blob,
    brush,
    dot,
    join,
    leaf,
    line,
    lump,
    oval,
    poly,
    ring,
    scatter,
)
from tools.art.painting.props.foliage import TOOTHED, along, leaves, twig
from tools.art.painting.props.grounds import PAGE, crag, grit, thicket, wash, water
from tools.art.painting.props.nature import flowers, tufts

_SLOUGH_WIDTHS = (28, 30, 22, 6, 28, 29, 7, 26, 22, 5, 14, 1)


@picture("meadow/frogspawn")
def frogspawn(canvas: Canvas) -> None:
    """A raft of clear jelly, through which the weed and the pebbles still show."""
    rng = canvas.rng
    water(canvas, -4, "#b4dcb0", "#48a0ac")
    pebbles = join(
        lump(rng, *at, 9, 6, rng.choice(["#d8d0a0", "#508c80"])) for at in scatter(rng, PAGE, 44)
    )
    canvas.dab(pebbles.faint(0.35).wet(0.8))
    for stalk in ("30,204 74,120 150,16", "176,204 126,130 40,40"):
        fronds = join(
            leaf(x, y, 17, heading + side, 5, "#48904c")
            for x, y, heading in along(stalk, 16)
            for side in (-48, 48)
        )
        canvas.dab((line(stalk, "#3c7844", 1.6) + fronds).faint(0.65).wet(0.4))
    canvas.dab(join(ring(102, 100, radius, WHITE, 0.8) for radius in (74, 84)).faint(0.35))
    for index in reversed(range(27)):
        x, y = polar(0, 0, 11.4 * math.sqrt(index + 0.3), index * 137.5)
        with canvas.placed(102 + x * 1.08, 100 + y * 0.88, rng.uniform(0.92, 1.12)):
            _egg(canvas)
    for x, y, turn in ((158, 162, -30), (26, 132, 250), (178, 52, -110)):
        with canvas.placed(x, y, turn=turn):
            tail = "-4,0 -12,2.5 -19,-2 -27,0"
            canvas.dab(brush(tail, [5, 7, 0], "#343028").faint(0.3))
            canvas.paint(oval(0, 0, 6.5, 4.6, "#343028") + brush(tail, [3, 0], "#343028"), ink=0.3)
    tufts(canvas, (-4, 196, 16, 210), 3, 60)
    tufts(canvas, (186, 200, 204, 210), 2, 44)


def _egg(canvas: Canvas) -> None:
    """Clear jelly is only a rim and two glints; a solid fill would make it an eyeball."""
    canvas.dab(dot(0, 0, 12, "#ecfcf4").faint(0.26) + ring(0.5, 0.7, 12, "#205c60", 0.7).faint(0.4))
    glints = join(
        brush([polar(0, 0, 9.6, start + step) for step in (0, 28, 56)], [0, width, 0], WHITE)
        for start, width in ((200, 2.2), (20, 1))
    )
    rims = ring(0, 0, 11.6, WHITE, 0.6).faint(0.7) + ring(0, 0, 5, WHITE, 0.4).faint(0.4)
    with canvas.placed(0, 0, turn=canvas.rng.uniform(0, 360)):
        canvas.dab(oval(0.6, 0, 3.3, 2.7, "#1c201c"))
    canvas.dab(rims + glints)


@picture("meadow/shed-antler")
def shed_antler(canvas: Canvas) -> None:
    """A red deer's antler in the heather: burr, brow, bez and trez tines, and a crown."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#b8ccd8", "#f8ecd8", "#b0a4c4", "#b898b8", "#a4a070"))
    canvas.dab(oval(92, 163, 54, 5, INK).faint(0.3).wet(2))
    horn = "#8c6440"
    tines = (
        ("56,152 42,130 42,100", 12),
        ("70,149 64,124 72,96", 11),
        ("108,132 98,106 102,76", 11),
        ("136,92 122,68 122,42", 10),
        ("138,86 146,62 144,36", 11),
        ("136,96 158,80 168,54", 10),
    )
    antler = brush("46,156 84,146 120,120 139,84", [18, 15, 13, 15], horn)
    antler += join(
        brush(path, [width, width * 0.75, width * 0.55, 1], horn) for path, width in tines
    )
    # The points are rubbed white; the rest is stained by sap and peat.
    points = join(dot(*along(path, 2)[-1][:2], 17, "#fcf4dc") for path, _ in tines).wet(4)
    gutters = join(
        line([(46, 156 + n), (84, 146 + n), (120 + n, 120 + n * 0.5), (139 + n, 84)], INK, 0.6)
        for n in (-5, -1, 3)
    )
    pearls = join(dot(*at, 0.8, "#dcc090") for at in scatter(rng, (44, 110, 130, 164), 240))
    canvas.paint(antler, points, gutters.faint(0.4), pearls, volume=0.8)
    with canvas.placed(45, 156, turn=-14):
        burr = join(
            dot(dx * 0.45, dy, 3.2, "#a07c50")
            for dx, dy in (polar(0, 0, 11.5, a) for a in range(0, 360, 26))
        )
        canvas.paint(burr, ink=0.7, volume=0.7)
        canvas.paint(oval(-1.5, 0, 4.5, 9, "#ecdcb8"), ink=0.5)
    tufts(canvas, (0, 168, 200, 204), 28, 16, ("#788450", "#a8a060", "#607048"))
    for area in ((0, 170, 200, 198), (132, 140, 200, 172)):
        for x, y in scatter(rng, area, 16):
            flowers(
                canvas, (x - 1.6, y - 10, x + 1.6, y), 6, rng.choice(["#b860a8", "#d890c4"]), 1.7
            )


@picture("meadow/chrysalis")
def chrysalis(canvas: Canvas) -> None:
    """A small tortoiseshell's gilded pupa, hanging head down from a nettle."""
    thicket(canvas, "#b4dcd4", "#d4e8b8", "#68a888")
    leaves(
        canvas,
        TOOTHED,
        ["#4c8c50", "#649c50"],
        (40, 42, 58, 105),
        (160, 32, 52, 65),
        (60, 38, 40, -60),
    )
    twig(canvas, "-6,54 50,39 110,33 206,34", 7, 5, "#6c9048")
    canvas.dab(poly("94,35 110,35 102,44", WHITE))
    shell = blob(
        "102,40! 109,52 116,58! 116,65! 123,71! 121,78! 128,85! 124,93! 127,101! 120,112 "
        "124,121 133,131! 120,142 114,152 115,167! 104,158! 92,167! 90,152 80,132 76,110 "
        "81,86 90,64 98,52",
        "#c8a040",
    )
    segments = join(
        line([(76, y - 3), (102, y + 3), (130, y - 2)], BEAM, 0.9) for y in range(56, 104, 9)
    )
    wing = blob("80,94! 98,98 110,116 108,138 96,152! 80,134 75,112", "#a08444")
    veins = join(
        line([(98, 148), (x + 4, 122), (x, 98)], "#f0d888", 0.7) for x in range(78, 106, 6)
    )
    studs = join(
        dot(x, y, 2.6, BEAM) + dot(x - 0.4, y - 0.4, 1.9, "#fff4a8")
        for x, y, _ in along("106,62 114,84 116,106 117,126", 6)
    )
    canvas.paint(
        shell,
        oval(98, 76, 8, 22, "#fce880").wet(3),
        oval(118, 130, 7, 12, "#fce880").wet(2),
        segments.faint(0.7),
        wing,
        veins,
        line("80,94 98,98 110,116 108,138 96,152", BEAM, 0.9),
        studs,
        dot(99, 154, 2, BEAM),
        volume=0.8,
    )


def _pads(colour: str) -> Shape:
    """Four clawed toes and a heel pad."""
    half = blob("-3,-20 -4,-34 -11,-41 -18,-32 -17,-18 -10,-12", colour)
    half += blob("-17,4 -19,-8 -28,-17 -34,-7 -31,6 -23,11", colour)
    half += leaf(-10, -44, 11, -86, 4, colour) + leaf(-30, -20, 10, -98, 4, colour)
    return half.mirrored(0) + blob(
        "0,0 9,6 15,18 22,28 15,36 0,32 -15,36 -22,28 -15,18 -9,6", colour
    )


def _paw_print(canvas: Canvas, x: float, y: float, scale: float, turn: float) -> None:
    """One print, pressed into snow."""
    with canvas.placed(x, y, scale, turn):
        canvas.dab(oval(0, -5, 42, 52, "#b8c8e4").faint(0.55).wet(3 * scale))
        # A lit lip on the far side and shade on the near side make a hollow, not a bump.
        with canvas.placed(1.6, 2):
            canvas.dab(_pads(WHITE))
        canvas.paint(
            _pads("#54689c"), _pads("#90a8d4").wet(3 * scale), ink=0.15, volume=0, shadow=0
        )


@picture("meadow/wolf-tracks")
def wolf_tracks(canvas: Canvas) -> None:
    """A straight line of prints that leads over the snow to the forest."""
    wash(canvas, "#f8e0d4", "#dce8f4")
    for x, y in scatter(canvas.rng, (-4, 28, 204, 42), 44):
        tiers = join(
            poly(
                [
                    (x, y - 26 + n * 6),
                    (x + 4 + n * 2, y - 14 + n * 7),
                    (x - 4 - n * 2, y - 14 + n * 7),
                ],
                "#7c98a8",
            )
            for n in range(3)
        )
        canvas.dab(tiers.faint(0.6))
    canvas.paint(
        blob("-10,44! 60,39 140,43 210,38! 210,210! -10,210!", "#f4f4f8"), ink=0, volume=0, shadow=0
    )
    drifts = join(
        brush([(x - 44, y), (x, y - 4), (x + 44, y + 2)], [0, 7, 0], "#b8c8e4")
        for x, y in scatter(canvas.rng, (0, 52, 200, 200), 14)
    )
    canvas.dab(drifts.faint(0.4).wet(1.4))
    for x, y, scale in ((160, 46, 0.08), (152, 57, 0.15), (138, 82, 0.32), (92, 136, 0.9)):
        _paw_print(canvas, x, y, scale, 22)
    for area in ((8, 84, 30, 110), (164, 160, 196, 196)):
        tufts(canvas, area, 3, 20, ("#b89868", "#8c7450"))


@picture("meadow/snakeskin")
def snakeskin(canvas: Canvas) -> None:
    """An adder's slough: a torn, crumpled sleeve through which the slate and twigs show."""
    rng = canvas.rng
    wash(canvas, "#6c8490", "#4c6470")
    lichen = join(lump(rng, *at, 6, 4, "#b4bc6c") for at in scatter(rng, PAGE, 30))
    canvas.dab(lichen.faint(0.45))
    grit(canvas, PAGE, 400, INK)
    twig(canvas, "62,-4 96,84 104,140 134,204", 6, 4, "#6c4020")
    twig(canvas, "96,84 136,112 204,124", 4, 2, "#6c4020")
    leaves(canvas, TOOTHED, ["#d07c30"], (84, 126, 48, 200), (150, 116, 40, 50))
    for x, y, size in ((14, 184, 24), (188, 186, 19), (12, 22, 21)):
        crag(canvas, x, y, size)
    spine = "150,62 112,50 68,58 54,88 86,102 130,98 152,120 132,148 92,146 66,158 40,150"
    # An empty tube has no girth of its own: it lies flat, then pinches where it twists.
    girth = np.interp(range(64), (0, 8, 14, 18, 23, 32, 37, 42, 49, 53, 57, 63), _SLOUGH_WIDTHS)
    ribs = [
        [polar(x, y, side * half * rng.uniform(0.8, 1.15), heading + 90) for side in (-1, 1)]
        for (x, y, heading), half in zip(along(spine, 64), girth / 2, strict=True)
    ]
    for index, (near, far) in enumerate(itertools.pairwise(ribs)):
        _slough_panel(canvas, np.array(near), np.array(far), torn=index in (11, 29, 30, 45))
    with canvas.placed(150, 62, turn=22):
        mouth = poly("0,-14 9,-17 6,-9 13,-7 7,-2 12,4 6,7 9,16 0,14 -4,0", "#fcf4e0")
        canvas.dab(mouth.faint(0.7) + oval(2, 0, 3.6, 11, "#30404c").faint(0.85))


def _slough_panel(canvas: Canvas, near: Polyline, far: Polyline, *, torn: bool) -> None:
    """The skin between two ribs. Each catches the light differently, like creased tissue."""
    rng, paper = canvas.rng, "#fff6dc"
    edges = join(line([near[side], far[side]], paper, 0.8) for side in (0, 1))
    start = 0.5 if torn else 0

    def at(across: float, lengthwise: float) -> Point:
        left, right = near + (far - near) * lengthwise
        x, y = left + (right - left) * across
        return x, y

    sheet = poly([at(start, 0), at(1, 0), at(1, 1), at(start, 1)], paper)
    scales = join(
        poly([at(u, 0), at(u + 0.08, 0.5), at(u, 1), at(u - 0.08, 0.5)], paper)
        for u in np.arange(start + 0.09, 0.7, 0.17)
    )
    scute = line([at(0.7, 0), at(1, 0)], paper, 0.6)
    fold = poly([at(1, 0), at(1, 1), at(rng.uniform(start, 0.7), 0.5)], paper)
    sheer = sheet.faint(rng.uniform(0.2, 0.42)) + fold.faint(rng.uniform(0, 0.5))
    canvas.dab(sheer + scales.faint(0.42) + (scute + edges).faint(0.85))
