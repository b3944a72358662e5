"""The lynx and the wildcat."""

from tools.art.painting.backdrops import Habitat
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.mammals.faces import (
    BLACK,
    CREAM,
    almond,
    ears,
    muzzle,
    whiskers,
)
from tools.art.painting.drawings.meadow.mammals.haunts import bough, litter, wood
from tools.art.painting.palette import WHITE
from tools.art.painting.pen import Area, Shape, blob, brush, dot, join, line, lump, oval, scatter
from tools.art.painting.props.fur import Coat, fur, limb, symmetric
from tools.art.painting.props.nature import stone


@picture("meadow/lynx")
def lynx(canvas: Canvas) -> None:
    """Seated on a rock: ear tufts, ruff, spots, big paws and a stump of a tail."""
    wood(canvas, Habitat("#94b8c4", "#eef4ec", "#5c8494", "#c8d8dc", "#e8eef0", "#d8e8ec"))
    stone(canvas, 100, 196, 74, 20, "#9ca0a8")
    coat = Coat("#d0a064", "#6a4420", "#fff0d0")

    def spots(area: Area, count: int) -> Shape:
        return join(
            lump(canvas.rng, *at, 1.5, 2, "#4c301c") for at in scatter(canvas.rng, area, count)
        ).faint(0.8)

    limb(canvas, "72,168 56,166 47,157", [11, 11, 10], coat, dot(45, 155, 9, BLACK).wet(1), toes=0)
    bib = brush("124,92 126,120 122,170", [30, 22, 10], CREAM).wet(3)
    fur(
        canvas,
        "102,82 92,104 74,124 64,152 72,177 110,180 136,168 144,134 146,108 140,84",
        coat,
        bib,
        spots((62, 100, 112, 176), 56),
        crown=(124, 50),
        shag=1.6,
    )
    limb(canvas, "76,176 88,179 99,180", [11, 11, 12], coat)
    fur(
        canvas,
        "66,148 82,134 100,144 104,162 94,175 72,174",
        coat,
        spots((66, 136, 104, 174), 24),
        crown=(96, 100),
        melt="72,140 94,160",
    )
    limb(
        canvas,
        "136,118 136,148 134,168 137,178",
        [17, 14, 12, 17],
        coat,
        spots((128, 126, 144, 170), 13),
        toes=3,
    )
    limb(
        canvas,
        "110,116 113,148 115,170 117,180",
        [22, 15, 13, 18],
        coat,
        spots((104, 124, 122, 170), 16),
        toes=3,
    )
    with canvas.placed(121, 70, turn=3):
        ears(
            canvas,
            "7,-17! 14,-29 22,-37! 26,-24 23,-7!",
            coat.colour,
            CREAM,
            dot(23, -38, 7, BLACK).mirrored(0).wet(1),
        )
        canvas.dab(brush("22,-35 23,-43 21,-52", [3, 2.4, 0.3], BLACK).mirrored(0))
        ruff = blob("24,2 36,10 28,36 8,28 18,16", CREAM).mirrored(0).wet(1.5)
        bars = brush("16,-1 23,6 26,16 22,28", [1, 2, 3, 1], "#40281a") + brush(
            "13,6 18,11 19,18", [0.5, 1.6, 0.5], "#40281a"
        )
        brow = join(line([(x, -17), (x * 0.8, -8)], coat.dark, 0.9) for x in (2, 6))
        fur(
            canvas,
            symmetric("0,-21 15,-18 25,-6 30,10 25,30! 14,22 0,23"),
            coat,
            ruff,
            (bars + brow).mirrored(0),
            crown=(0, 8),
            shag=2,
            volume=0.35,
        )
        _cat_face(canvas, "#dcb848")


