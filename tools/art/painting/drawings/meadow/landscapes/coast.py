"""Where the land meets the sea."""

import numpy as np

from tools.art.painting.backdrops import ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import parse, spline
from tools.art.painting.palette import BEAM, DEEP_SHADE, WHITE
from tools.art.painting.pen import blob, box, brush, hatch, join, line, lump, oval, poly
from tools.art.painting.props.figures import birds
from tools.art.painting.props.nature import flowers, stone, tufts
from tools.art.painting.props.surfaces import shade, strokes
from tools.art.painting.props.terrain import (
    crag,
    land,
    patches,
    reflected,
    ripples,
    sky,
    sun,
    water,
)


@picture("meadow/sunset-shore")
def sunset_shore(canvas: Canvas) -> None:
    """The sun going down behind a sail, and its path across the surf."""
    rng = canvas.rng
    sky(canvas, "#8c6cb4", "#fc9c5c", 84, tint="#fcb8a8")
    sun(canvas, 104, 94, 19, "#ffd868")
    streaks = (
        ("-10,50 36,46 84,52", "#d87090"),
        ("112,36 160,32 210,38", "#c86c9c"),
        ("126,68 170,66 210,70", "#ec7878"),
        ("30,76 66,75 102,79", "#f48c6c"),
        ("20,22 66,20 110,24", "#f8b0a0"),
    )
    for course, colour in streaks:
        canvas.dab(brush(course, [0, 5, 7, 3, 0], colour).faint(0.75).wet(0.6))
    canvas.paint(blob("-5,84! 20,86 38,96 62,106! -5,106!", "#74507c"), ink=0, shadow=0)
    glitter = oval(104, 126, 17, 44, "#ffd060").faint(0.8).wet(4)
    water(
        canvas,
        "-5,105 205,105",
        "#e8887c",
        "#54589c",
        glitter,
        ripples(rng, (88, 106, 120, 158), 46, "#fff4b8"),
    )
    tide = "-5,146 30,152 62,150 100,161 136,160 170,172 205,170"
    land(
        canvas,
        tide,
        "#e4a484",
        oval(104, 172, 16, 14, "#ffe098").wet(4),
        box(-20, 190, 240, 30, "#a8706c").wet(6),
    )
    canvas.dab(
        brush(tide, [2, 5, 2, 6, 3, 5, 2], "#fff0e0")
        + brush("60,136 110,145 150,144 205,154", [0, 2.4, 1, 3], "#fce0d8")
    )
    canvas.dab(
        join(
            lump(rng, x, y + rng.normal(0, 1.2), 2.4, 1.1, WHITE)
            for x, y in spline(tide, closed=False).tolist()
        )
    )
    boat = (
        poly("131,116 156,116 152,121 135,121", "#44304c")
        + blob("144,84! 150,100 155,114! 144,114!", "#643c5c")
        + poly("142,88 142,114 131,114", "#7c4460")
    )
    canvas.dab(reflected(boat, 121, 0.5))
    canvas.dab(boat)
    for x, y, radius in ((26, 166, 21), (54, 174, 12), (8, 182, 16), (150, 188, 6)):
        stone(canvas, x, y, radius, radius * 0.6, "#644c68")
    birds(canvas, "70,58 84,50 128,54", 12, "#50345c")


@picture("meadow/sand-dunes")
def sand_dunes(canvas: Canvas) -> None:
    """A sandy gap between crests of marram, with a glimpse of the sea."""
    rng = canvas.rng
    lee = "#d0a884"
    sky(canvas, "#78b8e4", "#f4f6e8", 88, (100, 38, 36), (184, 22, 20))
    water(
        canvas,
        "-5,84 205,84",
        "#3c94bc",
        "#7ce0d0",
        strokes("60,102 100,104 150,101; 70,110 110,111 150,109", WHITE, 1.5),
    )
    land(canvas, "-5,114 205,112", "#f0d8a8")
    land(
        canvas,
        "90,146 126,116 158,82 182,76 205,86",
        "#f8e0a4",
        blob("162,78! 160,100 140,122 150,150! 210,150! 210,70!", lee).faint(0.6),
    )
    for x, y in ((160, 84), (178, 80), (196, 86), (182, 102)):
        _marram(canvas, x, y, 0.45)
    land(
        canvas,
        "-5,88 34,82 62,102 88,132 130,156",
        "#fce8b4",
        blob("36,82! 52,108 44,130 70,160! 140,160! 94,128 66,98", lee).faint(0.55),
    )
    for x, y in ((6, 89), (28, 85), (46, 93), (60, 106), (20, 112)):
        _marram(canvas, x, y, 0.5)
    # A sand fence, sinking into the dune that it has caught.
    palings = join(
        brush(
            [(x, 138 - step * 3), (x + rng.normal(0, 1), 112 - step * 1.6)], [2.6, 2.2], "#a08468"
        )
        for step, x in enumerate(range(122, 176, 6))
    )
    canvas.paint(
        palings + strokes("121,118 172,104; 121,130 172,111", BEAM, 0.5), ink=0.35, shadow=0.4
    )
    wind_marks = join(
        line([(x, y + 3 * np.sin(x / 11 + y / 9) - x / 14) for x in range(-10, 215, 9)], lee, 0.8)
        for y in range(152, 220, 7)
    )
    prints = join(
        oval(92 + step * 2.2 + step % 2 * 6, 196 - step * 7.5, 2.4 - step * 0.13, 1.6, "#b08868")
        for step in range(8)
    )
    land(
        canvas,
        "-5,156 50,142 110,138 160,142 205,128",
        "#fae4ac",
        box(-20, 184, 240, 40, "#ecc484").wet(8),
        wind_marks.faint(0.5),
        prints,
    )
    for x, y in ((38, 178), (164, 182)):
        _marram(canvas, x, y, 1.1)
    birds(canvas, "104,62 120,68", 13)


