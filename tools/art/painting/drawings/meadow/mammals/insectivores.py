"""Hunters of worms and moths: the hedgehog, the mole and the bat."""

import numpy as np

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow, stars
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.drawings.meadow.mammals.faces import (
    BLACK,
    CREAM,
    PINK,
    bead,
    ear,
    nose,
    whiskers,
)
from tools.art.painting.drawings.meadow.mammals.haunts import litter, moon, wood
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import blob, brush, dot, hatch, join, leaf, line, lump, oval, scatter
from tools.art.painting.props.botany import moved
from tools.art.painting.props.fur import Coat, fur, limb
from tools.art.painting.props.nature import flowers, tufts


@picture("meadow/hedgehog")
def hedgehog(canvas: Canvas) -> None:
    """Trotting through fallen leaves."""
    rng = canvas.rng
    wood(canvas, Habitat("#f0c060", "#fff6d8", "#cc8840", "#e4b860", "#d09c4c", "#fce4a0"))
    litter(canvas, (0, 154, 200, 176), 22)
    ground_shadow(canvas, 100, 173, 58)
    coat = Coat("#c8a878", "#5a4028", "#fff0d0", 6)
    foot = coat.dyed("#5c4638")
    for x, y in ((80, 169), (132, 169), (62, 173), (114, 174)):
        limb(canvas, f"{x},{y - 22} {x},{y - 4} {x + 8},{y}", [12, 8, 6], foot)
    mask = brush("170,139 156,136 142,130", [10, 14, 12], "#5c4230").faint(0.85).wet(3)
    fur(
        canvas,
        "167,137 155,127 142,110 100,100 50,120 44,152 76,163 124,162 146,153 160,146",
        coat,
        mask,
        crown=(172, 139),
        shag=2.4,
    )
    canvas.paint(
        blob("142,112 128,86 96,74 60,84 39,114 40,148 70,154 106,148 122,128", "#54402e"), ink=0.4
    )
    # Rings of spines from the rump to the brow, so that each overlaps the roots of the last.
    spines = []
    for radius in np.arange(104, 6, -4.6):
        for angle in np.arange(140, 270, 200 / radius):
            x, y = polar(142, 134, radius + rng.normal(0, 1.3), angle + rng.normal(0, 1))
            if ((x - 92) / 51) ** 2 + ((y - 124) / 48) ** 2 < 1 and y < 152 - max(0, x - 102) * 1.1:
                lie = angle + rng.normal(0, 8) + (124 - y) * 0.35
                spines += [
                    leaf(x, y, 14, lie, 2.3, "#38281c"),
                    leaf(*polar(x, y, 6, lie), 8, lie, 1.6, rng.choice([CREAM, "#dcc090"])),
                ]
    canvas.dab(join(spines))
    ear(canvas, "124,134 120,125 126,120 132,127", "#a8845c", "#5c4230")
    bead(canvas, 146, 131, 3.3)
    nose(canvas, 166, 139, 4)
    canvas.dab(line("162,144 156,146 150,145", INK, 0.6) + whiskers(162, 141, 110, 13))
    litter(canvas, (0, 182, 200, 200), 22)


@picture("meadow/mole")
def mole(canvas: Canvas) -> None:
    """In its tunnel, seen from the side, rowing towards a worm."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#90d0d0", "#fcf6d0", "#94c4a0", "#b4d878", "#8cbc5c"))
    crumbs = hatch(rng, (0, 20, 200, 200), 800, 0, 1.2, INK, 1.1).faint(0.25)
    canvas.paint(blob("70,60! 88,38 110,26 132,38 152,60!", "#94683c"), crumbs, volume=0.5)
    canvas.paint(
        blob("-10,56! 100,54 210,56! 210,210! -10,210!", "#a87848"),
        oval(100, 206, 150, 26, "#7c5434").wet(6),
        crumbs,
        line("-10,56 100,54 210,56", "#78a84c", 9),
        volume=0,
    )
    tufts(canvas, (0, 53, 76, 58), 14, 15)
    tufts(canvas, (146, 53, 200, 58), 10, 15)
    flowers(canvas, (10, 38, 64, 48), 5, WHITE, 3.6)
    for x in range(8, 200, 23):
        canvas.dab(brush([(x, 60), (x + 3, 67), (x - 1, 77)], [1.4, 0], CREAM).faint(0.6))
    for x, y in scatter(rng, (0, 172, 200, 198), 12):
        canvas.paint(lump(rng, x, y, rng.uniform(3, 7), 3.4, "#c4b49c"), ink=0.4, volume=0.6)
    tunnel = blob("-10,100! 50,82 120,78 176,92 190,128 160,160 80,164 -10,158!", "#ecd0a0")
    canvas.paint(tunnel, line("-10,100 50,82 120,78 176,92", "#8c6038", 10).wet(3), volume=0)
    ground_shadow(canvas, 90, 154, 58)
    coat = Coat("#403c48", "#18141c", "#a8a4b8", 3)
    canvas.paint(brush("38,130 26,124 21,113", [6, 4, 2], "#b08884"), ink=0.6)
    canvas.paint(brush("54,142 54,153 68,155", [9, 6, 4], PINK), ink=0.6)
    with canvas.placed(141, 135, 0.7, -58):
        _spade(canvas)
    canvas.paint(brush("144,117 158,114 168,109", [15, 9, 6], PINK), volume=0.5, ink=0.7)
    fur(
        canvas,
        "154,109! 138,103 116,92 82,89 48,99 33,124 46,146 84,151 118,144 140,129 156,120!",
        coat,
        brush("136,108 92,99 50,112", [4, 14, 8], "#9490a8").faint(0.7).wet(4),
        crown=(168, 110),
        shag=0.7,
        volume=0.7,
    )
    nose(canvas, 168, 109, 3.6, "#e07c80")
    bead(canvas, 138, 112, 1.4)
    canvas.dab(whiskers(157, 115, 70, 13) + whiskers(156, 111, -90, 13))
    with canvas.placed(112, 135, 1.05, -38):
        _spade(canvas)
    canvas.paint(line("186,88 176,95 182,110 180,126 170,134", "#d4706c", 3.6), ink=0.6)


def _spade(canvas: Canvas) -> None:
    """A mole's hand, with its five claws pointing down."""
    for finger in range(-2, 3):
        x, degrees = finger * 5.6, 90 - finger * 9
        canvas.paint(leaf(x, 10 - abs(finger) * 2, 16, degrees, 4, CREAM), ink=0.6, shadow=0.3)
    fingers = join(
        brush([(x * 0.7, 0), (x * 1.2, 14 - abs(x) * 0.4)], [6, 5], "#eab0a0")
        + dot(x * 1.2, 14 - abs(x) * 0.4, 2.5, "#eab0a0")
        for x in (-10, -5, 0, 5, 10)
    )
    wrist = oval(0, -12, 16, 8, "#4c4850").wet(2)
    canvas.paint(
        oval(0, -1, 12, 10, "#eab0a0") + fingers,
        wrist,
        ink=0.7,
        volume=0.5,
    )


