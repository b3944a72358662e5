"""Hoofed animals: the red deer, the wild boar and the ibex."""

import numpy as np

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import parse, spline, unit
from tools.art.painting.drawings.meadow.mammals.faces import (
    BLACK,
    CREAM,
    bead,
    ear,
    ears,
    muzzle,
    nose,
)
from tools.art.painting.drawings.meadow.mammals.haunts import litter, toadstool, wood
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import blob, brush, dot, hatch, join, leaf, line, oval, poly
from tools.art.painting.props.fur import Coat, fur, limb, symmetric
from tools.art.painting.props.nature import flowers, tufts


def _leg(canvas: Canvas, spine: str, widths: list[float], coat: Coat) -> None:
    """A leg that ends in a cloven hoof."""
    limb(canvas, spine, widths, coat, toes=0)
    x, y = parse(spine)[0][-1]
    with canvas.placed(x, y, widths[-1] / 6):
        hoof = blob("-3.2,-0.5! 3,-1! 5.4,5! -3.2,5!", "#382c28")
        canvas.paint(hoof, line("1,1 2,5", "#8c7c70", 0.5), ink=0.6, shadow=0.2)


@picture("meadow/red-deer")
def red_deer(canvas: Canvas) -> None:
    """A stag on the autumn moor, turning his antlers towards us."""
    backdrop(canvas, Habitat("#c4cce0", "#fdeccc", "#b4a0c4", "#d4b884", "#c0a468"))
    coat = Coat("#ac6434", "#4a2812", "#f0c088", 4)
    far = coat.dyed("#744626")
    ground_shadow(canvas, 92, 189, 50)
    _leg(canvas, "66,128 70,148 63,162 68,184", [20, 12, 6, 4.6], far)
    _leg(canvas, "122,130 127,150 130,165 129,184", [15, 8, 6, 4.6], far)
    rump = oval(42, 122, 10, 17, "#ecd4a4").wet(2)
    fur(
        canvas,
        "112,102 88,107 60,104 45,112 44,132 58,144 88,148 118,146 134,128 132,106",
        coat,
        rump,
        oval(92, 150, 34, 8, far.colour).wet(3),
        crown=(150, 100),
        shag=0.6,
    )
    _leg(canvas, "60,120 56,144 47,162 49,176 50,186", [28, 17, 6.5, 4.6, 5], coat)
    _leg(canvas, "112,122 112,148 113,165 112,176 113,187", [24, 11, 6.5, 4.6, 5], coat)
    fur(
        canvas,
        "114,78 108,94 102,110 112,128 126,139! 138,122 141,100 136,78",
        Coat("#6c482c", coat.dark, coat.light, 8),
        crown=(130, 40),
        shag=2.6,
        melt="100,116 120,110",
    )
    with canvas.placed(125, 78, 1.05, -10):
        antler = brush("5,-10 17,-22 27,-38 25,-56", [4.6, 4, 3.4, 1], "#dcc498")
        for tine in (
            "8,-13 9,-21 5,-28",
            "13,-18 23,-18 30,-24",
            "22,-29 15,-35 13,-44",
            "27,-40 35,-46 37,-56",
            "27,-44 19,-50 16,-58",
        ):
            antler += brush(tine, [3.2, 2.4, 0.6], "#dcc498")
        canvas.paint(
            antler.mirrored(0), oval(0, -14, 30, 22, "#846040").wet(6), ink=0.8, shadow=0.2
        )
        ears(canvas, "9,-7! 18,-14 29,-13! 23,-4 11,0!", coat.colour, "#ecd4b4")
        blaze = brush("0,-12 0,18", [11, 4], "#9c643c").wet(1.5)
        fur(
            canvas,
            symmetric("0,-13 10,-10 13,0 9,12 6.5,23 0,27"),
            coat.dyed("#cc9c70"),
            blaze,
            oval(0, 25, 8, 5, CREAM).wet(1),
            crown=(0, 20),
            shag=0.5,
        )
        for x in (-8.8, 8.8):
            bead(canvas, x, 1.5, 2.4)
        canvas.dab(muzzle(19, 3.8))
    tufts(canvas, (0, 190, 200, 202), 18, 11, ("#a08040", "#c8a858", "#8c7848"))
    flowers(canvas, (140, 168, 200, 196), 40, "#b070b0", 1.8)


