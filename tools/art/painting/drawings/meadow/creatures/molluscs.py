"""Snails and a slug."""

from tools.art.painting.backdrops import Habitat, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import Point, polar
from tools.art.painting.drawings.meadow.creatures import grounds, plants
from tools.art.painting.drawings.meadow.creatures.anatomy import eye, gloss, limbs, speckle
from tools.art.painting.drawings.meadow.creatures.tube import Tube, evenly
from tools.art.painting.palette import BARK, INK, LIME, WHITE
from tools.art.painting.pen import Shape, blob, brush, dot, join, leaf, line, poly
from tools.art.painting.props.nature import tufts

# Each turn of a coiled shell is this much of the size of the one outside it.
_COIL = 0.52


def _whorl(radius: float, across: float, turns: float) -> list[Point]:
    """A spiral inwards from the lip; `across` is 0 on a whorl's inner seam and 1 on its outer."""
    reach = radius * (_COIL + (1 - _COIL) * across)
    return [
        polar(0, 0, reach * _COIL ** (a / 360), 48 - a) for a in range(0, round(360 * turns), 8)
    ]


def _band(radius: float, inner: float, outer: float, colour: str) -> Shape:
    return poly(_whorl(radius, inner, 3.5) + _whorl(radius, outer, 3.5)[::-1], colour)


def _coiled_shell(canvas: Canvas, radius: float, colour: str, lip: str, *pattern: Shape) -> None:
    """A shell whose apex is at the origin."""
    seams = zip(_whorl(radius, 0, 2.5), _whorl(radius, 1, 2.5), strict=True)
    growth_lines = join(line(seam, INK, 0.35) for seam in seams).faint(0.25)
    mouth = [polar(0, 0, radius * share, 48) for share in (0.55, 1)]
    canvas.paint(
        poly(_whorl(radius, 1, 1.03), colour),
        *pattern,
        growth_lines,
        _band(radius, -0.05, 0.1, INK).faint(0.4).wet(1.2),
        line(_whorl(radius, 0, 3), INK, 1),
        gloss(_whorl(radius, 0.6, 1)[16:27], 5),
        volume=0.8,
    )
    canvas.paint(line(mouth, lip, 4), ink=0.6, shadow=0.3)


def _tentacles(canvas: Canvas, x: float, y: float, colour: str) -> None:
    """A land snail's eye stalks and feelers, from a head at (x, y)."""
    with canvas.placed(x, y):
        stalks = brush("-3,0 -4,-16 -8,-31", [6, 3, 2.4], colour) + brush(
            "2,0 9,-14 13,-28", [6, 3, 2.4], colour
        )
        feelers = line("5,7 16,7", colour, 2.6) + line("4,10 12,16", colour, 2.6)
        limbs(canvas, stalks + feelers + dot(-8, -31, 2.8, colour) + dot(13, -28, 2.8, colour))
        eye(canvas, -7.6, -31.4, 1.3)
        eye(canvas, 13.4, -28.4, 1.3)


