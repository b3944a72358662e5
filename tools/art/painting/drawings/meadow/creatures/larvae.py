"""Larvae that live out of sight, and the earthworm."""

from tools.art.painting.backdrops import Habitat, ground_shadow, hill
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.drawings.meadow.creatures import grounds
from tools.art.painting.drawings.meadow.creatures.anatomy import (
    JET,
    bristles,
    eye,
    gloss,
    legs,
    limbs,
    speckle,
)
from tools.art.painting.drawings.meadow.creatures.tube import Tube, evenly
from tools.art.painting.palette import BARK, GOLD, INK, WHITE
from tools.art.painting.pen import blob, box, brush, dot, join, leaf, line, lump, oval, scatter
from tools.art.painting.props.nature import stone, tufts


@picture("meadow/chafer-grub")
def chafer_grub(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.sky(canvas, Habitat("#c4dca8", "#fdf0c0", "#d4c488", "#d8b070", "#a87848"), 44)
    hill(
        canvas,
        42,
        2,
        "#a87c50",
        speckle(rng, (0, 44, 200, 200), 150, 2.4, BARK).faint(0.5),
        speckle(rng, (0, 44, 200, 200), 80, 1.2, "#ecd0a0"),
    )
    for root in (
        "176,44 182,90 170,130 178,176",
        "181,84 192,104 198,130",
        "22,44 16,90 26,140",
        "17,84 6,104 2,124",
    ):
        limbs(canvas, brush(root, [5, 3, 0.5], "#ecd8ac"))
    canvas.dab(oval(108, 120, 64, 60, "#5c3c28").wet(3))
    blanket = [(x, rng.uniform(32, 48)) for x in evenly(20, -20, 190)]
    for index, (x, y) in enumerate(blanket + scatter(rng, (-10, 188, 190, 200), 7)):
        grounds.fallen_leaf(
            canvas,
            x,
            y,
            0.85,
            rng.normal(-8, 22),
            grounds.AUTUMN_LEAVES[index % 5],
            oak=index % 3 > 0,
        )
    amber = "#d8822c"
    limbs(
        canvas,
        legs(
            amber,
            3.6,
            "130,98 132,114 124,122 126,129",
            "118,94 118,112 109,119 110,126",
            "106,94 105,108 98,113 98,119",
        ),
    )
    body = Tube("126,150 96,156 71,134 73,100 102,81 134,89", [36, 40, 38, 36, 34, 30])
    canvas.dab(
        join(
            bristles(rng, *body.at(t, -0.9), body.heading(t) - 90, 7, "#f0c888", 3)
            for t in evenly(24)
        )
    )
    canvas.paint(
        body.segmented(13, "#fbf0d4"),
        # The gut shows dark through the last segments.
        oval(128, 150, 19, 16, "#8c8c9c").wet(4),
        body.hoops(evenly(12, 0.12, 0.96), "#b89868", 1),
        join(dot(*body.at(t, 0.25), 1.8, amber) for t in evenly(9, 0.2, 0.88)),
        body.stripe(-0.65, -0.45, WHITE).wet(1),
        volume=0.7,
    )
    limbs(
        canvas,
        brush("152,108 156,118 148,125", [8, 6, 0], JET)
        + brush("143,110 141,119 146,125", [6, 4, 0], JET)
        + line("158,102 167,108 169,116", amber, 1.6),
    )
    canvas.paint(
        blob("131,92 140,79 155,82 162,97 156,112 141,112", amber),
        gloss("137,94 142,85 153,86", 4),
        line("144,107 157,105", BARK, 0.8),
        volume=0.8,
    )


@picture("meadow/earthworm")
def earthworm(canvas: Canvas) -> None:
    grounds.sward(canvas, Habitat("#9c98d4", "#fbe4d4", "#a8b4b4", "#a8cc8c", "#74a860"), 104)
    canvas.paint(
        lump(canvas.rng, 66, 172, 32, 13, "#8c6844"),
        speckle(canvas.rng, (34, 160, 98, 186), 40, 1.8, INK).faint(0.4),
        oval(66, 169, 13, 5, INK),
        ink=0.4,
        volume=0.6,
    )
    ground_shadow(canvas, 130, 168, 34)
    worm = Tube(
        "66,168 68,138 88,128 108,152 134,160 152,140 138,114 110,94 110,66 136,56 162,68",
        [15, 16, 17, 17, 17, 17, 16, 14, 7],
    )
    canvas.paint(
        worm.body("#e09488"),
        worm.stripe(-1.3, 1.3, "#b05464", 0.8, 1).wet(3),
        worm.hoops(evenly(72), "#8c4048", 0.5).faint(0.7),
        worm.stripe(-0.55, -0.3, WHITE).faint(0.6).wet(0.6),
        volume=0.7,
    )
    saddle = Tube([worm.at(t) for t in evenly(4, 0.66, 0.73)], [18, 20, 18])
    canvas.paint(
        saddle.stripe(-1, 1, "#f4ac80"),
        saddle.stripe(-0.55, -0.3, WHITE).wet(0.8),
        ink=0.6,
        volume=0.5,
        shadow=0.2,
    )
    canvas.paint(blob("50,172 60,169 72,171 82,169 80,179 58,180", "#8c6844"), ink=0.2, shadow=0)
    tufts(canvas, (95, 176, 195, 200), 9, 18)


@picture("meadow/antlion-larva")
def antlion_larva(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.sands(canvas, Habitat("#f0c070", "#fdf0cc", "#e8c890", "#fae8bc", "#f0d49c"), 36)
    for rx, ry, colour in (
        (96, 72, "#fdf2d0"),
        (88, 65, "#e8c488"),
        (66, 48, "#dcb070"),
        (42, 30, "#c89858"),
    ):
        canvas.dab(oval(106, 138 - ry * 0.25, rx, ry, colour).wet(1.4))
    canvas.dab(speckle(rng, (24, 60, 190, 184), 300, 0.6, BARK).faint(0.5))
    hide = "#8c6c54"
    with canvas.placed(104, 122, 1.08, 24):
        limbs(
            canvas,
            legs(hide, 2.6, "10,-16 22,-22 26,-30 30,-33", "16,-6 34,-12 44,-4 50,-6").mirrored(0),
        )
        tufted = join(
            bristles(rng, x, y, a, 11, INK, 6)
            for x, y, a in (
                (17, -6, -20),
                (24, 5, -10),
                (27, 16, 0),
                (26, 27, 15),
                (20, 38, 35),
                (11, 47, 60),
            )
        )
        canvas.dab(tufted.mirrored(0))
        folds = join(
            line([(-30, y - 3), (0, y + 2), (30, y - 3)], INK, 0.7) for y in range(-6, 50, 6)
        )
        marks = join(
            oval(0, y, 2.6, 1.8, INK) + dot(12 - y / 9, y - 1, 1.5, INK) for y in range(-1, 44, 6)
        )
        canvas.paint(
            blob("0,-20 11,-16 24,2 28,22 18,43 0,53 -18,43 -28,22 -24,2 -11,-16", hide),
            oval(-6, 14, 13, 24, "#c8a888").wet(4),
            (folds + marks.mirrored(0)).faint(0.6),
            volume=0.8,
        )
        jaw = brush("8,-38 17,-52 16,-68 4,-80", [6, 5, 3.6, 0.4], "#8c4420") + join(
            leaf(x, y, 8, 195, 2.4, "#8c4420") for x, y in ((16, -51), (17, -59), (16, -66))
        )
        limbs(canvas, jaw.mirrored(0))
        canvas.paint(
            blob("-6,-17! -12,-28 -12,-40! 0,-39 12,-40! 12,-28 6,-17!", "#a07850"),
            line("3,-22 5,-35", INK, 1.6).mirrored(0).faint(0.5),
            volume=0.6,
        )
        for side in (-1, 1):
            eye(canvas, 11 * side, -37, 1.8)
    # An ant at the rim, under a hail of flicked sand.
    canvas.dab(speckle(rng, (144, 62, 172, 92), 30, 0.9, WHITE))
    with canvas.placed(174, 68, 1, -35):
        ant = oval(-8, 0, 5, 3.4, JET) + oval(0, 0, 4, 1.8, JET) + dot(6, 0, 2.6, JET)
        canvas.dab(ant + join(line([(-x, -7), (0, 0), (x, 7)], JET, 0.7) for x in (-6, 0, 6)))


@picture("meadow/caddis-larva")
def caddis_larva(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.underwater(
        canvas, Habitat("#f4f4e4", "#c0e4f0", "#5c9ca4", "#78b8d8", "#dccca0"), 24, 150
    )
    for x, y in scatter(rng, (0, 170, 200, 200), 10):
        stone(canvas, x, y, 12, 7, rng.choice(["#b8b8b0", "#c8b498"]))
    ground_shadow(canvas, 96, 157, 60)
    amber = "#b8782c"
    limbs(
        canvas, legs(BARK, 3, "146,108 166,116 174,136 181,142", "136,112 150,128 152,148 158,153")
    )
    thorax = Tube("116,108 134,100 150,100", [27, 24, 20])
    canvas.paint(
        thorax.segmented(3, "#dcd08c"),
        thorax.stripe(-1.3, 0.1, amber, 0.35, 1),
        thorax.hoops([0.35, 0.7], INK, 1),
        thorax.spots(rng, 12, 1, INK, -0.8, 0),
        volume=0.6,
    )
    canvas.paint(
        blob("148,94 160,91 170,102 169,116 158,115 149,107", "#8c5424"),
        line("153,95 162,98 166,110", GOLD, 2),
        volume=0.6,
    )
    eye(canvas, 161, 105, 2.4)
    limbs(
        canvas,
        legs(
            amber,
            3.8,
            "150,110 158,122 166,128 171,126",
            "140,111 142,132 140,154 148,161",
            "130,114 126,136 122,156 128,163",
        ),
    )
    case = Tube("46,146 80,132 116,110", [30, 42, 46])
    canvas.paint(case.stripe(-1, 1, "#5c4428"), volume=0.6)
    for along in evenly(30):
        x, y = case.at(along, rng.uniform(-0.65, 0.65))
        with canvas.placed(x, y, turn=rng.normal(64, 22)):
            reach, colour = (
                rng.uniform(11, 19),
                rng.choice(["#a87c44", "#7c9444", "#d0ac68", "#845830"]),
            )
            canvas.paint(
                box(-reach, -3, 2 * reach, 6, colour),
                line([(-reach, -1), (reach, -1)], WHITE, 0.6).faint(0.4),
                ink=0.6,
                volume=0.4,
                shadow=0.5,
            )
    for x, y, radius in ((62, 128, 7), (88, 132, 8.5), (100, 104, 7.5)):
        coil = line([polar(x, y, radius * (1 - a / 900), a) for a in range(0, 900, 30)], BARK, 0.7)
        canvas.paint(dot(x, y, radius, "#f6e4c0"), coil, ink=0.7, volume=0.7)
