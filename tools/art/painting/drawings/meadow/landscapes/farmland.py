"""Worked country: a lane, crops and pasture."""

import numpy as np

from tools.art.painting.backdrops import ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import spline
from tools.art.painting.palette import BARK, BEAM, DEEP_SHADE, WHITE
from tools.art.painting.pen import Shape, blob, brush, hatch, join, leaf, line, poly
from tools.art.painting.props.figures import birds, butterfly, far_house, sheep
from tools.art.painting.props.nature import flowers, tufts, wheat
from tools.art.painting.props.plants import (
    DARK_GREEN,
    FRESH,
    GREEN,
    broadleaf,
    daisies,
    foliage,
    poppies,
    spikes,
    trunk,
)
from tools.art.painting.props.surfaces import straw, strokes
from tools.art.painting.props.terrain import land, patches, sky, track, treeline


@picture("meadow/country-lane")
def country_lane(canvas: Canvas) -> None:
    """A rutted lane that winds between banks, under an arch of trees."""
    rng = canvas.rng
    sky(canvas, "#8cc4e0", "#fdf4cc", 100, (112, 58, 28))
    land(canvas, "-5,92 60,84 130,92 205,82", "#a2bec4")
    land(canvas, "-5,104 90,98 205,100", "#d6d884", near="#8cb058")
    treeline(canvas, "50,102 100,100 160,102", 4, "#7ca474")
    far_house(canvas, 118, 105, 22)
    dapples = patches(rng, (30, 140, 170, 190), 34, ("#6c6490",), 13, 2).faint(0.24)
    verge = brush("96,118 112,136 102,166 96,206", [0, 3, 8, 15], "#9cb460")
    track(
        canvas,
        "108,105! 88,114 100,134 74,164 36,206! 160,206! 138,166 128,134 100,116 113,105!",
        "#f2dcaa",
        verge,
        dapples,
    )
    for bank in (
        "-8,104! 50,112 80,128 66,152 20,196 -8,206!",
        "208,104! 160,112 138,128 146,160 178,206! 208,206!",
    ):
        canvas.paint(
            blob(bank, "#7ca64c"),
            hatch(rng, (0, 104, 200, 204), 600, -80, 5, "#d0e080").faint(0.5),
            ink=0,
            volume=0.7,
        )
    for x, y, radius in (
        (70, 116, 11),
        (146, 116, 11),
        (52, 119, 16),
        (166, 122, 17),
        (14, 128, 24),
        (194, 134, 22),
    ):
        foliage(canvas, x, y, radius, radius * 0.75)
    trunk(
        canvas,
        brush("34,152 38,104 46,62 74,26", [20, 11, 9, 4], BARK)
        + brush("38,98 22,66 14,30", [8, 4], BARK)
        + brush("172,150 168,100 156,62 130,28", [17, 10, 8, 3], BARK)
        + brush("168,92 184,64 190,36", [7, 3], BARK),
    )
    for x, y, tones in (
        (100, 10, FRESH),
        (140, 22, FRESH),
        (62, 24, FRESH),
        (184, 20, GREEN),
        (16, 20, GREEN),
        (172, 54, FRESH),
        (30, 56, GREEN),
    ):
        foliage(canvas, x, y, 33, 22, tones, 5)
    for area in ((0, 152, 48, 186), (156, 152, 200, 198)):
        tufts(canvas, area, 22, 12)
        flowers(canvas, area, 26, WHITE)
    spikes(canvas, (150, 165, 178, 185), 5, 32, ("#c8589c", "#e890c0"), 1.6)


@picture("meadow/wheat-field")
def wheat_field(canvas: Canvas) -> None:
    """Tall ears and poppies against a sea of gold."""
    rng = canvas.rng
    sky(canvas, "#4c9cd8", "#e4f2ec", 100, (48, 46, 42), (160, 62, 34), (130, 18, 24))
    treeline(canvas, "-5,97 70,94 205,99", 5, "#6c9c8c")
    broadleaf(canvas, 58, 99, 38)
    tramlines = join(
        brush(course, [0.4, 4], "#b8802c")
        for course in ("84,97 60,130 10,170", "88,97 72,134 34,184")
    )
    ears = hatch(rng, (0, 108, 200, 200), 900, -78, 5, "#fff0b0", 0.9)
    land(
        canvas,
        "-5,99 90,96 205,102",
        "#f6d670",
        tramlines.faint(0.5),
        ears.faint(0.6),
        near="#cc9230",
    )
    wheat(canvas, (0, 150, 200, 196), 80)
    for x, y, turn in ((94, 100, -10), (148, 98, 15), (120, 86, 3), (174, 122, 20), (26, 160, -8)):
        with canvas.placed(x, y, 1, turn):
            _ear(canvas)
    for left in (30, 66, 102, 138):
        poppies(canvas, (left, 140, left + 30, 188), 2, 9)
    birds(canvas, "66,24 78,18", 9)


