"""The hare and the rabbit: one all legs and ears, the other round and low."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow, hill
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.mammals.faces import BLACK, CREAM, bead, ear, nose, whiskers
from tools.art.painting.drawings.meadow.mammals.haunts import reeds
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import blob, brush, dot, hatch, line, oval
from tools.art.painting.props.fur import Coat, fur, limb
from tools.art.painting.props.nature import flowers, tufts


@picture("meadow/brown-hare")
def brown_hare(canvas: Canvas) -> None:
    """Up on its hind legs, boxing."""
    backdrop(canvas, Habitat("#8cc4e4", "#f4f6d8", "#9cc0b8", "#c4dc88", "#96c064"))
    coat = Coat("#bc8848", "#42280f", "#ffeec0")
    far = coat.dyed("#8e6234")
    ground_shadow(canvas, 104, 185, 40)
    ear(
        canvas,
        "116,58! 108,38 108,12! 120,28 124,56!",
        far.colour,
        far.colour,
        dot(108, 12, 10, BLACK).wet(1),
    )
    limb(canvas, "120,100 138,100 150,90 157,92", [14, 8, 6, 7], far)
    limb(canvas, "110,144 112,162 104,177 116,179 136,180", [22, 17, 8, 7, 8], far)
    fur(
        canvas,
        "80,152 68,146 61,152 66,162 80,164",
        coat.dyed(WHITE),
        oval(68, 146, 12, 4, BLACK).wet(0.8),
        crown=(100, 160),
    )
    back = brush("106,76 88,104 72,138", [10, 20, 14], "#7a5630").wet(4)
    belly = brush("134,92 124,128 104,166", [10, 20, 20], CREAM).wet(2.5)
    fur(
        canvas,
        "108,72 100,92 84,110 74,134 78,157 95,166 112,155 122,134 131,112 131,84",
        coat,
        back,
        belly,
        crown=(140, 50),
    )
    limb(canvas, "76,179 82,181 102,183 119,183", [8, 9, 8, 9], coat)
    fur(
        canvas,
        "76,132 94,124 112,138 113,156 100,169 89,178 86,184 77,183 77,170 72,152",
        coat,
        oval(76, 146, 8, 22, far.colour).wet(3),
        crown=(100, 90),
        melt="84,126 102,146",
    )
    limb(canvas, "108,98 122,118 142,113 151,117", [20, 13, 7.5, 8], coat)
    ear(
        canvas,
        "111,64! 95,48 84,18! 103,30 119,58!",
        coat.colour,
        "#ecc8a8",
        dot(84, 18, 12, BLACK).wet(1),
    )
    cheek = oval(141, 81, 13, 6, CREAM).wet(2) + oval(124, 86, 12, 4, CREAM)
    fur(
        canvas,
        "107,66 114,55 127,53 140,61 150,73 147,82 133,87 115,84",
        coat,
        cheek,
        crown=(150, 74),
        melt="106,92 116,78",
    )
    bead(canvas, 127, 66, 4.3, "#e0a030")
    nose(canvas, 148, 73.5, 2.4, "#6a4034")
    canvas.dab(line("149,76 146,80 140,81", INK, 0.7) + whiskers(143, 77, 150, 19))
    tufts(canvas, (10, 184, 190, 200), 16, 14)
    flowers(canvas, (140, 166, 190, 194), 9, "#fbe880", 3.4)


@picture("meadow/rabbit")
def rabbit(canvas: Canvas) -> None:
    """Crouched beside its burrow in the dunes."""
    backdrop(canvas, Habitat("#eeb0b4", "#fdf0d0", "#b0b8cc", "#e6d49c", "#f0dca4"))
    canvas.paint(
        blob("-20,170! -10,104 26,100 62,124 90,164!", "#dfc084"),
        blob("2,164! 6,138 22,128 38,140 44,164!", "#5a4030").wet(1.2),
        ink=0.3,
    )
    hill(canvas, 162, 2, "#f0dca4", hatch(canvas.rng, (0, 160, 200, 200), 160, 0, 1, "#a8844c"))
    reeds(canvas, (0, 101, 36, 108), 40, 24, ("#94a868", "#b8bc78"))
    coat = Coat("#9c8870", "#352a22", "#f6e8d0")
    far = coat.dyed("#786652")
    ground_shadow(canvas, 102, 180, 56)
    ear(canvas, "128,86! 124,62 132,43 141,60 139,86!", far.colour, "#8c7060")
    limb(canvas, "136,146 141,166 142,175 150,177", [14, 10, 8, 8], far)
    fur(
        canvas,
        "60,152 46,148 38,158 44,171 60,172",
        Coat(WHITE, "#b0a8a0", WHITE),
        crown=(76, 164),
        shag=1,
    )
    nape = oval(112, 106, 13, 10, "#c07c40").wet(3)
    bib = brush("150,120 140,152 112,180", [18, 18, 14], CREAM).wet(3)
    fur(
        canvas,
        "118,100 100,110 74,114 55,136 54,164 70,179 120,177 142,158 149,132 144,110",
        coat,
        oval(76, 116, 30, 12, far.colour).wet(5),
        nape,
        bib,
        crown=(160, 100),
        shag=1.4,
    )
    limb(canvas, "70,175 88,178 110,179", [11, 10, 9], coat.dyed("#c0ae94"))
    fur(
        canvas,
        "58,146 76,132 98,140 105,158 96,174 70,176 57,164",
        coat,
        crown=(110, 110),
        melt="66,136 92,160",
    )
    limb(
        canvas,
        "122,142 127,164 128,177 137,180",
        [18, 12, 9, 9],
        coat,
        oval(134, 182, 12, 7, CREAM).wet(2),
    )
    ear(canvas, "119,93! 105,72 105,48 121,60 130,88!", coat.colour, "#dcb0a0")
    fur(
        canvas,
        "113,100 121,85 137,82 152,92 162,107 158,117 142,123 122,119",
        coat,
        oval(153, 118, 13, 7, CREAM).wet(2),
        crown=(162, 108),
        melt="108,122 122,108",
    )
    bead(canvas, 139, 99, 4.6, "#4a2c1c")
    nose(canvas, 160, 107.5, 2.4, "#b07868")
    canvas.dab(line("161,110 158,114 152,115.5", INK, 0.7) + whiskers(154, 111, 150, 20))
    reeds(canvas, (170, 176, 196, 198), 40, 46, ("#94a868", "#7c9860"))
    flowers(canvas, (20, 186, 160, 198), 9, "#e888b0", 3)
