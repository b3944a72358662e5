"""Owls. Each face is drawn about its own centre, so that it can be tilted."""

from tools.art.painting.backdrops import Habitat, backdrop, stars
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.drawings.meadow.birds.anatomy import (
    BLACK,
    barring,
    body,
    eye,
    streaks,
    talons,
)
from tools.art.painting.drawings.meadow.birds.feathers import (
    Vane,
    Wing,
    barred,
    fan,
    folded_wing,
    tipped,
)
from tools.art.painting.drawings.meadow.birds.settings import bough, leaves, mountains, wood
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import (
    Shape,
    blob,
    box,
    brush,
    dot,
    hatch,
    join,
    leaf,
    line,
    oval,
    poly,
    scatter,
)
from tools.art.painting.props.nature import stone, tufts
from tools.art.painting.props.surfaces import planks


def _stare(canvas: Canvas, apart: float, radius: float, iris: str, beak: str = BLACK) -> None:
    """Both eyes, and the hooked bill between them."""
    for x in (-apart, apart):
        eye(canvas, x, 0, radius, iris, INK)
    canvas.paint(blob("0,3 3,7 0,16! -3,7", beak), ink=0.6, volume=0.5, shadow=0.4)


def _rays(x: float, inner: float, outer: float, colour: str) -> Shape:
    """The fine feathers that radiate from each eye."""
    turns = range(-110, 120, 12)
    rays = (
        line([polar(x, 0, inner, turn), polar(x, 0, outer, turn)], colour, 0.5) for turn in turns
    )
    return join(rays).mirrored(0).faint(0.45)