def _ear(canvas: Canvas) -> None:
    """A close ear of bearded wheat, with its base at the origin."""
    stalk = brush("0,0 1,40 -3,124", [1.8, 2.4], "#e8c060")
    canvas.paint(stalk + brush("1,44 12,28 24,32", [1, 3.4, 0], "#e8c060"), ink=0.35, shadow=0.3)
    for y in np.arange(-35, 1, 5).tolist():
        canvas.dab(line([(4, y - 6), (10, y - 24)], "#a87828", 0.4).mirrored(0))
        grains = leaf(0, y, 11, -58, 5, "#f4c650").mirrored(0)
        canvas.paint(grains, leaf(0, y, 9, -90, 4, "#fde8a0"), ink=0.5, volume=0.4, shadow=0.2)


@picture("meadow/rolling-hills")
def rolling_hills(canvas: Canvas) -> None:
    """Folds of chalk downland, hedged into a patchwork."""
    sky(canvas, "#84bce4", "#f8f6dc", 78, (56, 30, 34), (156, 40, 26))
    land(canvas, "-5,72 40,60 100,74 160,64 205,72", "#a4bcd4")
    _down(
        canvas,
        "-5,96 60,86 128,62 170,68 205,84",
        "#c4dcac",
        "#6c9c94",
        poly("118,56 150,56 190,104 130,110", "#ece4a4"),
    )
    broadleaf(canvas, 124, 64, 15, DARK_GREEN)
    broadleaf(canvas, 135, 63, 18, DARK_GREEN)
    treeline(canvas, "153,66 166,84 184,102", 1.8, "#6c9c78")
    rape = blob("40,70! 76,80! 62,108 34,136! -4,130! 26,102", "#f2d854")
    _down(canvas, "-5,84 36,76 90,94 140,116 205,128", "#a4cc68", "#387458", rape)
    treeline(canvas, "39,78 26,102 -2,127", 2.4, "#4c8050")
    treeline(canvas, "73,88 61,110 34,136", 2.4, "#4c8050")
    chalk = brush("158,96 132,112 146,126 104,148 100,170", [1, 4, 9], "#fcf4dc")
    _down(canvas, "-5,156 60,134 120,104 166,96 205,104", "#dce888", "#448850", chalk)
    treeline(canvas, "180,99 184,120 208,146", 3, "#487c48")
    broadleaf(canvas, 106, 122, 32)
    land(canvas, "-5,138 46,134 110,150 160,170 205,178", "#cce070", near="#74a848")
    for x, y, length in (
        (56, 152, 15),
        (112, 168, 21),
        (80, 166, 19),
        (160, 138, 9),
        (150, 146, 9),
    ):
        sheep(canvas, x, y, length, grazing=length < 20)
    tufts(canvas, (0, 184, 200, 204), 26, 9)
    flowers(canvas, (0, 178, 200, 200), 30, "#fce45c", 1.8)


def _down(canvas: Canvas, skyline: str, crest: str, hollow: str, field: Shape) -> None:
    """A hill that darkens below its crest, so that the next one stands out against it."""
    fold = line(spline(skyline, closed=False) + np.array([0, 52]), hollow, 62).wet(9)
    grass = hatch(canvas.rng, (0, 60, 200, 180), 500, -85, 2.4, DEEP_SHADE, 0.4).faint(0.12)
    land(canvas, skyline, crest, fold, field, grass)


@picture("meadow/hay-meadow")
def hay_meadow(canvas: Canvas) -> None:
    """Haycocks on the mown slope, and the flowers that are still to be cut."""
    rng = canvas.rng
    sky(canvas, "#9cd4dc", "#fff6c8", 90, (40, 34, 30), (160, 26, 28))
    land(canvas, "-5,68 50,76 130,60 205,70", "#aac6c0")
    treeline(canvas, "-5,88 90,92 205,84", 8, "#7cac78")
    swathes = join(
        brush([(x, 88), (x - 26, 112), (x - 80, 146)], [1, 7], "#f4e49c")
        for x in range(20, 290, 24)
    )
    land(canvas, "-5,90 100,93 205,86", "#c8d678", swathes, near="#94b858")
    for x, y, size in ((168, 104, 0.4), (58, 110, 0.55), (116, 128, 1.1)):
        with canvas.placed(x, y, size):
            ground_shadow(canvas, 4, 0, 34)
            canvas.paint(brush("0,-50 1,-68", [2.6, 2], BARK), ink=0.4, shadow=0)
            canvas.paint(
                blob("-26,0! -26,-20 -15,-44 0,-56 16,-43 26,-20 27,0! 0,3", "#e2b854"),
                straw(rng, (-28, -60, 28, 4), 90),
                straw(rng, (-28, -60, 28, 4), 75),
                ink=0.5,
                volume=0.8,
                shadow=0,
            )
    with canvas.placed(140, 88, turn=-20):
        rake = strokes(
            "0,48 0,0; -8,0 8,0; -7,0 -7,-5; -2.4,0 -2.4,-5; 2.4,0 2.4,-5; 7,0 7,-5", BEAM, 1.3
        )
        canvas.dab(rake)
    land(canvas, "-5,132 70,140 205,136", "#80ac50", near="#487c44")
    tufts(canvas, (0, 138, 200, 206), 150, 17)
    for colour in ("#fcdc3c", "#e880b0", WHITE):
        flowers(canvas, (0, 130, 200, 195), 46, colour, 2.2)
    daisies(canvas, (10, 140, 190, 188), 14, 7, "#c058b4", "#743080")
    daisies(canvas, (20, 146, 180, 186), 12, 10)
    butterfly(canvas, 72, 66, 18, "#f49430")
