"""An ant, a spider and a dragonfly, which all carry the beetle symbol."""

from tools.art.painting.backdrops import Habitat, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.drawings.meadow.creatures import grounds, plants
from tools.art.painting.drawings.meadow.creatures.anatomy import (
    JET,
    bristles,
    eye,
    gloss,
    legs,
    limbs,
    shade,
)
from tools.art.painting.drawings.meadow.creatures.tube import Tube, evenly
from tools.art.painting.palette import BARK, INK, LEAF, WHITE
from tools.art.painting.pen import blob, brush, dot, hatch, join, leaf, line, oval, ring


@picture("meadow/wood-ant")
def wood_ant(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.litter(
        canvas,
        Habitat("#9cc8b0", "#f6f4d0", "#98b898", "#ecd8a4", "#d4b478"),
        124,
        ("#e8c878", "#d8a860", "#c8b868"),
    )
    needles = join(
        hatch(rng, (-10, 60, 110, 132), 130, a, 7, c) for a, c in ((30, BARK), (140, "#f0d29a"))
    )
    canvas.paint(
        blob("-20,128! 4,90 34,68 64,86 96,128! 40,132", "#c8a474"),
        needles.faint(0.6),
        ink=0.2,
        volume=0.4,
        shadow=0.2,
    )
    ground_shadow(canvas, 104, 164, 58)
    rust, dark = "#c8562a", "#4a2a22"
    limbs(
        canvas,
        legs(
            dark,
            3,
            "102,116 88,102 78,150 68,156",
            "112,114 120,128 118,150 124,157",
            "124,106 144,120 154,146 164,150",
        ),
    )
    plates = join(
        line([(x + 6, 98), (x - 3, 122), (x + 6, 146)], "#9c8478", 0.9) for x in (50, 61, 72)
    )
    canvas.paint(
        blob("38,136! 44,112 64,100 85,107 89,123 72,140 54,142", "#33262a"),
        plates,
        gloss("48,116 60,106 78,108", 5),
        volume=0.7,
    )
    # One upright scale at the waist marks the genus.
    canvas.paint(line("88,118 98,117", rust, 5) + leaf(93, 121, 20, -92, 6, rust), ink=0.7)
    canvas.paint(
        blob("97,116 102,104 111,103! 117,90 130,86 137,96 127,110 112,119", rust),
        oval(123, 89, 8, 5, dark).wet(1.5),
        gloss("101,112 110,106 118,97", 3, "#f8b078"),
        volume=0.7,
    )
    limbs(canvas, line("150,72 146,48! 160,38 172,40", dark, 1.8))
    limbs(
        canvas,
        brush("160,94 170,100 169,109", [7, 5, 0], dark)
        + brush("155,97 158,106 166,110", [6, 4, 0], dark),
    )
    canvas.paint(
        blob("131,80 139,67 154,68 165,83 165,97 152,100 138,93", rust),
        oval(144, 68, 15, 9, dark).wet(2),
        gloss("136,80 141,72 150,71", 2.6),
        volume=0.7,
    )
    eye(canvas, 151, 82, 4.2)
    limbs(canvas, line("159,80 166,58! 178,62 186,74", dark, 1.9))
    limbs(
        canvas,
        legs(
            "#7a3822",
            3.8,
            "104,118 84,130 66,162 50,169",
            "114,116 104,136 104,162 95,171",
            "125,109 134,130 142,160 155,168",
        ),
    )


@picture("meadow/zebra-spider")
def zebra_spider(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.rocks(canvas, Habitat("#84c8d0", "#fdf4d4", "#a8c0c4", "#d8c8b0", "#bcae9c"), 96)
    grounds.slab(
        canvas,
        "-4,140 30,118 120,112 190,126 204,176 190,204 -4,204",
        "-4,176 70,186 150,182 204,166 204,204 -4,204",
        "#e4d4b8",
    )
    shade(canvas, 112, 148, 54, 10)

    def striped_leg(landmarks: str, width: float) -> None:
        leg = Tube(landmarks, [width, width, width * 0.8, width * 0.4])
        canvas.dab(
            join(bristles(rng, *leg.at(t), leg.heading(t) - 50, 8, INK, 2) for t in evenly(9))
        )
        canvas.paint(
            leg.body("#4c3c38"),
            leg.hoops(evenly(4, 0.2, 0.85), "#f0e8dc", 4).wet(0.5),
            ink=0.6,
            volume=0.4,
        )

    for far in (
        "132,112 158,92 172,104 182,134",
        "138,120 164,112 174,126 176,150",
        "90,116 56,110 42,122 30,146",
    ):
        striped_leg(far, 7)
    with canvas.placed(76, 90, 1, 32):
        canvas.dab(
            join(bristles(rng, *polar(0, 0, 18, a), a, 13, INK, 3) for a in range(0, 360, 20))
        )
        bands = join(
            brush([(x + 7, -26), (x - 1, -10), (x - 3, 2), (x + 5, 26)], [8, 7, 3, 8, 7], WHITE)
            for x in (-21, -4, 14)
        )
        canvas.paint(
            oval(0, 0, 34, 24, JET),
            bands.wet(0.4),
            hatch(rng, (-34, -24, 34, 24), 110, 180, 4, "#9c9088", 0.4),
            volume=0.6,
        )
    canvas.dab(join(bristles(rng, x, 88, -80, 12, INK, 3) for x in range(110, 156, 7)))
    canvas.paint(
        blob("92,108 100,88 124,80 150,85 159,104 154,124 128,132 102,126", "#2c262a"),
        line("94,118 112,126 134,125 158,118", WHITE, 6).wet(0.7),
        (oval(106, 95, 4, 7, WHITE) + oval(130, 86, 15, 3, WHITE)).wet(0.8),
        hatch(rng, (92, 80, 160, 130), 90, -110, 4, "#9c9088", 0.4),
        volume=0.5,
    )
    # A jumping spider's headlamps: two great eyes between two small ones.
    for x, y, radius in ((114, 103, 3.6), (128, 107, 7.4), (145, 106, 7), (156, 100, 2.8)):
        canvas.dab(ring(x, y, radius + 1.2, "#e0c8a0", 1.2))
        eye(canvas, x, y, radius, "#27404a")
    canvas.paint(
        leaf(132, 124, 20, 88, 9, "#4c3028") + leaf(142, 123, 20, 82, 9, "#4c3028"), ink=0.6
    )
    for near in (
        "98,120 74,120 62,136 54,160",
        "104,126 86,134 82,148 80,168",
        "114,128 104,142 106,156 114,171",
        "151,124 162,134 162,148 156,165",
    ):
        striped_leg(near, 8.5)
    limbs(
        canvas,
        line("124,127 121,135 125,142", WHITE, 5) + line("148,126 152,133 150,140", WHITE, 5),
    )


@picture("meadow/dragonfly")
def dragonfly(canvas: Canvas) -> None:
    grounds.pond(canvas, Habitat("#f4d4b0", "#fef6dc", "#b0c8a4", "#c4e4e0", "#6cb4cc"), 104)
    for x, y, scale in ((150, 176, 1.2), (176, 148, 0.7), (44, 140, 0.7)):
        plants.lily_pad(canvas, x, y, scale)
    plants.reedmace(canvas, 14, 104, 204)
    apple, blue = "#62b848", "#2894e4"
    with canvas.placed(116, 84, 1.05, 18):
        for outline, turn in (
            ("5,2! 36,1 66,8 73,16 58,22 28,25 9,19", 10),
            ("5,-8! 36,-17 66,-20 76,-15 62,-6 32,-1 6,-2!", -10),
        ):
            wing = blob(outline, "#dcecf4").mirrored(0)
            spars = join(
                line([(5, turn / 3), polar(5, turn / 3, 76, turn + fan)], INK, 0.4)
                for fan in (-6, -2, 2, 7, 14, 24)
            )
            cells = join(line([(x, -24), (x - 5, 28)], INK, 0.25) for x in range(12, 80, 4))
            stigma = line([(58, turn * 1.28 - 5), (66, turn * 1.42 - 4)], BARK, 2.2)
            canvas.paint(
                wing.faint(0.85),
                oval(0, 4, 26, 20, "#f0d890").wet(5),
                (spars + cells).mirrored(0).faint(0.6),
                stigma.mirrored(0),
                ink=0.6,
                volume=0,
                shadow=0.25,
            )
        limbs(
            canvas,
            (leaf(1.5, 88, 12, 82, 3, JET) + line("6,-14 15,-20! 14,-29", JET, 1.3)).mirrored(0),
        )
        abdomen = Tube("0,88 0,50 0,10", [8, 10, 10, 10, 8, 15])
        canvas.paint(
            abdomen.body(blue),
            abdomen.stripe(-0.9, -0.3, "#8cd8fa").wet(0.5),
            abdomen.stripe(-0.2, 0.2, JET, 0, 0.88)
            + abdomen.hoops(evenly(9, 0.02, 0.88), JET, 1.1),
            ink=0.8,
            volume=0.4,
        )
        canvas.paint(
            oval(0, -3, 11, 16, apple),
            gloss("-4,-14 -7,-5 -5,6", 4, "#e0f8a0"),
            line("0,-18 0,10", LEAF, 0.8),
            volume=0.7,
        )
        canvas.paint(oval(0, -31, 6, 4, "#d4e070"), ink=0.6)
        for side in (-1, 1):
            canvas.paint(
                oval(6 * side, -24, 7, 7.5, "#38a4a8"),
                dot(6 * side - 2, -27, 2, WHITE),
                ink=0.7,
                volume=0.8,
            )
