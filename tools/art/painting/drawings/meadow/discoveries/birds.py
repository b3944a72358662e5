"""What birds leave behind."""

import numpy as np

from tools.art.painting.backdrops import Habitat, backdrop
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.drawings.meadow.discoveries.settings import moss
from tools.art.painting.palette import BARK, BEAM, INK, WHITE
from tools.art.painting.pen import (
    Shape,
    blob,
    box,
    brush,
    dot,
    hatch,
    join,
    leaf,
    line,
    lump,
    oval,
    scatter,
)
from tools.art.painting.props.foliage import OAK, OVAL, blossom, leaves, twig
from tools.art.painting.props.fruit import acorn
from tools.art.painting.props.grounds import RUSSETS, crag, thicket

_BONE = "#f4ecd4"


def _feather(canvas: Canvas, vane: Shape, *markings: Shape, tip: float, quill: float) -> None:
    """A feather along the x axis, from `quill` to `tip`, with down where its vane begins."""
    rng = canvas.rng
    barbs = join(
        line([(x, 0), (x + 10, side * 16), (x + 26, side * 34)], WHITE if index % 2 else INK, 0.35)
        for index, x in enumerate(np.arange(quill, tip, 1.7))
        for side in (-1, 1)
    )
    canvas.paint(vane, *markings, barbs.faint(0.22), ink=0.6, volume=0.25, shadow=0.8)
    down = join(
        brush(
            [(x, 0), (x + 1, side * 7), (x + rng.normal(2, 5), side * rng.uniform(10, 19))],
            [1.3, 0],
            "#f4f0ec",
        )
        for x in np.linspace(quill + 22, quill + 38, 18)
        for side in (-1, 1)
    )
    canvas.paint(down, ink=0.1, volume=0, shadow=0.4)
    canvas.paint(
        brush([(quill, 2), (quill + 40, 0), (tip - 4, 0)], [2.6, 4, 2.4, 1.4, 0.3], "#e4d8c0"),
        ink=0.45,
        shadow=0.3,
    )


@picture("meadow/jay-feather")
def jay_feather(canvas: Canvas) -> None:
    """A small, round-tipped covert, barred blue and black on its outer vane only."""
    moss(canvas, "#f0dca8", "#dcc488")
    leaves(
        canvas,
        OAK,
        RUSSETS,
        (-6, 64, 62, -35),
        (20, -4, 56, 20),
        (204, 140, 62, 160),
        (176, 204, 58, -160),
        (-4, 150, 44, 70),
    )
    acorn(canvas, 150, 128, 0.26, 50, "#b87430")
    vane = blob(
        "-50,0! -36,-20 0,-30 44,-28 70,-14 75,2 60,17 26,22! 18,14! 18,22! -10,21 -38,14",
        "#585460",
    )
    bars = []
    for x in range(-52, 70, 14):
        for step, colour, width in (
            (0, "#dcf0fc", 4),
            (3.4, "#68b8f4", 4),
            (6.6, "#2870d8", 4),
            (10, "#141c40", 3.6),
        ):
            bars.append(
                line([(x + step, -2), (x + step + 4, -16), (x + step + 3, -34)], colour, width)
            )
    with canvas.placed(102, 100, 1.1, -42):
        _feather(
            canvas,
            vane,
            join(bars),
            box(-60, 0, 140, 30, "#585460"),
            oval(74, 4, 10, 24, "#282838").wet(3),
            tip=75,
            quill=-82,
        )


@picture("meadow/eagle-feather")
def eagle_feather(canvas: Canvas) -> None:
    """A young golden eagle's tail feather, white with a dark end, drifting over the crags."""
    backdrop(canvas, Habitat("#78acd8", "#e4ecf0", "#98a4c4", "#8c9cb4", "#98a49c"))
    for x, y, size in ((24, 176, 38), (180, 184, 34), (100, 196, 40)):
        crag(canvas, x, y, size)
    canvas.dab(
        brush("140,44 149,38 158,41", [0.5, 3.4, 3], BEAM).mirrored(158)
        + oval(158, 42, 1.8, 4.5, BEAM)
    )
    vane = blob(
        "-64,0! -50,-15 -10,-19 22,-20! 17,-11! 29,-20! 62,-18 84,-9 90,1 80,13 52,22! "
        "40,10! 45,23! 4,24! -4,15! -2,24! -46,18",
        "#f8f0e0",
    )
    mottles = join(
        lump(canvas.rng, *at, 3.4, 1.6, "#7c5430")
        for at in scatter(canvas.rng, (-22, -22, 16, 24), 34)
    )
    with canvas.placed(108, 104, 0.94, -130):
        _feather(
            canvas,
            vane,
            box(6, -30, 99, 60, "#8c5c30").wet(4),
            box(38, -30, 70, 60, "#40281c").wet(5),
            mottles,
            tip=90,
            quill=-92,
        )


