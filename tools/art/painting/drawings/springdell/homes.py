"""Where Springdell lives: the farm, the tavern and the plain cottage."""

from tools.art.painting.backdrops import (
    HARVEST,
    MEADOW,
    NIGHT,
    backdrop,
    footpath,
    ground_shadow,
    stars,
)
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.palette import BARK, BEAM, GOLD, INK, LAMPLIGHT, TIMBER, WHITE
from tools.art.painting.pen import arch, blob, box, brush, dot, join, line, lump, poly
from tools.art.painting.props.nature import crown, fir, flowers, tree, tufts, wheat
from tools.art.painting.props.surfaces import masonry, planks, straw, strokes, tiles
from tools.art.painting.props.village import barrel, chimney, door, fence, window


@picture("springdell/farm")
def farm(canvas: Canvas) -> None:
    """A red barn with a silo and a haystack."""
    rng = canvas.rng
    backdrop(canvas, HARVEST)
    tree(canvas, 16, 150, 62, "#8c9c34", "#e6e070")
    ground_shadow(canvas, 104, 164, 82)
    footpath(canvas, 94, 164, "#f2dc9c")
    canvas.paint(
        box(146, 82, 32, 78, "#ddd2bc"), masonry(rng, (146, 82, 178, 160), 10, 7), volume=0.9
    )
    canvas.paint(blob("143,84! 149,69 162,63 175,69 181,84! 162,86", "#6f8290"), volume=0.9)
    canvas.paint(
        poly("38,164 38,100 56,64 94,44 132,64 150,100 150,164", "#cc3424"),
        planks(rng, (38, 44, 150, 164), 7),
        volume=0.3,
    )
    eaves = "33,105 54,63! 94,42! 134,63! 155,105"
    canvas.paint(line(eaves, WHITE, 5), shadow=1)
    canvas.paint(line("29,104 51,60! 94,37! 137,60! 159,104", "#54403c", 5), shadow=0.3)
    braces = strokes(
        "66,114 122,114! 122,163! 66,163! 66,114; 94,114 94,163;"
        " 66,114 94,163! 122,114; 66,163 94,114! 122,163",
        WHITE,
        3.8,
    )
    canvas.paint(
        box(64, 112, 60, 53, "#9c241c"), planks(rng, (64, 112, 124, 165)), braces, volume=0
    )
    canvas.paint(
        arch(81, 68, 26, 31, WHITE),
        arch(84, 71, 20, 25, "#43261e"),
        lump(rng, 94, 95, 10, 6, GOLD),
        volume=0,
    )
    canvas.paint(
        blob("2,174! 6,152 15,137 26,132 38,139 46,154 50,174! 26,178", "#f2bf3c"),
        straw(rng, (0, 126, 52, 178), 90),
        volume=0.8,
    )
    fence(canvas, 136, 204, 178)
    wheat(canvas, (0, 186, 64, 202), 30)
    wheat(canvas, (134, 188, 202, 202), 28)
    with canvas.placed(66, 182):
        _hen(canvas)


def _hen(canvas: Canvas) -> None:
    canvas.dab(strokes("-2,-6 -2,0! 1,0; 3,-6 3,0! 6,0", "#b86a20", 1))
    comb = dot(6, -25, 2, "#d8281e") + dot(9, -25, 2, "#d8281e") + dot(11, -18, 1.6, "#d8281e")
    canvas.paint(comb + poly("11,-23 15,-21 11,-19", GOLD), ink=0.4, shadow=0)
    canvas.paint(
        blob("-13,-21! -7,-17 -1,-15 3,-19 7,-24 11,-22 11,-14 8,-7 0,-4 -9,-8", WHITE),
        line("-6,-12 -1,-8 4,-11", TIMBER, 0.8),
        dot(8.5, -21, 0.8, INK),
        ink=0.8,
        volume=0.4,
        shadow=0.2,
    )


