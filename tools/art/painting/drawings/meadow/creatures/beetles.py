"""Beetles and the firebug. Those seen from above are drawn head up, as one mirrored half."""

from tools.art.painting.backdrops import Habitat, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.creatures import grounds, plants
from tools.art.painting.drawings.meadow.creatures.anatomy import (
    JET,
    bristles,
    eye,
    gloss,
    legs,
    limbs,
    shade,
    speckle,
)
from tools.art.painting.drawings.meadow.creatures.tube import Tube, evenly
from tools.art.painting.palette import BARK, LEAF, WHITE
from tools.art.painting.pen import blob, brush, dot, join, leaf, line, oval, poly


@picture("meadow/dor-beetle")
def dor_beetle(canvas: Canvas) -> None:
    grounds.litter(canvas, Habitat("#bcd8a0", "#fdf3c8", "#b4c690", "#e8c88a", "#c99a5a"), 104)
    ground_shadow(canvas, 104, 160, 62)
    navy, sheen = "#262a48", "#5866e0"
    limbs(canvas, legs(JET, 5, "80,130 72,144 78,154 72,158", "140,128 156,138 164,150 174,152"))
    antenna = line("166,122 174,114 176,106", BARK, 1.5)
    limbs(canvas, antenna + join(leaf(176, 107, 9, a, 3.6, BARK) for a in (-110, -75, -40)))
    canvas.paint(blob("52,126 100,116 150,120 138,138 100,144 66,140", "#4a44a8"), volume=0.8)
    canvas.paint(
        blob("144,108 160,112 172,128 168,135 148,134", navy),
        gloss("152,112 162,117 168,127", 3, sheen),
        volume=0.6,
    )
    eye(canvas, 158, 123, 2.8)
    grooves = join(
        line(
            [(42, 128), (60, 124 - rise * 0.75), (90, 126 - rise), (122, 124 - rise * 0.92)],
            JET,
            0.8,
        )
        for rise in range(8, 60, 8)
    )
    canvas.paint(
        blob("42,126! 48,96 70,72 98,65 121,73! 122,100 117,130! 80,135", navy),
        line("42,126 80,134 118,129", sheen, 11).wet(2.5),
        oval(80, 88, 26, 14, "#5c78c0").wet(5),
        grooves.faint(0.7),
        gloss("56,100 72,81 100,73", 6),
        volume=0.6,
    )
    canvas.paint(
        blob("119,72! 138,80 152,97 156,112! 148,116 144,131! 117,130! 121,100", navy),
        line("118,130 144,130 155,112", "#7a58d8", 9).wet(2),
        gloss("125,80 137,87 146,100", 6),
        volume=0.6,
    )
    near = legs(
        navy,
        7,
        "82,138 60,142 50,158 36,163",
        "108,138 98,150 102,163 92,169",
        "134,134 136,148 150,160 160,165",
    )
    # The toothed shins are its spades.
    teeth = join(
        leaf(x, y, 7, a, 3, navy)
        for x, y, a in (
            (140, 152, -30),
            (144, 155, -30),
            (148, 158, -30),
            (57, 147, 200),
            (53, 153, 200),
            (99, 155, 170),
        )
    )
    limbs(canvas, near + teeth, line("58,141 80,138 106,140 134,138", sheen, 3).wet(1))
    grounds.fallen_leaf(canvas, 110, 188, 1.3, -8, "#d9823c")


@picture("meadow/stag-beetle")
def stag_beetle(canvas: Canvas) -> None:
    faded = ("#e8c878", "#d8b060", "#c4c070", "#f0d898")
    grounds.litter(
        canvas, Habitat("#a4ccc0", "#f4f8dc", "#b4d0a8", "#f4e8bc", "#dcc488"), 92, faded
    )
    pitch, chestnut = "#30262a", "#7a3520"
    with canvas.placed(108, 118, 0.98, 12):
        shade(canvas, 5, 22, 28, 48)
        six = legs(
            pitch,
            4.4,
            "14,-8 32,-12 42,-30 52,-36",
            "16,14 36,16 48,32 58,36",
            "14,28 32,40 36,62 44,72",
        )
        elbowed = line("16,-32 33,-42! 38,-54", pitch, 1.5) + join(
            leaf(37, y, 5, -10, 1.8, pitch) for y in (-50, -52.5, -55)
        )
        limbs(canvas, (six + elbowed).mirrored(0))
        jaw = blob(
            "7,-32! 15,-44 16,-53! 6,-59! 17,-60! 15,-70! 5,-73! 12,-76! 7,-85! "
            "20,-76 26,-58 24,-42 18,-30!",
            "#a84a24",
        )
        canvas.paint(
            jaw.mirrored(0), gloss("19,-38 22,-56 17,-74", 2.6, "#f0a868").mirrored(0), volume=0.4
        )
        canvas.paint(
            blob("-20,5! 20,5! 24,26 19,52 0,65 -19,52 -24,26", chestnut),
            line("0,5 0,65", JET, 1),
            gloss("-12,10 -15,28 -10,50", 5, "#f6c8a0"),
            gloss("7,10 8,26 6,42", 3, "#d88858"),
            volume=0.8,
        )
        canvas.paint(
            blob("-17,-16! 17,-16! 21,-5 17,5! -17,5! -21,-5", pitch),
            gloss("-14,-2 -10,-10 4,-11", 4, "#b8b4cc"),
            volume=0.5,
        )
        canvas.paint(
            blob("-22,-34! -8,-33 0,-38! 8,-33 22,-34! 23,-24 15,-15! -15,-15! -23,-24", pitch),
            gloss("-17,-22 -12,-29 8,-28", 3.4, "#b8b4cc"),
            volume=0.5,
        )
        for side in (-1, 1):
            eye(canvas, 21 * side, -29, 2.2)