@picture("meadow/garden-snail")
def garden_snail(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.sward(canvas, Habitat("#a9d3dc", "#fdf4cc", "#b4d0ac", "#bdd884", "#86b258"), 126)
    plants.daisy(canvas, 22, 104, 12)
    ground_shadow(canvas, 100, 166, 68)
    skin = "#b4a48c"
    _tentacles(canvas, 156, 110, skin)
    canvas.paint(
        blob(
            "22,164! 56,148 100,132 132,126 146,109 160,106 166,120 158,146 142,164 110,168 70,168",
            skin,
        ),
        line("24,165 80,167 138,163 158,144", "#ecdfc0", 8).wet(1),
        speckle(rng, (30, 106, 166, 160), 260, 1.2, "#f0e6d0").faint(0.6),
        volume=0.6,
    )
    bands = join(_band(62, a, b, "#5c3820") for a, b in ((0.14, 0.3), (0.4, 0.66), (0.78, 0.92)))
    # Pale flames break the bands, where a banded snail's run clean.
    flames = join(
        line([a, b], "#ecc880", rng.uniform(0.6, 2))
        for a, b in zip(_whorl(62, 0.1, 2), _whorl(62, 0.95, 2.1)[1:], strict=False)
        if rng.random() < 0.5
    )
    with canvas.placed(92, 112):
        _coiled_shell(
            canvas,
            62,
            "#c8944c",
            "#f6ecd4",
            bands.wet(0.7),
            flames.faint(0.7).wet(0.4),
            speckle(rng, (-50, -55, 60, 45), 90, 1.3, "#f0d490").faint(0.7),
        )
    tufts(canvas, (10, 176, 195, 200), 14, 18)


@picture("meadow/banded-snail")
def banded_snail(canvas: Canvas) -> None:
    grounds.rocks(canvas, Habitat("#a8b0e0", "#f8ecf0", "#b0b0d0", "#b4b8c4", "#9ca2b0"), 128)
    grounds.slab(
        canvas,
        "-4,196 30,172 164,104 186,108 204,140 204,204 -4,204",
        "60,204 150,150 186,108 204,140 204,204",
        "#b8bcc4",
    )
    skin = "#dccca0"
    with canvas.placed(110, 137, 1.02, -27):
        _tentacles(canvas, 64, -26, "#8c8474")
        canvas.paint(
            blob("-76,2! -44,-10 0,-22 38,-22 60,-31 72,-24 70,-8 52,3 0,5", skin),
            line("20,-22 44,-23 66,-30", "#8c8474", 13).wet(3),
            speckle(canvas.rng, (-60, -30, 70, 0), 170, 1, WHITE).faint(0.6),
            volume=0.6,
        )
        bands = join(_band(56, a, b, "#4a2818") for a, b in ((0.4, 0.56), (0.78, 0.87)))
        with canvas.placed(-8, -44):
            # The dark lip tells it from the white-lipped snail.
            _coiled_shell(canvas, 56, "#fad84c", "#4a2818", bands)
    plants.stonecrop(canvas, 160, 190, 1)


@picture("meadow/red-slug")
def red_slug(canvas: Canvas) -> None:
    """Gliding over dark, wet leaves, with its fringed foot flat on a yellow one."""
    rng = canvas.rng
    damp = ("#6c6c38", "#74583c", "#8c7c48", "#54482c")
    grounds.litter(canvas, Habitat("#8cbcb0", "#e4f0d0", "#7ca48c", "#84945c", "#54603c"), 84, damp)
    grounds.fallen_leaf(canvas, 8, 154, 4.6, -4, "#e8dc90")
    orange, groove = "#dc5820", "#8c2c10"
    canvas.dab(brush("-4,160 16,153 50,150", [5, 9], "#f0fcfc").faint(0.7))
    ground_shadow(canvas, 96, 152, 66)
    _tentacles(canvas, 156, 110, "#483438")
    foot = blob("24,149! 60,139 140,130 159,130 148,146 120,153 96,152 66,154", "#f89038")
    fringe = join(line([(x, 128), (x - 2, 156)], INK, 0.6) for x in range(28, 160, 3))
    canvas.paint(foot, fringe.faint(0.7), ink=0.7)
    back = Tube("26,146 60,132 92,124 130,122", [6, 28, 42, 42])
    tubercles = join(
        leaf(*back.at(t, across), 11, back.heading(t), 1.8, rng.choice([groove, "#fa9c58"]))
        for across in evenly(11, -0.95, 0.95)
        for t in rng.uniform(0.02, 0.8, 11)
    )
    canvas.paint(
        blob(
            "22,147! 42,130 68,113 104,103 134,104 154,106 165,116 158,133 128,144 70,146", orange
        ),
        tubercles.faint(0.65),
        dot(165, 114, 14, "#58343c").wet(3),
        gloss("46,132 64,120 86,112", 3.4),
        volume=0.7,
    )
    # The smooth mantle is a low saddle, with the breathing hole in its front half.
    canvas.paint(
        blob("90,115 100,103 122,99 141,102 145,116 133,131 106,130", "#ec6c28"),
        speckle(rng, (92, 90, 150, 132), 170, 0.5, groove).faint(0.5),
        leaf(120, 128, 10, -8, 3, groove).faint(0.8),
        gloss("99,111 116,104 136,106", 3.6),
        ink=0.45,
        volume=0.5,
        shadow=0.3,
    )


@picture("meadow/pond-snail")
def pond_snail(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.underwater(
        canvas, Habitat("#fdf0c8", "#d4ecd0", "#5c9c68", "#78bcac", "#b4b484"), 20, 186
    )
    midrib = "20,204 76,174 140,162 204,136"
    canvas.paint(brush(midrib, [6, 24, 24, 2], "#6fa858"), line(midrib, LIME, 1), ink=0.5)
    skin = "#b8ac84"
    # Flat, triangular tentacles with the eyes at their base: no stalks, unlike a land snail.
    canvas.paint(brush("146,132 150,116 148,98", [15, 7, 0], skin), ink=0.6)
    sole = blob("56,174! 86,146 126,130 152,126 168,138 162,154 130,164 92,172", skin)
    canvas.paint(
        sole + brush("154,136 166,122 174,104", [16, 7, 0], skin),
        speckle(rng, (60, 110, 176, 172), 150, 0.7, WHITE),
        volume=0.6,
    )
    eye(canvas, 156, 137, 2.2)
    spire = (
        "0,-94! 5,-80 6,-77! 11,-64 11,-60! 18,-44 18,-38! 26,-18 "
        "-20,-14 -21,-28 -16,-44! -15,-54 -10,-65! -8,-74 -4,-81!"
    )
    seams = join(line([(-22, y - 4), (0, y + 2), (22, y + 5)], INK, 1) for y in (-81, -63, -42))
    ribs = join(
        line([(0, -98), (22 * k, -30), (36 * k, 0), (24 * k, 40)], INK, 0.35)
        for k in evenly(17, -1, 1)
    ).faint(0.3)
    with canvas.placed(104, 122, 1, -24):
        canvas.paint(
            blob(spire, "#ac7c40"), ribs, seams, gloss("-2,-84 -7,-58 -12,-30", 4), volume=0.7
        )
        canvas.paint(
            blob("-21,-24 0,-24 23,-22 34,-4 34,20 18,38 -8,30 -27,4", "#c89850"),
            speckle(rng, (-28, -24, 32, 34), 16, 5, BARK).faint(0.4).wet(2),
            ribs,
            line("35,-4 33,20 17,37 -8,31", "#f0d8a0", 5),
            gloss("-12,-18 -17,-4 -10,14", 6),
            ink=0.8,
            volume=0.8,
            shadow=0.3,
        )
