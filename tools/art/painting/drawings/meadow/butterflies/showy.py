"""The large, boldly patterned butterflies."""

from tools.art.painting.backdrops import Habitat
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.butterflies.anatomy import (
    BLACK,
    Wing,
    body,
    eyespot,
    spots,
    spread,
)
from tools.art.painting.drawings.meadow.butterflies.perches import knapweed, oak_leaf, spike
from tools.art.painting.palette import LEAF, WHITE
from tools.art.painting.pen import (
    blob,
    box,
    brush,
    dot,
    join,
    leaf,
    line,
    lump,
    oval,
    poly,
    scatter,
)
from tools.art.painting.props.botany import foliage, moved, spiral, stem
from tools.art.painting.props.settings import sky, verge


@picture("meadow/peacock")
def peacock(canvas: Canvas) -> None:
    verge(canvas, Habitat("#a8d4dc", "#fbf4d0", "#a4c48c", "#cce0a0", "#80ac60"), "#c8a0e0")
    foliage(canvas, "50,186 30,160 24,128", 15)
    foliage(canvas, "50,186 84,186 116,198", 15)
    stem(canvas, "30,204 50,186 70,172", 4)
    spike(canvas, "60,178 118,148 186,156", 19, ("#7c50b0", "#a078d0", "#c4a4e8"))
    fore = Wing(
        "2,-7! 16,-27 38,-41", "63,-46 69,-39! 65,-30 67,-22! 60,-13 58,2!", "30,3 2,2!", "#c43424"
    )
    hind = Wing(
        "2,0! 30,0", "54,3! 56,16 52,27! 46,33 44,45! 35,43 27,50! 18,49 10,51!", "5,28", "#b03024"
    )
    root, edge = oval(0, 10, 17, 32, "#4c3428").wet(3), "#5c4840"
    with canvas.placed(108, 98, 0.98, -14):
        spread(
            canvas,
            hind.parts(
                root,
                hind.border(edge, 10).wet(0.7),
                dot(35, 20, 17, "#48302c").wet(1.5),
                eyespot(36, 20, (13, "#e4d4b4"), (9.5, BLACK)),
                spots("33,16 40,19 35,25", 2.7, "#5c90ec").wet(0.4),
            ),
            fore.parts(
                root,
                fore.border(edge, 9).wet(0.7),
                line("4,-10 16,-27 34,-39", "#c4a870", 5)
                + blob("20,-31 30,-38 38,-20 31,-16", BLACK),
                eyespot(49, -29, (13.5, BLACK), (11.5, "#f8dc7c")),
                oval(56, -29, 7, 10, "#84a0ec").wet(0.7),
                eyespot(49, -29, (7, "#8c2020"), (4.4, BLACK)),
                spots("56,-33 56,-26 53,-13 51,-7", 1.2, WHITE),
            ),
        )
        body(canvas, "#543828")


@picture("meadow/swallowtail")
def swallowtail(canvas: Canvas) -> None:
    verge(canvas, Habitat("#5ca4d4", "#d8ecec", "#88b8a8", "#a8d0b0", "#5c9870"), WHITE)
    for x, y in ((60, 166), (160, 172)):
        _umbel(canvas, x, y)
    cream = "#fae888"
    fore = Wing("2,-7! 18,-30 44,-46", "72,-50 69,-34 61,-16 55,2!", "2,2!", cream, BLACK)
    hind = Wing(
        "2,0! 28,0",
        "47,3! 50,16! 47,22 48,30! 42,35 42,43! 36,47 42,72! 37,70 29,51! 22,51 19,57! 14,52 8,53!",
        "5,28",
        cream,
        BLACK,
    )
    band = "47,4 43,26 32,42 12,50"
    with canvas.placed(103, 92, 0.93, 3):
        spread(
            canvas,
            hind.parts(
                line("2,0 6,26 9,46", BLACK, 7).wet(1),
                line(band, BLACK, 17) + line("33,48 40,72", BLACK, 6),
                spots("41,12 39,22 34,31 27,38 20,42", 3.1, "#5c88e0").wet(0.5),
                spots("48,12 46,25 41,37 32,46 21,51", 2.6, cream),
                eyespot(12, 47, (5.4, BLACK), (4.2, "#e0502c")),
            ),
            fore.parts(
                poly("0,-10 17,-31 25,-15 21,4 0,4", "#4c4834").wet(0.8),
                fore.border(BLACK, 23) + line(fore.leading + " 70,-50", BLACK, 3),
                brush("26,-37 32,-22", [8, 6], BLACK)
                + brush("39,-44 43,-29", [7, 5], BLACK)
                + dot(52, -42, 3, BLACK),
                join(line([(24, y * 0.35 - 4), (62, y)], BLACK, 0.9) for y in (-34, -25, -16, -7)),
                fore.beads(oval(0, 0, 2.1, 2.5, cream), 8, 0.06),
            ),
        )
        body(canvas, cream, box(-2.6, -20, 5.2, 60, BLACK))


