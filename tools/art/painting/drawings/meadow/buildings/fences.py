"""Four ways to bound a field or a garden."""

import numpy as np

from tools.art.painting.backdrops import ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along, polar
from tools.art.painting.drawings.meadow.buildings.props import timber
from tools.art.painting.palette import BEAM, INK, IRON, TIMBER, WHITE
from tools.art.painting.pen import box, brush, dot, hatch, join, leaf, line, oval, poly
from tools.art.painting.props.figures import sheep
from tools.art.painting.props.foliage import TOOTHED, berry, blossom, leaves, twig
from tools.art.painting.props.nature import flowers, tufts
from tools.art.painting.props.plants import (
    DARK_GREEN,
    FRESH,
    GREEN,
    broadleaf,
    daisies,
    fern,
    foliage,
    spikes,
)
from tools.art.painting.props.surfaces import strokes
from tools.art.painting.props.terrain import land, patches, sky, treeline


@picture("meadow/picket-fence")
def picket_fence(canvas: Canvas) -> None:
    """White pickets, with sunflowers looking over them."""
    rng = canvas.rng
    sky(canvas, "#7cbce4", "#eef6e4", 110, (36, 40, 30))
    for x in (10, 60, 110, 160, 200):
        foliage(canvas, x, 128, 36, 42, GREEN, 6)
    land(canvas, "-5,166 205,166", "#8cb454", near="#5c9044")
    for x, y, size in ((84, 62, 0.8), (164, 68, 0.7), (126, 52, 1.05)):
        with canvas.placed(x, y, size):
            stalk = (
                brush("0,0 3,50 0,110", [3, 4], "#5c8c3c")
                + leaf(2, 34, 24, -20, 13, "#5c8c3c")
                + leaf(2, 38, 22, 200, 12, "#6c9c44")
            )
            canvas.paint(stalk, ink=0.4, shadow=0.2)
            for start, colour in ((12, "#eca420"), (0, "#fcd038")):
                canvas.paint(
                    join(
                        leaf(*polar(0, 0, 7, turn), 15, turn, 6, colour)
                        for turn in range(start, 360, 24)
                    ),
                    ink=0.3,
                    shadow=0.2,
                )
            canvas.paint(
                dot(0, 0, 9.5, "#6c4020"),
                patches(rng, (-8, -8, 8, 8), 40, (INK, TIMBER), 0.9, 0.9),
                ink=0.5,
                volume=0.6,
            )
    for y in (116, 154):
        timber(canvas, f"-5,{y} 205,{y}", 8, "#e4e0dc")
    for x in range(2, 204, 25):
        with canvas.placed(x, 180 + rng.normal(0, 1), turn=rng.normal(0, 0.8)):
            grain = hatch(rng, (-8, -92, 8, 0), 16, 90, 14, "#a89c94", 0.4).faint(0.5)
            canvas.paint(
                poly("-8,0 -8,-82 0,-96 8,-82 8,0", WHITE),
                grain,
                dot(0, -64, 0.9, IRON),
                dot(0, -26, 0.9, IRON),
                ink=0.8,
                volume=0.3,
            )
    tufts(canvas, (0, 180, 200, 204), 60, 15)
    daisies(canvas, (10, 168, 190, 192), 11, 6.5, "#f484b0")


@picture("meadow/drystone-wall")
def drystone_wall(canvas: Canvas) -> None:
    """Courses of bare stone under upright copes, with more walls on the fell beyond."""
    rng = canvas.rng
    greys = ("#b4b0a8", "#9c9c9c", "#c8c0ac", "#a8a090", "#8c9094")
    sky(canvas, "#acc4d8", "#f8f4e0", 70, (60, 22, 28))
    land(canvas, "-5,56 60,44 140,34 205,52", "#b0b0c4")
    land(
        canvas,
        "-5,52 70,58 205,66",
        "#bcd084",
        strokes("20,54 50,76 60,110; 130,60 150,78 200,92; -5,82 50,76 150,70", "#848880", 1.6),
        near="#7ca45c",
    )
    sheep(canvas, 100, 93, 46)
    # Turning the whole wall makes it climb the hill.
    with canvas.placed(0, 108, turn=-6):
        canvas.dab(box(-20, -4, 240, 84, "#443c40"))
        for y, height in ((72, 19), (54, 17), (38, 15), (23, 14), (10, 12)):
            x = rng.uniform(-34, -16)
            while x < 206:
                width = height * rng.uniform(1.3, 2.5)
                _walling_stone(canvas, x + width / 2, y, width / 2, height / 2, rng.choice(greys))
                x += width + 0.5
        for x in range(-6, 212, 10):
            with canvas.placed(x, -6, turn=rng.normal(12, 4)):
                _walling_stone(canvas, 0, 0, 5, rng.uniform(10, 13), rng.choice(greys))
    land(canvas, "-5,188 100,177 205,166", "#8cb454", near="#649448")
    tufts(canvas, (0, 180, 200, 204), 46, 13)
    fern(canvas, 44, 192, 32, "#6ca444")
    for x in (140, 157, 174):
        spikes(canvas, (x, 184, x, 194), 1, 64, ("#a83880", "#d868ac", "#f4b0d8"), 2.1)


def _walling_stone(canvas: Canvas, x: float, y: float, rx: float, ry: float, colour: str) -> None:
    """A roughly squared stone, spotted with lichen."""
    rng = canvas.rng
    corners = np.array(
        [(-1, -0.6), (-0.7, -1), (0.7, -1), (1, -0.6), (1, 0.6), (0.7, 1), (-0.7, 1), (-1, 0.6)]
    )
    outline = (corners + rng.normal(0, 0.09, corners.shape)) * (rx, ry) + (x, y)
    lichen = patches(
        rng, (x - rx, y - ry, x + rx, y + ry), 5, ("#d8c860", "#e4e8d8", "#84a058"), 3, 1.8
    )
    canvas.paint(poly(outline, colour), lichen.faint(0.6), ink=0.7, volume=0.7, shadow=0.3)


