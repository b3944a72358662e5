"""Tended plots: orchard, lavender and the cottage garden."""

import numpy as np

from tools.art.painting.backdrops import ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import parse, polar
from tools.art.painting.palette import BARK, BEAM, INK, SAPWOOD, TIMBER, WHITE
from tools.art.painting.pen import arch, box, brush, dot, hatch, join, leaf, line, lump, oval, poly
from tools.art.painting.props.figures import butterfly, far_house
from tools.art.painting.props.nature import tufts
from tools.art.painting.props.plants import (
    FRESH,
    GREEN,
    broadleaf,
    daisies,
    foliage,
    roses,
    spikes,
    trunk,
)
from tools.art.painting.props.surfaces import masonry, strokes
from tools.art.painting.props.terrain import land, patches, sky, track, treeline


@picture("meadow/orchard")
def orchard(canvas: Canvas) -> None:
    """Apple trees at picking time, with a ladder and a full basket."""
    rng = canvas.rng
    sky(canvas, "#b4dce0", "#fff0c4", 110, (30, 30, 28))
    treeline(canvas, "-5,116 205,114", 7, "#b0c898")
    land(canvas, "-5,116 205,114", "#d4dc80", near="#80ac50")
    for x, y, height in ((62, 120, 34), (146, 120, 34), (30, 130, 54), (176, 132, 58)):
        broadleaf(canvas, x, y, height, FRESH)
        canvas.dab(
            patches(
                rng,
                (x - height * 0.33, y - height * 0.8, x + height * 0.33, y - height * 0.4),
                16,
                ("#dc4c30",),
                1.7,
                1.7,
            )
        )
    ground_shadow(canvas, 104, 160, 54)
    wood = brush("98,162 101,134 96,108 76,80", [19, 11, 10, 5], BARK) + brush(
        "100,124 116,104 132,84", [9, 5], BARK
    )
    trunk(canvas, wood, area=(70, 80, 136, 164))
    for x, y in ((100, 44), (130, 58), (70, 60), (142, 84), (60, 86), (102, 76)):
        foliage(canvas, x, y, 27, 20, GREEN, 5)
    _apples(canvas, "88,38 112,42 70,52 98,58 134,54 56,72 80,74", 4.4)
    _apples(canvas, "118,70 148,76 48,92 68,96 102,88 134,92 154,96", 4.4)
    rungs = join(
        line(
            [(138 - step * 2.8, 158 - step * 10), (150 - step * 3.3, 157 - step * 10)], SAPWOOD, 1.8
        )
        for step in range(7)
    )
    canvas.paint(rungs + strokes("140,166 119,90; 153,165 128,89", SAPWOOD, 2.4), ink=0.5)
    ground_shadow(canvas, 70, 172, 18)
    _apples(canvas, "66,149 74,149 60,154 69,154 78,154 104,172 116,177 92,180", 4.2)
    canvas.paint(
        poly("53,155 85,155 81,172 57,172", TIMBER),
        masonry(rng, (52, 155, 86, 173), 5, 3),
        box(50, 155, 40, 2.5, SAPWOOD),
        volume=0.6,
    )
    tufts(canvas, (0, 176, 200, 204), 36, 9)
    tufts(canvas, (88, 163, 156, 168), 8, 7)


def _apples(canvas: Canvas, places: str, radius: float) -> None:
    for x, y in parse(places)[0].tolist():
        cheek = dot(x - radius / 3, y - radius / 3, radius / 3, "#fcc070").wet(0.6)
        canvas.paint(dot(x, y, radius, "#dc3828"), cheek, ink=0.4, volume=0.5, shadow=0.4)


