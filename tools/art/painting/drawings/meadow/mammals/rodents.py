"""The larger rodents: the red squirrel and the beaver."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.mammals.faces import BLACK, CREAM, bead, ear, nose, whiskers
from tools.art.painting.drawings.meadow.mammals.haunts import (
    bough,
    foliage,
    hazelnut,
    litter,
    river,
    wood,
)
from tools.art.painting.palette import INK, SAPWOOD
from tools.art.painting.pen import blob, box, brush, dot, hatch, join, leaf, line, oval, poly
from tools.art.painting.props.fur import Coat, fur, limb


@picture("meadow/red-squirrel")
def red_squirrel(canvas: Canvas) -> None:
    """Sitting up with a nut, under its tail."""
    wood(canvas, Habitat("#a4d0b4", "#f8f8d8", "#5c9880", "#a4c890", "#84b478", "#dcf0c8"))
    bough(canvas, "-6,190 70,179 140,176 206,160", [18, 16, 13, 9])
    for x, y, degrees in ((172, 166, -70), (180, 168, 50), (186, 164, -40), (30, 188, 40)):
        foliage(canvas, x, y, 22, degrees)
    coat = Coat("#cf6528", "#6a2810", "#ffd09c")
    plume = brush("86,166 66,132 74,90 62,58 42,62", [6, 14, 18, 14, 4], "#8e3c1a").wet(4)
    fur(
        canvas,
        "92,168 64,164 48,138 52,108 54,86 44,78 32,82! 32,60 48,43 72,44 90,66 92,98 86,126",
        Coat("#d87430", coat.dark, coat.light, 11),
        plume,
        crown=(84, 190),
        shag=3.6,
    )
    far_ear = "126,68! 126,54 131,36! 137,54 137,70!"
    ear(canvas, far_ear, "#a84c20", "#a84c20", dot(131, 38, 10, coat.dark).wet(2))
    bib = brush("140,92 132,126 126,168", [16, 22, 20], CREAM).wet(1)
    fur(
        canvas,
        "114,88 100,104 84,126 78,152 88,170 122,170 136,150 138,122 140,96",
        coat,
        bib,
        crown=(146, 60),
    )
    limb(canvas, "94,167 112,170 130,171", [9, 8, 6], coat.dyed("#b05424"))
    fur(
        canvas,
        "84,140 102,130 118,140 120,156 108,168 88,167 80,154",
        coat,
        crown=(120, 100),
        melt="88,136 108,154",
    )
    ear(
        canvas,
        "112,76! 108,60 109,50 106,36! 115,46 122,57 124,70!",
        coat.colour,
        "#e8a880",
        dot(107, 38, 12, coat.dark).wet(2),
    )
    fur(
        canvas,
        "110,80 118,67 132,64 145,71 156,85 152,94 138,100 118,97",
        coat,
        oval(143, 99, 17, 7, CREAM).wet(1),
        crown=(156, 86),
        melt="108,104 118,90",
    )
    for x, y in ((107, 42), (131, 42)):
        canvas.dab(
            join(leaf(x, y, 13, degrees, 1.8, "#84361a") for degrees in range(-125, -70, 12))
        )
    hazelnut(canvas, 150, 108, 1.05)
    limb(canvas, "110,106 122,123 136,121 146,114", [16, 11, 7, 6.5], coat)
    bead(canvas, 135, 79, 4.4)
    nose(canvas, 155, 85.5, 2.2, "#5a3028")
    canvas.dab(line("154,90 150,93 145,93", INK, 0.6) + whiskers(150, 88, 8, 20))


@picture("meadow/beaver")
def beaver(canvas: Canvas) -> None:
    """Beside a half-felled birch, showing its teeth and its paddle."""
    backdrop(canvas, Habitat("#f0c488", "#fdf4d4", "#a4b48c", "#b8c480", "#98b468"))
    river(canvas, 136, "#5ca4b4")
    canvas.paint(blob("70,178 110,166 170,162 215,170 215,210! 90,210! 84,192", "#a8a060"), ink=0.3)
    scars = hatch(canvas.rng, (154, 0, 184, 172), 46, 0, 6, INK, 1.2).faint(0.7)
    birch = poly(
        "165,-5 184,-5 185,112 176,130 185,146 188,174 156,174 159,146 170,130 164,112", "#eee8dc"
    )
    canvas.paint(
        birch,
        scars,
        box(150, 112, 40, 34, SAPWOOD),
        hatch(canvas.rng, (158, 112, 182, 142), 24, 80, 5, "#b08040"),
        volume=0.6,
    )
    coat = Coat("#84522c", "#2e1a0e", "#dcaa70", 6)
    scales = join(
        line([(x, 160), (x + 36, 200)], BLACK, 0.5) + line([(x + 36, 160), (x, 200)], BLACK, 0.5)
        for x in range(-6, 110, 5)
    )
    canvas.paint(
        blob("92,164 70,164 46,168 34,182 46,194 72,190 96,176", "#5c5458"),
        scales.faint(0.6),
        volume=0.5,
    )
    ground_shadow(canvas, 114, 179, 40)
    fur(
        canvas,
        "108,72 90,90 72,118 68,152 82,175 122,178 142,162 146,130 142,96",
        coat,
        oval(134, 138, 13, 32, "#b08050").wet(5),
        crown=(146, 60),
        shag=1.8,
        volume=0.8,
    )
    limb(canvas, "98,174 116,178 132,179", [10, 9, 11], coat.dyed("#42342e"), toes=3)
    fur(
        canvas,
        "74,142 94,130 114,142 118,162 104,175 82,172",
        coat,
        crown=(110, 90),
        melt="82,138 106,162",
    )
    canvas.paint(
        blob("141,92! 151,91! 150,105! 142,105!", "#f08c24"),
        line("146,92 146,105", INK, 0.6),
        ink=0.8,
    )
    fur(
        canvas,
        "102,76 112,60 130,56 147,63 158,76 157,89 148,95 139,94! 137,102 122,104 106,96",
        coat,
        oval(147, 86, 13, 10, "#c8a074").wet(2.5),
        crown=(158, 78),
        melt="102,104 116,88",
    )
    ear(canvas, "108,68 105,59 112,55 117,62", "#5c3820", BLACK)
    bead(canvas, 134, 71, 3)
    nose(canvas, 155, 77, 5.2)
    canvas.dab(line("140,94 134,92 131,88", INK, 0.8) + whiskers(147, 86, 165, 22))
    bough(canvas, "132,150 146,122 160,100", [4, 3], "#b8a070")
    limb(
        canvas,
        "110,106 124,126 136,126 145,123",
        [20, 14, 9, 9],
        coat,
        dot(146, 123, 8, "#42342e").wet(1.5),
        toes=3,
    )
    litter(canvas, (146, 176, 190, 194), 7, (SAPWOOD,))
