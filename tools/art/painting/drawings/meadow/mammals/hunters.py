"""The fox, the wolf and the bear."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow, stars
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.mammals.faces import (
    BLACK,
    CREAM,
    almond,
    bead,
    ear,
    ears,
    muzzle,
    nose,
    whiskers,
)
from tools.art.painting.drawings.meadow.mammals.haunts import berries, foliage, moon, winter
from tools.art.painting.palette import WHITE
from tools.art.painting.pen import blob, box, brush, dot, join, leaf, line, oval, poly
from tools.art.painting.props.fur import Coat, fur, limb, symmetric
from tools.art.painting.props.nature import fir, tufts


@picture("meadow/red-fox")
def red_fox(canvas: Canvas) -> None:
    """Sitting in the snow with its brush round its feet."""
    winter(canvas, Habitat("#98bcdc", "#f8f0e8", "#b0c0d8", "#e0e8f0", "#f0f2f6"))
    coat = Coat("#e0742c", "#6a2c10", "#ffe0b0", 6)
    ground_shadow(canvas, 100, 184, 54)
    socks = box(100, 152, 60, 40, "#33261f").wet(4)
    limb(canvas, "132,122 135,152 135,173 142,177", [16, 10, 8, 8], coat.dyed("#a94a22"), socks)
    back = brush("98,76 82,104 64,134 62,164", [8, 18, 20, 12], "#b04c20").wet(5)
    bib = blob("106,80! 110,102 117,110! 116,115! 130,140! 152,112 150,76", WHITE).wet(1)
    fur(
        canvas,
        "104,70 95,92 76,112 62,138 62,166 78,181 116,179 132,154 143,126 146,102 142,76",
        coat,
        back,
        bib,
        crown=(134, 50),
        shag=2,
    )
    fur(
        canvas,
        "64,146 82,128 101,137 109,158 102,178 76,180 63,166",
        coat,
        crown=(100, 100),
        melt="74,134 98,156",
    )
    limb(canvas, "114,118 119,150 120,175 127,180", [20, 11, 8, 9], coat, socks)
    tip = poly("112,166 104,178 112,181 102,186 111,189 104,200 160,200 160,166", WHITE).wet(0.6)
    fur(
        canvas,
        "66,150 46,152 36,168 46,187 76,195 112,194 144,184! 116,176 88,173 68,167",
        Coat(coat.colour, coat.dark, coat.light, 9),
        oval(56, 192, 40, 10, "#a94a22").wet(4),
        tip,
        crown=(20, 160),
        shag=2.4,
    )
    with canvas.placed(124, 66, turn=-8):
        ears(
            canvas,
            "5,-15! 13,-31 24,-41! 27,-24 22,-5!",
            coat.colour,
            "#f3e0c6",
            dot(25, -41, 10, BLACK).mirrored(0).wet(1.5),
            leaf(14, -12, 17, -70, 4, "#6a4638").mirrored(0).wet(0.8),
        )
        cheek = blob("3,21 8,12 16,7 34,3 30,24 0,34", WHITE).mirrored(0).wet(0.7)
        tears = brush("7,2 6,9 8,16", [2.4, 2.4, 1], "#7a3818").mirrored(0).faint(0.7).wet(0.6)
        fur(
            canvas,
            symmetric("0,-19 14,-16 23,-6 31,8! 20,17 9,24 5,29 0,30"),
            coat,
            cheek,
            tears,
            crown=(0, 18),
            shag=1.6,
            volume=0.35,
        )
        canvas.dab(
            (almond(10.5, -0.5, 3.3, "#e9a830", 0.28) + whiskers(6, 22, 14, 17)).mirrored(0)
            + muzzle(21, 3.8)
        )


@picture("meadow/grey-wolf")
def grey_wolf(canvas: Canvas) -> None:
    """Howling against the moon."""
    backdrop(canvas, Habitat("#4c6ca8", "#c4d8e8", "#7894bc", "#8ca4c0", "#a8bcd0", "#8ca8d4"))
    stars(canvas, 100, 60)
    moon(canvas, 114, 68, 46)
    for x, height in ((10, 76), (190, 84), (168, 52)):
        fir(canvas, x, 166, height, "#3c607c", "#a8c4dc")
    canvas.paint(
        blob("-10,205! 6,186 70,180 140,179 168,186 180,205!", "#dce4ec"), volume=0.6, ink=0.5
    )
    # Set back a little, to keep the muzzle clear of the corner badge.
    with canvas.placed(0, 13, 0.93):
        _howling_wolf(canvas)


def _howling_wolf(canvas: Canvas) -> None:
    """The wolf alone, in profile, with its ears laid back."""
    coat = Coat("#8c8a88", "#26242a", "#f4ecdc", 7)
    legs, far = Coat("#b4a48c", coat.dark, coat.light, 4), coat.dyed("#6c6660")
    ground_shadow(canvas, 94, 187, 48)
    limb(canvas, "66,130 72,150 64,165 67,180 74,183", [22, 14, 8, 7, 8], far)
    limb(canvas, "124,126 130,152 132,178 139,182", [18, 10, 8, 9], far)
    fur(
        canvas,
        "52,112 36,120 26,142 26,170! 40,154 46,134",
        coat,
        dot(26, 168, 12, BLACK).wet(3),
        crown=(56, 90),
        shag=2.4,
    )
    saddle = brush("108,86 86,106 50,114", [16, 24, 14], "#48464c").wet(4)
    fur(
        canvas,
        "108,94 84,104 58,106 44,118 48,138 68,140 92,146 120,146 135,128 134,100",
        coat,
        saddle,
        oval(94, 148, 30, 7, CREAM).wet(3),
        crown=(150, 80),
        shag=1.8,
    )
    limb(canvas, "58,120 57,146 45,165 46,182 54,186", [28, 18, 8.5, 7.5, 8.5], legs)
    limb(canvas, "112,118 112,148 114,168 114,182 122,186", [24, 13, 9, 8.5, 9.5], legs)
    ear(canvas, "112,60! 100,58 88,63! 98,72 108,75!", far.colour, far.colour)
    throat = brush("148,42 134,66 138,96 130,130", [12, 24, 20, 14], CREAM).wet(1.5)
    ruff = brush("114,74 122,86 134,90 143,86", [1, 6, 4, 1], "#58565c").faint(0.6).wet(1.2)
    nape = brush("134,44 114,60 100,92", [5, 12, 14], "#58565c").wet(3)
    canvas.paint(poly("146,38 153,46 136,62", "#5c2c30"), ink=0, shadow=0)
    head = (
        "143,30! 148,35 145,43 137,56! 148,48 155,44! 155,50 147,62 142,76"
        " 145,98 140,118 128,134! 112,120 96,106 100,84 105,66 113,54 124,48 132,40"
    )
    fur(canvas, head, coat, nape, throat, ruff, crown=(148, 36), shag=2.6, melt="96,124 112,104")
    ear(canvas, "115,63! 103,64 88,73! 102,79 113,77!", "#9c8c78", "#4c4444")
    nose(canvas, 144, 31.5, 3.8)
    canvas.dab(
        brush("120,60 125,58.5 128,53", [0.6, 1.9, 0.6], BLACK) + line("137,56 134,62", BLACK, 0.9)
    )


@picture("meadow/brown-bear")
def brown_bear(canvas: Canvas) -> None:
    """Ambling out of the firs, with its hump above its head."""
    backdrop(canvas, Habitat("#a8d4d8", "#fcf4d0", "#90b8b0", "#b4cc88", "#94b468"))
    for x, height in ((14, 116), (44, 90), (186, 104)):
        fir(canvas, x, 152, height, "#5c9078")
    canvas.wash("#f4f4dc", 0.25)
    coat = Coat("#80512c", "#2c180c", "#e0b078", 8)
    far = coat.dyed("#50321c")
    ground_shadow(canvas, 94, 183, 64)
    limb(canvas, "62,128 66,156 66,173 76,176", [30, 22, 16, 13], far)
    limb(canvas, "124,124 133,152 138,173 149,177", [28, 22, 17, 13], far, toes=3)
    hump = oval(92, 68, 26, 14, "#b88850").wet(6)
    fur(
        canvas,
        "124,76 98,60 76,68 52,72 30,90 25,120 38,146 70,152 112,152 138,128",
        coat,
        hump,
        oval(76, 154, 50, 16, far.colour).wet(5),
        crown=(150, 80),
        shag=2.6,
        volume=0.7,
    )
    limb(
        canvas,
        "46,112 42,148 36,166 37,177 48,181",
        [42, 29, 20, 17, 13],
        coat.dyed("#6c4324"),
        toes=3,
    )
    limb(
        canvas,
        "96,106 97,144 100,165 101,179 113,183",
        [42, 29, 22, 19, 14],
        coat.dyed("#6c4324"),
        toes=3,
    )
    canvas.dab(
        join(
            leaf(x, y + dy, 7, 20, 1.6, CREAM)
            for x, y in ((117, 180), (153, 174))
            for dy in (0, 3, 6)
        )
    )
    with canvas.placed(132, 98, turn=-5):
        ears(canvas, "12,-20 15,-32 25,-33 29,-23 23,-13", coat.colour, "#40281a")
        sockets = oval(11, -3, 6, 5, far.colour).mirrored(2).faint(0.7).wet(2)
        fur(
            canvas,
            symmetric("0,-25 17,-21 28,-6 30,10 19,25 0,31"),
            Coat("#ac7844", coat.dark, coat.light, 6),
            sockets,
            crown=(4, 10),
            shag=2.4,
        )
        with canvas.placed(4, 0):
            fur(
                canvas,
                symmetric("0,-6 6,-2 11,12 10,22 0,28"),
                Coat("#e0c090", coat.dark, coat.light, 2),
                crown=(0, 14),
                shag=0,
                melt="0,-5 0,16",
            )
            canvas.dab(muzzle(13, 6))
            for x in (-13, 10):
                bead(canvas, x, -3.5, 2.6, "#5c3014")
    tufts(canvas, (0, 188, 200, 202), 16, 12)
    for degrees in (-150, -100, -50, -10):
        foliage(canvas, 166, 194, 17, degrees)
    berries(canvas, (156, 182, 178, 194), 7, "#4c58a0")
