"""Mushrooms with a cap on a stem."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along, polar
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import Shape, blob, box, brush, dot, hatch, join, leaf, line, lump, oval
from tools.art.painting.props.botany import moved, spiral
from tools.art.painting.props.nature import tufts
from tools.art.painting.props.settings import litter, moss, wood


def _gills(canvas: Canvas, y: float, rx: float, ry: float, colour: str, crease: str) -> None:
    """The underside of a cap that is centred on x = 0."""
    rim = (polar(0, 0, 1, angle) for angle in range(0, 360, 6))
    plates = join(line([(0, y), (u * rx, y + v * ry)], crease, 0.5) for u, v in rim)
    canvas.paint(
        oval(0, y, rx, ry, colour),
        plates,
        oval(0, y - 2, rx * 0.4, ry * 0.5, crease).wet(2),
        ink=0.7,
    )


@picture("meadow/cep")
def cep(canvas: Canvas) -> None:
    wood(canvas, Habitat("#c8d8a0", "#fcf4cc", "#98ac4c", "#c4bc78", "#a07c48"), "#7c6c48")
    litter(canvas, (0, 146, 200, 182), 95)
    for x, y, size, turn in ((50, 176, 0.42, -12), (113, 182, 1, 3)):
        ground_shadow(canvas, x, y, 42 * size)
        with canvas.placed(x, y, size, turn):
            _penny_bun(canvas)
    litter(canvas, (0, 186, 200, 202), 28)


def _penny_bun(canvas: Canvas) -> None:
    pores = join(dot(*at, 0.5, "#9c8838") for at in spiral(0, -80, 54, 13, 260))
    canvas.paint(oval(0, -80, 55, 13, "#e8d890"), pores, ink=0.7)
    # A fine white net over the top of the stem tells it from other boletes.
    net = join(
        line([(x, -84), (x + lean, -30)], WHITE, 0.5)
        for x in range(-54, 55, 5)
        for lean in (-26, 26)
    )
    canvas.paint(
        blob("-16,-80 0,-83 16,-80 21,-56 30,-26 24,-3 0,3 -24,-3 -30,-26 -21,-56", "#f4e8cc"),
        oval(0, -62, 26, 26, "#c8a06c").wet(6),
        net.faint(0.65),
        oval(0, 2, 30, 7, "#8c6c44").wet(3),
        volume=0.75,
    )
    canvas.paint(
        blob(
            "-58,-86 -50,-110 -26,-128 4,-132 34,-124 53,-106 58,-85 44,-83 0,-89 -44,-83",
            "#96562a",
        ),
        oval(-16, -115, 26, 10, "#dca060").wet(5),
        line("-60,-83 -44,-84 0,-90 44,-84 60,-83", "#f4dcac", 4).wet(1),
        leaf(-38, -110, 26, -32, 3, WHITE).faint(0.5).wet(0.8),
        volume=0.7,
    )


@picture("meadow/fly-agaric")
def fly_agaric(canvas: Canvas) -> None:
    wood(canvas, Habitat("#b4d0d4", "#f8f4dc", "#e0c048", "#b4c494", "#84a060"), "#8c9c98")
    # It lives on the roots of birches.
    for spine, width in (("24,166 27,80 20,-6", 19), ("184,158 181,70 188,-6", 13)):
        scars = join(
            leaf(x - canvas.rng.uniform(2, 14), y, 13, 0, 2.4, INK) for x, y in along(spine, 15)
        )
        canvas.paint(
            brush(spine, [width * 1.2, width, width], "#f0ece0"),
            scars.faint(0.6),
            ink=0.4,
            volume=0.5,
            shadow=0.1,
        )
    moss(canvas, 24, 166, 17, 5)
    moss(canvas, 184, 158, 13, 4)
    tufts(canvas, (0, 160, 200, 176), 26, 13)
    ground_shadow(canvas, 116, 184, 48)
    with canvas.placed(104, 182, 1, 4):
        _gills(canvas, -96, 55, 12, "#f8f0dc", "#b8a48c")
        ridges = join(line([(-18, y), (0, y + 3), (18, y)], "#b8a48c", 0.9) for y in (-20, -14, -8))
        stalk = blob(
            "-8,-97! 8,-97! 9,-56 11,-26 18,-10 12,1 -12,1 -18,-10 -11,-26 -9,-56", "#fbf6e8"
        )
        canvas.paint(stalk, ridges, volume=0.6)
        skirt = blob("-8,-78! 8,-78! 12,-66 17,-57! 8,-57 1,-54 -8,-57 -16,-56! -12,-66", WHITE)
        canvas.paint(
            skirt, hatch(canvas.rng, (-12, -74, 12, -62), 12, 90, 9, "#d0c4b0"), ink=0.7, volume=0.4
        )
        _spotted_cap(
            canvas,
            "-59,-96! -50,-118 -26,-135 2,-139 30,-133 51,-116 59,-96! 30,-99 0,-101 -30,-99",
            (0, -117, 54, 21),
            40,
        )
    with canvas.placed(152, 188, 1, 10):
        canvas.paint(blob("-7,-30! 7,-30! 8,-16 12,-5 0,1 -12,-5 -8,-16", "#fbf6e8"), volume=0.6)
        _spotted_cap(canvas, "-19,-27! -17,-43 0,-53 17,-43 19,-27! 0,-24", (0, -38, 17, 13), 13)
    for x in (88, 122, 150):
        moss(canvas, x, 189, 20, 5)
    litter(canvas, (0, 186, 200, 202), 9, ("#ecc840", "#dca838"))


def _spotted_cap(
    canvas: Canvas, outline: str, crown: tuple[float, float, float, float], warts: int
) -> None:
    """A scarlet cap, with scraps of veil over the oval `crown` (centre and radii)."""
    x, y, rx, ry = crown
    scraps = join(
        lump(canvas.rng, *at, canvas.rng.uniform(2, 3.8), 2, WHITE)
        for at in spiral(x, y, rx, ry, warts)
    )
    canvas.paint(
        blob(outline, "#d82c1e"),
        oval(x, y + ry, rx * 1.2, ry * 0.3, "#f48028").wet(3),
        scraps,
        volume=0.55,
    )


@picture("meadow/parasol")
def parasol(canvas: Canvas) -> None:
    rng = canvas.rng
    backdrop(canvas, Habitat("#74b4c8", "#d8ecd8", "#7cac9c", "#a4c470", "#7cac50"))
    tufts(canvas, (0, 158, 200, 184), 26, 15)
    ground_shadow(canvas, 124, 188, 40)
    # The young one is still closed, like a drumstick.
    with canvas.placed(148, 186, 1, 8):
        _snakeskin_stem(canvas, 52, 6)
        canvas.paint(
            blob("0,-76 12,-68 15,-54 7,-44 -7,-44 -15,-54 -12,-68", "#e8d4b0"),
            _scales(canvas, -58, 14, 13, 26),
            oval(0, -73, 11, 7, "#7c5434").wet(0.8),
            volume=0.7,
        )
    with canvas.placed(108, 188, 1, -2):
        _gills(canvas, -108, 58, 13, "#f8f0dc", "#b8a48c")
        _snakeskin_stem(canvas, 110, 9)
        for y in (-76, -80):
            canvas.paint(
                oval(0, y, 10, 3.2, "#f8f0dc"), oval(0, y + 3, 10, 1.6, "#9c7c54"), ink=0.7
            )
        fringe = join(
            leaf(x, y - 2, 6, rng.normal(90, 14), 3, "#f4e8cc")
            for x, y in along("-60,-108 0,-113 60,-108", 38)
        )
        canvas.paint(
            blob(
                (
                    "-63,-107! -48,-125 -24,-137 -10,-142 0,-149 10,-142 24,-137 48,-125"
                    " 63,-107! 0,-112"
                ),
                "#f4e8cc",
            )
            + fringe,
            oval(0, -140, 32, 12, "#c8a474").wet(4),
            _scales(canvas, -128, 56, 16, 84),
            oval(0, -145, 14, 8, "#70482c").wet(0.8),
            ink=0.85,
            volume=0.45,
        )
    tufts(canvas, (0, 190, 200, 204), 28, 19)


def _scales(canvas: Canvas, y: float, rx: float, ry: float, count: int) -> Shape:
    return join(
        lump(canvas.rng, *at, canvas.rng.uniform(1.4, 3.4), 1.2, "#8c6038")
        for at in spiral(0, y, rx, ry, count)
    )


def _snakeskin_stem(canvas: Canvas, height: int, width: float) -> None:
    bands = join(
        line([(x, canvas.rng.normal(-y, 0.9)) for x in range(-9, 10, 2)], "#84603c", 1.3)
        for y in range(8, min(height, 76), 4)
    )
    stalk = brush([(0, -2), (0, -height)], [width * 1.3, width, width * 0.85], "#ecdcbc")
    canvas.paint(
        stalk + oval(0, -3, width * 1.1, 7, "#ecdcbc"), bands.faint(0.8), ink=0.8, volume=0.6
    )


@picture("meadow/shaggy-inkcap")
def shaggy_inkcap(canvas: Canvas) -> None:
    backdrop(canvas, Habitat("#8c88bc", "#ecd0cc", "#9490b4", "#90ac88", "#6c9860"))
    tufts(canvas, (0, 160, 200, 184), 22, 14)
    ground_shadow(canvas, 116, 187, 52)
    ink = "#221c28"
    # Three ages: a closed egg, a tall wig, and a bell that is already melting.
    with canvas.placed(150, 184, 0.8, 7):
        canvas.paint(brush("0,0 1,-50 0,-100", [11, 8], "#f4f0e8"), volume=0.6)
        drips = join(
            brush([(x, -86), (x + 1, -82 + fall)], [4, 1, 1.4], ink)
            + oval(x + 1, -81 + fall, 1.9, 2.8, ink)
            for x, fall in ((-24, 14), (-12, 24), (12, 12), (23, 30))
        )
        _wig(
            canvas,
            blob("0,-128 13,-120 19,-100 30,-84! 0,-80 -30,-84! -19,-100 -13,-120", "#e4dcd8")
            + drips,
            -128,
            box(-40, -97, 80, 60, ink).wet(4),
        )
    with canvas.placed(102, 188, 1, -3):
        edge = along("15,-140 22,-116 24,-72", 8)
        curls = join(
            brush([(x - 3, y - 7), (x + 1, y + 1), (x + 5, y + 6)], [7, 6, 1], "#fcf4e4")
            for x, y in edge
        )
        canvas.paint(curls.mirrored(0), ink=0.4, shadow=0)
        canvas.paint(
            brush("0,0 0,-60", [15, 12], "#fbf8f0"),
            line("-8,-26 0,-24 8,-26", "#9c9088", 1.5),
            volume=0.6,
        )
        cap = blob(
            (
                "0,-152 16,-143 23,-116 25,-80 27,-48! 17,-45 10,-48! 0,-44 -10,-48!"
                " -17,-45 -27,-48! -25,-80 -23,-116 -16,-143"
            ),
            "#fffcf4",
        )
        _wig(
            canvas,
            cap,
            -152,
            (box(-30, -66, 60, 30, "#d0a8ac") + box(-30, -55, 60, 20, ink)).wet(3),
        )
    with canvas.placed(58, 188, 0.52, -10):
        canvas.paint(brush("0,0 0,-30", [18, 16], "#fbf8f0"), volume=0.6)
        _wig(canvas, blob("0,-108 18,-96 25,-58 17,-22 -17,-22 -25,-58 -18,-96", "#fffcf4"), -108)
    tufts(canvas, (0, 190, 200, 203), 26, 16)


def _wig(canvas: Canvas, cap: Shape, top: float, *stains: Shape) -> None:
    """A cap covered in upturned scales, below a smooth tan crown."""
    scale = blob("-4,-4! 0,3! 4,-4! 0,-0.5", "#b49c7c") + line(
        "0,3 1.6,3.6 2.6,2.4", "#7c6448", 0.6
    )
    scales = join(
        moved(
            scale,
            x + row % 2 * 5 + canvas.rng.normal(0, 1.2),
            top + 20 + row * 9 + canvas.rng.normal(0, 1.6),
            -x * 1.2,
        )
        for row in range(9)
        for x in range(-25, 25, 10)
    )
    canvas.paint(
        cap,
        scales,
        lump(canvas.rng, 0, top + 3, 15, 10, "#c49c64").wet(1),
        *stains,
        ink=0.85,
        volume=0.55,
    )