@picture("meadow/birds-nest")
def birds_nest(canvas: Canvas) -> None:
    """A song thrush's mud-lined nest, with sky-blue eggs spotted black."""
    rng = canvas.rng
    thicket(canvas, "#dcecb8", "#b0d4a0", "#70a468")
    twig(canvas, "-6,176 70,156 140,150 206,118", 15, 9)
    twig(canvas, "50,160 30,110 22,40", 9, 4)
    leaves(
        canvas,
        OVAL,
        ["#68a048", "#88b850"],
        (24, 60, 30, -30),
        (28, 96, 28, -150),
        (176, 134, 34, -85),
        (160, 144, 32, 50),
        (22, 44, 26, -100),
    )
    canvas.paint(
        blob("38,96 56,62 100,52 144,62 162,96 148,138 100,160 52,138", "#7c5834"), volume=0.8
    )
    for colour in (BEAM, "#a88048", "#788c40", "#c8a460", "#e4c888"):
        straws = []
        for _ in range(60):
            start, reach = rng.uniform(0, 360), rng.uniform(46, 63)
            sag = rng.uniform(0, 28) if start < 140 else 0
            arc = (
                polar(0, 0, reach - sag * 0.3 + rng.normal(0, 2), start + step)
                for step in (0, 20, 40)
            )
            straws.append(
                brush([(100 + dx, 92 + dy * 0.68 + sag) for dx, dy in arc], [0.4, 1.6, 0.4], colour)
            )
        canvas.paint(join(straws), ink=0, volume=0, shadow=0.35)
    canvas.paint(
        oval(100, 92, 44, 30, "#6c4c30"),
        oval(103, 100, 38, 24, "#c4a070").wet(3),
        ink=0.5,
        shadow=0,
    )
    for x, y, turn in ((90, 83, 40), (116, 85, 130), (80, 102, -10), (112, 105, 195)):
        specks = join(
            dot(*at, rng.uniform(0.4, 1.2), INK) for at in scatter(rng, (-15, -10, 4, 10), 11)
        )
        with canvas.placed(x, y, turn=turn):
            canvas.paint(
                blob("-15,0 -9,-10 4,-10 17,0 4,10 -9,10", "#78ccdc"), specks, ink=0.6, volume=0.8
            )
    blossom(canvas, 172, 118, 10)
    blossom(canvas, 34, 60, 9)


@picture("meadow/owl-pellet")
def owl_pellet(canvas: Canvas) -> None:
    """A pellet teased open on the moss: grey felt, ribs, a jaw and a vole's skull."""
    rng = canvas.rng
    moss(canvas, "#d4dc9c", "#9cb870")
    leaves(canvas, OAK, RUSSETS, (4, 150, 56, 40), (200, 30, 56, 160), (40, 6, 46, 120))
    with canvas.placed(98, 84, turn=-18):
        canvas.dab(oval(0, 12, 60, 28, "#384828").faint(0.5).wet(3))
        felt = blob("-58,2 -46,-21 -14,-28 20,-27 48,-19 58,2 44,23 8,28 -20,26 -46,22", "#6c645c")
        area = (-62, -32, 62, 32)
        rim = (polar(0, 0, 1, turn) for turn in range(0, 360, 3))
        wisps = join(leaf(x * 54, y * 26, 7, rng.uniform(0, 360), 1.5, "#6c645c") for x, y in rim)
        clots = join(
            lump(rng, *at, 8, 4, rng.choice(["#3c3430", "#a09484"]))
            for at in scatter(rng, area, 44)
        )
        hairs = join(
            hatch(rng, area, 190, lie, 6, colour, 0.4)
            for lie, colour in ((-30, INK), (25, "#d0c8b8"), (70, INK), (-10, "#d0c8b8"))
        )
        canvas.paint(felt + wisps, clots.faint(0.6).wet(1), hairs.faint(0.5), ink=0.4, volume=0.9)
        for x in (-38, -31, -24, -17):
            canvas.paint(
                brush([(x + 5, -14), (x, -5), (x + 3, 7)], [0.6, 2.4, 0.4], _BONE), ink=0.3
            )
        for bone in ((14, -10, 28, 24), (48, -16, 26, -38), (4, 14, 20, -12)):
            _bone(canvas, *bone)
        # Fur lies over the bones too, or they would look stuck on.
        canvas.dab(hatch(rng, (-44, -18, 40, 18), 110, 50, 7, "#585048", 0.6).faint(0.8))
    _bone(canvas, 52, 140, 32, 30)
    with canvas.placed(92, 156, turn=8):
        canvas.paint(brush("12,1 21,-1 26,-9", [3.4, 3, 0.5], "#e89830"), ink=0.5)
        jaw = blob("-18,-10! -11,-5 -8,-12! -3,-3 8,-3 15,-1! 10,4 -6,6 -19,4! -14,-1", _BONE)
        canvas.paint(jaw, ink=0.6, volume=0.5)
    with canvas.placed(132, 130, 1.25, 10):
        canvas.paint(brush("21,-1 26,5 23,13", [4, 3.4, 0.6], "#e89830"), ink=0.5)
        canvas.paint(join(oval(x, 8, 1.5, 3, "#dcc8a0") for x in (-1, 2, 5, 8)), ink=0.5)
        canvas.paint(
            blob("-23,1 -18,-10 -2,-12 13,-9 27,-4! 23,2! 14,2 9,7! -7,7 -13,10 -20,8", _BONE),
            blob("-7,-4 1,-8 10,-4 7,2 -3,3", "#483830") + oval(20, -3, 3, 1, "#483830"),
            line("-9,-12 -11,-7 -9,-3 -12,1", BARK, 0.4) + dot(-15, 5, 1.6, "#483830"),
            ink=0.7,
            volume=0.6,
        )
        canvas.paint(brush("-10,1 0,4 12,0", [2.4, 1.6, 2.4], _BONE), ink=0.4, shadow=0.3)


def _bone(canvas: Canvas, x: float, y: float, length: float, turn: float) -> None:
    """A thigh bone: a bowed shaft with a ball at one end and a knuckle at the other."""
    shaft = brush("-14,0 0,-1.2 14,0", [4.4, 2, 1.9, 2.2, 4.6], _BONE)
    ends = dot(-14, -2.2, 1.8, _BONE) + oval(14, 0, 1.8, 2.7, _BONE)
    with canvas.placed(x, y, length / 28, turn):
        canvas.paint(shaft + ends, ink=0.45, volume=0.4)