@picture("meadow/ladybird")
def ladybird(canvas: Canvas) -> None:
    grounds.sward(canvas, Habitat("#8cc8e8", "#f0f8dc", "#b4d4a4", "#b4d47c", "#7cae58"), 122)
    plants.daisy(canvas, 28, 92, 17)
    plants.daisy(canvas, 178, 146, 15)
    blade = Tube("52,215 92,135 140,72 200,30", [44, 54, 48, 30, 0])
    ribs = join(blade.stripe(at, at + 0.05, LEAF) for at in (-0.6, -0.3, 0, 0.3, 0.6))
    canvas.paint(blade.body("#93c456"), ribs.faint(0.6), ink=0.6)
    with canvas.placed(108, 116, 1.08, 36):
        six = legs(
            JET,
            3.6,
            "18,-24 33,-32 37,-42 42,-46",
            "24,-2 43,-5 48,3 54,5",
            "22,18 40,26 41,37 45,43",
        )
        limbs(canvas, (six + brush("6,-52 11,-60 18,-63", [1.2, 1.2, 3], JET)).mirrored(0))
        canvas.paint(oval(0, -47, 13, 9, JET), dot(6, -51, 2.4, WHITE).mirrored(0))
        canvas.paint(
            blob("-27,-24! -23,-39 -12,-46 12,-46 23,-39 27,-24!", JET),
            blob("13,-47 26,-42 25,-31 16,-35", WHITE).mirrored(0),
            volume=0.4,
        )
        # Three spots on each wing case, and the seventh shared across the seam.
        spots = (dot(26, -7, 5.6, JET) + dot(12, 6, 7.4, JET) + dot(22, 26, 6, JET)).mirrored(0)
        canvas.paint(
            blob("0,-30 24,-28 37,-8 37,16 23,38 0,46 -23,38 -37,16 -37,-8 -24,-28", "#e5341e"),
            oval(-14, -4, 16, 20, "#fa7438").wet(5),
            oval(8, -27, 6, 3.6, WHITE).mirrored(0) + spots + dot(0, -23, 7, JET),
            line("0,-30 0,46", JET, 0.9),
            gloss("-11,-22 -16,-14 -17,-3", 4.4),
            volume=0.8,
            shadow=1,
        )


@picture("meadow/tiger-beetle")
def tiger_beetle(canvas: Canvas) -> None:
    grounds.sands(canvas, Habitat("#7cbce4", "#eaf4ec", "#e4d4ac", "#f8e6b4", "#ecc888"), 44)
    green, copper, cream = "#2fa05a", "#9a4a3c", "#fdf2c8"
    with canvas.placed(108, 120, 1.25, 32):
        shade(canvas, 10, 12, 20, 38)
        right = legs(
            copper,
            2.8,
            "8,-16 26,-26 30,-44 38,-56",
            "10,-4 34,-2 44,14 56,20",
            "10,8 32,24 30,52 38,68",
        )
        # Caught in mid-stride, so the two sides differ.
        left = legs(
            copper,
            2.8,
            "-8,-16 -27,-20 -38,-34 -50,-38",
            "-10,-4 -32,-8 -44,6 -57,6",
            "-10,8 -34,18 -40,44 -50,58",
        )
        limbs(canvas, right + left + line("6,-42 16,-54 20,-66 17,-76", "#4a4038", 1.2).mirrored(0))
        limbs(canvas, brush("5,-43 7,-50 2,-56", [4.4, 3.4, 0.5], "#b89448").mirrored(0))
        spots = (
            dot(17, -3, 2.2, cream)
            + oval(18, 13, 3, 2, cream)
            + dot(8, 21, 4.4, "#1f5a40")
            + dot(8, 21, 3, cream)
            + dot(17, 31, 2.4, cream)
            + brush("14,39 9,43 3,45", [4, 2, 3], cream)
        )
        canvas.paint(
            blob("-16,-9 0,-10 16,-9 20,10 19,32 10,45 0,48 -10,45 -19,32 -20,10", green),
            oval(-7, 10, 7, 20, "#92dc6c").wet(3),
            line("0,-10 0,48", copper, 1.3) + spots.mirrored(0),
            speckle(canvas.rng, (-20, -10, 20, 46), 70, 0.4, cream).faint(0.5),
            volume=0.7,
        )
        canvas.paint(
            blob("-12,-26! 12,-26! 12,-17 9,-9! -9,-9! -12,-17", green),
            line("-12,-25 12,-25", copper, 3) + line("-10,-10 10,-10", copper, 3),
            gloss("-5,-23 -7,-18 -4,-12", 3),
            volume=0.6,
        )
        canvas.paint(oval(0, -35, 12, 11, green), oval(0, -46, 7, 4, cream), volume=0.6)
        for side in (-1, 1):
            eye(canvas, 11 * side, -37, 4.6, "#5a4030")


