"""Flowers of the woodland floor."""

from tools.art.painting.backdrops import Habitat
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along
from tools.art.painting.palette import LIME
from tools.art.painting.pen import blob, brush, dot, hatch, join, leaf, line, oval
from tools.art.painting.props.botany import STEM, fern, foliage, spiral, stem, strap
from tools.art.painting.props.settings import litter, wood


@picture("meadow/bluebell")
def bluebell(canvas: Canvas) -> None:
    wood(canvas, Habitat("#c4e09c", "#fbfad8", "#8cc050", "#bcb8e4", "#a4a4dc"), "#7c8478")
    for colour in ("#7474cc", "#d0ccf4", "#7cac68"):
        canvas.dab(hatch(canvas.rng, (0, 132, 200, 204), 170, -85, 4, colour, 1.3).faint(0.6))
    for spine in (
        "76,204 56,164 26,156",
        "82,204 112,168 160,172",
        "78,204 90,166 92,128",
        "84,204 130,186 176,198",
        "74,204 58,186 30,190",
    ):
        strap(canvas, spine, 8, "#4c8c44")
    # The native bluebell nods, and hangs all its bells on one side of the stem.
    stem(canvas, "78,204 68,130 76,70 102,40 134,38 154,54", 4.4, "#6c8c64")
    for x, y, size, turn in (
        (153, 53, 0.72, -22),
        (134, 39, 0.98, -8),
        (70, 108, 1.15, -42),
        (113, 37, 1.05, -2),
        (75, 74, 1.2, -38),
        (91, 48, 1.05, -16),
    ):
        with canvas.placed(x, y, size, turn):
            _bell(canvas)


def _bell(canvas: Canvas) -> None:
    """A narrow tube, hung from the origin, whose tips roll right back."""
    canvas.dab(line("0,0 1,5 0,11", "#54549c", 1.4) + leaf(0, 0, 10, -60, 1.6, "#6c60b4"))
    canvas.paint(
        oval(0, 39, 9, 4, "#2c2c80"), join(dot(x, 41, 1, "#fbf0c0") for x in (-3, 0, 3)), ink=0.5
    )
    curls = brush("5,30 9,38 14,38 14,33", [5, 4, 1.5], "#8088e4").mirrored(0)
    canvas.paint(
        blob("0,9 6,13 7.5,24 9,37! 4,36 0,40! -4,36 -9,37! -7.5,24 -6,13", "#5a5cd0") + curls,
        leaf(-3, 12, 26, 93, 3.4, "#b0b8f8").wet(0.7),
        line("1,11 3,24 4,36", "#34308c", 0.7) + line("-2,11 -5,24 -5,36", "#34308c", 0.4),
        ink=0.65,
        volume=0.5,
        shadow=0.35,
    )


@picture("meadow/foxglove")
def foxglove(canvas: Canvas) -> None:
    wood(canvas, Habitat("#94c0b0", "#f4f4d0", "#4c8c70", "#a4c48c", "#7ca464"), "#54705c")
    fern(canvas, "30,204 26,160 8,124", 20)
    fern(canvas, "172,204 176,160 194,128", 20)
    for spine in (
        "110,200 78,172 44,170",
        "112,200 146,172 182,172",
        "110,204 80,194 50,204",
        "112,204 142,194 170,206",
    ):
        foliage(canvas, spine, 24, "#54884c", teeth=14, cut=0.12)
    stem(canvas, "111,204 108,110 112,46 122,12", 5.5)
    # The spike opens from the bottom, so it tapers to green buds.
    for step, (x, y) in enumerate(along("111,52 115,30 122,12", 9)):
        bud = leaf(
            x,
            y,
            15 - step,
            90 + (-1) ** step * (45 + step * 7),
            7 - step * 0.45,
            "#e8b8cc" if step < 4 else "#b8cc88",
        )
        canvas.paint(bud, dot(x, y, 3.5, STEM), ink=0.5, volume=0.4, shadow=0.3)
    for y, size in ((122, 1.12), (94, 0.96), (70, 0.78), (52, 0.56)):
        for dx, dy, turn in ((-3, -4, 38), (4, -7, -44), (1, 2, -6)):
            with canvas.placed(109 + dx, y + dy, size, turn + canvas.rng.normal(0, 5)):
                _glove(canvas)


