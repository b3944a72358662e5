"""Finches and a bunting."""

from tools.art.painting.backdrops import Habitat, backdrop
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along, polar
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
from tools.art.painting.drawings.meadow.birds.settings import berries, bough, leaves, post, wood
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import blob, box, brush, hatch, join, leaf, line, oval
from tools.art.painting.props.nature import wheat
from tools.art.painting.props.surfaces import strokes


def _teasel(canvas: Canvas, x: float, y: float, scale: float) -> None:
    with canvas.placed(x, y, scale):
        canvas.paint(brush("0,10 2,50 0,110", [3.4, 4], "#8c9450"), ink=0.5, shadow=0)
        bracts = brush("0,17 16,13 22,-8", [3, 2, 0], "#788444")
        bracts += brush("0,17 14,21 27,13", [3, 2, 0], "#788444")
        spines = join(
            leaf(*polar(0, y, 8, turn), 8, turn, 1.2, "#7c6038")
            for y in (-5, 5)
            for turn in range(0, 360, 14)
        )
        canvas.dab(bracts.mirrored(0) + spines)
        bloom = box(-14, -3, 28, 8, "#c090d4").wet(1)
        prickles = hatch(canvas.rng, (-12, -16, 12, 18), 110, -90, 3, INK).faint(0.4)
        canvas.paint(oval(0, 0, 11.5, 17, "#b8985c"), bloom, prickles, ink=0.3, volume=0.7)


@picture("meadow/goldfinch")
def goldfinch(canvas: Canvas) -> None:
    """Alighting on a teasel, with the gold in its wings on show."""
    backdrop(canvas, Habitat("#90c8d0", "#f8f4dc", "#b0b8d0", "#c8d49c", "#a4bc78"))
    _teasel(canvas, 176, 146, 0.7)
    _teasel(canvas, 30, 176, 0.6)
    _teasel(canvas, 122, 168, 1)

    gold, tawny = "#fcd018", "#c09460"
    flight = Vane(BLACK, ((0, 0.68, gold), (0.94, 1.1, WHITE)))
    wing = Wing(flight, flight, tipped(BLACK, gold, 0.25), BLACK)
    spread_wing(canvas, "120,96 122,76 118,60", "100,90 94,68", "92,58 96,34 112,16", wing)
    fan(canvas, "86,128 82,122", "58,162 56,152 46,149", 5, 8, tipped(BLACK, WHITE, 0.1))
    leg(canvas, "108,130 108,141! 116,152", "#c8988c")
    leg(canvas, "120,126 120,139! 127,152", "#c8988c")
    body(
        canvas,
        "136,62 150,67 156,80 152,96 143,116 124,132 100,136 76,134! 86,116 102,98 115,86 122,69",
        WHITE,
        blob("122,80 128,96 108,118 86,120 96,90", tawny).wet(1.5),
        blob("148,102 138,116 112,126 118,108 132,100", tawny).wet(2.5),
        brush("146,63 132,64 123,74 123,88 131,97", [9, 11, 9, 6, 1], BLACK),
        blob("146,62 139,72 138,82 143,92 153,95 162,80", "#d82820"),
        brush("143,77 156,81", [4, 7], BLACK),
    )
    spread_wing(canvas, "113,102 104,82 90,68", "90,120 72,110 60,96", "54,90 42,66 44,40", wing, 9)
    bill(canvas, (154, 81), (170, 86), 9, "#f0d8c8", box(12, -5, 8, 10, HORN))
    eye(canvas, 143, 77, 2.8, rim="#e06858")


