"""Fungi shaped like funnels, stars, sponges and cups."""

import numpy as np

from tools.art.painting.backdrops import Habitat, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import Point, polar
from tools.art.painting.palette import INK, LEAF, WHITE
from tools.art.painting.pen import Shape, blob, brush, dot, hatch, join, leaf, line, oval, scatter
from tools.art.painting.props.botany import blossom, moved, stem, whorl
from tools.art.painting.props.grounds import PAGE, grit, ripples, wash
from tools.art.painting.props.nature import tufts
from tools.art.painting.props.settings import litter, moss, wood


@picture("meadow/chanterelle")
def chanterelle(canvas: Canvas) -> None:
    wood(canvas, Habitat("#6ca494", "#d4e8cc", "#3c7860", "#78a07c", "#94744c"), "#38584c")
    litter(canvas, (0, 146, 200, 184), 90, ("#8a5a30", "#a4552a", "#9c7840", "#6c4c2c"))
    for x, y, size, turn in ((58, 178, 0.5, -16), (110, 182, 1.05, 2), (152, 188, 0.42, 18)):
        ground_shadow(canvas, x, y, 26 * size)
        with canvas.placed(x, y, size, turn):
            _funnel(canvas)
        moss(canvas, x, y + 2, 20 * size, 4)
    litter(canvas, (0, 191, 200, 203), 26)


def _funnel(canvas: Canvas) -> None:
    # Blunt, forking ridges run down the stem, where a true gill would stop short.
    ridges = join(
        line([(x * 0.16, -28 - x % 5 * 3), (x * 0.38, -64), (x, -100)], "#c87810", 0.9)
        + line([(x * 0.38, -64), (x * 0.66 + 2, -83), (x + 4, -100)], "#fde080", 0.9)
        for x in range(-54, 55, 8)
    )
    body = blob(
        "-8,0! -11,-30 -20,-60 -38,-82 -52,-100! 52,-102! 38,-82 20,-60 12,-30 9,0!", "#f8bc34"
    )
    canvas.paint(body, oval(0, -8, 12, 22, "#fce090").wet(4), ridges, volume=0.5)
    cap = (
        "-56,-100 -48,-114 -30,-118 -14,-125 6,-121 26,-126 44,-117 57,-106"
        " 51,-95 36,-97 22,-89 6,-94 -12,-89 -28,-96 -44,-92"
    )
    canvas.paint(
        blob(cap, "#fcc430"),
        line(cap, "#fee27c", 5).wet(1),
        oval(0, -108, 25, 7, "#d88410").wet(3),
        volume=0.35,
    )


@picture("meadow/earthstar")
def earthstar(canvas: Canvas) -> None:
    """From above, dark on pale sand, so that the star reads at any size."""
    rng = canvas.rng
    wash(canvas, "#f8e8b8", "#ecd090")
    ripples(canvas, PAGE, 40, "#c8a468")
    grit(canvas, PAGE, 500, "#94744c")
    tufts(canvas, (-4, 190, 36, 208), 4, 46, ("#84a474", "#a8bc84"))
    tufts(canvas, (172, 30, 204, 44), 3, 36, ("#84a474", "#a8bc84"))
    ray = "0,-12! 26,-17 44,-11 66,2! 45,10 26,17 0,12!"
    for turn in range(-84, 260, 51):
        cracks = join(
            line([(x + rng.normal(0, 1.6), y) for y in range(-18, 19, 6)], "#f0d4a4", 0.9)
            for x in (39, 47, 54)
        )
        with canvas.placed(112, 108, rng.uniform(0.96, 1.1), turn + rng.normal(0, 3)):
            canvas.dab(moved(blob(ray, "#70502c"), 2, 2).faint(0.35).wet(2))
            rim = line(ray, "#4c2818", 5).wet(1)
            canvas.paint(blob(ray, "#98542c"), cracks.faint(0.7), rim, volume=0.5)
    # The rays crack as they bend back, leaving the sac sitting in a collar.
    collar = [polar(112, 108, rng.uniform(30, 34), turn) for turn in range(0, 360, 15)]
    canvas.paint(blob(collar, "#ecc898"), dot(113, 109, 26, "#6c4428").wet(1.5), ink=0.7)
    freckles = join(dot(*at, 0.4, "#6c5848") for at in scatter(rng, (86, 80, 138, 132), 170))
    # The pore stands on a beak, off centre: a dark dot in the middle would stare like an eye.
    canvas.paint(
        blob("117,76! 124,85 135,97 135,117 113,131 91,119 89,99 105,86", "#d0b890"),
        freckles,
        oval(116, 87, 12, 8, "#f0e4c8").wet(1.2),
        join(leaf(117, 76, 11, turn, 1.6, "#745840") for turn in range(50, 150, 16)),
        volume=0.9,
    )
    canvas.dab(brush("117,76 126,62 144,48", [2, 9, 22], "#b08c60").faint(0.3).wet(2.5))
    canvas.dab(join(dot(*at, 0.5, "#70482c") for at in rng.normal((138, 52), 8, (70, 2))))


