"""Three woods: bright, airy and deep."""

import numpy as np

from tools.art.painting.backdrops import ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import blob, box, brush, hatch, join, leaf, oval, scatter
from tools.art.painting.props.figures import stag
from tools.art.painting.props.nature import tufts
from tools.art.painting.props.plants import (
    AMBER,
    DARK_GREEN,
    FRESH,
    GREEN,
    RUSSET,
    fern,
    foliage,
    spruces,
    trunk,
)
from tools.art.painting.props.surfaces import strokes, tiles
from tools.art.painting.props.terrain import land, mist, patches, sky, sunbeams, track, treeline
from tools.art.painting.props.village import log_end


def _far_trunks(canvas: Canvas, foot: float, count: int, width: float, colour: str) -> None:
    """A rank of trees, flattened by the haze."""
    rng = canvas.rng
    stems = []
    for x in (np.linspace(0, 200, count) + rng.normal(0, 5, count)).tolist():
        lean, fork = rng.normal(0, 5), rng.uniform(40, 90)
        stems.append(
            brush(
                [(x, foot), (x + lean / 3, foot / 2), (x + lean, -5)],
                [width * 1.3, width, width * 0.6],
                colour,
            )
        )
        stems.append(
            brush(
                [(x + lean / 3, fork), (x + rng.choice([-15, 15]), fork - 26)],
                [width / 2, 0],
                colour,
            )
        )
    canvas.dab(join(stems))


@picture("meadow/autumn-wood")
def autumn_wood(canvas: Canvas) -> None:
    """White birches in gold and russet leaf, over a carpet of the same."""
    rng = canvas.rng
    fallen = (*AMBER, *RUSSET)
    sky(canvas, "#f8d488", "#fff6d8", 110)
    treeline(canvas, "-5,122 205,122", 17, "#f2c888")
    _far_trunks(canvas, 132, 13, 3, "#d4a070")
    land(canvas, "-5,128 100,124 205,130", "#f0b458", near="#b45428")
    track(canvas, "108,125! 118,125! 110,146 138,206! 66,206! 90,148", "#fce0a0")
    foliage(canvas, 24, 118, 28, 17, RUSSET)
    foliage(canvas, 160, 118, 28, 15, AMBER)
    canvas.dab(patches(rng, (0, 134, 200, 204), 520, fallen, 2.6, 1.2))
    for x, foot, width, lean in (
        (80, 140, 6, 6),
        (134, 144, 7, -6),
        (186, 158, 9, 6),
        (18, 160, 9, -8),
        (56, 172, 13, -8),
        (156, 178, 14, 5),
    ):
        ground_shadow(canvas, x + 4, foot, width * 1.3)
        scars = patches(rng, (x - 14, 0, x + 14, foot), 64, ("#44383c",), width / 3.5, 0.9)
        stem = brush(
            [(x, foot), (x - lean * 0.1, foot * 0.55), (x + lean, -5)],
            [width * 1.25, width, width * 0.9, width * 0.6],
            WHITE,
        )
        canvas.paint(
            stem, scars, oval(x, foot, width, 8, "#54443c").wet(2), ink=0.55, volume=0.6, shadow=0.1
        )
        canvas.dab(patches(rng, (x - width, foot - 2, x + width, foot + 2), 22, fallen, 3, 1.6))
    for x, y, tones in (
        (104, 14, AMBER),
        (10, 14, AMBER),
        (196, 16, RUSSET),
        (54, 22, RUSSET),
        (150, 24, AMBER),
        (120, 48, RUSSET),
        (72, 54, AMBER),
        (14, 58, RUSSET),
        (184, 62, AMBER),
    ):
        foliage(canvas, x, y, 30, 19, tones, 5)
    canvas.dab(
        join(
            leaf(x, y, 5.5, rng.uniform(0, 360), 3.2, rng.choice(fallen))
            for x, y in scatter(rng, (0, 70, 200, 204), 70) + scatter(rng, (0, 170, 200, 204), 110)
        )
    )
    for x, y, size in ((128, 168, 1), (139, 173, 0.7)):
        with canvas.placed(x, y, size):
            canvas.paint(brush("0,0 0,-11", [5, 3], WHITE), ink=0.5)
            canvas.paint(
                blob("-9,-9! -5,-15 0,-17 5,-15 9,-9!", "#d82c20"),
                patches(rng, (-7, -16, 7, -10), 8, (WHITE,), 1, 0.8),
                ink=0.6,
                volume=0.5,
            )


@picture("meadow/pine-forest")
def pine_forest(canvas: Canvas) -> None:
    """Scots pines, with their fox-red trunks and flat crowns, above ranks of blue forest."""
    rng = canvas.rng
    sky(canvas, "#a4d0d8", "#f8f8dc", 100, (100, 70, 30))
    land(canvas, "-5,112 205,112", "#a8c8c4")
    for y, height, colour in ((112, 30, "#a8c8c4"), (132, 36, "#78a8a0"), (154, 42, "#4c8870")):
        canvas.dab(spruces(rng, (-5, y - 6, 205, y + 4), 44, height, colour))
        mist(canvas, y + 2, 9, 0.55, "#eef6e4")
    needles = hatch(rng, (0, 152, 200, 204), 380, 20, 5, "#6c4428", 0.5).faint(0.5)
    land(canvas, "-5,156 70,150 140,156 205,148", "#c8b46c", needles, near="#986c3c")
    for x, y, height, turn in (
        (22, 164, 130, -2),
        (182, 162, 124, 3),
        (68, 162, 116, -3),
        (126, 176, 152, 2),
    ):
        with canvas.placed(x, y, height / 140, turn):
            _pine(canvas)
    for x, y in ((8, 186), (46, 176), (168, 184)):
        foliage(canvas, x, y, 18, 8, GREEN, 3)
    fern(canvas, 76, 200, 24, "#84ac50")
    tufts(canvas, (10, 162, 196, 182), 26, 7, ("#7c8c44", "#a4a854"))
    for x, y in ((108, 188), (142, 192)):
        canvas.paint(
            leaf(x, y, 14, -20, 9, "#80502c"),
            tiles(rng, (x - 2, y - 10, x + 16, y + 6), 3, 2.6),
            ink=0.6,
            volume=0.6,
        )


