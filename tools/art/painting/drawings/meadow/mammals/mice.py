"""The small rodents: two mice and a vole."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.drawings.meadow.mammals.faces import (
    BLACK,
    CREAM,
    PINK,
    bead,
    ear,
    ears,
    muzzle,
    nose,
    whiskers,
)
from tools.art.painting.drawings.meadow.mammals.haunts import (
    berries,
    bough,
    foliage,
    hazelnut,
    litter,
    wood,
)
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import blob, brush, dot, hatch, join, leaf, line, oval
from tools.art.painting.props.fur import Coat, fur, limb, symmetric
from tools.art.painting.props.nature import wheat

_BARE_FOOT = Coat(PINK, PINK, PINK)


@picture("meadow/harvest-mouse")
def harvest_mouse(canvas: Canvas) -> None:
    """Astride two stalks of wheat, with its tail wound round one."""
    backdrop(canvas, Habitat("#74b4e0", "#eef6e8", "#c4d4a4", "#f0dc90", "#e4c870"))
    wheat(canvas, (0, 146, 200, 190), 36)
    for stalk, x, y, turn in (
        ("70,204 74,130 66,60", 66, 66, -8),
        ("118,204 132,130 152,70", 150, 76, 16),
    ):
        canvas.paint(brush(stalk, [4, 3], "#e8c860"), ink=0.6)
        with canvas.placed(x, y, turn=turn):
            for row in range(6, -1, -1):
                canvas.dab(
                    line([(3, -6 * row - 8), (9, -6 * row - 24)], "#b08c3c", 0.4).mirrored(0)
                )
                canvas.paint(
                    leaf(0, -6 * row, 13, -62, 6.5, "#f4d478").mirrored(0), ink=0.5, shadow=0.3
                )
    tail = brush(
        "80,132 62,146 62,160 78,162 80,170 65,174 66,182 78,184", [5, 3.4, 2.6, 1.4], "#c89470"
    )
    canvas.paint(tail, ink=0.6, shadow=0.3)
    canvas.paint(brush("71.9,166 71.3,178", [3.8, 3.8], "#d8b04c"), ink=0.3, shadow=0)
    coat = Coat("#dc923c", "#7a4018", "#ffe4a8", 4)
    limb(canvas, "90,130 80,142 72,141", [8, 5, 5], _BARE_FOOT)
    ear(canvas, "118,72 119,61 128,59 132,70", "#b87430", "#b87430")
    belly = brush("146,98 122,116 96,142", [12, 24, 20], WHITE).wet(1.2)
    back = brush("120,68 90,84 74,118", [8, 16, 10], "#b0642a").wet(4)
    fur(
        canvas,
        "151,88 142,76 128,68 110,70 90,82 76,104 76,128 92,140 114,134 128,116 136,101 147,95",
        coat,
        back,
        belly,
        crown=(152, 89),
        shag=1.3,
    )
    limb(canvas, "104,134 118,141 131,139", [7, 4.5, 5.5], _BARE_FOOT)
    fur(
        canvas,
        "82,114 98,108 111,119 111,134 98,140 84,132",
        coat,
        crown=(110, 80),
        melt="88,112 104,130",
    )
    limb(canvas, "114,98 125,111 139,110", [13, 8, 5.5], coat, dot(140, 110, 7, PINK).wet(1))
    ear(canvas, "112,82 105,74 109,65 119,66 121,77", coat.colour, "#d0907c")
    bead(canvas, 133, 82, 3.9)
    nose(canvas, 151, 88.5, 2.4, "#d88880")
    canvas.dab(line("149,93 142,94", INK, 0.5) + whiskers(146, 90, 30, 22))


@picture("meadow/dormouse")
def dormouse(canvas: Canvas) -> None:
    """Asleep in its nest, curled round its furry tail."""
    rng = canvas.rng
    wood(canvas, Habitat("#b8a4d4", "#f8e4e4", "#8878b0", "#98a890", "#748c68", "#e4d4f0"))
    litter(canvas, (0, 150, 200, 200), 60, ("#a89050", "#8c9c58", "#c0a060"))
    ground_shadow(canvas, 108, 182, 62)
    for degrees in range(-30, 230, 26):
        foliage(
            canvas,
            *polar(108, 122, 50, degrees),
            34,
            degrees + rng.normal(0, 14),
            rng.choice(["#74984c", "#a4b458", "#5c8848"]),
        )
    straws = join(
        line(
            [polar(108, 120, rng.normal(radius, 1.5), start + step) for step in (0, 22, 44)],
            rng.choice(["#e8d49c", "#7c5c34", "#c8a868"]),
            1,
        )
        for radius, start in rng.uniform((50, 0), (66, 360), (150, 2))
    )
    canvas.paint(oval(108, 120, 63, 62, "#a4844c"), dot(108, 119, 52, "#4c3824").wet(2), ink=0.4)
    canvas.dab(straws)
    coat = Coat("#e4a448", "#8a5020", "#fff0c0", 4.5)
    fur(
        canvas,
        "110,72 80,80 63,108 68,142 94,162 128,158 146,130 140,92",
        coat,
        oval(114, 130, 22, 22, CREAM).wet(4),
        crown=(130, 120),
        shag=1.4,
        volume=0.7,
    )
    fur(
        canvas,
        "70,124 86,116 102,126 104,144 90,154 74,146",
        coat,
        crown=(70, 90),
        melt="76,124 96,140",
    )
    limb(canvas, "96,144 106,142 113,136", [8, 6, 7], _BARE_FOOT, toes=3)
    with canvas.placed(122, 100, turn=-22):
        ears(canvas, "12,-14 15,-27 26,-26 27,-15 20,-8", coat.colour, "#d8907c")
        fur(
            canvas,
            symmetric("0,-21 16,-17 25,-3 22,11 10,20 0,24"),
            coat,
            oval(0, 21, 16, 9, CREAM).wet(2),
            crown=(0, 15),
        )
        lid = brush("6,2 11,5.5 17,1.5", [0.8, 2.2, 0.6], BLACK)
        canvas.dab((lid + whiskers(6, 16, 5, 25)).mirrored(0) + muzzle(14, 3.2, "#d8807c"))
    limb(canvas, "102,120 112,127 121,128", [9, 6, 6], coat, dot(122, 128, 7, PINK).wet(1))
    fur(
        canvas,
        "80,150 104,154 128,149 141,134 146,116 155,112 160,128 152,153 130,168 100,169",
        Coat("#d48c38", coat.dark, coat.light, 7),
        crown=(70, 180),
        shag=2.2,
        melt="82,154 102,162",
    )
    hazelnut(canvas, 160, 180, 1.1)
    berries(canvas, (52, 172, 66, 184), 9, "#4c2c54")


@picture("meadow/bank-vole")
def bank_vole(canvas: Canvas) -> None:
    """Blunt-nosed and russet-backed, with a nut that it has opened."""
    wood(canvas, Habitat("#c0d890", "#fcf8d4", "#7ca460", "#a8c470", "#88a850", "#e8f0b0"))
    for x, y, degrees in ((40, 160, -110), (44, 158, -70), (176, 162, -80), (180, 164, -50)):
        foliage(canvas, x, y, 40, degrees, "#6c9c4c")
    canvas.dab(line("204,44 160,46 120,58 96,56", "#6c5038", 1.8))
    for x, y, degrees in (
        (172, 45, 70),
        (150, 48, -130),
        (132, 54, -140),
        (100, 57, 170),
        (116, 58, 130),
    ):
        foliage(canvas, x, y, 24, degrees)
    berries(canvas, (130, 56, 144, 68), 12, "#c03040")
    bough(canvas, "-8,184 100,180 208,186", [38, 40, 36], "#8c7048")
    canvas.paint(
        blob("10,168 60,158 130,157 190,166 160,174 120,171 80,177 40,173", "#7ca440"),
        hatch(canvas.rng, (10, 156, 190, 178), 300, -90, 2, "#d0e080"),
        ink=0.3,
    )
    ground_shadow(canvas, 102, 165, 46)
    canvas.paint(brush("62,150 42,158 22,152", [5, 3.5, 1.8], "#6c5040"), ink=0.6)
    coat = Coat("#a08468", "#402818", "#f4dcb8", 4.5)
    limb(canvas, "134,146 138,159 145,162", [8, 5, 5], _BARE_FOOT)
    back = brush("150,110 116,102 80,108 58,140", [14, 38, 44, 22], "#a8502a").wet(4)
    belly = brush("160,134 126,154 84,166", [10, 20, 14], "#e8e0d0").wet(3)
    fur(
        canvas,
        "163,124 156,109 140,98 120,95 94,94 68,107 55,134 64,158 96,163 126,157 144,141 158,134",
        coat,
        back,
        belly,
        crown=(164, 125),
        shag=1.6,
        volume=0.7,
    )
    limb(canvas, "80,158 90,165 103,166", [8, 5.5, 5.5], _BARE_FOOT)
    limb(
        canvas,
        "116,138 121,156 125,164 132,166",
        [15, 8, 5, 5.5],
        coat,
        oval(130, 166, 10, 5, PINK).wet(1),
    )
    ear(canvas, "121,113 115,103 120,94 130,96 132,107", "#9c5834", "#6c4438")
    bead(canvas, 145, 115, 3.6)
    nose(canvas, 162.5, 124.5, 2.6, "#c88078")
    canvas.dab(line("161,129 157,132 152,132", INK, 0.6) + whiskers(156, 127, 140, 19))
    hazelnut(canvas, 159, 158, 1.3, gnawed=True)
