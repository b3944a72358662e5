"""Where Springdell works: the blacksmith, the woodcutter and the market."""

from tools.art.painting.backdrops import AUTUMN, BLOSSOM, EMBERS, backdrop, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.palette import BARK, BEAM, FIRE, GOLD, INK, LEAF, SAPWOOD, TIMBER, WHITE
from tools.art.painting.pen import (
    arch,
    blob,
    box,
    brush,
    dot,
    hatch,
    join,
    leaf,
    line,
    oval,
    poly,
    scatter,
)
from tools.art.painting.props.fire import flames, sparks
from tools.art.painting.props.nature import crown, fir, stone, tree
from tools.art.painting.props.surfaces import masonry, planks, shade, strokes, tiles
from tools.art.painting.props.village import barrel, chimney, log_end, window


@picture("springdell/blacksmith")
def blacksmith(canvas: Canvas) -> None:
    """A black anvil against the mouth of a glowing forge."""
    rng = canvas.rng
    backdrop(canvas, EMBERS)
    chimney(canvas, 136, 30, 22, 50, "#75585a")
    canvas.paint(
        poly("24,162 24,84 100,40 176,84 176,162", "#806868"),
        masonry(rng, (24, 40, 176, 162), 13, 8),
    )
    joints = join(
        line([(100, 118), polar(100, 118, 62, angle)], INK, 0.8) for angle in range(180, 361, 15)
    )
    canvas.paint(arch(42, 60, 116, 102, "#b08870"), joints.faint(0.6))
    canvas.paint(
        arch(51, 69, 98, 93, "#e2481a"),
        oval(100, 130, 48, 44, "#ffae34").wet(6),
        volume=0,
        shadow=0,
    )
    for x, size in ((74, 0.66), (126, 0.7), (100, 0.88)):
        with canvas.placed(x, 158, size):
            flames(canvas)
    canvas.paint(
        poly("100,30 190,82 186,92 100,43 14,92 10,82", "#3c2c34"),
        tiles(rng, (10, 30, 190, 92)),
        shadow=1,
    )
    canvas.light(FIRE, 1.6 * canvas.halo(100, 150, 75, 42))
    ground_shadow(canvas, 100, 176, 48)
    canvas.paint(
        blob("70,156! 134,156! 137,176! 102,181 67,176!", BARK),
        planks(rng, (66, 154, 138, 182)),
        volume=0.7,
    )
    _anvil(canvas)
    with canvas.placed(98, 97, turn=-14):
        canvas.paint(brush("0,0 56,0", [5, 6.5], BEAM), line("10,-1 54,-1", TIMBER))
        canvas.paint(box(-9, -13, 18, 26, "#2c2c38"), box(-9, -13, 4, 26, "#8a8ea0"))
    burst = (
        leaf(*polar(100, 111, 17, angle), 13, angle, 2.4, WHITE) for angle in (-172, -152, -28, -8)
    )
    canvas.dab(join(burst))
    sparks(canvas, (62, 88, 84, 108), 9)
    barrel(canvas, 172, 178, 32)
    for x, y in ((20, 172), (34, 175), (27, 165)):
        stone(canvas, x, y, 8, 6, "#443840")


def _anvil(canvas: Canvas) -> None:
    outline = (
        "36,116! 72,116! 72,112! 150,112! 150,123! 131,128 119,138 124,149 138,154! 138,162!"
        " 112,162! 102,157 92,162! 66,162! 66,154! 81,149 86,140 76,133 54,128"
    )
    canvas.paint(
        blob(outline, "#262632"),
        box(72, 112, 78, 4, "#aab0c4"),
        brush("38,117 72,118", [1, 4], "#868ca2"),
        brush("84,128 92,139 86,151", [0, 4, 0], "#6a6e86").wet(0.6),
        ink=1.2,
    )


@picture("springdell/woodcutter")
def woodcutter(canvas: Canvas) -> None:
    """An axe in a stump, in front of a log cabin and a woodpile."""
    rng = canvas.rng
    backdrop(canvas, AUTUMN)
    fir(canvas, 186, 146, 84, "#96501f", GOLD)
    tree(canvas, 14, 140, 84, "#c2481f", "#f7b040")
    _cabin(canvas)
    for row in range(4):
        for column in range(4 - row):
            log_end(canvas, 143 + 17 * column + 8.5 * row, 158 - 14.6 * row, 9)
    ground_shadow(canvas, 96, 172, 54)
    canvas.paint(
        blob(
            "62,122! 130,122! 132,150 145,171! 124,168! 112,177!"
            " 96,171! 74,176! 68,168! 47,170! 60,150",
            "#6a4226",
        ),
        hatch(rng, (50, 118, 140, 172), 90, 90, 15, INK, 0.9).faint(0.5),
        hatch(rng, (54, 122, 104, 170), 40, 92, 12, SAPWOOD, 0.8).faint(0.35),
        volume=0.8,
    )
    rings = (
        oval(96, 122, 32 - 4.5 * i, 11 - 1.55 * i, "#d9ab6c" if i % 2 else "#fae2b0")
        for i in range(7)
    )
    canvas.paint(oval(96, 122, 35, 13, BARK), *rings, shadow=0.3)
    _axe(canvas)
    fallen = (
        leaf(x, y, 8, rng.uniform(0, 180), 4, rng.choice(["#c2401c", "#f7b83c", SAPWOOD]))
        for x, y in scatter(rng, (0, 172, 200, 198), 36)
    )
    canvas.paint(join(fallen), ink=0.4, volume=0, shadow=0.3)