@picture("meadow/barn-owl")
def barn_owl(canvas: Canvas) -> None:
    """Upright on a fence post at dusk: gold and ash above, white below, on long legs."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#6864b0", "#f4b8a0", "#84749c", "#7c8484", "#5c7060", "#b8a0d0"))
    stars(canvas, 90, 40)
    boards = planks(rng, (156, 126, 188, 146), 3)
    canvas.paint(
        box(156, 126, 32, 20, "#8c5448"), boards, box(166, 133, 11, 13, "#ffd566"), ink=0.3
    )
    canvas.paint(poly("152,128 160,114 184,114 192,128", "#645468"), ink=0.3)
    canvas.dab(line("-4,180 50,187 112,184 160,189 204,183", "#38343c", 0.9))
    grain = hatch(rng, (92, 166, 136, 200), 50, 90, 12, INK).faint(0.4)
    canvas.paint(poly("94,172 134,170 135,206 93,206", "#8c7458"), grain, volume=0.5)
    tufts(canvas, (0, 196, 200, 206), 36, 18, ["#40584c", "#70846c"])

    buff, ash = "#e4b060", "#a8a4ac"
    quill = barred("#ecc888", "#a8845c", 6, 0.22)
    fan(canvas, "88,134 94,136", "68,168 82,172", 4, 8, quill)
    for x in (107, 121):
        canvas.paint(brush(f"{x - 2},132 {x - 1},152 {x},168", [15, 7, 5], WHITE), ink=0.6)
        talons(canvas, x, 166, "#c8b098")
    body(
        canvas,
        "100,70 136,72 143,98 136,126 118,146 92,148 84,122 88,92",
        WHITE,
        oval(120, 86, 24, 8, "#f4dcac").wet(3),
        streaks(rng, (112, 98, 138, 136), 22, 95, 1.6, "#8c7458"),
        lie=100,
    )
    folded_wing(canvas, (104, 82), (68, 164), 36, Wing(quill, quill, tipped(buff, ash, 0.4), buff))
    pearls = scatter(rng, (88, 90, 106, 116), 14)
    canvas.dab(join(oval(x, y, 3, 4, ash) for x, y in pearls).faint(0.6).wet(1))
    canvas.dab(join(dot(x, y, 0.7, INK) + dot(x, y + 1.3, 0.7, WHITE) for x, y in pearls))
    with canvas.placed(119, 62, 0.98, 8):
        crown = oval(-10, -24, 18, 7, ash).wet(2)
        body(canvas, "-2,-27 17,-22 26,-3 20,18 0,28 -22,20 -29,-2 -22,-21", buff, crown)
        heart = "0,-12! 10,-19 21,-12 22,4 13,18 0,27! -13,18 -22,4 -21,-12 -10,-19"
        canvas.paint(
            blob(heart, "#fffdf8"),
            _rays(10, 6, 14, "#c8bcb4"),
            line(f"{heart} 0,-12", "#b47838", 2.2),
            brush("10,-1 5,4 2,13", [9, 3, 0], "#c89868").mirrored(0).faint(0.6).wet(1),
            ink=0.3,
            shadow=0.2,
        )
        _stare(canvas, 9.5, 3.2, "#1c1418", "#f0d0bc")
        # A ridge of feathers hides the root of the bill.
        canvas.dab(leaf(0, -10, 19, 90, 5, "#fffdf8").wet(0.3))


@picture("meadow/tawny-owl")
def tawny_owl(canvas: Canvas) -> None:
    """On an oak bough, head tilted, against the full moon."""
    rng = canvas.rng
    wood(canvas, Habitat("#386488", "#a4c8d0", "#244464", "#40687c", "#30546c", "#6c9cb0"))
    canvas.light("#fff0c0", canvas.halo(124, 74, 76, 76))
    canvas.dab(dot(124, 74, 54, "#fdf4d0").wet(0.5))

    rufous, dark = "#ac7040", "#50301c"
    fan(canvas, "100,150 116,150", "94,190 106,193 118,190", 4, 9, barred(rufous, dark, 5, 0.25))
    bough(canvas, "20,178 70,166 130,164 206,148", [20, 14, 12, 8], "#6c5848")
    bark = hatch(rng, (-10, -10, 40, 200), 150, 90, 16, INK, 0.9).faint(0.4)
    canvas.paint(brush("8,208 16,120 6,-8", [56, 38, 36], "#6c5848"), bark, ink=0.6, volume=0.6)
    leaves(canvas, 172, 156, (-70, 40, 100), 24, "#6c8c48")
    fan(canvas, "138,88 134,88", "152,136 144,158", 3, 17, barred(rufous, dark, 6, 0.3))
    body(
        canvas,
        "112,70 142,84 150,114 141,144 114,161 86,148 74,116 82,84",
        "#e8cca0",
        oval(112, 92, 40, 16, rufous).wet(6),
        barring(rng, (86, 100, 150, 156), 5, rufous).faint(0.7),
        streaks(rng, (94, 94, 146, 146), 38, 90, 12, dark),
        lie=90,
    )
    quill = barred(rufous, dark, 6, 0.3)
    wing = Wing(quill, quill, tipped("#94582f", WHITE, 0.16), rufous, "#fcf0d8")
    folded_wing(canvas, (88, 92), (80, 168), 27, wing)
    for x in (106, 126):
        talons(canvas, x, 157, "#e8d8b8")
    with canvas.placed(114, 68, 1.1, 11):
        head = "0,-29 22,-23 32,-2 26,19 0,27 -26,19 -32,-2 -22,-23"
        body(
            canvas,
            head,
            rufous,
            streaks(rng, (-28, -30, 28, -12), 40, 90, 6, dark),
            lie=90,
            ink=0.6,
        )
        canvas.dab(
            oval(12, 2, 16, 19, dark).mirrored(0) + oval(12, 2, 14.4, 17.4, "#d8b080").mirrored(0)
        )
        canvas.dab(_rays(12, 7, 14, dark) + brush("0,-28 0,-12 0,2", [9, 6, 2], dark))
        canvas.dab(brush("9,-25 6,-12 3,0 5,12 11,16", [1, 4, 3, 4, 0], "#f8ecd4").mirrored(0))
        _stare(canvas, 12, 5.6, "#1c1418", "#e0d090")


@picture("meadow/eagle-owl")
def eagle_owl(canvas: Canvas) -> None:
    """Close enough to meet its orange eyes, among crags at sunset."""
    rng = canvas.rng
    mountains(canvas, Habitat("#e498a0", "#fde4c0", "#a890b4", "#94809c", "#74687c", "#fcd8c8"), 92)
    ochre, dark = "#d09c58", "#3c281c"
    body(
        canvas,
        "114,84 150,98 164,134 158,176 140,200 80,200 62,164 64,124 78,98",
        "#e0b06c",
        barring(rng, (80, 136, 166, 198), 4, "#8c6034", 0.9),
        streaks(rng, (86, 108, 158, 138), 30, 88, 18, dark),
        streaks(rng, (90, 144, 156, 180), 20, 90, 12, dark),
        lie=90,
    )
    quill = barred("#b4844c", dark, 6)
    folded_wing(
        canvas,
        (80, 108),
        (58, 206),
        36,
        Wing(quill, quill, barred(ochre, dark, 3), "#74502c", "#ecc888"),
    )
    for x, y, size in ((40, 200, 34), (178, 196, 30), (114, 206, 46)):
        stone(canvas, x, y, size, 22, "#a49ca4")
    for x in (106, 132):
        talons(canvas, x, 183, "#e8c890")
    with canvas.placed(115, 80, 1.3, -4):
        for side in (-1, 1):
            tips = f"{side * 35},-30 {side * 29},-41"
            fan(
                canvas, f"{side * 17},-12 {side * 10},-14", tips, 3, 7, Vane(dark, fringe="#84582f")
            )
        body(
            canvas,
            "0,-24 22,-20 32,-2 29,17 14,26 0,28 -14,26 -29,17 -32,-2 -22,-20",
            ochre,
            streaks(rng, (-28, -28, 28, -12), 70, 90, 5, dark),
            oval(14, 4, 14, 14, "#d4b890").mirrored(0).wet(1),
            _rays(13, 8, 15, dark),
            brush("25,-10 29,4 24,16 15,21", [1, 3.4, 3, 0], dark).mirrored(0),
            oval(0, 20, 10, 5, WHITE).wet(1.4),
            brush("12,-10 4,-3 3,6 7,14", [0, 4, 5, 1], "#f8ecd4").mirrored(0).wet(0.5),
            lie=90,
            ink=0.6,
        )
        _stare(canvas, 13, 6.2, "#fc8410")
        canvas.dab(brush("5,-2 12,-6.5 21,-9 27,-19", [0.5, 3.4, 4, 2], dark).mirrored(0))


@picture("meadow/snowy-owl")
def snowy_owl(canvas: Canvas) -> None:
    """On a tundra hummock, looking over its shoulder under the northern lights."""
    rng = canvas.rng
    mountains(
        canvas, Habitat("#345c9c", "#a0d8dc", "#7c9cc8", "#c8dcec", "#e4ecf4", "#5c8cbc"), 112
    )
    aurora = brush("-10,70 40,38 100,44 160,22 210,34", [14, 26, 14, 24], "#84f0bc")
    canvas.dab(aurora.faint(0.6).wet(5))
    stars(canvas, 100, 50)
    canvas.paint(
        blob("-8,210! 40,186 110,170 170,180 210,204!", "#b0a068"),
        oval(30, 186, 44, 16, WHITE).wet(2),
        ink=0.3,
    )

    fleck = "#54484c"
    quill = barred(WHITE, "#a0949c", 4, 0.14)
    fan(canvas, "80,156 74,148", "46,178 38,166", 4, 9, quill)
    body(
        canvas,
        "122,42 143,49 152,70 151,92 155,120 147,152 126,172 96,170 68,162! 74,130 86,100"
        " 92,74 100,51",
        "#fffdf8",
        barring(rng, (102, 108, 156, 162), 6.5, fleck, 1.3).faint(0.6),
        streaks(rng, (104, 44, 142, 54), 14, 90, 2.4, fleck),
        line("100,86 122,96 148,88", "#b8c0d8", 4).faint(0.6).wet(2),
        lie=100,
    )
    folded_wing(
        canvas,
        (108, 98),
        (58, 170),
        40,
        Wing(quill, quill, Vane(WHITE), WHITE, fleck),
    )
    for x in (114, 133):
        talons(canvas, x, 168, WHITE)
    tufts(canvas, (50, 184, 180, 200), 16, 15, ["#b87c44", "#d8bc70", "#84884c"])
    with canvas.placed(125, 69):
        canvas.dab(
            oval(11, 1, 10, 8, "#c4c8dc").mirrored(0).faint(0.5).wet(2)
            + _rays(11, 8, 15, "#b0b4c8")
        )
        _stare(canvas, 11.5, 5.2, "#fcd020")
        canvas.dab(brush("4,-4.6 11,-6 19,-5", [1, 4, 1], "#fffdf8").mirrored(0))
        canvas.dab(
            line("6,-2.6 11,-4 17,-3", BLACK, 1.2).mirrored(0)
            + leaf(0, 2, 11, 58, 4.5, WHITE).mirrored(0)
        )
