"""Frogs, a toad, a newt and a salamander."""

from tools.art.painting.backdrops import Habitat
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.creatures import grounds, plants
from tools.art.painting.drawings.meadow.creatures.anatomy import (
    JET,
    blend,
    eye,
    foot,
    gloss,
    limb,
    limbs,
    shade,
    speckle,
)
from tools.art.painting.drawings.meadow.creatures.tube import Tube, evenly
from tools.art.painting.palette import BARK, GOLD, INK, LEAF, WHITE
from tools.art.painting.pen import (
    Shape,
    blob,
    brush,
    dot,
    join,
    line,
    lump,
    oval,
    poly,
    ring,
    scatter,
)


@picture("meadow/common-frog")
def common_frog(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.pond(canvas, Habitat("#b0d4e4", "#fdf4d4", "#a8c8a8", "#b4dce0", "#5ca8c8"), 106)
    plants.reedmace(canvas, 16, 56, 150)
    plants.reedmace(canvas, 188, 78, 140)
    plants.lily_pad(canvas, 104, 162, 2.9)
    skin, dark, cream = "#b8944c", "#543820", "#f6ecc4"
    canvas.paint(
        limb("136,118 146,138 148,154", [12, 9, 7], "#94763c") + foot(148, 154, 10, 15, "#94763c"),
        ink=0.8,
        volume=0.5,
    )
    canvas.paint(dot(144, 68, 9, skin), volume=0.6)
    canvas.paint(
        blob(
            "52,146 56,116 76,94! 104,78 124,66 146,68 164,78 171,89 "
            "160,103 144,120 128,144 96,158 66,158",
            skin,
        ),
        blob("172,91 140,96 118,110 100,140 90,165 150,150", cream).wet(2),
        speckle(rng, (56, 84, 116, 136), 20, 3.2, dark).faint(0.7).wet(0.4),
        speckle(rng, (60, 70, 160, 140), 120, 0.6, dark).faint(0.5),
        line("124,73 100,88 76,104 60,128", "#e8cc84", 2.4),
        # The dark mask behind the eye is the surest mark.
        blob("130,76! 114,86 106,102! 122,95 136,87!", dark)
        + line("144,79 166,83", dark, 2.2)
        + ring(121, 88, 4, skin, 0.6),
        line("171,90 150,94 128,96 120,100", INK, 1),
        volume=0.7,
    )
    canvas.paint(dot(136, 75, 11.5, skin), ink=0.6, volume=0.5, shadow=0.2)
    eye(canvas, 137, 76, 7.6, "#e0a838", (0.72, 0.5))
    bars = (
        join(line([(x, 112), (x - 12, 172)], dark, 4.4) for x in range(58, 110, 13))
        .faint(0.65)
        .wet(0.5)
    )
    canvas.paint(
        limb("54,160 86,166", [11, 8], skin) + foot(86, 166, 4, 24, skin, spread=14, pad=0.06),
        bars,
        ink=0.8,
        volume=0.5,
    )
    canvas.paint(
        blob("48,146 58,126 84,116 102,124 96,142 70,156 54,158", skin),
        bars,
        line("96,128 76,138 54,152", INK, 0.8),
        gloss("56,134 68,123 88,120", 3),
        volume=0.8,
    )
    canvas.paint(
        limb("118,114 113,138 124,160", [14, 11, 8], skin) + foot(124, 160, 20, 17, skin),
        (line("104,134 122,132", dark, 4) + line("110,150 126,145", dark, 4)).faint(0.6),
        ink=0.8,
        volume=0.6,
        shadow=0.3,
    )
    blend(canvas, 118, 110, 8, "#b8985c")


@picture("meadow/tree-frog")
def tree_frog(canvas: Canvas) -> None:
    grounds.sward(canvas, Habitat("#f0b4a4", "#fef0d0", "#e4d0a4", "#d0d498", "#a4bc78"), 172)
    plants.reedmace(canvas, 24, 84, 204)
    green, cream, toes = "#62c034", "#fbf4d8", "#ecc088"
    for blade in ("136,176 170,130 204,112", "150,40 110,20 60,24"):
        canvas.paint(brush(blade, [4, 15, 0], "#88a058"), line(blade, LEAF, 0.6), ink=0.5)
    canvas.paint(
        brush("128,206 140,110 152,-6", [15, 13], "#c8a860"),
        line("120,182 142,185", BARK, 1.4) + line("140,38 160,41", BARK, 1.4),
        volume=0.7,
    )
    limbs(canvas, foot(152, 98, 170, 11, toes, toes=3, pad=0.24))
    canvas.paint(dot(140, 56, 8, green), volume=0.5)
    flank = "161,66 138,66 118,76 106,98 100,122 90,130! 90,142"
    canvas.paint(
        blob(
            "82,152 72,128 78,98 96,70 116,54 140,53 157,59 163,68 152,82 138,100 130,128 110,152",
            green,
        ),
        oval(92, 90, 11, 26, "#b0e458").wet(5),
        blob("166,68! 138,70 120,80 108,100 102,124 92,160! 160,150!", cream),
        # A dark line, edged with white, runs from the nostril to a loop at the hip.
        line(flank, WHITE, 5.4) + line(flank, "#4a3c28", 3.4),
        line("162,70 146,76 128,78", INK, 0.9),
        gloss("80,110 90,86 108,66", 4),
        volume=0.6,
    )
    canvas.paint(dot(130, 62, 11.5, green), ink=0.6, volume=0.4, shadow=0.2)
    eye(canvas, 131, 63, 8, "#d89838", (0.75, 0.48))
    limbs(canvas, foot(128, 158, -10, 17, toes, pad=0.18) + foot(134, 110, -20, 15, toes, pad=0.2))
    canvas.paint(limb("94,166 128,158", [10, 7], green), ink=0.8, volume=0.6)
    canvas.paint(limb("86,146 118,130", [22, 14], green), ink=0.8, volume=0.7)
    canvas.paint(
        limb("119,131 92,166", [15, 10], green),
        gloss("116,129 104,142 94,158", 3),
        ink=0.8,
        volume=0.6,
    )
    canvas.paint(limb("110,92 112,114 134,110", [12, 9, 7], green), ink=0.8, volume=0.6, shadow=0.3)
    blend(canvas, 104, 88, 6, green)


@picture("meadow/natterjack")
def natterjack(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.sands(canvas, Habitat("#9488cc", "#fcdcc0", "#c0a8c0", "#f4dcb4", "#e4c08c"), 74)
    shade(canvas, 106, 152, 62, 13)
    skin, olive = "#b4ac78", "#5c6838"

    def hide(count: int) -> tuple[Shape, ...]:
        area = (30, 76, 176, 170)
        warts = join(
            dot(x, y + 0.6, 2, INK).faint(0.35) + dot(x, y, 1.6, rng.choice(["#c06c3c", "#d8cc98"]))
            for x, y in scatter(rng, area, count)
        )
        return speckle(rng, area, 50, 6, olive).faint(0.8).wet(0.6), warts

    canvas.paint(
        limb("144,122 160,136 164,152", [15, 12, 9], skin) + foot(164, 152, 20, 13, skin),
        *hide(60),
        ink=0.8,
        volume=0.6,
    )
    canvas.paint(dot(148, 82, 9, skin), volume=0.6)
    eye(canvas, 152, 80, 5, "#c8d040", (0.8, 0.35))
    canvas.paint(
        blob(
            "44,128 54,98 82,80 114,76 138,77 158,86 171,101 166,114 148,128 126,146 92,152 60,146",
            skin,
        ),
        *hide(190),
        blob("174,106 146,114 124,124 100,146 70,156 150,156", "#f0e8cc").wet(2),
        speckle(rng, (110, 124, 156, 150), 18, 1.3, olive),
        brush("46,122 64,100 92,88 124,86 148,90 165,98", [2, 4.4, 4.4, 2], "#fae03c"),
        line("171,105 156,112 138,113 128,116", INK, 1.2) + dot(164, 100, 0.9, INK),
        volume=0.8,
    )
    canvas.paint(
        blob("104,103 114,96 127,97 124,105 110,109", "#b88c54"),
        speckle(rng, (104, 96, 127, 109), 14, 0.5, INK),
        ink=0.4,
        volume=0.7,
        shadow=0.4,
    )
    canvas.paint(dot(140, 99, 10, skin), ink=0.6, volume=0.6, shadow=0.3)
    eye(canvas, 141, 100, 7, "#c8d040", (0.8, 0.36))
    canvas.paint(
        limb("62,128 80,144 54,154 62,166", [25, 17, 11, 8], skin)
        + foot(62, 166, 10, 16, skin, spread=24),
        *hide(130),
        ink=0.8,
        volume=0.7,
    )
    canvas.paint(
        limb("116,126 108,146 122,164", [18, 14, 10], skin) + foot(122, 164, 15, 15, skin),
        *hide(130),
        ink=0.8,
        volume=0.7,
        shadow=0.4,
    )
    blend(canvas, 116, 120, 8, "#989460")
    blend(canvas, 57, 120, 10, "#989460")
    canvas.dab(
        speckle(rng, (50, 114, 64, 126), 5, 2, olive)
        + speckle(rng, (110, 115, 122, 126), 4, 2, olive)
    )


@picture("meadow/fire-salamander")
def fire_salamander(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.rocks(canvas, Habitat("#a4c8b0", "#eef4dc", "#9cb8ac", "#b4bcb4", "#98a49c"), 54)
    grounds.slab(
        canvas,
        "6,110 40,60 120,44 186,56 200,130 180,196 60,204 10,176",
        "10,170 70,192 168,180 200,120 204,210 6,210",
        "#c8ccc4",
    )
    for x, y in ((24, 112), (174, 150), (160, 158), (38, 170)):
        plants.moss(canvas, x, y)
    with canvas.placed(0, 6):
        black, yellow = "#26222a", "#fcc818"
        body = Tube("140,168 104,178 74,160 78,128 106,102 132,78", [3, 10, 15, 22, 33, 33, 24])
        canvas.dab(body.shadow())
        for joints, x, y, angle in (
            ("118,90 102,74 104,60", 104, 60, -80),
            ("124,90 142,104 154,102", 154, 102, -5),
            ("76,138 58,128 56,114", 56, 114, -100),
            ("78,142 98,150 110,144", 110, 144, 0),
        ):
            first_joint = Tube(joints, [1]).at(0.42)
            canvas.paint(
                limb(joints, [13, 10, 8], black)
                + foot(x, y, angle, 12, black, spread=36, pad=0.12),
                lump(rng, *first_joint, 5, 4.4, yellow) + dot(x, y, 2, yellow),
                ink=0.6,
                volume=0.4,
            )
        blotches = join(
            Tube(
                [body.at(t + step, across) for step in (0, 0.025, 0.05)],
                body.radius(t) * rng.uniform(0.35, 0.72, 4),
            ).body(yellow)
            for index, t in enumerate(evenly(14, 0.06, 0.9))
            for across in [0.52 if index % 2 else -0.52]
        )
        glands = (
            oval(128, 66, 5, 7, yellow)
            + oval(145, 81, 7, 5, yellow)
            + dot(139, 58, 3, yellow)
            + dot(154, 72, 3, yellow)
        )
        head = blob("120,74 128,58 144,50 159,52 163,66 154,82 138,90", black)
        canvas.paint(
            body.body(black) + head,
            body.hoops(evenly(24, 0.1, 0.9), "#545060", 0.6),
            blotches + glands,
            body.stripe(-0.16, 0, WHITE, 0.15, 0.97).faint(0.45).wet(0.7),
            gloss("140,70 148,60 156,56", 3),
            volume=0.5,
        )
        eye(canvas, 144, 53, 4, "#8c7460")
        eye(canvas, 160, 68, 4, "#8c7460")


@picture("meadow/crested-newt")
def crested_newt(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.underwater(
        canvas, Habitat("#e4f0f8", "#d8f0dc", "#64a880", "#80c8b8", "#c8bc8c"), 18, 190
    )
    with canvas.placed(-4, 2):
        skin = "#54483c"
        body = Tube("84,182 54,160 54,128 84,104 120,90 146,76", [1, 13, 17, 24, 31, 30, 22])
        # The jagged crest breaks off at the hips; the tail's is smooth.
        teeth = [
            body.at(t, -2.2 if index % 2 else -1.5)
            for index, t in enumerate(evenly(21, 0.53, 0.95))
        ]
        canvas.paint(
            poly([body.at(0.5), *teeth, body.at(1, -0.8), body.at(0.8)], "#6c5c48"), ink=0.7
        )
        fin = Tube([body.at(t) for t in evenly(9, 0, 0.5)], [0, 24, 33, 32, 18])
        canvas.paint(fin.body("#7c6c54"), fin.hoops(evenly(26), INK, 0.4).faint(0.5), ink=0.7)
        limbs(
            canvas,
            limb("140,90 154,102 164,104", [8, 6, 5], skin) + foot(164, 104, 0, 11, "#e89c30"),
        )
        head = blob("134,68 150,61 166,61 173,68 166,80 146,91", skin)
        canvas.paint(
            body.body(skin) + head,
            (body.stripe(0.25, 1.3, "#fa9c1c", 0.46, 1) + line("148,89 168,79", "#d88428", 7)).wet(
                0.8
            ),
            body.stripe(-0.3, 0.4, "#d8e8f0", 0.04, 0.4).wet(0.8),
            join(
                lump(rng, *body.at(t, a), 3.2, 2.6, JET)
                for t in evenly(8, 0.5, 0.97)
                for a in (rng.uniform(0.55, 0.85), rng.uniform(-0.7, -0.2))
            ),
            body.spots(rng, 110, 0.55, WHITE, -0.1, 0.3),
            line("173,69 162,74 150,77", JET, 1),
            volume=0.5,
        )
        eye(canvas, 158, 67, 3.6, GOLD)
        for joints, x, y in (
            ("128,96 124,114 134,124", 134, 124),
            ("78,116 92,130 90,144", 90, 144),
        ):
            toes = foot(x, y, 65, 14, "#f0a830")
            canvas.paint(
                toes + limb(joints, [10, 8, 6], skin),
                ring(x, y, 8, JET, 2),
                ink=0.6,
                volume=0.5,
                shadow=0.3,
            )