@picture("meadow/wildcat")
def wildcat(canvas: Canvas) -> None:
    """Stalking down a fallen trunk, head low, with its ringed club of a tail hanging."""
    wood(canvas, Habitat("#e8a878", "#fdf0d4", "#b87454", "#dca860", "#c08848", "#f8d498"))
    litter(canvas, (0, 160, 200, 200), 26)
    bough(canvas, "-8,138 100,154 208,172", [26, 27, 24])
    coat = Coat("#9c8c6c", "#382e24", "#f4ead0")
    far, stripe = coat.dyed("#6c6050"), "#30281e"
    limb(canvas, "70,96 80,116 72,128 78,139 85,141", [24, 16, 10, 10, 10], far)
    limb(canvas, "128,108 142,132 154,150 162,153", [22, 14, 11, 11], far)
    rings = join(
        brush([(20, y - 3), (46, y + 3), (84, y - 5)], [6, 6], stripe) for y in (126, 141, 156)
    )
    fur(
        canvas,
        "44,78 31,98 31,130 42,160 60,180 74,178 73,164 58,146 49,122 52,96",
        coat,
        (rings + dot(70, 180, 17, BLACK)).wet(0.7),
        crown=(44, 50),
        shag=2.2,
    )
    bars = join(
        brush([(x + 5, 60), (x, 82), (x + 3, 96), (x - 2, 116)], [5, 4, 2.6, 0.4], stripe)
        for x in range(50, 122, 11)
    )
    fur(
        canvas,
        "136,78 116,68 94,70 66,62 44,72 41,96 60,112 90,118 120,126 142,114",
        coat,
        oval(104, 122, 34, 8, "#e0c898").wet(3),
        (bars + line("46,70 66,63 94,71 116,69", stripe, 5)).faint(0.75).wet(0.7),
        crown=(160, 96),
        shag=1.8,
    )
    bands = join(line([(40, y), (130, y + 3)], stripe, 2.4) for y in (108, 117, 126))
    bands = bands.faint(0.65).wet(0.5)
    limb(canvas, "60,88 66,110 55,124 58,135 66,138", [30, 21, 12, 11, 11], coat, bands)
    limb(canvas, "112,94 107,120 113,143 121,147", [26, 18, 13, 13], coat, bands)
    with canvas.placed(139, 96, 0.98, 6):
        # Ears set wide and low give the scowl that a tabby lacks.
        ears(canvas, "9,-17! 20,-25 31,-27! 30,-15 24,-4!", coat.colour, "#c8a488")
        tabby = join(
            brush([(x * 1.3, -22), (x, -14), (x * 0.8, -7)], [2.6, 2, 0.4], stripe)
            for x in (2.4, 7)
        )
        tabby += brush("14,-2 21,0 30,5", [1, 2.8, 1], stripe)
        tabby += brush("12,7 19,9 27,13", [0.6, 2.4, 1], stripe)
        head = symmetric("0,-19 15,-17 25,-7 30,8 19,18 0,23")
        fur(canvas, head, coat, tabby.mirrored(0), crown=(0, 8), shag=2.6, volume=0.35)
        _cat_face(canvas, "#c8c050")
        canvas.dab(brush("4,-2.5 9,-5.6 17,-7", [1, 2.8, 0.6], stripe).mirrored(0))


def _cat_face(canvas: Canvas, iris: str) -> None:
    """Eyes, nose, whisker pads and chin around the origin."""
    pale = (
        oval(4.6, 13, 6, 4.6, CREAM)
        + oval(0, 18, 6, 4, CREAM)
        + oval(10, -1, 6, 5, CREAM).faint(0.8)
    )
    canvas.dab((pale.mirrored(0) + oval(0, 3, 3, 6, "#bc8850")).wet(0.7))
    tear = brush("5.5,0 4.4,3 4.2,6", [1.4, 0.2], BLACK)
    canvas.dab((almond(10, -2, 3.9, iris, 0.28) + tear + whiskers(6, 13, 8, 26, WHITE)).mirrored(0))
    canvas.dab(muzzle(9, 3.6, "#b0645c"))