@picture("meadow/diving-beetle")
def diving_beetle(canvas: Canvas) -> None:
    grounds.underwater(
        canvas, Habitat("#eef6dc", "#b4e4e0", "#4c9c8c", "#5cb0c0", "#c4c090"), 22, 188
    )
    grounds.bubbles(canvas, (56, 30, 80, 62), 7)
    olive, yellow, amber = "#33402a", "#e8c04c", "#b47a34"
    with canvas.placed(110, 108, 1.08, 148):
        canvas.paint(dot(0, 53, 8, "#e8f8fa"), ink=0.25, volume=0.6, shadow=0)
        oar = Tube("20,14 42,18 56,34 60,54", [7, 6, 5, 1])
        fringe = join(
            bristles(canvas.rng, *oar.at(t), 135, 13, "#f0d890", 5) for t in evenly(14, 0.35, 1)
        )
        canvas.dab(fringe.mirrored(0))
        short = legs(amber, 3.8, "14,-30 30,-38 28,-50 24,-57", "20,-14 38,-18 45,-8 52,-6")
        limbs(
            canvas, (oar.body(amber) + short + line("7,-50 12,-64 24,-72", amber, 1.1)).mirrored(0)
        )
        canvas.paint(oval(0, -43, 15, 11, olive), oval(0, -54, 10, 4, yellow), volume=0.5)
        canvas.paint(
            blob("-27,-23! 27,-23! 32,2 27,30 12,49 0,53 -12,49 -27,30 -32,2", yellow),
            blob("-23,-24! 23,-24! 27,2 22,30 9,48 0,52 -9,48 -22,30 -27,2", olive),
            oval(10, 4, 10, 26, "#6c8440").wet(4),
            line("0,-23 0,53", JET, 0.9) + line("12,-20 15,6 9,38", JET, 0.4).mirrored(0),
            gloss("15,-16 20,4 13,32", 4),
            volume=0.5,
        )
        # The yellow runs right round the shield, which tells it from its relatives.
        canvas.paint(
            blob("-27,-22! -23,-34 -15,-41! 15,-41! 23,-34 27,-22! 0,-20", yellow),
            blob("-21,-25! -13,-37! 13,-37! 21,-25! 0,-24", olive),
            volume=0.4,
        )
        for side in (-1, 1):
            eye(canvas, 12 * side, -46, 3)


def _firebug(canvas: Canvas) -> None:
    red = "#e63c20"
    six = legs(
        JET, 3.2, "10,-22 25,-28 30,-42 36,-47", "14,-6 32,-6 40,8 47,11", "14,8 31,20 33,42 39,50"
    )
    limbs(canvas, (six + line("4,-44 13,-54! 16,-67! 26,-76", JET, 1.7)).mirrored(0))
    canvas.paint(oval(0, 16, 21, 33, red), oval(0, 28, 15, 18, JET), volume=0.4)
    canvas.paint(
        blob("-7,-32! -10,-38 -4,-44 0,-50! 4,-44 10,-38 7,-32!", JET),
        gloss("-3,-35 -3,-40 0,-46", 2),
    )
    mask = (dot(11.5, 14, 6.6, JET) + dot(13, -5, 2.7, JET)).mirrored(0)
    canvas.paint(
        blob("-17,-15! 17,-15! 21,4 20,22 14,37! 0,25! -14,37! -20,22 -21,4", red),
        oval(-10, 2, 6, 14, "#fa7438").wet(3),
        poly("-13,-15 13,-15 0,9", JET) + mask + line("0,8 0,26", JET, 0.8),
        volume=0.5,
    )
    canvas.paint(
        blob("-10,-34! 10,-34! 18,-15! -18,-15!", red),
        poly("-7,-30 7,-30 9,-24 -9,-24", JET) + poly("1,-22 10,-22 12,-17 1,-17", JET).mirrored(0),
        volume=0.4,
    )


@picture("meadow/firebug")
def firebug(canvas: Canvas) -> None:
    grounds.rocks(canvas, Habitat("#a4cce8", "#fbeee0", "#b8b8d4", "#c8c4c0", "#b0aeb0"), 56)
    grounds.slab(
        canvas,
        "12,96 44,48 120,36 178,58 196,130 184,192 90,204 16,184",
        "16,164 92,186 176,172 196,126 200,210 10,210",
        "#dcd8d0",
    )
    for x, y, scale, turn in ((42, 96, 0.45, -20), (52, 160, 0.42, 70), (116, 120, 1.16, 14)):
        with canvas.placed(x, y, scale, turn):
            shade(canvas, 5, 10, 22, 40)
            _firebug(canvas)
