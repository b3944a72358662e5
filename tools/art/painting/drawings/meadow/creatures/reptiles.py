"""Two lizards, a snake and a tortoise."""

from tools.art.painting.backdrops import Habitat, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.creatures import grounds, plants
from tools.art.painting.drawings.meadow.creatures.anatomy import (
    JET,
    blend,
    eye,
    foot,
    limb,
    limbs,
    shade,
    speckle,
)
from tools.art.painting.drawings.meadow.creatures.tube import Tube, evenly
from tools.art.painting.palette import BARK, INK, LEAF, WHITE
from tools.art.painting.pen import blob, brush, dot, join, leaf, line, lump, oval, poly, ring
from tools.art.painting.props.nature import flowers, tufts


@picture("meadow/slow-worm")
def slow_worm(canvas: Canvas) -> None:
    grounds.sward(canvas, Habitat("#b8dcd0", "#fdf8d0", "#bcd8a4", "#d0e49c", "#9cc46c"), 66)
    flowers(canvas, (5, 80, 195, 195), 22, WHITE, 4)
    copper = "#cc9458"
    body = Tube(
        "36,168 84,180 140,174 156,152 130,136 84,134 64,112 82,88 116,84 142,74",
        [3, 12, 17, 20, 21, 21, 20, 17],
    )
    canvas.dab(body.shadow())
    # No neck, and a polish that no snake has.
    head = blob("134,69 148,63 162,63 168,68 160,77 144,82", copper)
    canvas.paint(
        body.body(copper) + head,
        (body.stripe(0.35, 1.3, "#5c3824") + line("144,80 164,74", "#e8d4ac", 5)).wet(0.5),
        body.stripe(-0.3, -0.2, "#4a2c1c"),
        body.scales(130, INK).faint(0.2),
        body.stripe(-0.75, -0.5, "#fdf0cc").faint(0.8).wet(0.6),
        line("168,69 158,73 150,75", INK, 0.7),
        volume=0.6,
    )
    eye(canvas, 156, 68, 2.3, "#d87030")
    tufts(canvas, (20, 190, 190, 204), 10, 18)
    plants.daisy(canvas, 176, 112, 10, "#fad438")


