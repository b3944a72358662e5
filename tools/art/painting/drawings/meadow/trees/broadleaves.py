"""Broad-leaved trees."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.trees.canopy import furrows, limbs, masses
from tools.art.painting.palette import BARK, INK, WHITE
from tools.art.painting.pen import blob, brush, dot, hatch, join, leaf, line, oval, scatter
from tools.art.painting.props.foliage import (
    OAK,
    OVAL,
    Blade,
    along,
    berry,
    calyx,
    leaves,
    spots,
    twig,
)
from tools.art.painting.props.fruit import acorn
from tools.art.painting.props.grounds import MARRAM, dunes, fallen, litter
from tools.art.painting.props.nature import flowers, tufts

_BIRCH_LEAF = Blade((0, 15, 14, 9, 4, 0), teeth=11, depth=0.2)


@picture("meadow/oak")
def oak(canvas: Canvas) -> None:
    """A squat old oak with crooked limbs, and acorns on their long stalk."""
    backdrop(canvas, Habitat("#9ccbe0", "#fdf0c8", "#a9c0a4", "#c9c47c", "#b9a05c"))
    litter(canvas, 152)
    ground_shadow(canvas, 100, 166, 50)
    masses(
        canvas, "70,62 130,60 100,48 48,92 152,90 100,78", 26, 18, ("#2c5234", "#3c683a", "#55853f")
    )
    wood = brush("98,168 99,146 100,108", [44, 25, 22, 26], BARK) + limbs(
        BARK,
        ("96,124 76,112 62,112 40,96", 14),
        ("104,122 124,108 138,109 162,92", 14),
        ("96,116 86,94 74,86 68,62", 13),
        ("104,116 112,92 108,78 122,54", 14),
    )
    canvas.paint(wood, furrows(canvas), oval(97, 134, 3, 5.5, INK), volume=0.7)
    greens = ("#3c6c38", "#659840", "#b0cc60")
    masses(canvas, "100,36 68,46 132,46 46,68 156,68 92,62 128,72 32,94 170,94", 22, 14, greens)
    fallen(canvas, (5, 170, 195, 198), 16, 20, [OAK])
    twig(canvas, "204,150 168,142 142,140", 4, 2)
    leaves(canvas, OAK, ["#86b048"], (166, 142, 40, -75), (168, 143, 42, 62), (148, 140, 38, -125))
    twig(canvas, "150,141 138,146 130,154", 1.8, 1.4)
    twig(canvas, "146,142 151,150 152,158", 1.6, 1.4)
    acorn(canvas, 129, 157, 0.3, 24, "#c4b848")
    acorn(canvas, 152, 160, 0.3, -6, "#c89040")


@picture("meadow/beech")
def beech(canvas: Canvas) -> None:
    """A smooth grey bole under layers of copper leaves."""
    backdrop(canvas, Habitat("#c4dce0", "#fff0c4", "#e4c898", "#dcb070", "#c08848"))
    for x in (12, 36, 58, 146, 172, 192):
        canvas.dab(brush([(x, 156), (x + 2, 80), (x - 2, -4)], [8, 5, 3], "#a8a4a4").faint(0.4))
    litter(canvas, 148)
    masses(canvas, "76,44 128,42 54,76 150,74 102,64", 27, 17, ("#8c3c1c", "#a84c20", "#c86828"))
    grey = "#a8aaa8"
    wood = blob(
        "72,174! 90,160 94,130 93,92! 113,92! 112,130 117,160 136,174! 114,170 104,176 94,170", grey
    )
    wood += limbs(
        grey, ("98,108 84,78 62,50", 11), ("108,106 122,76 140,48", 11), ("103,100 102,30", 11)
    )
    wrinkles = hatch(canvas.rng, (88, 80, 112, 168), 34, 0, 6, INK).faint(0.2)
    canvas.paint(wood, oval(88, 170, 14, 12, "#7ca04c").wet(3), wrinkles, volume=0.8)
    coppers = ("#b85420", "#e08830", "#f8c458")
    masses(
        canvas, "102,20 72,32 132,32 100,44 52,54 150,54 38,78 166,78 56,98 146,96", 25, 10, coppers
    )
    fallen(canvas, (5, 168, 195, 198), 18, 17, [OVAL])
    twig(canvas, "204,122 176,134! 160,134! 142,146", 3, 1.4)
    leaves(
        canvas,
        OVAL,
        ["#eca438", "#f0b848"],
        (178, 133, 34, 85),
        (162, 134, 30, -125),
        (160, 135, 36, 95),
        (144, 145, 36, 145),
    )


@picture("meadow/crab-apple")
def crab_apple(canvas: Canvas) -> None:
    """A small leaning tree hung with fruit, in long grass."""
    backdrop(canvas, Habitat("#f0c0c4", "#fff4d8", "#b8c8b0", "#b8d47c", "#8cbc58"))
    ground_shadow(canvas, 92, 168, 46)
    masses(canvas, "84,66 124,66 64,94 140,94 104,88", 24, 18, ("#3c6c3c", "#4c8044", "#659840"))
    bark = "#7c6450"
    wood = brush("82,170 88,146 84,128 96,106", [22, 13, 12, 12], bark)
    wood += limbs(
        bark, ("86,130 70,112 56,94", 8), ("92,114 120,106 142,88", 8), ("95,110 102,70", 9)
    )
    canvas.paint(wood, furrows(canvas), volume=0.7)
    greens = ("#548c44", "#80b050", "#c4dc78")
    masses(canvas, "102,44 72,56 132,54 50,82 154,80 88,78 122,80", 21, 14, greens)
    blush = dot(6, 2, 9, "#dc4830").wet(1)
    for x, y in spots(
        "94,44 114,40 70,56 82,64 132,52 142,62 108,62 50,80 62,92 86,86 120,84 152,84 "
        "36,92 102,92 52,176 64,182 104,178"
    ):
        berry(canvas, x, y, 4.2, "#f4cc48", blush)
    tufts(canvas, (0, 168, 200, 204), 34, 15)
    flowers(canvas, (4, 160, 120, 198), 14, WHITE)
    twig(canvas, "204,112 172,118 142,128", 4.5, 2.4)
    leaves(canvas, OVAL, ["#58944c"], (172, 118, 30, 50), (150, 125, 28, 185), (166, 120, 26, -70))
    for x, y in ((160, 156), (130, 158)):
        twig(canvas, [(146, 127), (x * 0.7 + 44, 136), (x, y - 10)], 1.4, 1.4)
        berry(canvas, x, y, 15, "#e8d450", blush.wet(3), calyx(0, 7.5, 2.2), long=0.94)


@picture("meadow/silver-birch")
def silver_birch(canvas: Canvas) -> None:
    """Two white stems with black scars, and twigs that hang like a veil."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#64a8dc", "#c8e4ec", "#a890bc", "#b89cb8", "#e0c890"))
    dunes(canvas, 146)
    ground_shadow(canvas, 102, 176, 36)
    masses(canvas, "78,42 124,38 100,24 62,72 142,68", 18, 18, ("#6c9c48", "#88b050", "#b0cc60"))
    for path, width in (("112,174 118,126 128,76 128,24", 13), ("92,178 88,126 92,76 86,14", 18)):
        scars = join(
            leaf(
                x + rng.uniform(-10, 2),
                y,
                rng.uniform(5, 11),
                rng.normal(0, 8),
                rng.uniform(0.8, 3.4),
                "#34302c",
            )
            for x, y, _ in along(path, 28)
        )
        foot = hatch(rng, (80, 160, 122, 178), 70, 90, 7, "#34302c", 1.2)
        canvas.paint(
            brush(path, [width, width * 0.75, width * 0.55, 2], WHITE),
            scars,
            foot,
            ink=0.7,
            volume=0.4,
        )
    for bough in (
        "90,92 66,66 42,72",
        "90,60 72,34 52,38",
        "128,80 148,54 168,62",
        "128,50 140,26 158,30",
        "88,40 102,18 118,22",
    ):
        canvas.dab(brush(bough, [2.6, 0.6], "#54403c"))
        for x, y, _ in along(bough, 7)[2:]:
            drop = rng.uniform(22, 46)
            sprays = join(
                leaf(*at, 5, rng.normal(90, 35), 3.4, rng.choice(["#d8e070", "#a8c850", "#78a848"]))
                for at in scatter(rng, (x - 4, y - 5, x + 4, y + drop), 20)
            )
            canvas.dab(line([(x, y), (x + 1, y + drop)], "#54403c", 0.4) + sprays)
    masses(canvas, "86,18 126,26", 13, 9, ("#88b050", "#a8c850", "#d8e070"))
    tufts(canvas, (80, 177, 122, 181), 7, 9, MARRAM)
    twig(canvas, "204,104 168,114 146,134", 2.4, 1.2, "#54403c")
    leaves(canvas, _BIRCH_LEAF, ["#98c048"], (172, 113, 26, 70), (147, 133, 30, 105))
    canvas.paint(
        brush("159,121 164,140 163,164", [1, 5, 6, 4], "#c8a040"),
        hatch(rng, (156, 126, 166, 164), 40, 0, 2, BARK),
        ink=0.5,
    )