@picture("meadow/wattle-fence")
def wattle_fence(canvas: Canvas) -> None:
    """Hazel rods woven between stakes, at the edge of a pumpkin patch."""
    rng = canvas.rng
    stakes = range(16, 200, 34)
    sky(canvas, "#b8dcd4", "#fff4cc", 90, (140, 30, 32))
    treeline(canvas, "-5,96 205,96", 16, "#b4c888")
    broadleaf(canvas, 30, 110, 88, FRESH)
    land(canvas, "-5,104 205,104", "#c0cc74", near="#94844c")
    ground_shadow(canvas, 100, 168, 130)
    canvas.dab(box(-5, 86, 210, 76, "#544028").faint(0.8))
    for x in stakes:
        timber(canvas, f"{x},170 {x + rng.normal(0, 1)},{rng.uniform(58, 66)}", 7.5, "#94704c")
    for row, y in enumerate(range(160, 80, -7)):
        colour = rng.choice(["#d0a468", "#b8884c", "#dcbc84"])
        # Each span passes in front of one stake and tucks behind its two neighbours.
        for x in range(16 - 34 * (row % 2), 240, 68):
            sag = rng.normal(2, 0.7)
            rods = (
                brush(
                    [(x - 30, y + dy - 2), (x, y + dy + sag), (x + 30, y + dy - 2)],
                    [2.8, 4.2, 2.8],
                    colour,
                )
                for dy in (-1.8, 1.8)
            )
            canvas.paint(
                join(rods),
                line([(x - 30, y - 2), (x, y + sag), (x + 30, y - 2)], BEAM, 0.6),
                ink=0.5,
                volume=0.4,
                shadow=0.5,
            )
    for x in (40, 96, 172):
        foliage(canvas, x, 180, 24, 9, GREEN, 8)
    for x, y, radius in ((136, 172, 17), (72, 182, 11)):
        for shift in (-0.6, 0.6, -0.25, 0.25):
            canvas.paint(
                oval(x + shift * radius, y, radius * 0.5, radius * 0.75, "#f08828"),
                ink=0.45,
                volume=0.6,
                shadow=0.25,
            )
        canvas.paint(
            brush([(x, y - radius * 0.6), (x + 2, y - radius)], [4, 2.4], "#5c7038"), ink=0.5
        )
    tufts(canvas, (0, 190, 200, 204), 24, 10)


@picture("meadow/hedgerow")
def hedgerow(canvas: Canvas) -> None:
    """A hedge that winds away between fields, with dog roses and hips in the foreground."""
    sky(canvas, "#a4d0e4", "#fff0c8", 80, (60, 26, 30))
    land(canvas, "-5,66 60,56 205,70", "#b4c0c8")
    land(canvas, "-5,76 100,70 205,78", "#c4d488", near="#84ac54")
    furrows = join(
        line([(120 + x / 4, 76), (x - 130, 204)], "#b08c4c", 0.9) for x in range(-200, 200, 22)
    )
    stubble = poly("-5,84 150,76 128,92 150,116 60,160 -5,190", "#f0d884")
    canvas.paint(stubble, furrows.faint(0.4), ink=0, volume=0, shadow=0)
    treeline(canvas, "-5,82 70,78 205,77", 3.4, "#6c9468")
    broadleaf(canvas, 96, 82, 46, GREEN)
    course = "152,76 128,84 132,96 152,110 132,130 86,148 20,168"
    for step, (x, y) in enumerate(along(course, 17).tolist()):
        radius = 4 + step * 1.75
        canvas.dab(
            oval(x + radius * 0.5, y + radius, radius * 1.2, radius * 0.3, "#2c4834")
            .faint(0.4)
            .wet(1.5)
        )
        foliage(canvas, x, y, radius, radius * 1.05, DARK_GREEN, 2.5 + step / 5)
        foliage(
            canvas,
            x - 1,
            y - radius * 0.45,
            radius * 0.9,
            radius * 0.65,
            FRESH if step % 3 else GREEN,
            2.5 + step / 5,
        )
        flowers(
            canvas,
            (x - radius * 0.7, y - radius, x + radius * 0.7, y),
            step // 2,
            WHITE,
            1 + step / 12,
        )
    # The pleachers all lean one way, held by upright stakes.
    for x in range(6, 130, 17):
        foot, rise = 200 - x * 0.36, 30 - x * 0.11
        timber(
            canvas, f"{x},{foot} {x + 8},{foot - rise * 0.5} {x + 26},{foot - rise}", 3, "#a4845c"
        )
    tufts(canvas, (0, 188, 70, 204), 16, 14)
    tufts(canvas, (70, 168, 110, 178), 10, 11)
    sheep(canvas, 182, 104, 16, grazing=True)
    twig(canvas, "204,196 168,172 130,170", 2.6, 1.2)
    leaves(
        canvas, TOOTHED, GREEN[:2], (178, 178, 24, -70), (160, 170, 22, 110), (140, 169, 20, 130)
    )
    for x, y in ((184, 190), (174, 188)):
        berry(canvas, x, y, 4.4, "#dc2c24", long=1.3)
    for x, y, radius in ((158, 160, 14), (130, 170, 11)):
        blossom(canvas, x, y, radius, "#f8b8c8", WHITE)