def _umbel(canvas: Canvas, x: float, y: float) -> None:
    """Milk-parsley, the caterpillar's food in the fens."""
    stem(canvas, [(x + 2, 204), (x, y + 22)], 2.6)
    for u, v in spiral(x, y, 26, 8, 13):
        canvas.dab(line([(x, y + 22), (u, v)], LEAF, 0.7))
        canvas.paint(
            join(dot(*at, 1.5, WHITE) for at in spiral(u, v, 5.5, 3.4, 12)), ink=0.2, shadow=0.3
        )


@picture("meadow/purple-emperor")
def purple_emperor(canvas: Canvas) -> None:
    sky(canvas, Habitat("#c8e0a0", "#fcf8cc", "#a4c48c", "#cce0a0", "#80ac60"))
    for x, y in scatter(canvas.rng, (0, 0, 200, 200), 46):
        canvas.dab(lump(canvas.rng, x, y, 13, 9, "#94bc6c").faint(0.25).wet(1.2))
    for x, y, turn in ((-4, -2, 105), (-4, -2, 150), (204, -2, 205), (204, -2, 250)):
        oak_leaf(canvas, x, y, 0.85, turn, "#a8c878")
    stem(canvas, "-4,200 60,184 112,166", 7, "#74502f")
    for x, y, turn, colour in (
        (60, 184, -35, LEAF),
        (108, 168, 118, LEAF),
        (108, 168, 68, "#74a448"),
        (80, 178, 150, "#74a448"),
        (108, 168, 5, LEAF),
    ):
        oak_leaf(canvas, x, y, 1.15, turn, colour)
    dusk = "#382c40"
    fore = Wing("2,-7! 16,-29 40,-44", "65,-47 66,-35 57,-20 57,-8 55,3!", "2,2!", dusk, BLACK)
    hind = Wing(
        "2,0! 30,0", "52,3! 54,17 50,27! 45,37 38,42! 30,50 22,52! 14,58!", "6,32", dusk, BLACK
    )
    sheen = oval(24, 0, 27, 40, "#6438d0").wet(4), oval(22, -6, 12, 22, "#8c7cf8").wet(4)
    with canvas.placed(100, 102, 0.97, 18):
        spread(
            canvas,
            hind.parts(
                *sheen,
                poly("24,0 33,0 31,13 35,17 28,20 20,36 14,38 23,16", WHITE),
                hind.border("#a08c84", 1.6, 0.08),
                eyespot(29, 37, (4.8, "#ec8c34"), (2.8, BLACK))
                + leaf(13, 57, 8, -60, 3, "#ec8c34"),
            ),
            fore.parts(
                *sheen,
                spots("36,-33 39,-28 41,-23 28,-13 29,-7 28,-1", 3, WHITE),
                spots("55,-38 56,-33 48,-12", 2, WHITE),
                fore.border("#a08c84", 1.4, 0.07),
            ),
            far=0.86,
        )
        body(canvas, dusk, girth=1.15)


@picture("meadow/marbled-white")
def marbled_white(canvas: Canvas) -> None:
    verge(canvas, Habitat("#ecc880", "#fcecc0", "#ccb468", "#dcd088", "#a4a454"), "#d888c0")
    knapweed(canvas, 164, 172, 0.7)
    knapweed(canvas, 108, 156, 1.3)
    ivory = "#fcf8e4"
    fore = Wing("2,-7! 16,-26 38,-38", "60,-39 67,-28 64,-12 57,3!", "2,2!", ivory, BLACK)
    hind = Wing("2,0! 30,0", "52,3! 55,18 48,35 33,46 12,45!", "5,26", ivory, BLACK)
    root, chequer = (
        oval(0, 4, 14, 22, "#5c5454").wet(2),
        blob("-2.6,0 0,-2.6 2.4,-2.4! 2.4,2.4! 0,2.6", ivory),
    )
    with canvas.placed(110, 88, 0.98, -28):
        spread(
            canvas,
            hind.parts(
                root,
                hind.border(BLACK, 23),
                blob("14,0! 29,0! 27,10 30,15! 21,19 17,10", BLACK),
                hind.beads(chequer, 7, 0.07),
                hind.beads(eyespot(0, 0, (1.7, "#9c9cb4"), (0.8, BLACK)), 4, 0.18),
            ),
            fore.parts(
                root,
                fore.border(BLACK, 17),
                poly(
                    "23,-33 34,-39 37,-27 46,-21 58,-22 56,-15 43,-14 37,-18 28,-15 29,-24", BLACK
                ),
                poly("44,-42 64,-42 62,-22 49,-27", BLACK) + spots("52,-34 56,-28", 2.6, ivory),
                poly("8,3 14,-8 24,-13 30,-17 30,-7 39,-4 48,-8 56,-8 56,4", BLACK)
                + oval(24, -3, 5, 3, ivory),
                fore.beads(moved(chequer, stretch=(0.8, 0.8)), 6, 0.05),
            ),
        )
        body(canvas, "#484044")