@picture("meadow/morel")
def morel(canvas: Canvas) -> None:
    wood(canvas, Habitat("#b8dce4", "#fbf8e4", "#f0b4c4", "#c4dc9c", "#c8b884"), "#948880")
    litter(canvas, (0, 150, 200, 190), 18)
    tufts(canvas, (0, 152, 200, 180), 14, 14)
    for x, y, size, turn in ((158, 180, 0.48, 13), (106, 186, 1, -3)):
        ground_shadow(canvas, x, y, 34 * size)
        with canvas.placed(x, y, size, turn):
            folds = join(
                line([(u, 0), (u * 0.6, -16), (u * 0.6, -36)], "#c8b088", 1) for u in (-13, -3, 10)
            )
            stalk = blob("-14,-58! 14,-58! 14,-30 22,-6 12,2 0,0 -13,2 -22,-6 -14,-30", "#f8ecd0")
            canvas.paint(stalk, folds.wet(0.4), volume=0.6)
            cap = blob(
                (
                    "0,-152 18,-143 32,-118 39,-86 34,-60 16,-49 -16,-49 -34,-60 -39,-86"
                    " -32,-118 -17,-143"
                ),
                "#dcb46c",
            )
            canvas.paint(cap, _honeycomb(canvas), volume=0.7)
        tufts(canvas, (x - 22 * size, y + 2, x + 22 * size, y + 5), 4, 10)
    # Wood anemones say that it is spring.
    for x, y in ((46, 160), (62, 178), (28, 180)):
        stem(canvas, [(x + 3, y + 24), (x, y)], 1.4)
        canvas.paint(moved(whorl(3, 13, 6, LEAF, 90), x + 2, y + 13), ink=0.4)
        blossom(canvas, x, y, 9, 6, WHITE, "#f4dc70")


def _honeycomb(canvas: Canvas) -> Shape:
    """Six-sided pits on a shaken lattice. Neighbours share corners, so the ridges stay thin."""
    shake = canvas.rng.normal(0, (0.24, 2.3), (19, 9, 2))

    def corner(column: int, row: int) -> Point:
        du, dv = shake[column, row]
        y = -160 + row * 15 + (column + row) % 2 * 5 + dv
        # Wrapped round an egg, the pits narrow towards its sides and its top.
        girth = 43 * max(0.08, 1 - ((y + 86) / 72) ** 2) ** 0.5
        return polar(0, 0, girth, 180 - 10 * (column + du))[0], y

    pits = []
    for row in range(8):
        for left in range(1 - row % 2, 17, 2):
            top = [corner(left + step, row) for step in (0, 1, 2)]
            rim = np.array(top + [corner(left + step, row + 1) for step in (2, 1, 0)])
            centre = rim.mean(axis=0)
            pits.append(blob(centre + (rim - centre) * 0.8, "#a0703a"))
            pits.append(blob(centre + (rim - centre) * 0.54 - (0.6, 1.2), "#5c3820"))
    return join(pits)


@picture("meadow/scarlet-elf-cup")
def scarlet_elf_cup(canvas: Canvas) -> None:
    rng = canvas.rng
    wood(
        canvas, Habitat("#b4c4dc", "#f4f0ec", "#ffffff", "#dce4ec", "#eef0f4"), "#74748c", leaves=0
    )
    canvas.dab(
        join(dot(*at, rng.uniform(0.5, 1.2), WHITE) for at in scatter(rng, (0, 0, 200, 140), 70))
    )
    litter(canvas, (0, 165, 200, 202), 16, ("#8a5a30", "#9c7840"))
    bark = hatch(rng, (-10, 130, 205, 196), 170, -9, 14, INK).faint(0.45)
    canvas.paint(brush("-8,180 60,168 130,160 208,142", [34, 32, 27], "#745238"), bark, volume=0.8)
    for x, y, size, turn in ((116, 150, 1.12, 6), (60, 164, 0.55, -22), (150, 170, 0.5, 20)):
        with canvas.placed(x, y, size, turn):
            # Pale and downy outside, glossy scarlet within.
            down = hatch(rng, (-40, -50, 40, 0), 90, -90, 4, WHITE, 0.5)
            bowl = blob(
                "-45,-58! -38,-30 -20,-13 -7,-7 -6,3! 6,3! 7,-7 20,-13 38,-30 45,-58!", "#f0a890"
            )
            canvas.paint(bowl, down.faint(0.7), volume=0.6)
            mouth = (
                "-46,-58 -36,-79 -12,-88 12,-85 34,-81 46,-60 37,-38 14,-29 -10,-31 -34,-37 -46,-58"
            )
            canvas.paint(
                blob(mouth, "#e4241e"),
                oval(-6, -52, 26, 16, "#8c0c1c").wet(5),
                brush("8,-77 26,-71 35,-58", [0, 4, 0], "#ffb49c").wet(0.8),
                line(mouth, "#fcdcc4", 3.4),
                volume=0,
            )
    for x, y, reach in (
        (18, 164, 24),
        (62, 168, 16),
        (108, 155, 22),
        (150, 171, 11),
        (192, 135, 12),
    ):
        moss(canvas, x, y, reach, 6)
