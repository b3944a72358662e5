"""Birds of prey that hunt by day."""

from tools.art.painting.backdrops import Habitat, backdrop
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along
from tools.art.painting.drawings.meadow.birds.anatomy import (
    BLACK,
    TALON_YELLOW,
    barring,
    body,
    hawk_face,
    leg,
    streaks,
    talons,
)
from tools.art.painting.drawings.meadow.birds.feathers import (
    Vane,
    Wing,
    barred,
    fan,
    folded_wing,
    spread_wing,
    tipped,
)
from tools.art.painting.drawings.meadow.birds.settings import (
    aloft,
    mountains,
    post,
    reeds,
    sky,
    water,
)
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import blob, brush, hatch, join, leaf, line, oval, poly, scatter
from tools.art.painting.props.nature import crown, tufts

_DARK_EYE = "#38241c"


@picture("meadow/kestrel")
def kestrel(canvas: Canvas) -> None:
    """Hovering: wings high, tail fanned and eyes on the grass."""
    aloft(canvas, Habitat("#94ccdc", "#fbf8d8", "#94bc9c", "#bcd47c", "#8cb45c"))
    tufts(canvas, (0, 196, 200, 204), 20, 17)
    rufous, grey, dark = "#cc7038", "#8c9cb4", "#3c3030"
    under = barred("#f0e4d0", "#94847c", 8, 0.3)
    far = Wing(under, under, Vane("#f4e4c8"), "#f0d8b0", dark)
    spread_wing(canvas, "124,92 134,74 136,58", "106,80 112,56", "116,50 132,30 156,12", far)
    tail = Vane("#a0acc0", ((0.74, 0.93, BLACK), (0.93, 1.1, WHITE)))
    fan(canvas, "98,128 90,122", "108,178 80,178 56,158", 9, 10, tail)
    for x in (108, 115):
        leg(canvas, f"{x},122 {x + 2},138", TALON_YELLOW, 2.6)
    body(
        canvas,
        "138,74 150,79 155,91 148,103 136,110 122,126 104,134 86,138! 90,116 102,96 121,85 128,77",
        "#f4d8a8",
        line("120,86 100,102 88,126", rufous, 18).wet(1.5),
        streaks(canvas.rng, (108, 102, 136, 128), 26, 125, 3.4, dark),
        blob("122,78 140,68 160,84 150,92 138,96 124,96", grey).wet(0.8),
        brush("143,91 140,98 136,104", [4, 3, 0], "#44485c"),
    )
    near = Wing(
        Vane(dark, fringe="#74645c"),
        tipped(rufous, dark, 0.3),
        tipped(rufous, dark, 0.1),
        rufous,
        dark,
    )
    spread_wing(
        canvas, "116,94 104,76 88,62", "94,118 74,106 62,88", "58,82 42,56 26,26", near, 9, 9
    )
    hawk_face(canvas, 144, 88, 1, 28, _DARK_EYE, "#5c6880")


@picture("meadow/red-kite")
def red_kite(canvas: Canvas) -> None:
    """Wheeling overhead, so that the forked tail and white wing patches show."""
    aloft(canvas, Habitat("#78acdc", "#eef4f4", "#a0b4c4", "#b8c890", "#c4ac68"))
    rufous, dark = "#b8562a", "#44302a"
    wing = Wing(
        tipped("#f4f0e8", BLACK, 0.3),
        barred("#74584c", dark, 5),
        tipped("#94462a", dark, 0.3),
        rufous,
        dark,
    )
    with canvas.placed(106, 98, 0.97, 33):
        for side in (-1, 1):
            spread_wing(
                canvas,
                f"{side * 6},-14 {side * 26},-22 {side * 48},-28",
                f"{side * 9},20 {side * 30},19 {side * 52},14",
                f"{side * 59},13 {side * 82},2 {side * 96},-20",
                wing,
                8.5,
            )
            fan(
                canvas,
                f"{side * 5},22 0,22",
                f"{side * 27},78 {side * 12},66 0,60",
                5,
                8,
                Vane("#e48c48"),
            )
        body(
            canvas,
            "2,-45 12,-42 16,-34 11,-24 14,-6 11,18 0,40! -11,18 -14,-6 -10,-24 -8,-38",
            rufous,
            oval(2, -37, 20, 16, "#e4e4e4").wet(2),
            streaks(canvas.rng, (-11, -20, 11, 18), 26, 90, 8, dark),
            streaks(canvas.rng, (-9, -42, 5, -26), 14, 100, 4, "#7c7c88"),
            lie=90,
        )
        for x in (-4, 4):
            canvas.paint(leaf(x, 16, 10, 90, 4.4, TALON_YELLOW), ink=0.5)
        hawk_face(canvas, 7, -37, 0.85, -20, "#f0e0a0", "#6c6c78")