@picture("meadow/long-eared-bat")
def long_eared_bat(canvas: Canvas) -> None:
    """Hovering across the moon with its wings raised, about to pluck a moth."""
    backdrop(canvas, Habitat("#4858a8", "#c4b4dc", "#7c7cb4", "#68789c", "#506c80", "#8890d0"))
    stars(canvas, 110, 70)
    moon(canvas, 116, 88, 62)
    coat = Coat("#a8845c", "#4c3420", "#f4e0c0", 4)
    with canvas.placed(108, 116, 0.8, 14):
        _bat_wing(canvas, "#6c5048")
    with canvas.placed(98, 120, turn=-6):
        _bat_wing(canvas, "#88644c", side=-1)
    canvas.paint(blob("84,134! 112,146! 96,156 90,170! 80,164 64,174! 68,156 62,146!", "#785848"))
    canvas.dab(line("88,142 64,173", INK, 1) + line("98,146 90,169", INK, 1.3))
    belly = oval(112, 138, 14, 16, "#ecdcc0").wet(3)
    fur(
        canvas,
        "116,102 128,120 118,144 94,155 81,143 90,116",
        coat,
        belly,
        crown=(140, 100),
        shag=2,
    )
    for x, y, turn in ((128, 102, 12), (116, 104, -14)):
        with canvas.placed(x, y, turn=turn):
            folds = join(line([(-8, -at), (3, -at - 3)], "#8c5c48", 0.5) for at in range(16, 52, 4))
            outline = "-5,2! -11,-20 -9,-46 0,-62 9,-46 10,-20 5,2!"
            ear(canvas, outline, "#9c785c", "#e0b4a0", folds + leaf(1, 0, 22, -86, 4, CREAM))
    fur(
        canvas,
        "106,108 116,97 131,98 140,106 149,111 146,119 132,125 114,123",
        coat,
        oval(143, 113, 10, 8, "#c89480").wet(2),
        crown=(149, 112),
    )
    bead(canvas, 131, 108, 2.6)
    nose(canvas, 147, 111, 2.6, "#684038")
    canvas.dab(line("146,118 140,119 134,117", BLACK, 0.7))
    with canvas.placed(160, 148, turn=-30):
        wings = blob("0,-3! 11,-6! 9,1 5,6 0,4!", CREAM).mirrored(0)
        canvas.paint(wings, oval(0, 0, 1.3, 6, "#a88c64"), ink=0.5)


def _bat_wing(canvas: Canvas, colour: str, side: int = 1) -> None:
    """A raised wing from the shoulder at the origin; `side` is -1 for one that opens left."""
    skin = blob(
        "0,-6! 20,-18 34,-52! 62,-66 94,-64! 83,-46 88,-24! 70,-16 62,6! 38,10 14,30! 0,20!", colour
    )
    bones = line("0,0 24,-12! 34,-51! 62,-64 93,-64", INK, 1.8) + line("34,-51 30,-59", INK, 1.2)
    bones += line("88,-24 64,-44 34,-51! 52,-24 62,6", INK, 0.9)
    glow = oval(56, -26, 24, 22, "#d0a07c").faint(0.8).wet(6)
    parts = (moved(part, stretch=(side, 1)) for part in (skin, glow, bones.faint(0.7)))
    canvas.paint(*parts, volume=0.3)