def _glove(canvas: Canvas) -> None:
    """One flower, hung from the origin, with a spotted lip for bees to land on."""
    tube = blob("0,0 5,4 9,16 11,30 12,37 0,45 -12,37 -11,30 -9,16 -5,4", "#d858a8")
    spots = join(dot(*at, 0.85, "#701848") for at in spiral(0, 38.5, 7, 4, 11))
    canvas.paint(
        tube,
        leaf(-2, 3, 28, 97, 5, "#f8b4dc").wet(1.2),
        oval(0, 36, 10, 7, "#8c2468"),
        oval(0, 39, 8.6, 5.4, "#fde4ee").wet(0.5),
        spots,
        ink=0.65,
        volume=0.4,
    )
    canvas.paint(join(leaf(0, -1, 9, turn, 4, STEM) for turn in (45, 90, 135)), ink=0.4, shadow=0.2)


@picture("meadow/ladys-slipper")
def ladys_slipper(canvas: Canvas) -> None:
    wood(canvas, Habitat("#d8e4b4", "#fcf4e0", "#b4c46c", "#accca0", "#8cac78"), "#708c88")
    litter(canvas, (0, 165, 200, 200), 18)
    stem(canvas, "104,204 96,140 98,90 112,74", 4.5)
    for spine in ("102,200 70,170 40,128", "104,204 142,180 178,140"):
        foliage(canvas, spine, 34, "#62a04c", pleated=True)
    foliage(canvas, "100,96 86,66 66,42", 20, "#74ac54", pleated=True)
    maroon, sheen = "#70243a", "#b8605c"
    streaks = join(
        line([(114, 78), (114 + dx, 52), (121, 20)], sheen, 0.6) for dx in (-7, -2, 4, 10)
    )
    hood = blob("110,80! 101,60 106,40 122,20! 124,38 130,58 119,80!", maroon)
    canvas.paint(hood, streaks, dot(114, 80, 7, LIME).wet(2), ink=0.7, volume=0.4)
    canvas.paint(leaf(112, 110, 56, 94, 15, maroon), ink=0.7)
    # The side petals twist like ribbons: they narrow wherever they turn edge on.
    for spine in ("112,82 88,84 68,100 54,126", "116,82 140,80 160,94 172,120"):
        twists = join(leaf(x - 4, y - 5, 13, 55, 3, sheen) for x, y in along(spine, 6)[1:])
        petal = brush(spine, [8, 14, 11, 4, 11, 4, 8, 3, 0], maroon)
        canvas.paint(petal, twists.wet(0.4), dot(114, 82, 8, LIME).wet(2), ink=0.7, volume=0.4)
    veins = join(
        line([(115 + dx * 0.4, 100), (117 + dx, 124), (118 + dx * 0.4, 148)], "#c89818", 0.6)
        for dx in (-19, -10, 0, 10, 19)
    )
    canvas.paint(
        blob("108,84 122,84 132,100 142,122 137,141 118,149 99,141 93,122 100,100", "#fad62c"),
        veins.faint(0.6),
        oval(105, 124, 5, 11, "#fff8c0").wet(2),
        blob("115,90 126,98 128,109 116,115 104,109 105,98", "#fde880"),
        blob("115,93 123,99 125,108 116,112 107,108 108,99", "#946014"),
        join(dot(*at, 0.7, maroon) for at in spiral(116, 105, 7, 6, 10)),
        volume=0.65,
    )
    freckles = join(dot(*at, 0.55, "#b83830") for at in spiral(115, 90, 4, 6, 9))
    canvas.paint(blob("115,78 121,84 120,93 115,99! 110,93 109,84", "#fcf4c8"), freckles, ink=0.6)