@picture("meadow/golden-eagle")
def golden_eagle(canvas: Canvas) -> None:
    """A portrait, for the sake of the golden nape and the great bill."""
    mountains(canvas, Habitat("#88b8dc", "#f4f4ec", "#90a0c4", "#88a098", "#6c8878"), 96)
    brown = "#54382a"
    body(
        canvas,
        "106,40 130,44 146,58! 146,82 136,98 144,126 158,162 158,210! 16,210! 30,164 56,126"
        " 68,84 82,52",
        brown,
        blob("134,44 104,58 96,86 84,120 50,130 64,50 100,30", "#cc9440").wet(4),
        streaks(canvas.rng, (104, 88, 152, 190), 70, 88, 11, "#2c1c18").faint(0.6),
        streaks(canvas.rng, (100, 70, 130, 110), 26, 125, 8, "#946438").faint(0.7),
        lie=115,
    )
    edged = Vane("#4c3224", fringe="#94704c")
    # From the bottom up, so that each row overlaps the one below, as on the bird.
    for y, left, right in ((180, 18, 104), (162, 26, 104), (144, 38, 102), (126, 52, 98)):
        tips = f"{left - 4},{y + 26} {left / 2 + right / 2 - 8},{y + 36} {right - 6},{y + 28}"
        fan(canvas, f"{left + 10},{y} {right},{y}", tips, (right - left) // 11, 14, edged)
    for roots, tips, colour in (
        ("68,104 112,108", "48,138 78,144 108,138", "#94602c"),
        ("72,84 108,90", "55,114 78,122 100,118", "#b87c34"),
        ("80,62 104,74", "61,90 74,100 94,100", "#d49c40"),
        ("96,46 106,60", "71,64 74,78 90,82", "#e4b454"),
        ("122,46 116,52", "90,44 86,54 94,64", "#d8a448"),
    ):
        mane = zip(along(roots, 8), along(tips, 8), strict=True)
        for root, tip in mane:
            hackle = brush([root, tip + canvas.rng.normal(0, 1.6, 2)], [0, 6, 8, 5, 0], colour)
            canvas.paint(hackle, ink=0.22, volume=0.3, shadow=0.25)
    hawk_face(canvas, 125, 64, 2.45, 4, "#b87424", "#2c1c18")


@picture("meadow/peregrine")
def peregrine(canvas: Canvas) -> None:
    """In its stoop past a sea cliff, wings half closed."""
    rng = canvas.rng
    sky(canvas, Habitat("#e8c090", "#fdf4e0", WHITE, WHITE, WHITE))
    water(canvas, 168, "#a8ccd0", "#68a0b8")
    cracks = hatch(rng, (0, 130, 70, 200), 40, 85, 14, INK).faint(0.2)
    cliff = poly("-6,128 24,132 38,142 42,164 56,176 64,206 -6,206", "#bcb0a8")
    canvas.paint(cliff, cracks, line("-6,128 24,132 38,142", "#98b070", 7), ink=0.3, volume=0.6)
    canvas.dab(join(leaf(*at, 50, 50, 1.4, WHITE) for at in scatter(rng, (0, -20, 170, 90), 16)))

    slate, dark = "#64748f", "#282c40"
    edged = Vane(slate, fringe="#a0acc0")
    wing = Wing(Vane(dark, fringe=slate), barred(slate, "#404860", 6), edged, slate, dark)
    spread_wing(canvas, "124,112 138,102 144,86", "98,82 114,68", "118,62 116,40 106,12", wing)
    fan(canvas, "74,78 80,70", "36,42 50,28", 5, 8, barred("#8490a8", dark, 7))
    body(
        canvas,
        "62,56! 92,70 120,94 138,114 152,126 155,143 146,154 128,155 106,146 82,122 68,90",
        "#fbf2e0",
        barring(rng, (62, 76, 116, 146), 4.4, dark, 1.5),
        line("66,54 100,80 134,114", slate, 24).wet(1),
        blob("128,112 146,114 162,136 152,148! 146,143! 137,151 133,148 138,137! 131,128", dark),
        lie=225,
    )
    folded_wing(canvas, (118, 108), (22, 62), 27, wing)
    hawk_face(canvas, 144, 136, 1.15, 42, _DARK_EYE, BLACK)


@picture("meadow/sparrowhawk")
def sparrowhawk(canvas: Canvas) -> None:
    """A male, bolt upright on his plucking post beside a hedge."""
    backdrop(canvas, Habitat("#b8d4bc", "#fcf6d8", "#9cbca4", "#b8cc88", "#94b468"))
    for x, y in ((14, 160), (186, 156)):
        crown(canvas, x, y, 36, 30, "#74a058")
    canvas.paint(poly("-6,182 206,176 206,188 -6,194", "#b09878"), ink=0.7)
    post(canvas, 120, 162, 19)

    slate, dark, rust = "#66768f", "#343c54", "#d8763c"
    fan(canvas, "96,128 88,124", "78,190 64,185", 3, 9, barred("#8894a8", dark, 5, 0.32))
    for x in (112, 127):
        canvas.paint(line(f"{x - 2},128 {x},158", TALON_YELLOW, 3.2), ink=0.6, shadow=0.2)
        talons(canvas, x, 157)
    body(
        canvas,
        "122,34 136,38 143,50 140,63 147,84 144,110 132,130 126,141! 120,134! 110,142! 104,136!"
        " 86,144! 84,112 90,82 103,62 108,42",
        "#fbf0e0",
        oval(124, 66, 14, 14, "#eca468").wet(4),
        barring(canvas.rng, (100, 68, 152, 140), 3.8, rust, 1.8),
        blob("146,46! 128,50 117,58 112,76 92,120 74,110 96,40 128,26", slate).wet(0.7),
        brush("132,41 124,41 116,45", [0, 1.6, 0], WHITE),
        lie=100,
    )
    edged = Vane(slate, fringe="#8c9cb4")
    folded_wing(
        canvas, (109, 70), (78, 152), 32, Wing(Vane(dark, fringe=slate), edged, edged, slate)
    )
    hawk_face(canvas, 130, 47, 1.2, 4, "#fca818", dark)


@picture("meadow/marsh-harrier")
def marsh_harrier(canvas: Canvas) -> None:
    """A cream-crowned female, low over the reeds with her wings in a V."""
    backdrop(canvas, Habitat("#c4d4c8", "#fceab0", "#b8b8a0", "#dcc484", "#dcc484"))
    water(canvas, 156, "#f0e8c8", "#90b8bc")
    reeds(canvas, (0, 160, 200, 168), 50, 26, "#c8ac68", "#b08c6c")

    brown, cream = "#5c3a28", "#f8e0a0"
    wing = Wing(
        tipped("#644838", BLACK, 0.35),
        Vane("#503424"),
        Vane("#70462c", fringe="#946440"),
        "#d8b474",
        brown,
    )
    spread_wing(
        canvas, "126,110 142,86 148,64", "104,100 112,76 120,56", "122,46 144,22 176,20", wing, 9, 7
    )
    fan(canvas, "84,128 82,120", "40,152 32,142 30,130", 5, 9, Vane("#7c543c"))
    leg(canvas, "102,132 100,144! 106,156", TALON_YELLOW, 2.6)
    leg(canvas, "112,130 112,143! 119,153", TALON_YELLOW, 2.6)
    body(
        canvas,
        "140,99 152,103 157,114 150,125 136,129 116,137 92,137 68,132! 86,116 110,107 128,104",
        brown,
        blob("128,100 142,92 160,106 154,112 140,109 130,109", cream).wet(0.7),
        oval(148, 124, 11, 6, cream).wet(0.8),
        lie=165,
    )
    spread_wing(
        canvas, "120,112 106,86 88,66", "88,124 68,110 54,90", "48,84 36,54 48,22", wing, 10, 7
    )
    hawk_face(canvas, 147, 112, 1.05, 20, "#6c4420", brown)
    reeds(canvas, (0, 200, 60, 208), 10, 54, "#a48c44", "#7c5848")
    reeds(canvas, (130, 200, 200, 208), 12, 56, "#a48c44", "#7c5848")