@picture("meadow/bullfinch")
def bullfinch(canvas: Canvas) -> None:
    """Bull-necked and rosy among the rowan berries."""
    wood(canvas, Habitat("#a8ccd4", "#f8faf4", "#84a8bc", "#dce8ec", "#f0f4f4"))
    bough(canvas, "-6,176 56,164 112,150 160,140 206,112", [10, 8, 6, 4], "#7c6c60")
    canvas.dab(strokes("156,141 158,156; 70,161 74,176; 180,130 184,146", "#6c4c34", 1.4))
    for x, y in along("164,138 180,112 186,84", 5):
        leaves(canvas, x, y, (-140, -10), 15, "#d8a03c")
    for x, y, count in ((157, 164, 13), (75, 182, 8), (186, 150, 6)):
        berries(canvas, x, y, count, "#e84c20")

    ink_blue, grey = "#20243c", "#8c98a8"
    fan(canvas, "70,116 66,108", "22,136 16,124", 4, 9, Vane(ink_blue, fringe="#3c4870"))
    leg(canvas, "100,132 97,141! 102,150", "#5c4844")
    leg(canvas, "116,132 114,139! 120,146", "#5c4844")
    body(
        canvas,
        "130,48 147,54 155,70 154,90 146,114 126,133 100,137 76,129 54,118! 66,100 88,78 110,56",
        "#ec6458",
        oval(132, 98, 14, 16, "#f88c74").wet(5),
        blob("118,50 120,72 104,92 70,108 70,70", grey).wet(1.2),
        blob("46,104 72,98 80,118 90,142 50,134", WHITE).wet(1.5),
        blob("108,54! 122,66 138,73 146,84 158,86! 162,54 132,40", BLACK),
        line("122,54 134,52 144,56", "#58648c", 2.5).wet(1.2),
    )
    wing = Wing(
        Vane(ink_blue), Vane(ink_blue, fringe="#3c4870"), tipped(ink_blue, "#e8e8ec", 0.3), grey
    )
    folded_wing(canvas, (114, 82), (54, 124), 34, wing)
    bill(canvas, (153, 72), (164, 77), 13, "#34323c")
    eye(canvas, 139, 65, 3.2, rim="#70748c")


@picture("meadow/yellowhammer")
def yellowhammer(canvas: Canvas) -> None:
    """Head thrown back in song, on a fence post at harvest time."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#6c9cd8", "#e4eef8", "#88a8b4", "#e8d080", "#d4b458"))
    canvas.dab(strokes("-4,176 60,180 116,174 204,180; -4,192 116,190 204,195", "#5c5c64", 0.9))
    post(canvas, 118, 156, 17)
    wheat(canvas, (150, 164, 198, 190), 9)
    wheat(canvas, (4, 172, 50, 194), 6)

    yellow, chestnut, dark = "#fadc28", "#b4622c", "#4c3820"
    fan(canvas, "94,130 86,126", "72,184 69,176 60,178", 3, 8, Vane(dark, fringe="#c0a068"))
    leg(canvas, "108,130 105,142! 111,154", "#c8987c")
    leg(canvas, "120,126 118,141! 125,154", "#c8987c")
    body(
        canvas,
        "119,38 133,39 142,50 143,68 146,90 139,116 120,135 100,140 82,148! 82,122 88,92 101,68"
        " 106,49",
        yellow,
        blob("100,66 114,76 100,110 78,130 76,90", "#a88444").wet(2),
        oval(84, 136, 10, 16, chestnut).wet(2),
        line("116,88 130,95 146,90", "#d8902c", 9).faint(0.7).wet(3),
        streaks(rng, (108, 92, 134, 126), 24, 108, 8, chestnut),
        line("124,50 113,57 115,66 125,66 134,58", "#8c8030", 4).faint(0.7).wet(1.2),
        strokes("128,41 116,43 108,53; 138,60 132,70", "#8c8030", 2).wet(1),
        lie=108,
    )
    edged = Vane(dark, fringe="#cc8c44")
    wing = Wing(Vane(dark, fringe="#c8b050"), edged, edged, "#b08040", dark)
    folded_wing(canvas, (108, 76), (78, 142), 28, wing)
    bill(canvas, (140, 48), (152, 39), 8, "#8c94a4", gape=34)
    eye(canvas, 127, 49, 3.1, rim=yellow)
