"""Mushrooms, fruit and honey, and what holds them."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.drawings.meadow.discoveries.settings import boards
from tools.art.painting.palette import BEAM, INK, SAPWOOD, TIMBER, WHITE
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
    lump,
    oval,
    ring,
    scatter,
)
from tools.art.painting.props.foliage import TOOTHED, along, berry, leaves, spots
from tools.art.painting.props.grounds import fallen, litter, thicket
from tools.art.painting.props.nature import flowers, tufts

_GREENS = ("#588c48", "#78a850")


@picture("meadow/mushroom-basket")
def mushroom_basket(canvas: Canvas) -> None:
    """A wicker basket of ceps and chanterelles."""
    thicket(canvas, "#c0d8b8", "#f4ecb8", "#78a070")
    litter(canvas, 152)
    ground_shadow(canvas, 100, 166, 56)
    handle = "46,112 54,62 100,36 146,62 154,112"
    twists = join(
        line([polar(x, y, 6, h + 50), polar(x, y, -6, h + 50)], BEAM, 0.8)
        for x, y, h in along(handle, 36)
    )
    canvas.paint(line(handle, "#c89450", 7), twists, ink=0.7, volume=0.5)
    canvas.paint(oval(100, 110, 55, 12, BEAM))
    for x, y, scale, turn in ((104, 76, 1.1, 6), (70, 92, 0.9, -22)):
        with canvas.placed(x, y, scale, turn):
            canvas.paint(brush("0,0 0,42", [14, 23, 20], "#f0e4c4"), ink=0.7, volume=0.7)
            canvas.paint(oval(0, 3, 23, 6, "#e4d488"), ink=0.6)
            cap = blob("-26,2! -18,-13 0,-19 18,-13 26,2! 0,3", "#94542c")
            canvas.paint(cap, oval(-7, -11, 11, 4, "#dca060").wet(2), ink=0.8, volume=0.7)
    gills = join(
        line([(n, -4), (n * 0.3, 10), (n * 0.15, 24)], "#c07414", 0.7) for n in range(-15, 16, 4)
    )
    for x, y, turn in ((138, 92, 24), (120, 102, 4), (92, 106, -14)):
        with canvas.placed(x, y, turn=turn):
            canvas.paint(blob("-17,-4! 17,-4! 6,10 4,28! -4,28! -6,10", "#f4b030"), gills, ink=0.6)
            canvas.paint(
                lump(canvas.rng, 0, -5, 18, 5, "#fcc840"),
                oval(0, -5, 7, 2, "#dc9020").wet(1),
                ink=0.6,
            )
    weave = join(
        leaf(
            34 + column * 18 + row % 2 * 9,
            112 + row * 5.6 + 5 - (column - 3) ** 2 * 0.7,
            19,
            (3 - column) * 4,
            5.2,
            "#e0b068",
        )
        for row in range(10)
        for column in range(7)
    )
    canvas.paint(
        blob("44,112! 100,122 156,112! 149,144 134,163 100,168 66,163 51,144", "#84542c"),
        weave,
        volume=0.7,
    )
    rim = hatch(canvas.rng, (40, 104, 160, 124), 130, 50, 8, BEAM).faint(0.6)
    canvas.paint(
        line("44,111 68,120 100,123 132,120 156,111", "#d0a058", 8), rim, ink=0.7, volume=0.5
    )
    fallen(canvas, (0, 172, 200, 198), 12, 22)


@picture("meadow/jar-of-jam")
def jar_of_jam(canvas: Canvas) -> None:
    """Cherry jam under a gingham cover, on a kitchen table."""
    rng = canvas.rng
    thicket(canvas, "#c4e0e8", "#fcf0c8", "#a0c0a0")
    boards(canvas, 142, "#e4c490")
    ground_shadow(canvas, 102, 164, 48)
    pulp = join(lump(rng, *at, 5, 4, "#701028") for at in scatter(rng, (64, 90, 136, 160), 26))
    canvas.paint(
        blob("72,60! 128,60! 139,86 140,146 132,163 100,166 68,163 60,146 61,86", "#dcecec"),
        blob("64,86! 136,86! 137,145 130,159 100,162 70,159 63,145", "#b01c38"),
        oval(88, 140, 20, 16, "#ec4850").faint(0.6).wet(4),
        pulp.faint(0.5),
        brush("69,92 68,120 70,150", [2, 5, 1], WHITE).faint(0.7),
        volume=0.6,
    )
    canvas.paint(oval(103, 124, 24, 19, "#fcf4dc"), ink=0.5, shadow=0.2)
    canvas.dab(
        line("96,128 100,117 107,111! 108,120 111,128", _GREENS[0], 1.1)
        + leaf(107, 111, 12, 15, 5, _GREENS[0])
    )
    for x in (96, 111):
        berry(canvas, x, 130, 6, "#c82030")
    checks = [box(x, 30, 6, 70, "#d03838").faint(0.45) for x in range(46, 156, 12)]
    checks += [
        line([(44, y), (100, y + 5), (156, y)], "#d03838", 5).faint(0.45) for y in range(30, 96, 11)
    ]
    folds = join(leaf(x, 64, 28, 90 + (100 - x) * 0.8, 4, INK) for x in (74, 90, 110, 126)).faint(
        0.2
    )
    skirt = blob("68,58! 132,58! 150,82! 134,83 122,91 108,86 94,92 80,85 66,88 50,81!", WHITE)
    canvas.paint(skirt, *checks, folds, ink=0.8, volume=0.3)
    canvas.paint(
        blob("67,60! 67,46 100,39 133,46 133,60! 100,66", WHITE),
        *checks,
        ink=0.8,
        volume=0.5,
        shadow=0.2,
    )
    string = line("67,61 100,66 133,61", SAPWOOD, 2.4) + line(
        "114,65! 102,55 100,62 114,65! 128,54 130,62 114,65! 120,82", SAPWOOD, 1.8
    )
    canvas.paint(string, ink=0.5)
    leaves(canvas, TOOTHED, _GREENS, (156, 138, 26, -20))
    canvas.dab(line("146,160 150,146 157,138! 160,150 164,162", _GREENS[0], 1.3))
    for x, y in spots("146,163 164,165"):
        berry(canvas, x, y, 8.5, "#b81830")


def _bee(canvas: Canvas, x: float, y: float, turn: float) -> None:
    with canvas.placed(x, y, turn=turn):
        bands = box(-6, -6, 2, 12, INK) + box(-2, -6, 2, 12, INK) + box(2, -6, 9, 12, BEAM)
        canvas.paint(
            oval(0, 0, 7.5, 4.2, "#f4b828") + dot(8, 0.5, 2.8, INK), bands, ink=0.5, shadow=0.1
        )
        canvas.paint(
            leaf(3, -2, 11, -140, 5, WHITE) + leaf(3, -2, 10, -100, 4.5, WHITE), ink=0.4, shadow=0
        )


@picture("meadow/bee-skep")
def bee_skep(canvas: Canvas) -> None:
    """A dome of coiled straw on a stool, among lavender."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#90c8e4", "#f4f8dc", "#a8c4b8", "#b8d488", "#98bc68"))
    ground_shadow(canvas, 100, 180, 50)
    canvas.paint(brush("68,152 62,180", [9, 7], BEAM).mirrored(100))
    canvas.paint(
        box(42, 146, 116, 11, TIMBER), hatch(rng, (40, 146, 150, 157), 24, 0, 14, BEAM).faint(0.4)
    )
    canvas.paint(ring(100, 43, 7, "#d0a048", 4), ink=0.6)
    for row, half in enumerate((44, 45, 44, 42, 39, 34, 26, 13)):
        y = 138 - row * 12.4
        coil = [(100 - half, y), (100, y + half * 0.1), (100 + half, y)]
        straw = hatch(rng, (44, y - 7, 150, y + 11), 70, 0, 9, "#a07028", 0.5).faint(0.6)
        ties = join(
            line([(x - 2, cy - 7), (x + 1, cy), (x + 2, cy + 7)], "#fcecb8", 1.1)
            for x, cy, _ in along(coil, 11 - row)
        )
        canvas.paint(line(coil, "#ecc464", 14), straw, ties, ink=0.6, volume=0.6, shadow=0.4)
    canvas.paint(arch(89, 129, 22, 19, "#38241c"), shadow=0)
    for area in ((0, 128, 40, 180), (160, 128, 200, 180)):
        for x, y in scatter(rng, area, 15):
            spike = join(
                oval(
                    x + rng.normal(0, 0.7), y + n * 3, 2.4, 1.7, rng.choice(["#8868c0", "#a890d8"])
                )
                for n in range(5)
            )
            canvas.dab(line([(x, y), (x + rng.normal(0, 4), 202)], "#688c60", 0.8) + spike)
    tufts(canvas, (40, 180, 160, 202), 14, 13)
    flowers(canvas, (40, 182, 160, 198), 8, WHITE)
    for x, y, turn in ((152, 62, -20), (44, 76, 15), (120, 122, -30), (166, 100, 10)):
        _bee(canvas, x, y, turn)