@picture("springdell/tavern")
def tavern(canvas: Canvas) -> None:
    """A half-timbered inn at night, with a foaming tankard for its sign."""
    rng, plaster = canvas.rng, "#ecd09c"
    backdrop(canvas, NIGHT)
    stars(canvas, 130, 90)
    fir(canvas, 186, 164, 44, "#1c3c4c", "#4a7890")
    footpath(canvas, 68, 166, "#8c8088")
    chimney(canvas, 88, 42, 13, 32, "#8a5a50")
    canvas.paint(box(22, 120, 92, 46, "#9c8a84"), masonry(rng, (22, 120, 114, 166)))
    framing = strokes(
        "17,121 119,121; 20,88 116,88; 18,86 18,121; 118,86 118,121;"
        " 68,48 68,121; 68,86 50,68; 68,86 86,68; 19,120 32,89; 117,120 104,89",
        BEAM,
        3.2,
    )
    canvas.paint(poly("16,123 16,88 68,44 120,88 120,123", plaster), framing, shadow=1)
    canvas.paint(
        blob("68,35! 96,62 130,86! 124,95! 94,72 68,49! 42,72 12,95! 6,86! 40,62", "#9c3c30"),
        tiles(rng, (4, 34, 132, 96), 6, 5),
        shadow=1,
    )
    for x, y, width in ((38, 94, 23), (75, 94, 23), (28, 133, 20), (88, 133, 20)):
        window(canvas, x, y, width, 21)
    canvas.paint(
        arch(55, 129, 26, 37, BEAM),
        arch(58, 132, 20, 35, LAMPLIGHT),
        poly("58,136 65,140 65,166 58,168", BARK),
        volume=0,
    )
    canvas.light("#ffa030", 1.8 * canvas.halo(68, 172, 46, 18) + 0.7 * canvas.halo(68, 130, 50, 36))
    canvas.light("#ffb040", 0.9 * canvas.halo(154, 112, 34, 36))
    canvas.paint(
        strokes("112,73 184,73 188,69 184,66; 140,73 140,92; 164,73 164,92", "#c99a48", 2.4),
        ink=0.6,
        shadow=0,
    )
    with canvas.placed(152, 116):
        _tankard(canvas)
    barrel(canvas, 128, 174, 26)
    barrel(canvas, 12, 176, 26)
    tufts(canvas, (112, 184, 200, 202), 10, 12, ("#2c5058", "#3f6a64"))


def _tankard(canvas: Canvas) -> None:
    canvas.paint(line("18,-13 32,-11 34,4 29,15 18,17", "#f6e2b0", 6.5), volume=0.5)
    canvas.paint(
        blob("-20,-22! 20,-22! 22,26! 0,29 -22,26!", "#f9b020"),
        strokes("-12,-10 -13,18; 0,-10 0,20; 12,-10 13,18", "#ffe488", 4),
        line("-23,25 0,28 23,25", "#f6e2b0", 6),
        ink=1.2,
        volume=0.6,
    )
    froth = (
        (-17, -22, 8),
        (-7, -28, 9),
        (6, -28, 9),
        (17, -22, 8),
        (-2, -19, 8),
        (8, -19, 6),
        (-14, -11, 4),
    )
    canvas.paint(join(dot(x, y, radius, WHITE) for x, y, radius in froth), volume=0.4)


@picture("springdell/hamlet")
def hamlet(canvas: Canvas) -> None:
    """A thatched cottage, for any building that has no picture of its own."""
    rng, thatch, wall = canvas.rng, "#d6a84e", "#faf0d8"
    backdrop(canvas, MEADOW)
    tree(canvas, 172, 150, 100)
    ground_shadow(canvas, 100, 163, 80)
    footpath(canvas, 100, 163)
    chimney(canvas, 118, 40, 15, 28, "#b5603e")
    framing = strokes(
        "35,110 35,162; 165,110 165,162; 82,110 82,162; 118,110 118,162; 34,152 166,152", BEAM, 2.6
    )
    canvas.paint(box(34, 106, 132, 57, wall), framing, box(34, 154, 132, 10, "#a89c8a"))
    ridge = poly(
        "40,50 160,50 158,68 146,74 135,68 123,74 112,68 100,74 88,68 77,74 65,68 54,74 42,68",
        "#6a4820",
    )
    canvas.paint(
        blob("52,57! 100,59 148,57! 165,84 179,118! 140,120 100,114 60,120 21,118! 35,84", thatch),
        straw(rng, (20, 52, 180, 120), 88),
        ridge.faint(0.45),
        volume=0.6,
        shadow=1,
    )
    canvas.paint(blob("86,106! 89,91 100,84 111,91 114,106!", wall))
    window(canvas, 93, 92, 14, 12)
    canvas.paint(brush("82,107 87,90 100,82 113,90 118,107", [3, 7, 3], thatch), shadow=0.9)
    for x in (48, 132):
        window(canvas, x, 128, 20, 17)
    door(canvas, 90, 129, 20, 34, "#3f7f90")
    for x, colour in ((36, "#f6e6a0"), (162, "#f3a0b4")):
        crown(canvas, x, 162, 22, 12)
        flowers(canvas, (x - 16, 153, x + 16, 166), 10, colour)
    fence(canvas, 4, 74, 186)
    fence(canvas, 132, 200, 186)
    tufts(canvas, (0, 188, 72, 202), 9, 11)
    tufts(canvas, (134, 188, 200, 202), 9, 11)
