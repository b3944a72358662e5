"""The whites, yellows and blues."""

from tools.art.painting.backdrops import Habitat
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along
from tools.art.painting.drawings.meadow.butterflies.anatomy import (
    BLACK,
    Wing,
    body,
    eyespot,
    perched,
    spread,
)
from tools.art.painting.drawings.meadow.butterflies.extras import roosting_blue
from tools.art.painting.palette import WHITE
from tools.art.painting.pen import brush, dot, join, leaf, lump, oval, poly
from tools.art.painting.props.botany import blossom, foliage, spiral, stem, strap
from tools.art.painting.props.settings import verge


@picture("meadow/brimstone")
def brimstone(canvas: Canvas) -> None:
    verge(canvas, Habitat("#8c9cd4", "#e0e0f0", "#90b0a8", "#a8c8a0", "#5c9068"), "#f8f0b0")
    foliage(canvas, "128,204 96,184 62,186", 20)
    foliage(canvas, "132,204 158,186 190,186", 20)
    for x, y, radius in ((166, 164, 14), (104, 172, 13), (136, 160, 19)):
        stem(canvas, [(130, 204), (x, y)], 2.4)
        blossom(canvas, x, y, radius, 5, "#d870b0", "#fce8f0")
    # It always settles with its wings shut, hooked and veined like a leaf.
    fore = Wing(
        "3,-3! 14,-28 16,-56 10,-74",
        "2,-90! -5,-80 -20,-74 -40,-58",
        "-28,-20",
        "#f8e448",
        "#8c9428",
    )
    hind = Wing(
        "2,0! 0,-26",
        "-14,-50 -36,-58 -54,-48 -61,-36 -73,-27! -61,-19 -54,-4 -34,5",
        "-12,4",
        "#e8e868",
        "#74882c",
    )
    with canvas.placed(130, 132, 1.12, 8):
        perched(canvas, "#dce0a4", brush("14,-3 22,-15 32,-20", [0.8, 0.9, 2.2], "#a85058"))
        for wing, x, y in ((fore, -2, -54), (hind, -28, -26)):
            glow = dot(0, 0, 26, "#c4d868").wet(6)
            rust = eyespot(x, y, (3, "#b86c38"), (1.5, "#e8a868")) + wing.beads(
                dot(0, 0, 0.9, "#a85c38"), 7, 0.02
            )
            canvas.paint(*wing.parts(glow, rust), ink=0.8, volume=0.25, shadow=0.4)


@picture("meadow/common-blue")
def common_blue(canvas: Canvas) -> None:
    verge(canvas, Habitat("#f4c4a0", "#fdf2cc", "#c4c480", "#d8dc94", "#8cac58"), "#f8cc30")
    stem(canvas, "88,204 94,150 110,90", 2.4)
    stem(canvas, "126,204 124,170 132,120", 2.2, "#a4a454")
    for x, y in along("131,128 134,112 140,98", 7):
        canvas.paint(leaf(x, y, 9, -110, 3, "#c4a860") + leaf(x, y, 9, -40, 3, "#c4a860"), ink=0.3)
    strap(canvas, "88,204 72,164 44,144", 5)
    with canvas.placed(134, 168, 0.54, 92):
        roosting_blue(canvas)
    blue, vein = "#6488ec", "#30409c"
    fore = Wing("2,-7! 16,-24 38,-35", "60,-37 65,-27 62,-11 54,3!", "2,2!", blue, vein)
    hind = Wing("2,0! 28,0", "47,3! 51,17 44,33 29,42 11,40!", "5,24", blue, vein)
    sheen = oval(46, -4, 14, 36, "#8478e4").wet(5), dot(4, 2, 19, "#a8d4f8").wet(5)
    with canvas.placed(102, 86, 1.04, 16):
        pairs = (
            wing.parts(*sheen, wing.border(BLACK, 8), wing.border(WHITE, 5.6))
            for wing in (hind, fore)
        )
        spread(canvas, *pairs, far=0.88)
        body(canvas, "#6074b0", girth=0.9)


@picture("meadow/orange-tip")
def orange_tip(canvas: Canvas) -> None:
    verge(canvas, Habitat("#68b8ac", "#c8e8cc", "#74b494", "#90c898", "#4c9468"), "#f0dcf4")
    # Cuckooflower: four lilac petals, veined a little darker.
    for x, y, radius in (
        (78, 160, 13),
        (152, 166, 13),
        (136, 142, 14),
        (102, 146, 14),
        (118, 168, 16),
    ):
        stem(canvas, [(116, 204), ((x + 116) / 2, 184), (x, y)], 2)
        blossom(canvas, x, y, radius, 4, "#f0d8f4", "#c898d4")
    fore = Wing("2,-7! 14,-28 36,-43", "56,-46 65,-36 63,-18 53,1!", "2,2!", "#fffcf2")
    hind = Wing("2,0! 28,-2", "46,0! 52,15 46,33 30,43 12,40!", "5,24", "#fffcf2")
    root = oval(0, 2, 10, 17, "#747c78").wet(2.5)
    # The green marbling is on the underside, and only shows through.
    marbling = join(lump(canvas.rng, *at, 3, 2, "#8ca060") for at in spiral(30, 22, 22, 20, 26))
    with canvas.placed(108, 92, 1.02, -8):
        spread(
            canvas,
            hind.parts(marbling.faint(0.4).wet(0.5), root, hind.beads(dot(0, 0, 1.2, BLACK), 6, 0)),
            fore.parts(
                root,
                poly("26,-44 72,-54 70,4 42,2 33,-16", "#f8841c").wet(0.6),
                brush("42,-47 61,-42 65,-18", [2, 13, 2], "#483c38").wet(0.5),
                oval(32, -26, 1.8, 2.6, BLACK),
                fore.beads(dot(0, 0, 1.3, WHITE), 7, 0),
            ),
            far=0.92,
        )
        body(canvas, "#5c6060", girth=0.85)
