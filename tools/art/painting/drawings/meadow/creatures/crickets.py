"""The grasshopper and the cricket."""

from tools.art.painting.backdrops import Habitat, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.creatures import grounds
from tools.art.painting.drawings.meadow.creatures.anatomy import JET, eye, gloss, legs, limbs
from tools.art.painting.drawings.meadow.creatures.tube import Tube, evenly
from tools.art.painting.palette import BARK, GOLD, INK, LEAF
from tools.art.painting.pen import blob, brush, dot, join, leaf, line, oval, ring
from tools.art.painting.props.nature import tufts


@picture("meadow/grasshopper")
def grasshopper(canvas: Canvas) -> None:
    grounds.sward(canvas, Habitat("#f4d880", "#fef8dc", "#ece4b4", "#dce0a0", "#98b860"), 150)
    canvas.paint(
        brush("-6,186 60,162 130,142 206,142", [12, 11, 8, 1], "#c8a050"),
        line("-6,186 60,162 130,142 206,142", BARK, 0.8),
        ink=0.6,
    )
    green, pale, brown = "#6cb038", "#d4e070", "#7a5a30"
    with canvas.placed(106, 114, 1.16, -20):
        limbs(canvas, legs(LEAF, 3.4, "28,8 42,16 44,32 52,35", "4,0 -36,-46 -34,26 -26,29"))
        abdomen = Tube("-60,0 -36,6 0,4 16,0", [8, 20, 27, 28])
        canvas.paint(
            abdomen.body("#a9c44c"),
            abdomen.stripe(0.4, 1.3, "#ecdc70").wet(1),
            abdomen.hoops(evenly(9, 0.05, 0.7), brown, 1.2).faint(0.7),
            volume=0.6,
        )
        canvas.paint(
            blob("14,-16! -14,-15 -44,-8 -40,-2 -10,1 14,-2!", "#9c9448"),
            join(line([(14, y), (-44, -6 + y / 5)], brown, 0.5) for y in (-13, -9, -5)),
            volume=0.3,
        )
        limbs(
            canvas,
            line("50,-24 54,-42 64,-56", brown, 1.6) + line("52,-22 62,-36 75,-43", brown, 1.6),
        )
        canvas.paint(
            blob("8,-18! 36,-21! 38,-4 32,12 14,12 10,-2", green),
            line("8,-14 22,-13 36,-17", pale, 1.4),
            line("22,-18 22,6", LEAF, 0.7),
            volume=0.6,
        )
        canvas.paint(
            blob("34,-20 46,-26 57,-22 58,-8 53,10 46,14 36,4", green),
            oval(47, 4, 7, 9, pale).wet(2),
            line("46,8 54,6", INK, 0.6),
            volume=0.6,
        )
        eye(canvas, 49, -14, 5, "#a87c3c", (0.45, 0.55))
        limbs(canvas, legs("#8ab040", 4.4, "30,10 34,20 32,33 41,36", "16,11 6,20 10,32 2,34"))
        spines = join(
            leaf(-48 + step * 0.2, -30 + step * 7, 5, 150, 1.4, brown) for step in range(8)
        )
        limbs(canvas, line("-48,-40 -46,28! -34,31", "#b08c44", 3.2) + spines)
        thigh = Tube("2,6 -20,-12 -48,-41", [13, 21, 16, 8, 6])
        chevrons = join(
            line([thigh.at(t + 0.06, -0.7), thigh.at(t), thigh.at(t + 0.06, 0.7)], LEAF, 0.6)
            for t in evenly(9, 0.05, 0.7)
        )
        canvas.paint(
            thigh.body("#8cc444"),
            thigh.stripe(-1.2, -0.5, pale).wet(0.8),
            chevrons,
            dot(-48, -41, 7, "#3c2c22").wet(1),
            volume=0.6,
        )


@picture("meadow/field-cricket")
def field_cricket(canvas: Canvas) -> None:
    grounds.sands(canvas, Habitat("#e8a0a0", "#fde8c4", "#dcb0a4", "#f4dcac", "#e4bc80"), 78)
    canvas.paint(
        blob("-10,146! -6,92 26,74 60,88 78,140! 30,148", "#dcb47c"),
        blob("6,142! 10,110 32,98 54,112 60,140!", "#6a4830").wet(1.2),
        ink=0.3,
        volume=0.4,
        shadow=0.3,
    )
    tufts(canvas, (0, 78, 50, 86), 6, 22)
    ground_shadow(canvas, 106, 160, 58)
    black = "#2a252c"
    limbs(
        canvas,
        legs(JET, 4, "140,134 160,138 166,152 176,154", "116,136 126,146 124,154 131,157")
        + brush("54,132 40,126 26,116", [3, 0.5], BARK)
        + brush("54,136 38,136 22,132", [3, 0.5], BARK),
    )
    abdomen = Tube("60,134 90,130 122,124", [20, 36, 38, 36])
    canvas.paint(abdomen.body(black), abdomen.hoops(evenly(8, 0, 0.8), "#7c7484", 0.7), volume=0.5)
    # The wings are raised in song, which shows the yellow at their base.
    canvas.paint(blob("118,108! 100,82 72,62 62,68 76,92", "#6a4c34"), volume=0.3)
    veins = (
        line("116,110 88,94 58,84", GOLD, 0.6)
        + line("112,114 86,106 62,96", GOLD, 0.6)
        + ring(78, 92, 8, GOLD, 0.6)
        + line("100,92 92,102 96,114", GOLD, 0.6)
    )
    canvas.paint(
        blob("120,106! 94,87 62,76 53,86 70,106 96,118 118,120!", "#4c3628"),
        oval(113, 110, 10, 13, "#f0bc38").wet(2),
        veins.faint(0.7),
        volume=0.4,
    )
    canvas.paint(
        blob("116,103! 139,101! 141,122 136,139! 118,137!", black),
        gloss("119,110 127,106 137,107", 4, "#c4c4dc"),
        volume=0.5,
    )
    canvas.dab(
        brush("160,110 162,76 148,48 124,34", [1.8, 0.6], JET)
        + brush("164,114 176,86 178,58 168,36", [1.8, 0.6], JET)
    )
    canvas.paint(
        blob("136,108 150,99 165,106 170,124 163,142 148,142 137,128", black),
        gloss("141,114 148,104 160,106", 4.4),
        line("156,136 166,133", "#7c7484", 0.7),
        volume=0.6,
    )
    eye(canvas, 158, 118, 4, "#7c6c5c")
    spines = join(leaf(68 - step * 2.4, 124 + step * 6, 6, 175, 1.6, JET) for step in range(6))
    limbs(
        canvas,
        legs(black, 4.6, "134,138 140,149 146,162 157,166", "118,138 110,152 114,164 105,168")
        + line("72,114 54,162! 42,166", black, 3.2)
        + spines,
    )
    thigh = Tube("104,140 88,130 72,114", [14, 19, 13, 6])
    canvas.paint(
        thigh.body("#3c343c"),
        thigh.stripe(-1.2, -0.4, "#d0502c").wet(0.6),
        gloss("100,134 88,126 77,116", 3, "#c4c4dc"),
        volume=0.5,
    )