def _cabin(canvas: Canvas) -> None:
    logs = join(
        box(0, y, 70, 1.4, INK).faint(0.5) + box(0, y + 2, 70, 2, SAPWOOD).faint(0.3)
        for y in range(96, 152, 7)
    )
    canvas.paint(poly("4,152 4,118 32,96 60,118 60,152", "#9a6032"), logs, ink=0.7)
    canvas.paint(poly("32,89 68,117 64,123 32,99 0,123 -4,117", BEAM), ink=0.7, shadow=1)
    window(canvas, 22, 122, 18, 16)


def _axe(canvas: Canvas) -> None:
    with canvas.placed(91, 82, turn=-20):
        canvas.paint(
            brush("-30,0 10,0 44,3 68,-1 77,2", [10, 9, 8, 8, 12], "#fbe6b8"),
            brush("48,3 68,-1 80,2", [14, 14], "#a82a1c"),
            line("0,2 20,3 44,5", TIMBER, 0.7),
            ink=1.2,
            volume=0.6,
        )
    canvas.paint(
        blob("61,79! 84,71! 91,90 103,106 119,119! 98,123 75,124! 73,111 68,98", "#4f5c74"),
        blob("70,115! 92,113 108,105! 128,126! 70,128!", "#eef4f8"),
        brush("67,81 74,98 78,112", [3, 4, 0], "#aab8cc").wet(0.5),
        ink=1.2,
        volume=0.4,
    )
    # The split in the stump is what sinks the blade into it.
    canvas.dab(brush("67,124 75,124 98,123 119,119 126,118", [0, 2, 2.6, 2, 0], INK))


@picture("springdell/market")
def market(canvas: Canvas) -> None:
    """A fruit stall under a striped awning."""
    rng = canvas.rng
    backdrop(canvas, BLOSSOM)
    canvas.dab(masonry(rng, (0, 160, 200, 200), 14, 7).faint(0.25))
    crown(canvas, 4, 122, 26, 32, "#e0709c", "#ffe0ea")
    crown(canvas, 198, 120, 26, 34, "#e0709c", "#ffe0ea")
    ground_shadow(canvas, 100, 166, 78)
    canvas.paint(box(38, 80, 124, 56, "#54304a"), planks(rng, (38, 80, 162, 136), 10), volume=0)
    canvas.paint(box(33, 76, 6, 90, TIMBER).mirrored(100), volume=0.5)
    for x, colour in ((60, "#e03a28"), (100, "#f9c22e"), (140, "#86bd3c")):
        _fruit(canvas, x, colour)
        _basket(canvas, x)
    canvas.paint(box(36, 134, 128, 30, TIMBER), planks(rng, (36, 134, 164, 164), 9))
    canvas.paint(box(29, 130, 142, 7, "#dcb070"), shadow=1)
    _awning(canvas)
    barrel(canvas, 22, 178, 32)
    for x, y, size in ((172, 166, 1.0), (152, 175, 0.7)):
        _pumpkin(canvas, x, y, size)


def _fruit(canvas: Canvas, middle: float, colour: str) -> None:
    for row in (2, 1, 0):
        for column in range(4 - row):
            x, y = middle - 13.5 + 9 * column + 4.5 * row, 120 - 7.4 * row
            shine = dot(x - 1.6, y - 1.8, 1.2, WHITE).faint(0.7)
            canvas.paint(dot(x, y, 5, colour), shine, ink=0.6, volume=0.6, shadow=0.3)


def _basket(canvas: Canvas, middle: float) -> None:
    with canvas.placed(middle, 121):
        weave = masonry(canvas.rng, (-20, 0, 20, 11), 5, 3)
        canvas.paint(poly("-19,0 19,0 16,11 -16,11", "#e0b868"), weave, ink=0.7, volume=0.4)


def _awning(canvas: Canvas) -> None:
    colours = ["#2c68a4" if stripe % 2 == 0 else WHITE for stripe in range(7)]
    slope, valance = [], []
    for stripe, colour in enumerate(colours):
        top, foot = 46 + stripe * 108 / 7, 16 + stripe * 24
        slope.append(poly([(top, 42), (top + 15.7, 42), (foot + 24.3, 80), (foot, 80)], colour))
        valance.append(box(foot, 79, 24.2, 7, colour) + oval(foot + 12, 86, 12, 9, colour))
    canvas.paint(join(valance), shade("0,70 200,70 200,100 0,100", 0.12), shadow=1)
    canvas.paint(join(slope), volume=0.35, shadow=0.4)
    canvas.paint(line("44,41 156,41", BEAM, 4) + dot(43, 41, 4, GOLD).mirrored(100))


def _pumpkin(canvas: Canvas, x: float, y: float, size: float) -> None:
    with canvas.placed(x, y, size):
        canvas.paint(brush("0,-8 1,-15 5,-18", [5, 3], LEAF))
        ribs = strokes("-3,-12 -10,0 -4,12; 3,-12 10,0 4,12; 0,-12 0,12", "#b0501a", 0.9)
        canvas.paint(oval(-6, 0, 11, 12, "#f58a24").mirrored(0), ribs, volume=0.8)
