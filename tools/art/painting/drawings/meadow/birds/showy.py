"""The boldly dressed birds of warm banks and tall woods."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.birds.anatomy import (
    BLACK,
    HORN,
    bill,
    body,
    eye,
    leg,
    streaks,
)
from tools.art.painting.drawings.meadow.birds.feathers import (
    Vane,
    Wing,
    fan,
    folded_wing,
    spread_wing,
    tipped,
)
from tools.art.painting.drawings.meadow.birds.settings import aloft, bough, leaves, specks, wood
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import blob, box, brush, hatch, join, leaf, line, lump, oval, scatter
from tools.art.painting.props.nature import flowers, tufts
from tools.art.painting.props.surfaces import strokes


@picture("meadow/hoopoe")
def hoopoe(canvas: Canvas) -> None:
    """Just landed on a sandy track, crest fanned."""
    backdrop(canvas, Habitat("#64bcc4", "#f0f8e4", "#94b8a4", "#ccd090", "#ecd8a8"))
    specks(canvas, (0, 162, 200, 200), 70, 1.7, ["#c0a070", WHITE])
    tufts(canvas, (156, 170, 200, 196), 5, 20, ["#94a45c", "#b8b468"])
    ground_shadow(canvas, 102, 179, 38)

    cinnamon = "#eca064"
    crest = Vane("#f09840", ((0.7, 0.82, WHITE), (0.82, 1.1, BLACK)))
    fan(canvas, "112,76 124,68", "80,72 86,44 112,28 140,38", 11, 9, crest)
    fan(canvas, "68,144 64,136", "22,164 16,151", 3, 10, Vane(BLACK, ((0.45, 0.62, WHITE),)))
    leg(canvas, "96,152 93,165! 98,178", "#74707c", 2.8, perched=False)
    leg(canvas, "110,150 110,164! 118,176", "#74707c", 2.8, perched=False)
    body(
        canvas,
        "120,62 131,66 137,77 131,90 135,112 129,138 108,156 82,155 54,146! 70,126 94,110 105,96"
        " 105,74",
        cinnamon,
        oval(88, 156, 32, 12, WHITE).wet(4),
        oval(126, 112, 9, 18, "#eca894").wet(4),
        lie=115,
    )
    zebra = Vane(BLACK, ((0.48, 0.6, WHITE), (0.76, 0.88, WHITE)))
    coverts = Vane(BLACK, ((0.62, 0.86, "#fcecd0"),))
    wing = Wing(Vane(BLACK, ((0.78, 0.85, WHITE),)), zebra, coverts, "#d4945c")
    folded_wing(canvas, (116, 114), (42, 150), 38, wing)
    bill(canvas, (135, 78), (172, 97), 4.6, HORN, droop=3.5)
    eye(canvas, 124, 75, 2.8)


def _bee(canvas: Canvas, x: float, y: float) -> None:
    with canvas.placed(x, y, turn=70):
        canvas.paint(
            leaf(-1, 0, 10, -70, 5, WHITE) + leaf(-1, 0, 9, -110, 4, WHITE), ink=0.4, shadow=0
        )
        stripes = join(box(at, -4, 1.8, 8, BLACK) for at in (-6, -2, 2))
        canvas.paint(oval(0, 0, 6, 3.6, "#f8c428"), stripes, ink=0.6, shadow=0)


@picture("meadow/bee-eater")
def bee_eater(canvas: Canvas) -> None:
    """Wings high, closing on a bee beside its sandy bank."""
    aloft(canvas, Habitat("#f8d090", "#fef6e0", "#c4bc94", "#e8cc88", "#dcb070"))
    burrows = join(oval(x, y, 3.6, 3, "#5c3c24") for x, y in ((160, 178), (178, 170), (188, 186)))
    strata = strokes("130,186 204,178; 120,196 204,194", "#b8844c", 1.4).faint(0.5)
    canvas.paint(
        blob("116,206! 140,176 156,160 206,152! 206,206!", "#e4b470"), strata, burrows, ink=0.4
    )
    tufts(canvas, (154, 155, 200, 160), 8, 9)
    flowers(canvas, (4, 184, 110, 200), 22, "#e04830", 3)

    teal, chestnut = "#24a8b0", "#b4542a"
    wing = Wing(
        tipped("#2c9c9c", BLACK, 0.1), tipped("#cc7434", BLACK, 0.16), Vane(chestnut), "#6ca850"
    )
    spread_wing(canvas, "112,104 120,84 118,66", "92,98 92,70", "94,62 104,40 122,16", wing)
    canvas.paint(brush("70,134 46,156 22,180", [6, 4, 0.6], "#1c6c68"), ink=0.4, shadow=0)
    fan(canvas, "76,130 72,126", "56,166 44,158 34,146", 6, 7, Vane("#349c80"))
    body(
        canvas,
        "128,80 139,84 145,94 137,106 124,123 102,135 80,138 62,142! 74,122 94,107 110,97 117,85",
        teal,
        oval(104, 130, 20, 6, "#70d4cc").wet(3),
        blob("140,74 136,92 116,102 96,114 92,90", chestnut).wet(0.8),
        oval(86, 114, 16, 8, "#e8c048").wet(2),
        blob("148,94! 120,98! 122,108 132,116!", "#fcd824"),
        line("119,99 122,109 131,116", BLACK, 1.8),
        oval(141, 87, 5, 3.5, "#e8f8ec").wet(0.8),
        brush("146,94 132,93 117,98", [4, 7, 4], BLACK),
        lie=145,
    )
    spread_wing(
        canvas, "108,108 100,88 86,72", "82,124 66,112 58,96", "55,90 44,62 34,32", wing, 9, 9
    )
    bill(canvas, (143, 93), (166, 95), 5, BLACK, gape=13, droop=1.2)
    eye(canvas, 133, 92.5, 2.7, "#d02820", BLACK)
    _bee(canvas, 167, 108)


@picture("meadow/black-woodpecker")
def black_woodpecker(canvas: Canvas) -> None:
    """Propped on its tail against a beech, chiselling a nest hole."""
    rng = canvas.rng
    wood(canvas, Habitat("#bcd8b4", "#fbfadc", "#74a48c", "#a4c484", "#84ac6c"))
    canvas.paint(
        blob("152,-8! 149,60 140,120 126,208! 210,208! 204,-8!", "#b0a898"),
        hatch(rng, (126, 0, 200, 200), 130, 4, 8, INK).faint(0.22),
        join(lump(rng, *at, 7, 9, "#a8bc80") for at in scatter(rng, (140, 0, 200, 200), 12)).faint(
            0.6
        ),
        oval(163, 66, 14, 21, "#f0d098"),
        oval(164, 67, 9.5, 16, "#38241c"),
        volume=0.6,
    )
    canvas.dab(streaks(rng, (132, 66, 148, 96), 7, 60, 5, "#dca858"))

    soot, gloss = "#26242c", "#484c60"
    fan(canvas, "114,140 102,144", "133,178 128,190", 4, 8, Vane(soot, fringe=gloss))
    leg(canvas, "120,118 132,118! 142,106", "#7c8090", 3.2)
    leg(canvas, "118,132 128,136! 139,127", "#7c8090", 3.2)
    body(
        canvas,
        "102,35 115,39 123,50 116,61 111,70 123,86 129,110 125,136 119,158! 98,146 82,120 80,94"
        " 91,72 89,56 83,45! 92,39",
        soot,
        blob("78,46! 92,51 104,44 121,46! 114,28 92,30", "#e42824"),
        line("98,66 88,92", gloss, 6).wet(3),
        lie=88,
    )
    edged = Vane(soot, fringe=gloss)
    folded_wing(canvas, (100, 82), (106, 164), 35, Wing(edged, edged, edged, "#302f3a"))
    bill(canvas, (121, 52), (149, 56), 8, "#ece4c8", box(22, -4, 8, 8, "#747c8c"))
    eye(canvas, 109, 50, 3.2, "#f8f4d8", soot)


@picture("meadow/golden-oriole")
def golden_oriole(canvas: Canvas) -> None:
    """Leaning down to the nest that it has slung in a fork."""
    wood(
        canvas,
        Habitat("#68b0a4", "#e4f4e4", "#388878", "#78bc80", "#78bc80", "#c8ecd0"),
        trunks=False,
    )
    bough(canvas, "84,144 130,146 170,136 206,134", [6, 4, 3])
    weave = join(
        hatch(canvas.rng, (112, 144, 176, 188), 60, turn, 13, colour)
        for turn, colour in ((20, "#84643c"), (160, WHITE))
    )
    canvas.paint(
        blob("120,148! 146,143 172,140! 169,168 148,185 126,174", "#ccb080"),
        weave,
        oval(146, 147, 22, 6, "#5c442c"),
        volume=0.7,
    )
    for x, y in ((145, 146), (136, 149), (154, 150)):
        freckles = streaks(canvas.rng, (x - 5, y - 4, x + 5, y + 3), 7, 0, 1.2, HORN)
        canvas.paint(oval(x, y, 6, 4.2, "#fcecdc"), freckles, ink=0.5, volume=0.5)
    bough(canvas, "-6,146 44,140 86,144 134,157 206,150", [10, 8, 5, 3])
    bough(canvas, "206,24 178,16 150,4 136,-6", [5, 3])
    for x, y in ((24, 144), (62, 143), (186, 152), (180, 17), (150, 4)):
        leaves(canvas, x, y, (55, 115), 27, "#4c9048")

    gold = "#fcd014"
    fan(canvas, "62,80 68,72", "20,50 32,36", 4, 9, tipped(BLACK, gold, 0.18))
    leg(canvas, "88,112 80,126! 86,141", "#6c7c94", 2.6)
    leg(canvas, "102,116 96,130! 102,145", "#6c7c94", 2.6)
    body(
        canvas,
        "136,76 148,83 152,98 143,108 130,113 112,122 88,118 68,100 52,68! 78,66 102,70 120,77",
        gold,
        oval(106, 116, 26, 8, "#f4ac14").wet(4),
        brush("137,91 144,95 153,100", [4, 5.5, 6], BLACK),
        lie=200,
    )
    quill = tipped(BLACK, "#f8ecb0", 0.05)
    folded_wing(
        canvas, (120, 96), (40, 80), 30, Wing(quill, quill, Vane(BLACK, fringe="#44444c"), BLACK)
    )
    canvas.dab(leaf(96, 101, 13, 195, 4.5, gold))
    bill(canvas, (150, 100), (168, 113), 7, "#d8605c")
    eye(canvas, 139, 91, 3.1, "#c02420", BLACK)