@picture("meadow/adder")
def adder(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.sands(canvas, Habitat("#6ca8c4", "#e4e0c4", "#bca0c4", "#e0b878", "#c08c50"), 104)
    for left in (0, 160):
        tufts(canvas, (left, 118, left + 40, 150), 8, 30, ("#6c8450", "#8c7c5c"))
        canvas.dab(
            join(
                speckle(rng, (left - 4, 92, left + 44, 136), 110, 1.5, c)
                for c in ("#b460a8", "#e0a0d0")
            )
        )
    with canvas.placed(-4, 0):
        shade(canvas, 110, 166, 66, 16)
        grey = "#dcd8c8"

        def coil(landmarks: str, widths: list[float], zigs: int) -> None:
            body = Tube(landmarks, widths)
            places = list(enumerate(evenly(zigs * 2)))
            edges = [
                [body.at(t, side + (0.32 if index % 2 else -0.32)) for index, t in places]
                for side in (-0.42, 0.12)
            ]
            flank = join(dot(*body.at(t, 0.75), body.radius(t) * 0.2, JET) for _, t in places[::2])
            canvas.paint(
                body.body(grey),
                poly(edges[0] + edges[1][::-1], JET) + flank,
                body.scales(zigs * 5, INK).faint(0.3),
                volume=0.8,
            )

        # Three lengths, back to front, so that the coils lie over one another.
        coil("62,146 84,128 126,124 156,140", [22, 23, 23], 9)
        coil("26,176 44,172 56,160 62,146", [2, 10, 17, 22], 6)
        coil(
            "156,140 154,162 116,172 76,164 70,146 98,142 122,138 122,118 98,100 98,76 126,66",
            [23, 25, 25, 24, 22, 19, 15],
            26,
        )
        canvas.paint(
            blob("118,62 130,52 150,53 168,61 169,69 152,77 132,80 120,74", grey),
            line("126,78 150,74 169,68", WHITE, 5),
            brush("150,62 136,68 120,74", [3, 6, 4], JET) + line("124,57 142,55! 126,63", JET, 2.6),
            line("169,67 152,71 136,75", INK, 0.8) + dot(164, 62, 0.9, INK),
            volume=0.5,
            shadow=0.3,
        )
        eye(canvas, 152, 62, 3.6, "#d8481c", (0.25, 0.85))
        canvas.dab(line("169,68 177,71 184,68", JET, 0.9) + line("177,71 182,77", JET, 0.9))


@picture("meadow/green-lizard")
def green_lizard(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.rocks(canvas, Habitat("#f4cc84", "#fef6dc", "#d8c0a8", "#d8ccbc", "#bcb0a4"), 124)
    grounds.slab(
        canvas,
        "16,160 44,132 120,116 172,120 192,160 186,204 14,204",
        "100,204 128,156 176,140 192,160 190,204",
        "#dcd4c8",
    )
    with canvas.placed(-7, 2):
        green = "#58b434"
        body = Tube(
            "150,180 100,186 54,172 46,142 74,118 110,100 136,74", [1, 4, 7, 11, 17, 28, 31, 22]
        )
        canvas.dab(body.shadow())
        limbs(
            canvas,
            limb("128,94 142,108 148,122", [10, 7, 5], LEAF)
            + foot(148, 122, 5, 14, LEAF, pad=0.05),
        )
        head = blob("124,70 134,56 152,53 168,58 176,65 166,74 150,84 134,92", green)
        canvas.paint(
            body.body(green) + head,
            body.stripe(0.45, 1.3, "#e8e458", 0.45, 0.95).wet(1.2),
            body.stripe(-1.3, 1.3, "#94984c", 0, 0.3).wet(3),
            blob("178,66 152,69 134,72 128,84 136,98 164,84", "#2c8ce8").wet(1.5),
            body.spots(rng, 420, 0.5, "#1c4428", -1, 0.5)
            + body.spots(rng, 200, 0.55, "#e4f478", -1, 0.4),
            line("176,65 158,69 142,70", INK, 0.9)
            + oval(135, 70, 1.8, 2.8, INK)
            + dot(170, 62, 0.8, INK),
            volume=0.6,
        )
        eye(canvas, 153, 61, 3.3, "#d08838")
        for joints, widths, x, y in (
            ("68,126 92,130 80,146", [16, 10, 6], 80, 146),
            ("118,100 110,118 122,132", [12, 8, 6], 122, 132),
        ):
            leg = limb(joints, widths, green) + foot(
                x, y, 20, 17, green, toes=5, spread=22, pad=0.04
            )
            canvas.paint(
                leg,
                speckle(rng, (60, 94, 130, 150), 260, 0.5, "#1c4428"),
                ink=0.7,
                volume=0.6,
                shadow=0.4,
            )
        blend(canvas, 118, 95, 6, green)
        blend(canvas, 65, 123, 6, green)


@picture("meadow/tortoise")
def tortoise(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.sward(canvas, Habitat("#6cb4e0", "#f4f4dc", "#b4c4b0", "#dcd898", "#c4bc74"), 128)
    flowers(canvas, (0, 140, 200, 198), 18, "#e8482c", 4)
    with canvas.placed(-1, 6, 0.96):
        ground_shadow(canvas, 98, 164, 62)
        skin, horn, black = "#a8945c", "#e4bc50", "#33281e"
        scales = speckle(rng, (30, 100, 180, 168), 420, 1.6, "#6c5c38").faint(0.55)
        canvas.paint(
            limb("76,138 78,156", [17, 16], "#7c6c44")
            + limb("134,136 148,154", [16, 14], "#7c6c44"),
            scales,
            volume=0.5,
        )
        canvas.paint(
            blob("124,118 142,110 152,98 166,96 177,105 175,115 162,121 146,132 126,140", skin),
            scales.faint(0.5),
            oval(156, 113, 5, 4, horn).wet(1),
            line("177,110 168,113 160,112", INK, 0.9)
            + line("143,112 147,128", INK, 0.5)
            + line("138,114 141,131", INK, 0.5),
            volume=0.6,
        )
        eye(canvas, 165, 104, 2.6)
        for joints, x in (("56,136 50,160", 50), ("120,134 122,148 128,162", 128)):
            claws = join(leaf(x + dx, 164, 7, 40, 2.6, black) for dx in (-5, -1, 3, 6))
            canvas.paint(claws + line(joints, skin, 18), scales, volume=0.7)
        canvas.paint(
            blob("32,136! 38,104 58,74 90,62 120,72 138,98 146,122! 120,136 80,144", black),
            volume=0.5,
        )
        plates = (
            ("42,98 58,74 72,67 70,80 56,94", 56, 82),
            ("74,66 90,62 106,65 102,80 74,80", 90, 70),
            ("108,66 122,74 135,94 120,90 105,80", 118, 78),
            ("41,101 57,97 66,88 68,127 36,124", 54, 110),
            ("70,86 86,82 101,84 102,124 71,128", 86, 102),
            ("104,84 120,93 136,98 141,114 105,124", 119, 105),
        )
        for outline, x, y in plates:
            growth = join(ring(x, y, radius, BARK, 0.5) for radius in range(7, 26, 3)).faint(0.6)
            blotch = lump(rng, x, y - 1, 5.5, 5, black) + brush(
                [(x + 13, y - 16), (x + 15, y), (x + 11, y + 20)], [9, 8, 3], black
            )
            canvas.paint(
                poly(outline, horn), growth, blotch.wet(0.7), ink=0.6, volume=0.6, shadow=0
            )
        rim = Tube("34,131 76,137 116,130 144,118", [12, 15, 14, 11])
        wedges = join(
            poly([rim.at(t, -1), rim.at(t + 0.055, -1), rim.at(t, 1)], black)
            for t in evenly(9, 0.03, 0.93)
        )
        canvas.paint(
            rim.body(horn), wedges.wet(0.4), rim.hoops(evenly(9, 0.02, 0.92), INK, 0.7), volume=0.5
        )
        tufts(canvas, (20, 174, 190, 196), 8, 13)