def _marram(canvas: Canvas, x: float, y: float, size: float) -> None:
    """A tussock of wiry grass that leans away from the sea wind."""
    rng, greens = canvas.rng, ("#7c9860", "#a8b470", "#5c7c54", "#d0c884")
    blades = (
        brush(
            [(fan / 2, rng.normal(0, 1.2)), (fan * 0.7, -tall * 0.65), (fan * 1.3 + 9, -tall)],
            [1.7, 1.3, 0],
            rng.choice(greens),
        )
        for fan, tall in rng.uniform((-24, 14), (24, 54), (80, 2)).tolist()
    )
    with canvas.placed(x, y, size):
        ground_shadow(canvas, 5, 0, 22)
        canvas.dab(join(blades))


@picture("meadow/sea-cliffs")
def sea_cliffs(canvas: Canvas) -> None:
    """A sheer headland with a sea arch, a stack and a ledge of guillemots."""
    rng = canvas.rng
    sky(canvas, "#80b4d8", "#f0f4ec", 100, (160, 44, 34))
    canvas.paint(blob("80,80! 140,84 164,88! 168,102! 80,102!", "#acbcc8"), ink=0, shadow=0)
    water(canvas, "-5,100 205,100", "#64b0c8", "#1c6490")
    crag(
        canvas,
        "40,58! 100,62 134,72! 140,100! 146,138! 130,140! 126,112 116,102 106,114 104,140! 40,144!",
        "#e8dcc4",
        brush("40,58 100,62 136,73", [12, 10, 7], "#8cb45c"),
    )
    crag(canvas, "156,148! 158,118! 162,98! 169,102! 172,124! 177,148!", "#e0d4bc")
    for area in ((80, 139, 108, 144), (126, 138, 150, 143), (152, 146, 182, 151)):
        canvas.dab(patches(rng, area, 26, (WHITE, "#d4ecf0"), 4, 1.6))
    shelves = ("14,99 40,105 62,105 86,109", "-4,140 30,134 60,138 90,137", "-4,74 24,72 52,77")
    ledges = join(
        brush(spline(shelf, closed=False) + np.array([0, 4]), [0, 8, 5, 7], DEEP_SHADE).faint(0.4)
        + brush(shelf, [0, 3, 1.6, 3.4, 2], "#f0e8d4")
        for shelf in shelves
    )
    ledges += join(hatch(rng, (40, y, 86, y + 3), 16, 90, 9, WHITE, 1) for y in (107, 138)).faint(
        0.6
    )
    crag(
        canvas,
        "-8,34! 40,36 76,48! 80,78! 86,106! 82,116! 90,138! 88,152! 98,178! -8,196!",
        "#d0b48c",
        shade("60,50 66,110 60,190 104,190 90,50", 0.2),
        ledges,
        brush("-8,36 40,38 80,50", [24, 18, 9], "#74a44c"),
        box(-20, 176, 130, 30, "#4c4c48").faint(0.6).wet(3),
    )
    tufts(canvas, (0, 36, 66, 48), 16, 6)
    flowers(canvas, (0, 34, 66, 48), 20, "#f494b8", 1.8)
    for x, y in parse("42,105 56,105 63,105 78,107 48,136 55,137 71,138 81,137")[0].tolist():
        with canvas.placed(x, y):
            guillemot = blob(
                "-3.5,0! -2.6,-6 -1,-11 1.5,-11.5 4.5,-10.5! 1.8,-9 3,-4 2,0!", "#382c2c"
            )
            canvas.paint(guillemot, oval(2, -3.4, 2.2, 4.4, WHITE), ink=0.2, shadow=0.3)
    canvas.dab(
        join(
            patches(rng, (x - 8, y - 4, x + 8, y + 5), 14, (WHITE, "#d4ecf0"), 5, 2.2)
            for x, y in ((6, 194), (26, 191), (46, 187), (66, 184), (86, 181), (102, 176))
        )
    )
    birds(canvas, "110,44 150,62 128,30", 15)
    birds(canvas, "130,164 164,176", 20, WHITE)