@picture("meadow/lavender-field")
def lavender_field(canvas: Canvas) -> None:
    """Purple rows that run to a farmhouse among cypresses."""
    rng = canvas.rng
    sky(canvas, "#b4bce8", "#ffe4bc", 84, (44, 36, 32), (166, 28, 26))
    land(canvas, "-5,72 46,60 110,76 170,66 205,74", "#b8a8d0")
    treeline(canvas, "-5,90 205,90", 5, "#94a880")
    land(canvas, "-5,90 205,90", "#dcc48c", near="#a08460")
    for x, height in ((80, 40), (70, 30), (144, 36)):
        canvas.paint(
            leaf(x, 93, height, -90, 9, "#3c6448"),
            hatch(rng, (x - 5, 50, x + 5, 92), 30, -80, 3, "#8cac68"),
            ink=0.3,
            volume=0.6,
            shadow=0,
        )
    far_house(canvas, 112, 93, 48, "#d07040", "#f8dca4")
    # Bushes are spaced evenly on the ground, so they crowd together towards the horizon.
    for nearness in np.geomspace(0.1, 1.15, 19).tolist():
        y, radius = 85 + 108 * nearness, 19 * nearness
        xs = [
            x for row in range(-22, 23) if -radius < (x := 106 + row * 50 * nearness) < 200 + radius
        ]
        mounds = join(lump(rng, x, y, radius, radius * 0.7, "#8464c4") for x in xs)
        feet = join(
            oval(x + radius * 0.4, y + radius * 0.6, radius, radius * 0.5, "#484078") for x in xs
        )
        canvas.paint(mounds, feet.faint(0.6).wet(radius / 8), ink=0, volume=0, shadow=0.15)
        bloom = (
            hatch(
                rng,
                (x - radius * 0.85, y - radius * 0.6, x + radius * 0.7, y + radius * 0.2),
                round(radius * 2.6),
                -90,
                radius * 0.3,
                colour,
                0.4 + nearness,
            )
            for x in xs
            for colour in ("#6c4cb0", "#c4a8f0", "#a484e0")
        )
        canvas.dab(join(bloom))
    spikes(canvas, (0, 200, 200, 214), 34, 32, ("#5c3ca4", "#9874dc", "#dcc8fc"), 1.5)
    butterfly(canvas, 132, 140, 17, "#fce468")


@picture("meadow/cottage-garden")
def cottage_garden(canvas: Canvas) -> None:
    """A brick path between crowded borders, with a straw beehive and a row of cabbages."""
    rng = canvas.rng
    sky(canvas, "#a4d4e8", "#fff4d8", 90, (150, 24, 28))
    broadleaf(canvas, 172, 104, 78, FRESH)
    treeline(canvas, "-5,98 205,98", 13, "#6c9c60")
    land(canvas, "-5,102 205,102", "#94b860", near="#4c7c44")
    far_house(canvas, 88, 104, 84, "#c8a058")
    track(
        canvas,
        "100,104! 111,104! 114,140 132,206! 72,206! 96,144",
        "#e8b48c",
        masonry(rng, (70, 104, 134, 206), 9, 5),
    )
    for x, y, radius in (
        (60, 106, 20),
        (132, 106, 15),
        (20, 116, 26),
        (180, 120, 26),
        (66, 138, 24),
        (24, 160, 32),
        (180, 160, 28),
    ):
        foliage(canvas, x, y, radius, radius * 0.7)
    spikes(canvas, (10, 132, 62, 146), 8, 66, ("#4864cc", "#7c98ec", "#b4c4f8"), 2.3)
    spikes(canvas, (152, 130, 196, 142), 6, 62, ("#d8508c", "#f494bc", "#fcd0e0"), 2.6)
    roses(
        canvas, "58,98 70,104 80,126 66,128 76,140 56,142 128,100 138,104", 5, "#f8809c", "#b02c50"
    )
    canvas.paint(
        box(123, 146, 32, 4, TIMBER) + strokes("127,150 126,160; 151,150 152,160", TIMBER, 3),
        ink=0.6,
    )
    coils = join(line([(122, y), (139, y + 2), (156, y)], BARK, 0.7) for y in range(118, 146, 4))
    canvas.paint(
        arch(125, 115, 28, 31, "#ecc468"), coils, arch(136, 140, 6, 6, INK), ink=0.7, volume=0.8
    )
    for x, y in ((136, 172), (160, 178), (146, 192), (184, 186), (172, 198)):
        outer = join(dot(*polar(x, y, 6, turn), 5, "#6ca490") for turn in range(0, 360, 60))
        canvas.paint(outer, ink=0.4, volume=0.5)
        canvas.paint(
            dot(x, y - 1, 5.5, "#bcdcac"),
            line([(x - 4, y - 4), (x, y - 1), (x + 1, y + 5)], "#6ca490", 0.6),
            ink=0.35,
            volume=0.6,
        )
    daisies(canvas, (6, 152, 84, 176), 13, 7, "#fca828", BEAM)
    daisies(canvas, (4, 174, 72, 196), 12, 8)
    butterfly(canvas, 104, 150, 15, WHITE)
