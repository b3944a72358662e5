"""Songbirds of the garden."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along
from tools.art.painting.drawings.meadow.birds.anatomy import (
    BLACK,
    barring,
    bill,
    body,
    eye,
    leg,
    streaks,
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
    berries,
    blossom,
    bough,
    leaves,
    post,
    specks,
    wood,
)
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import blob, brush, join, leaf, line, oval, scatter


@picture("meadow/robin")
def robin(canvas: Canvas) -> None:
    """Fluffed up against the snow, on the handle of a spade."""
    backdrop(canvas, Habitat("#9db8dc", "#fbe6d8", "#b4bcd8", "#e4e8f4", "#f6f6fa"))
    specks(canvas, (0, 0, 200, 170), 70, 1.5, [WHITE])
    grip = line("88,166 94,186 112,199 130,186 136,166", "#4c6a5c", 6)
    canvas.paint(grip, volume=0.6, shadow=0.2)
    canvas.paint(line("84,164 140,164", "#b88650", 10), line("84,165 140,166", INK).faint(0.2))
    bough(canvas, "206,186 184,172 166,164", [4, 2])
    leaves(canvas, 168, 165, (-70, 110, -15), 24, "#2f6a44")
    berries(canvas, 166, 165, 4)

    olive = "#8c7048"
    fan(canvas, "80,132 74,124", "42,162 33,151", 4, 8, Vane("#6e5638", fringe=olive))
    leg(canvas, "102,136 99,146! 104,160", "#7c5848")
    leg(canvas, "118,136 115,146! 122,160", "#7c5848")
    bib = "136,45 124,52 115,64 116,82 118,102 134,114 158,108 158,60"
    body(
        canvas,
        "121,40 137,45 146,59 149,78 152,100 143,126 119,142 92,141 66,141! 70,120 79,95 95,73"
        " 103,50",
        "#f6f0e4",
        blob("130,30 114,90 100,118 56,146 60,70", olive).wet(2),
        oval(100, 122, 20, 9, "#d8bc8c").wet(4),
        line("126,50 113,62 112,82 114,104", "#aab8c4", 7).wet(1.4),
        blob(bib, "#ea6c26").wet(0.8),
        oval(134, 88, 9, 14, "#f8983c").wet(4),
        lie=112,
    )
    wing = Wing(
        Vane("#54422e"), Vane("#6a5236", fringe="#a08454"), tipped(olive, "#d0a860", 0.1), olive
    )
    folded_wing(canvas, (103, 82), (60, 138), 33, wing)
    bill(canvas, (145, 59), (160, 59), 6)
    eye(canvas, 131, 57, 4)


@picture("meadow/blue-tit")
def blue_tit(canvas: Canvas) -> None:
    """Hanging under apple blossom, with its eye on a caterpillar."""
    wood(canvas, Habitat("#f0c0cc", "#fff8ec", "#e498b0", "#b8d49c", "#b8d49c"), trunks=False)
    bough(canvas, "110,-6 138,30 149,70 152,104 176,138 206,150", [8, 6, 5, 4])
    for x, y in ((130, 18), (160, 54), (178, 134), (170, 100)):
        leaves(canvas, x, y, (-40, 40), 20, "#7cac54")
        for dx, dy in ((5, -5), (-2, 3)):
            blossom(canvas, x + dx, y + dy, 8.5, "#fff4f2", "#ec88a4")
    canvas.paint(line("146,56 138,51 137,59 132,61", "#8cc844", 3.6), ink=0.5, shadow=0.2)

    blue, navy = "#3c8cd4", "#1e2c58"
    fan(canvas, "124,142 116,146", "152,182 140,189", 4, 7, Vane("#3470b4", fringe=blue))
    leg(canvas, "118,104 134,102! 147,86", "#64748c", 2.6)
    leg(canvas, "124,122 138,120! 151,106", "#64748c", 2.6)
    body(
        canvas,
        "76,72 108,72 124,92 132,116 131,138 128,156! 104,148 80,130 68,102",
        "#f8d838",
        blob("60,70 86,84 92,120 116,160 60,140", "#90ac58").wet(2),
        brush("114,84 124,102 128,124", [1, 3.5, 0], navy).wet(0.6),
        lie=65,
    )
    wing = Wing(Vane("#2c548c"), tipped("#3878bc", "#dcecf8", 0.07), tipped(blue, WHITE), blue)
    folded_wing(canvas, (85, 93), (118, 160), 33, wing)
    with canvas.placed(94, 68, 1.05, -14):
        body(
            canvas,
            "0,-23 16,-18 24,-4 22,10 12,21 -6,23 -21,14 -25,-3 -17,-17",
            WHITE,
            blob("-21,-12 -14,-25 8,-27 16,-16 0,-13", blue).wet(0.4),
            brush("25,-1 8,-3 -8,-4 -23,-2", [3, 4, 3, 5], navy),
            brush("-24,-6 -20,11 -5,20 12,18 22,5", [7, 8, 4, 7, 7], navy),
            lie=170,
        )
        bill(canvas, (23, 0), (33, 1), 6, "#3c4050")
        eye(canvas, 10, -3, 3.4, rim="#b4c0dc")


@picture("meadow/wren")
def wren(canvas: Canvas) -> None:
    """Singing from a mossy stump with its tail cocked."""
    rng = canvas.rng
    wood(canvas, Habitat("#a4cc8c", "#fdfad0", "#5c9c6c", "#8cb868", "#5c9450", "#e4f4b0"))
    post(canvas, 110, 164, 36, "#7c5c40")
    specks(canvas, (74, 159, 146, 171), 190, 3.6, ["#6c9c38", "#8cb844", "#b0cc58", "#548434"])
    for frond in ("180,204 172,170 186,132", "30,204 34,176 16,146", "160,206 170,186 200,170"):
        for index, (x, y) in enumerate(along(frond, 12)):
            canvas.dab(leaf(x, y, 17 - index, -20, 3.6, "#3c7840").mirrored(x))

    rust, dark = "#a0663a", "#54341e"
    fan(canvas, "70,116 80,108", "53,62 62,57 72,57", 4, 9, barred("#ac6836", dark, 9, 0.3))
    leg(canvas, "100,138 96,148! 102,160", "#c08c68")
    leg(canvas, "116,138 113,148! 120,160", "#c08c68")
    body(
        canvas,
        "128,62 143,66 151,80 151,98 146,120 130,139 104,145 80,135 66,114 70,98! 86,98 103,88"
        " 112,70",
        rust,
        blob("156,80 134,88 122,112 94,134 120,156 160,130", "#e4c89c").wet(4),
        barring(rng, (68, 118, 122, 146), 4.2, dark).faint(0.6),
        brush("146,71 134,70 124,73 114,82", [1, 3, 3, 0], "#f8e8c4"),
        streaks(rng, (118, 82, 136, 96), 14, 130, 3, dark).faint(0.5),
        lie=140,
    )
    quill = barred(rust, dark, 8, 0.3)
    wing = Wing(barred("#d8b888", dark, 9, 0.5), quill, tipped("#8c5830", "#f0e0c0", 0.1), rust)
    folded_wing(canvas, (122, 102), (68, 128), 30, wing)
    bill(canvas, (149, 77), (168, 68), 5, "#8c6c44", gape=24)
    eye(canvas, 136, 77, 3.4)


@picture("meadow/blackbird")
def blackbird(canvas: Canvas) -> None:
    """On the fallen leaves, tail raised, about to swallow a haw."""
    rng = canvas.rng
    wood(canvas, Habitat("#f0c070", "#fff4d4", "#cc8848", "#e0ac5c", "#b87c40", "#ffe4a0"))
    for x, y in scatter(rng, (0, 162, 200, 200), 46):
        colour = rng.choice(["#d87428", "#e8b040", "#a85428", "#c89048"])
        leaves(canvas, x, y, [rng.choice([0, 180]) + rng.normal(0, 25)], 19, colour)
    berries(canvas, 154, 176, 6)
    ground_shadow(canvas, 104, 172, 36)

    soot, gloss, orange = "#2a2830", "#4c5064", "#f8a41c"
    fan(canvas, "70,120 74,110", "14,90 22,76", 4, 10, Vane(soot, fringe=gloss))
    leg(canvas, "96,140 90,153! 96,171", "#5c4438", 2.6, perched=False)
    leg(canvas, "112,140 110,153! 120,169", "#5c4438", 2.6, perched=False)
    body(
        canvas,
        "128,50 141,54 148,66 144,82 146,104 136,130 112,146 86,141 68,126 56,106! 80,102 101,90"
        " 110,74 115,57",
        soot,
        line("128,56 118,72 106,94", gloss, 7).wet(3),
    )
    wing = Wing(
        Vane("#38343c", fringe=gloss), Vane(soot, fringe=gloss), Vane(soot, fringe=gloss), "#32323c"
    )
    folded_wing(canvas, (124, 100), (54, 134), 34, wing)
    berries(canvas, 163, 64, 1)
    bill(canvas, (146, 65), (166, 63), 7, orange, gape=19)
    eye(canvas, 134, 63, 3.3, rim="#ffc028")


@picture("meadow/swallow")
def swallow(canvas: Canvas) -> None:
    """Sweeping over the hayfields, streamers spread."""
    aloft(canvas, Habitat("#6cb4e4", "#f4f8e4", "#8cb8a8", "#d8d47c", "#98bc60"))
    navy, steel = "#1e2c5c", "#3458a4"
    wing = Wing(Vane("#262c48"), Vane("#242e54"), Vane(navy, fringe=steel), "#284488")
    spread_wing(
        canvas, "126,98 134,112 134,126", "102,114 110,130", "112,136 114,160 112,190", wing, 7
    )
    for streamer in ("84,116 52,126 12,128", "86,120 64,146 42,182"):
        canvas.paint(brush(streamer, [9, 5, 1.6, 0.8], navy), ink=0.4, shadow=0)
    fan(canvas, "88,114 90,118", "56,127 66,131 66,143", 5, 7, Vane(navy))
    canvas.dab(join(oval(*at, 1.9, 1.2, WHITE) for at in along("63,125 71,127 71,135", 5)))
    body(
        canvas,
        "146,68 158,71 164,80 158,92 142,106 118,118 96,123 78,125! 88,110 108,92 128,80 136,72",
        "#fbeedc",
        blob("160,62 160,80 146,85 128,96 104,108 70,128 90,80", "#24408c"),
        brush("138,84 143,96 150,106", [9, 8], navy),
        blob("166,80! 152,84 146,88 150,98 162,96", "#c0402a"),
        oval(161, 74, 5, 4, "#c0402a"),
        line("148,72 134,80 116,92", "#5c8ce0", 3).wet(1.5),
        lie=150,
    )
    spread_wing(
        canvas, "126,90 124,74 114,58", "98,102 90,86 88,72", "84,66 66,44 42,18", wing, 8, 9
    )
    bill(canvas, (162, 79), (170, 79), 4.5, BLACK)
    eye(canvas, 152, 78, 2.8, rim="#7c90c0")