@picture("meadow/wild-boar")
def wild_boar(canvas: Canvas) -> None:
    """High-shouldered and bristling, with its snout over a cep."""
    wood(canvas, Habitat("#d8d0a0", "#fcf4dc", "#a09464", "#c8b070", "#b89058", "#ecdc98"))
    litter(canvas, (0, 158, 200, 180), 18)
    coat = Coat("#68564a", "#1e1614", "#d4c0a0", 8)
    far = coat.dyed("#40342e")
    ground_shadow(canvas, 92, 180, 58)
    _leg(canvas, "60,134 62,154 58,164 63,174", [22, 13, 8, 7], far)
    _leg(canvas, "110,136 118,156 121,174", [20, 11, 7], far)
    canvas.paint(brush("36,108 26,118 25,132 22,144", [3, 2, 5, 1], far.colour), ink=0.5)
    ridge = spline("50,98 72,86 98,76 124,86", closed=False)
    bristles = np.repeat(ridge, 6, axis=0) + canvas.rng.normal(0, 1.5, (len(ridge) * 6, 2))
    canvas.dab(
        join(leaf(x, y, 14, canvas.rng.normal(-125, 10), 1.3, far.colour) for x, y in bristles)
    )
    fur(
        canvas,
        "124,84 98,73 70,84 44,95 32,118 40,142 66,152 104,154 128,140",
        coat,
        oval(80, 154, 50, 12, far.colour).wet(4),
        crown=(170, 110),
        shag=2.4,
        volume=0.7,
    )
    _leg(canvas, "52,122 48,148 40,163 43,177", [32, 19, 9, 7.5], coat.dyed("#54463c"))
    _leg(canvas, "96,122 97,150 98,165 99,178", [30, 17, 9, 8], coat.dyed("#54463c"))
    ear(canvas, "124,92! 127,76 136,67! 140,82 135,98!", far.colour, far.colour)
    jowl = brush("110,112 120,134 144,140", [12, 20, 8], "#b0a08c").wet(3)
    fur(
        canvas,
        "104,100 120,86 136,94 147,114 168,131! 163,146! 146,149 122,147 104,132",
        coat,
        jowl,
        oval(160, 136, 12, 12, far.colour).wet(3),
        crown=(168, 138),
        shag=2,
        melt="98,112 118,118",
    )
    ear(canvas, "110,100! 106,84 110,69! 122,80 124,97!", coat.colour, "#2c2220")
    canvas.paint(
        blob("167,129 172,134 169,145 163,147 162,138", "#a8847c"),
        oval(167.5, 138, 1.3, 2.4, BLACK),
        ink=0.7,
    )
    canvas.dab(line("161,145 148,142 139,137", BLACK, 1))
    canvas.paint(brush("149,144 154,136 151,124", [5, 4, 0.4], WHITE), ink=0.7)
    bead(canvas, 134, 111, 2.7, "#6c4020")
    toadstool(canvas, 158, 182, 1.15)
    litter(canvas, (0, 186, 200, 200), 16)


@picture("meadow/ibex")
def ibex(canvas: Canvas) -> None:
    """A buck on a crag, under his ridged horns."""
    backdrop(canvas, Habitat("#68a8e0", "#eaf4f8", "#b0c4dc", "#b0c4dc", "#9cb0c8"))
    snow = poly(
        "0,60 200,60 200,124 184,118 176,128 164,116 150,128 44,116 30,108 22,120 10,108 0,116",
        WHITE,
    )
    canvas.paint(
        poly("-5,122 22,86 52,126 96,140 140,128 174,92 205,128 205,205 -5,205", "#9cb0d4"),
        snow,
        poly("22,86 26,130 60,170 96,140 52,120", "#5c70a8").faint(0.3),
        poly("174,92 170,126 186,180 205,180 205,120", "#5c70a8").faint(0.3),
        ink=0.15,
        shadow=0,
    )
    canvas.wash("#eaf4f8", 0.6 * canvas.halo(100, 176, 200, 30))
    cracks = hatch(canvas.rng, (20, 170, 180, 200), 40, 70, 9, INK).faint(0.3)
    canvas.paint(
        poly("8,205 26,184 80,180 100,171 146,170 164,184 176,205", "#a8a4a4"), cracks, volume=0.7
    )
    coat = Coat("#b8986c", "#44301c", "#f0e0bc", 4)
    far = coat.dyed("#5c4630")
    _leg(canvas, "68,134 72,152 66,164 70,178", [20, 12, 7, 6], far)
    _leg(canvas, "124,128 131,146 133,157 133,168", [16, 10, 7.5, 6], far)
    canvas.paint(leaf(48, 116, 14, -140, 6, far.colour), ink=0.7)
    _horn(canvas, "137,68 134,44 116,26 94,24 78,34", "#84745c")
    belly = brush("66,150 96,148 124,138", [8, 14, 10], far.colour).wet(3)
    fur(
        canvas,
        "122,74 112,94 98,103 74,108 52,110 44,126 52,144 84,150 116,143 136,126 142,102 143,84",
        coat,
        belly,
        oval(128, 104, 14, 24, "#80643f").wet(5),
        crown=(150, 60),
        shag=1.2,
    )
    _leg(canvas, "60,124 57,148 48,164 50,180", [28, 17, 8, 6.5], coat.dyed("#8c7050"))
    _leg(canvas, "112,118 113,142 115,156 115,170", [24, 13, 8, 6.5], coat.dyed("#8c7050"))
    fur(canvas, "143,92 154,95 151,104 146,112! 143,102", far, crown=(150, 66), shag=1.6)
    fur(
        canvas,
        "120,74 128,64 141,65 151,77 162,88 159,96 146,97 128,92",
        coat,
        oval(158, 94, 8, 6, "#dcc8a4").wet(2),
        crown=(162, 90),
        shag=0.5,
        melt="120,98 132,84",
    )
    _horn(canvas, "133,69 124,46 102,34 78,40 64,60", "#b4a080")
    ear(canvas, "126,74! 117,67 107,68! 114,76 125,79!", coat.colour, far.colour)
    bead(canvas, 140, 76, 2.8, "#d8a038")
    nose(canvas, 160, 88, 2.4)
    canvas.dab(line("160,93.5 151,93", INK, 0.7))
    flowers(canvas, (128, 180, 160, 194), 6, "#4c68d0", 3.6)


def _horn(canvas: Canvas, spine: str, colour: str) -> None:
    """A scimitar horn with knots across it."""
    points = spline(spine, closed=False)
    across = unit(np.gradient(points, axis=0))[:, ::-1] * (-1, 1)
    knots, grooves = [], []
    for index in range(2, len(points) - 6, 3):
        reach = across[index] * (5.5 - 3.4 * index / len(points))
        knots.append(dot(*(points[index] + reach * 0.8), 1.9, colour))
        grooves.append(line([points[index] + reach * 1.4, points[index] - reach * 0.7], INK, 0.9))
    horn = brush(spine, [11, 10, 8, 6, 1.5], colour) + join(knots)
    canvas.paint(horn, join(grooves).faint(0.5), ink=0.8, volume=0.6, shadow=0.3)
