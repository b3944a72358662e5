"""Birds that wade, run along the shore or fish."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow, hill
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along
from tools.art.painting.drawings.meadow.birds.anatomy import (
    BLACK,
    HORN,
    barring,
    bill,
    body,
    eye,
    leg,
    streaks,
)
from tools.art.painting.drawings.meadow.birds.feathers import Vane, Wing, fan, folded_wing, tipped
from tools.art.painting.drawings.meadow.birds.settings import (
    aloft,
    bough,
    reeds,
    sky,
    specks,
    water,
    wood,
)
from tools.art.painting.palette import INK, LEAF, WHITE
from tools.art.painting.pen import blob, box, brush, dot, hatch, join, leaf, line, oval, poly
from tools.art.painting.props.nature import flowers, stone, tufts
from tools.art.painting.props.surfaces import tiles


@picture("meadow/lapwing")
def lapwing(canvas: Canvas) -> None:
    """In a flooded pasture, one foot raised to tremble the ground."""
    backdrop(canvas, Habitat("#b8b4dc", "#fdf0dc", "#a4b0c8", "#b4cc90", "#9cbc74"))
    water(canvas, 160, "#e0e4ec", "#a4bcd8")
    bank = blob("-8,184! 40,178 96,173 146,177 166,186 150,194 176,208! -8,208!", "#88ac5c")
    canvas.paint(bank, hatch(canvas.rng, (0, 176, 170, 204), 160, -85, 5, LEAF), ink=0, shadow=0.3)
    flowers(canvas, (10, 184, 146, 198), 12, "#fcd838", 3)
    leg(canvas, "102,138 99,160! 102,182", "#b46460", 2.6, perched=False)
    leg(canvas, "114,138 116,158! 132,168", "#b46460", 2.6)
    tufts(canvas, (56, 182, 166, 192), 9, 13)

    green = "#2c6c54"
    fan(canvas, "66,124 66,116", "34,126 32,117", 3, 8, tipped(WHITE, BLACK, 0.45))
    for plume in ("130,54 112,47 100,36 98,22", "128,56 112,53 98,44"):
        canvas.paint(brush(plume, [7, 3.4, 2, 0.5], BLACK), ink=0.3, shadow=0)
    body(
        canvas,
        "134,49 146,53 151,65 146,78 149,100 140,126 116,143 88,141 68,132 52,120! 76,106 104,94"
        " 118,82 119,60",
        WHITE,
        oval(66, 134, 13, 8, "#dc8c44").wet(1.5),
        line("119,64 119,82", "#b8a890", 8).wet(2),
        blob("116,56! 132,58 142,60 140,70 136,82 116,92! 124,112 150,118! 160,70 146,44", BLACK),
        brush("142,69 132,70 123,68", [4, 2.6, 0], BLACK),
        lie=140,
    )
    glossy = Vane(green, ((0.3, 0.6, "#3c8868"),), "#6c9c6c")
    wing = Wing(Vane(BLACK), glossy, Vane("#34785c", fringe="#6cac84"), "#3c7064")
    folded_wing(canvas, (126, 101), (40, 122), 35, wing)
    canvas.dab(oval(116, 110, 9, 6, "#9450a4").faint(0.7).wet(2.5))
    bill(canvas, (149, 66), (165, 70), 4.5, BLACK)
    eye(canvas, 137, 64, 3.1)


@picture("meadow/ringed-plover")
def ringed_plover(canvas: Canvas) -> None:
    """Running along the tideline."""
    sky(canvas, Habitat("#8cccdc", "#fcf8e8", WHITE, WHITE, WHITE))
    water(canvas, 96, "#58acc4", "#a0dcd4")
    hill(canvas, 139, 3, WHITE)
    hill(canvas, 145, 3, "#f0d8a0")
    specks(canvas, (0, 152, 200, 200), 130, 1.7, ["#c8a870", WHITE, "#b09c88"])
    for x, y, size in ((170, 182, 10), (154, 190, 6), (36, 184, 8)):
        stone(canvas, x, y, size, size * 0.6, "#c4b8b0")
    ground_shadow(canvas, 106, 173, 38)

    sand, orange = "#ac9068", "#f49020"
    leg(canvas, "98,132 88,150! 70,160", orange, 3)
    leg(canvas, "112,132 114,151! 126,171", orange, 3, perched=False)
    fan(canvas, "64,112 64,105", "32,106 32,99", 3, 7, tipped(sand, HORN, 0.3))
    body(
        canvas,
        "132,52 147,57 154,71 150,88 147,108 132,130 106,138 78,129 48,108! 74,97 100,88 111,78"
        " 116,60",
        WHITE,
        blob("108,72! 114,50 142,46! 136,62 122,70", sand),
        blob("106,88 120,100 90,114 46,106 80,86", sand),
        brush("106,83 122,93 138,99 154,96", [5, 8, 14, 13], BLACK),
        brush("156,73 144,72 132,73 118,74", [4, 7, 12, 5], BLACK),
        brush("143,53 140,62 138,70", [8, 6, 5], BLACK),
        brush("134,63 128,64 121,67", [2, 3, 0], WHITE),
        lie=155,
    )
    edged = Vane(sand, fringe="#d0bc98")
    folded_wing(canvas, (117, 104), (40, 106), 29, Wing(Vane(HORN), edged, edged, sand))
    bill(canvas, (152, 75), (167, 79), 6.5, orange, box(9, -4, 9, 8, BLACK))
    eye(canvas, 138, 70, 3.3, rim="#d8b060")


@picture("meadow/white-stork")
def white_stork(canvas: Canvas) -> None:
    """On its great nest, above the tiles."""
    rng = canvas.rng
    aloft(canvas, Habitat("#4c9cdc", "#d4ecf4", "#88b4b0", "#b4cc80", "#94b868"))
    canvas.paint(
        poly("26,180 176,180 204,206 -4,206", "#cc6440"), tiles(rng, (0, 180, 204, 206), 9, 7)
    )
    canvas.paint(blob("58,166 104,161 150,166 142,186 104,192 66,186", "#74542f"), ink=0.4)
    red = "#e44428"
    leg(canvas, "98,116 94,143! 98,167", red, 3.2, perched=False)
    leg(canvas, "108,116 110,143! 111,167", red, 3.2, perched=False)
    for colour in ("#4c3420", "#a88050", "#d8b880"):
        for turn, left in ((12, 52), (168, 76)):
            canvas.dab(hatch(rng, (left, 162, left + 80, 186), 30, turn, 22, colour, 1.2))

    body(
        canvas,
        "122,29 132,33 135,43 127,52 126,66 134,86 132,106! 129,103! 126,115! 123,111! 108,123"
        " 82,124 54,128! 68,100 88,82 108,76 111,60 110,40",
        WHITE,
        streaks(rng, (116, 78, 134, 108), 16, 95, 13, "#c4bcc4").faint(0.6),
        lie=105,
    )
    black = Vane(BLACK, fringe="#4c4c5c")
    folded_wing(canvas, (113, 88), (40, 134), 36, Wing(black, black, Vane(WHITE), WHITE))
    bill(canvas, (133, 42), (171, 58), 8, red, gape=6)
    canvas.dab(brush("120,38 126,39 132,41", [0, 3, 0], BLACK))
    eye(canvas, 125, 39, 2.2)


@picture("meadow/grey-heron")
def grey_heron(canvas: Canvas) -> None:
    """Knee-deep at dawn, neck coiled to strike."""
    backdrop(canvas, Habitat("#eeb498", "#fdecc8", "#c4acb4", "#b4b498", "#b4b498"))
    water(canvas, 142, "#f4dcc0", "#84acb8")
    reeds(canvas, (166, 160, 200, 190), 9, 84, "#7c8c54", "#947064")
    reeds(canvas, (0, 156, 36, 170), 8, 60, "#94a070", "#a8887c")
    for x in (90, 111):
        canvas.dab(line(f"{x},184 {x + 2},190 {x - 1},199", "#54646c", 2.4).faint(0.4))
        canvas.dab(line(f"{x - 9},181 {x - 10},184 {x},186 {x + 10},184 {x + 9},181", WHITE, 0.9))
    legs = line("92,130 86,160! 90,183", "#b09458", 3.2) + line(
        "102,130 104,158! 111,183", "#b09458", 3.2
    )
    canvas.paint(legs, ink=0.6, shadow=0)

    grey, slate = "#8c9cb4", "#38405c"
    canvas.dab(
        brush("112,38 96,40 80,52", [4, 2, 0], BLACK)
        + brush("112,40 100,46 92,58", [3, 2, 0], BLACK)
    )
    body(
        canvas,
        "120,33 132,37 138,47! 128,52 118,53 118,61 132,76 136,96 126,118 106,136 80,142 52,152!"
        " 62,122 80,98 102,88 116,90 116,81 103,67 102,48 109,37",
        "#f0eeec",
        line("106,54 108,68 120,84 108,98", "#b8b8c8", 8).wet(2.5),
        line("102,90 80,100 58,134", grey, 16).wet(1.5),
        brush("130,41 118,38 105,43", [1, 6, 6], BLACK),
        join(leaf(x, y, 5, 75, 1.8, slate) for x, y in along("117,62 128,76 131,92 125,108", 9)),
        lie=110,
    )
    wing = Wing(Vane(slate), Vane("#7888a4"), Vane(grey, fringe="#c8d0dc"), grey)
    folded_wing(canvas, (112, 98), (46, 152), 38, wing)
    canvas.dab(brush("115,97 116,108 106,121", [2, 7, 0], BLACK))
    fan(canvas, "124,104 129,102", "116,134 124,138 131,128", 5, 2.6, Vane(WHITE))
    bill(canvas, (134, 45), (171, 56), 8, "#f0ac30")
    eye(canvas, 126, 43, 2.6, "#f8d838")


@picture("meadow/kingfisher")
def kingfisher(canvas: Canvas) -> None:
    """Over the river with a minnow."""
    wood(canvas, Habitat("#bcdca4", "#fdfadc", "#7cb48c", "#a8cc84", "#a8cc84"), trunks=False)
    water(canvas, 146, "#cce8d4", "#68b4ac")
    reeds(canvas, (170, 196, 204, 206), 6, 84, "#5c8c48", "#8c6c48")
    bough(canvas, "-6,184 50,164 104,152 150,152 168,146", [12, 9, 7, 4])

    teal, cyan, orange = "#147c9c", "#30d0ec", "#f07c20"
    fan(canvas, "80,138 74,134", "64,168 55,162", 3, 8, Vane("#1860a4"))
    leg(canvas, "98,140 100,149", "#e84028", 3)
    leg(canvas, "110,138 112,148", "#e84028", 3)
    body(
        canvas,
        "106,45 123,50 132,64 130,82 133,104 126,128 108,144 88,146 68,150! 68,124 73,98 82,80"
        " 82,62 91,50",
        orange,
        oval(118, 110, 9, 16, "#fca848").wet(4),
        blob("70,40 134,40 134,68 128,76 108,90 92,100 80,150 56,156", teal),
        blob("136,74! 122,79 112,89! 132,90", WHITE).wet(0.6),
        brush("131,64 116,68 98,72", [4, 8, 9], orange),
        blob("100,68! 100,78! 90,86 82,84! 88,74", WHITE),
        barring(canvas.rng, (90, 49, 126, 61), 3, cyan, 1.4),
        streaks(canvas.rng, (104, 76, 118, 82), 8, 150, 3, cyan),
        brush("80,92 72,120 68,150", [6, 13, 8], cyan).wet(0.8),
        lie=110,
    )
    wing = Wing(Vane("#1c4874"), Vane("#146894"), tipped(teal, cyan, 0.12), teal, cyan)
    folded_wing(canvas, (99, 92), (75, 152), 28, wing)
    minnow = blob(
        "156,62! 162,72 162,86 159,96! 163,105! 157,101! 151,104! 155,95! 153,78", "#dce4e4"
    )
    canvas.paint(
        minnow, line("160,66 162,80 159,96", "#6c8c7c", 3).wet(0.7), dot(157, 68, 1, INK), ink=0.6
    )
    bill(canvas, (130, 69), (172, 77), 9, "#2c2c38")
    eye(canvas, 116, 64, 3.5, rim="#5c94a4")
