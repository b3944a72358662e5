"""The weasel family: the badger, the otter, the stoat and the pine marten."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.mammals.faces import (
    BLACK,
    CREAM,
    bead,
    ear,
    ears,
    muzzle,
    nose,
    whiskers,
)
from tools.art.painting.drawings.meadow.mammals.haunts import (
    berries,
    bough,
    foliage,
    reeds,
    river,
    wood,
)
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import blob, box, brush, dot, join, leaf, line, oval
from tools.art.painting.props.fur import Coat, fur, limb, symmetric
from tools.art.painting.props.nature import flowers, stone, tufts


@picture("meadow/badger")
def badger(canvas: Canvas) -> None:
    """Out among the bluebells at dusk."""
    wood(canvas, Habitat("#a8b0dc", "#f8ecdc", "#7078ac", "#9ca4d0", "#88a874", "#c8dcb0"))
    flowers(canvas, (0, 142, 200, 168), 110, "#6868c8", 2.2)
    coat = Coat("#949090", "#201c20", WHITE, 7)
    black = Coat("#302a2c", BLACK, "#787078")
    ground_shadow(canvas, 94, 178, 60)
    fur(canvas, "38,118 24,124 16,138! 36,136", coat.dyed("#c4c0b8"), crown=(60, 110), shag=2)
    limb(canvas, "124,140 130,162 132,172 141,175", [22, 16, 12, 11], black, toes=3)
    limb(canvas, "50,140 46,160 46,170 55,173", [26, 16, 12, 10], black, toes=3)
    under = brush("40,160 90,160 132,140", [16, 28, 44], black.colour).wet(4)
    fur(
        canvas,
        "124,92 98,80 66,80 40,96 30,126 40,152 74,160 116,160 138,136",
        coat,
        under,
        crown=(156, 120),
        shag=2.6,
        volume=0.7,
    )
    limb(canvas, "94,132 95,160 96,174 106,178", [28, 19, 14, 12], black, toes=3)
    canvas.dab(
        join(
            leaf(x, y + dy, 8, 18, 1.5, CREAM)
            for x, y in ((109, 175), (144, 172))
            for dy in (0, 2.6, 5.2)
        )
    )
    with canvas.placed(131, 114, 1.12, -28):
        ears(canvas, "13,-18 17,-27 25,-26 27,-18 21,-10", WHITE, BLACK)
        stripes = blob("3.6,27 4.4,10 6,-8 8,-26 22,-20 19,-4 12,13 7,26", "#282224").mirrored(0)
        fur(
            canvas,
            symmetric("0,-23 15,-20 25,-7 23,7 13,22 7,35 0,38"),
            Coat(WHITE, "#a09890", "#b0a8a8", 4),
            stripes,
            crown=(0, 34),
            shag=1.4,
            volume=0.4,
        )
        for x in (-10.5, 10.5):
            bead(canvas, x, 4, 2.8, "#6c4020")
        canvas.paint(oval(0, 34, 6, 4.4, BLACK), oval(-1, 32.4, 2.6, 1, WHITE).faint(0.5), ink=0.4)
    tufts(canvas, (0, 184, 200, 202), 18, 14)
    flowers(canvas, (0, 184, 200, 198), 16, "#6868c8", 3)


@picture("meadow/otter")
def otter(canvas: Canvas) -> None:
    """Hauled out on a boulder with its catch."""
    backdrop(canvas, Habitat("#a0d4e4", "#f4f8e4", "#88b8a4", "#98c48c", "#88b878"))
    river(canvas, 128, "#3c94b4")
    reeds(canvas, (0, 130, 46, 138), 60, 56, ("#5c8c4c", "#94b460"))
    canvas.dab(oval(114, 188, 74, 8, WHITE).faint(0.5).wet(1))
    canvas.paint(
        blob("52,186! 62,164 100,156 150,158 174,170 180,188! 116,193", "#b0aca4"),
        oval(116, 194, 70, 8, "#5c7c5c").wet(3),
        volume=0.7,
    )
    coat = Coat("#745038", "#2c1a10", "#d0ac88", 4)
    limb(canvas, "132,124 138,146 140,158 148,161", [16, 12, 10, 10], coat.dyed("#503624"), toes=3)
    bib = brush("138,76 136,100 130,134", [30, 22, 8], "#e0d0b4").wet(3.5)
    gloss = brush("112,90 94,110 68,120 54,142", [2, 6, 6, 2], "#c0a490").faint(0.6).wet(2)
    fur(
        canvas,
        "114,70 108,92 94,106 70,112 52,130 42,154 32,172 12,184!"
        " 38,183 56,168 68,158 96,158 122,152 140,132 145,104 146,76",
        coat,
        bib,
        gloss,
        crown=(140, 40),
        shag=0.6,
        volume=0.7,
    )
    limb(canvas, "72,128 80,148 77,160 92,164", [28, 21, 11, 10], coat, toes=3)
    limb(canvas, "114,120 116,146 117,161 125,165", [22, 14, 10, 11], coat, toes=3)
    with canvas.placed(131, 66, turn=-8):
        ears(canvas, "17,-7 20,-12 25,-10 24,-3", coat.colour, coat.dark)
        fur(
            canvas,
            symmetric("0,-17 14,-14 23,-4 23,8 13,18 0,20"),
            coat,
            oval(2, 17, 24, 12, "#e8dcc4").wet(2),
            crown=(3, 5),
            shag=0.6,
            volume=0.4,
        )
        with canvas.placed(3, 0):
            canvas.paint(oval(5.4, 8.5, 7.4, 5.4, "#e8dcc4").mirrored(0), ink=0.15, shadow=0.3)
            for x in (-12, 10):
                bead(canvas, x, -4, 2.6)
            canvas.dab(muzzle(3.5, 5.2) + whiskers(8, 8, 12, 25, WHITE).mirrored(0))
    with canvas.placed(144, 174, turn=-6):
        fish = blob("22,0! 10,-6 -4,-5 -15,-1! -23,-6! -21,0! -23,6! -15,2! -2,6 12,5", "#dce4e0")
        canvas.paint(
            fish,
            oval(0, -6, 22, 4, "#5c8078").wet(1),
            dot(16, -1, 1, BLACK),
            line("12,-3 11,0 12,4", INK, 0.5),
            ink=0.7,
        )


@picture("meadow/stoat")
def stoat(canvas: Canvas) -> None:
    """Standing up to look about, with the black tip of its tail raised."""
    backdrop(canvas, Habitat("#b4c8e8", "#fcf0d8", "#a8b8c8", "#c8d494", "#a8bc70"))
    for x, y, rx in ((20, 164, 26), (180, 166, 26), (160, 186, 26), (50, 190, 30), (108, 190, 40)):
        stone(canvas, x, y, rx, 14, "#b4b0a4")
    coat = Coat("#ac6830", "#542c10", "#f4c890", 3.5)
    limb(
        canvas,
        "100,166 80,164 68,148 66,130 70,116",
        [9, 8, 9, 12, 6],
        coat,
        oval(68, 120, 14, 21, BLACK).wet(1),
        toes=0,
    )
    limb(canvas, "120,160 124,174 134,177", [12, 8, 7], coat.dyed(CREAM))
    belly = blob("119,66 120,90 117,116 116,146 112,180 150,180 150,66", "#fcf4d8").wet(0.5)
    fur(
        canvas,
        "111,62 110,86 104,112 94,140 91,164 102,177 122,174 131,154 133,126 137,98 138,66",
        coat,
        belly,
        crown=(126, 30),
        shag=0.7,
    )
    limb(
        canvas,
        "102,146 108,164 104,176 117,180",
        [20, 18, 8, 7],
        coat,
        dot(119, 180, 8, CREAM).wet(1.5),
    )
    limb(canvas, "132,100 142,109 143,120", [9, 7, 6], coat, dot(143, 121, 6, CREAM).wet(1))
    limb(
        canvas,
        "113,96 120,113 129,116 131,123",
        [13, 9, 7, 6.5],
        coat,
        dot(131, 123, 6, CREAM).wet(1),
    )
    ear(canvas, "122,46 123,38 130,37 133,45", coat.colour, coat.dark)
    chin = blob("118,70 128,63 142,63 156,61 150,78 124,80", "#fcf4d8").wet(0.5)
    fur(
        canvas,
        "108,58 114,46 128,42 142,47 154,57 151,65 138,72 122,76 111,70",
        coat,
        chin,
        crown=(154, 58),
        shag=0.6,
        melt="118,78 122,64",
        volume=0.35,
    )
    ear(canvas, "112,55 107,49 110,42 117,43 119,51", "#c88c54", "#7c4828")
    bead(canvas, 136, 54, 3.3)
    nose(canvas, 153.5, 58, 2.6, "#4c2c28")
    canvas.dab(line("151,63.5 145,65 139,64", INK, 0.6) + whiskers(148, 61, 35, 18))
    tufts(canvas, (0, 192, 200, 204), 10, 14)


@picture("meadow/pine-marten")
def pine_marten(canvas: Canvas) -> None:
    """Arched on a rowan bough, with its tail hanging."""
    wood(canvas, Habitat("#b8d8a8", "#fcfadc", "#6c9c78", "#b0d098", "#98c084", "#e4f0c0"))
    bough(canvas, "-6,160 60,150 130,150 206,132", [17, 15, 13, 9], "#948068")
    coat = Coat("#68402a", "#24140c", "#c89868")
    dark = coat.dyed("#40281c")
    limb(canvas, "130,110 138,130 140,141 147,142", [15, 10, 9, 8], dark)
    fur(
        canvas,
        "54,108 40,124 38,152 48,178 70,194! 68,172 60,148 62,126",
        Coat("#503020", coat.dark, coat.light, 9),
        crown=(50, 80),
        shag=3,
    )
    bib = blob("118,82 146,82 143,104 134,122! 128,110 120,102", "#f8d880").wet(0.7)
    fur(
        canvas,
        "116,74 104,88 82,84 60,92 49,112 56,132 76,128 98,124 122,128 140,116 146,94 144,76",
        coat,
        oval(76, 92, 24, 9, "#98683c").wet(4),
        bib,
        dot(133, 104, 1.3, coat.colour),
        crown=(150, 60),
        shag=1.6,
    )
    limb(
        canvas,
        "66,104 74,126 66,141 82,145",
        [28, 20, 10, 9],
        coat,
        box(50, 134, 44, 20, dark.colour).wet(3),
    )
    limb(
        canvas,
        "112,102 115,126 117,142 125,145",
        [20, 13, 9, 9],
        coat,
        box(100, 128, 34, 24, dark.colour).wet(3),
    )
    with canvas.placed(132, 70, turn=-10):
        ears(canvas, "7,-13! 13,-25 22,-28 25,-18 19,-3!", "#f0d8a0", "#68402a")
        mask = oval(0, 9, 6, 9, "#68402a").wet(2)
        fur(
            canvas,
            symmetric("0,-16 13,-13 21,-2 18,9 8,17 0,21"),
            coat.dyed("#a06c44"),
            mask,
            oval(0, 22, 8, 3.5, "#f8d880"),
            crown=(0, 12),
            volume=0.35,
        )
        for x in (-8.5, 8.5):
            bead(canvas, x, 0, 2.9)
        canvas.dab(muzzle(12, 3.4) + whiskers(5, 14, 10, 18).mirrored(0))
    canvas.dab(line("164,146 160,158 156,168", INK, 0.9))
    for y, degrees in ((150, 20), (152, 160), (158, 35), (159, 150)):
        foliage(canvas, 162, y, 16, degrees)
    berries(canvas, (146, 165, 166, 179), 14, "#e04828")