def _pine(canvas: Canvas) -> None:
    """A Scots pine 140 units tall, rooted at the origin."""
    rng, red = canvas.rng, "#d47c44"
    boughs = [
        (x + rng.normal(0, 3), y + rng.normal(0, 3))
        for x, y in ((0, -134), (16, -121), (-16, -117), (23, -101), (-21, -92))
    ]
    wood = brush("0,0 1,-50 -2,-96 0,-134", [12, 8, 7, 6, 3], red)
    wood += join(brush([(0, y + 16), (x * 0.7, y + 9), (x, y)], [3, 1.6], red) for x, y in boughs)
    wood += strokes("1,-58 9,-62 13,-61; 0,-72 -8,-75", red, 1.3)
    ground_shadow(canvas, 4, 0, 18)
    trunk(canvas, wood, box(-12, -42, 24, 50, "#5c4438").faint(0.75).wet(7), area=(-7, -110, 7, 0))
    for x, y in boughs:
        foliage(canvas, x, y, 17, 7, DARK_GREEN, 3)
        canvas.dab(
            join(
                hatch(rng, (x - 15, y - 6, x + 15, y + 1), 22, angle, 4.5, colour, 0.5)
                for angle, colour in ((-125, "#8cb478"), (-55, "#2c5844"))
            )
        )


@picture("meadow/ancient-forest")
def ancient_forest(canvas: Canvas) -> None:
    """A vast hollow oak in shafts of light, with a stag beyond it."""
    rng = canvas.rng
    moss, bark = ("#6c9c3c", "#94b848", "#4c7c3c"), "#70583c"
    sky(canvas, "#5c9c7c", "#d8ecb8", 120)
    canvas.wash("#fcfcd0", 0.9 * canvas.halo(150, 90, 36, 60))
    _far_trunks(canvas, 145, 12, 5, "#98c0a0")
    _far_trunks(canvas, 145, 3, 13, "#54886c")
    land(canvas, "-5,138 100,142 205,136", "#9cbc64", near="#2c5840")
    stag(canvas, 150, 143, 40, "#6c4c34")
    limbs = (
        ("78,96 46,66 24,62 -6,40", 24),
        ("84,84 76,44 56,-6", 26),
        ("96,90 118,54 150,46 186,20", 24),
        ("112,60 112,28 124,-6", 13),
        ("76,146 52,168 22,176", 22),
        ("102,146 122,168 150,178", 20),
        ("88,150 90,172 78,188", 20),
    )
    oak = blob("52,168! 64,138 60,108 64,76! 112,76! 114,108 112,138 126,168! 90,170", bark)
    oak += join(brush(course, [width, width * 0.6, width * 0.2], bark) for course, width in limbs)
    furrows = strokes("70,80 68,112 70,140 52,166; 78,60 80,90 76,108; 94,70 92,100", INK, 1.2)
    furrows += strokes("104,76 106,110 106,140 122,166; 88,152 88,176", INK, 1.2)
    cushions = patches(rng, (52, 70, 72, 170), 70, moss, 4, 4) + patches(
        rng, (20, 160, 150, 188), 150, moss, 5, 2.4
    )
    trunk(canvas, oak, furrows.faint(0.45), cushions.faint(0.75), ink=0.8)
    canvas.paint(
        blob("89,104! 99,122 98,144 88,150 79,142 80,120", "#a88454"),
        blob("89,109! 96,124 95,143 88,147 82,141 83,122", "#261e1c"),
        ink=0.6,
        shadow=0.3,
    )
    for x, y in ((113, 112), (116, 120), (112, 127)):
        canvas.paint(oval(x, y, 8, 2.6, "#f4d898"), oval(x - 1, y - 1.2, 7, 2, "#e0882c"), ink=0.4)
    for x, y, tones in (
        (8, 22, DARK_GREEN),
        (48, 10, GREEN),
        (96, 8, DARK_GREEN),
        (144, 12, GREEN),
        (190, 22, GREEN),
        (22, 48, GREEN),
        (166, 40, FRESH),
    ):
        foliage(canvas, x, y, 30, 16, tones, 5)
    sunbeams(canvas, 200, -30, 104, 114, 125)
    canvas.paint(
        brush("146,172 208,160", [15, 17], bark),
        patches(rng, (146, 152, 204, 166), 50, moss, 5, 2.4),
        volume=0.7,
    )
    log_end(canvas, 147, 172, 7.5)
    for x, y, height in ((24, 168, 30), (40, 204, 40), (176, 204, 38), (114, 206, 26)):
        fern(canvas, x, y, height, "#a4cc64")
