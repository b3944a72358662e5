"""The title screen: a campfire in a meadow at dusk.

The menu covers the left two fifths, so that side stays dark and empty. The game animates
the flames over the hearth, so only their light is painted here.
"""

import math

from tools.art.painting.backdrops import cloud, hill, stars
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import LAMPLIGHT
from tools.art.painting.pen import (
    Area,
    arch,
    blob,
    box,
    brush,
    dot,
    hatch,
    join,
    line,
    lump,
    oval,
    poly,
    scatter,
)
from tools.art.painting.props.fire import hearth
from tools.art.painting.props.nature import crown, fir, flowers, tufts
from tools.art.painting.props.surfaces import strokes
from tools.art.painting.props.village import log_end

_FIRE_X, _FIRE_Y = 452, 294
_DUSK_GRASS = ("#1c3a38", "#27483c", "#33543e")
_DISTANT = "#3c3662"


@picture("scenery/title", size=(1920, 1080), width=640, granulation=0.7)
def title(canvas: Canvas) -> None:
    """Paint the land in dusk colours, then light it from the fire."""
    _sky(canvas)
    _distance(canvas)
    _meadow(canvas)
    _camp(canvas)
    tufts(canvas, (0, 352, 640, 372), 90, 24, ("#10262a", "#16302e", "#1e3a32"))
    _fireflies(canvas)
    canvas.glaze("#6a7098", 0.85 * ramp(canvas.x, 360, 130))
    canvas.glaze("#8088a8", 0.7 * (1 - canvas.halo(420, 210, 330, 230)))


def _sky(canvas: Canvas) -> None:
    # The afterglow is an arch over the village, not a level band.
    height = (
        canvas.y + 2.5 * canvas.noise(Grain.CLOUDY) - 62 * (1 - canvas.halo(420, 0, 200, math.inf))
    )
    canvas.wash("#1b2352")
    for colour, start, end in (
        ("#4c4486", -20, 80),
        ("#b4648c", 55, 130),
        ("#f59a68", 105, 160),
        ("#ffd88c", 140, 185),
    ):
        canvas.wash(colour, ramp(height, start, end))
    stars(canvas, 130, 260)
    for x, y, reach, colour in (
        (322, 112, 34, "#d98498"),
        (500, 100, 40, "#cf7c9c"),
        (462, 138, 28, "#ffc090"),
    ):
        cloud(canvas, x, y, reach, colour)
    canvas.light("#d8d0ff", 0.5 * canvas.halo(392, 50, 30, 30))
    canvas.dab(blob("394,36! 382,41 378,52 384,63 395,65 404,58! 394,59 387,53 387,43", "#fff2c8"))


def _distance(canvas: Canvas) -> None:
    ranges = (
        ("-10,172! 70,158 170,176 260,164 350,182 450,180 560,160 650,170!", "#8a6494"),
        ("-10,190! 100,182 220,196 310,188 392,172 470,194 560,186 650,180!", "#564c7c"),
    )
    for skyline, colour in ranges:
        canvas.paint(blob(f"{skyline} 650,260! -10,260!", colour), ink=0, volume=0, shadow=0)
    _village(canvas)
    canvas.wash("#a87c9c", 0.3 * canvas.halo(440, 210, 260, 9))


def _village(canvas: Canvas) -> None:
    """Well to the left of the flames, or they would seem to be burning it."""
    _windmill(canvas, 394, 173)
    _copse(canvas, (286, 188, 376, 197), 30, 5, "#3f4268")
    spire = poly("329,196 329,171 333,153 337,171 337,196", _DISTANT)
    canvas.dab(spire + arch(331.7, 173, 2.6, 5, LAMPLIGHT))
    for x, y in (
        (362, 188),
        (346, 193),
        (316, 195),
        (298, 199),
        (376, 197),
        (330, 201),
        (357, 203),
    ):
        _house(canvas, x, y, canvas.rng.uniform(0.58, 0.74))
    _copse(canvas, (284, 202, 392, 207), 34, 3, "#384264")
    canvas.light("#ff9c48", 0.35 * canvas.halo(338, 194, 56, 12))


def _copse(canvas: Canvas, area: Area, count: int, size: float, colour: str) -> None:
    rng = canvas.rng
    canvas.dab(
        join(lump(rng, x, y, size * 1.2, size, colour) for x, y in scatter(rng, area, count))
    )


def _windmill(canvas: Canvas, x: float, y: float) -> None:
    with canvas.placed(x, y):
        canvas.dab(poly("-10,2 -6,-30 0,-38 6,-30 10,2", _DISTANT) + arch(-2, -15, 4, 7, LAMPLIGHT))
    for turn in range(28, 360, 90):
        with canvas.placed(x, y - 30, turn=turn):
            frame = strokes("0,0 29,0! 29,7! 7,6! 7,0; 14,0 14,6; 21,0 21,6", _DISTANT, 1.1)
            canvas.dab(box(7, 0, 22, 6.5, _DISTANT).faint(0.55) + frame)


def _house(canvas: Canvas, x: float, y: float, size: float) -> None:
    with canvas.placed(x, y, size):
        lamps = box(-6, -6.5, 3, 3.6, LAMPLIGHT) + box(2.5, -6.5, 3, 3.6, LAMPLIGHT)
        roof = poly("-12,-8 -7,-17 7,-17 12,-8", "#40304f") + box(3, -20, 2.6, 5, "#40304f")
        canvas.dab(box(-9.5, -9, 19, 10, "#86708e") + roof + lamps)


def _meadow(canvas: Canvas) -> None:
    rng = canvas.rng
    lane = brush("344,204 352,214 330,226 352,244", [2, 6, 11, 18], "#7c7084").faint(0.6)
    hill(canvas, 210, 3, "#3f5266", lane)
    for area in ((70, 208, 230, 214), (480, 207, 640, 214)):
        _copse(canvas, area, 70, 4.5, "#33445c")
    for x in (*range(-4, 150, 9), *range(520, 650, 10)):
        fir(canvas, x, 240, rng.uniform(26, 46), "#2a4454", "#3f5c68")
    canvas.wash("#44546c", 0.4 * canvas.halo(320, 222, math.inf, 22))
    _copse(canvas, (150, 231, 310, 238), 60, 5, "#2a444c")
    blades = hatch(rng, (0, 232, 640, 364), 2600, -86, 5, "#142c2c").faint(0.35)
    blades += hatch(rng, (0, 232, 640, 364), 1400, -82, 4, "#6c8c58").faint(0.25)
    clearing = oval(_FIRE_X, _FIRE_Y + 6, 108, 34, "#4c3e36").faint(0.9).wet(5)
    hill(canvas, 234, 4, "#2c4a42", blades, clearing)
    for x, y, height in ((14, 250, 124), (54, 244, 84), (84, 240, 54), (560, 240, 74)):
        fir(canvas, x, y, height, "#1e3c44", "#3f6464")
        crown(canvas, x, y - 3, height * 0.22, height * 0.1, "#1e3c3c", "#3a5c50")
    _oak(canvas)
    for x, y, reach in ((590, 268, 26), (634, 276, 28)):
        crown(canvas, x, y, reach, 15, "#1e3e3a", "#4c7050")
    tufts(canvas, (560, 280, 640, 292), 26, 13, _DUSK_GRASS)
    tufts(canvas, (0, 256, 330, 350), 50, 9, _DUSK_GRASS)
    tufts(canvas, (330, 334, 640, 356), 30, 12, _DUSK_GRASS)
    flowers(canvas, (280, 330, 640, 354), 34, "#b0a8c0", 2)


def _oak(canvas: Canvas) -> None:
    wood = "#3a2c2e"
    trunk = brush("622,278 620,220 626,160 618,90", [46, 25, 22, 19, 14], wood)
    trunk += brush("622,190 596,150 570,116", [14, 9, 5], wood)
    bark = hatch(canvas.rng, (590, 110, 644, 276), 130, 90, 14, "#140e14").faint(0.5)
    canvas.paint(
        trunk,
        bark,
        brush("603,276 609,220 610,186", [7, 4, 0], "#a86038").wet(1.5),
        volume=0,
        shadow=0,
    )
    for x, y, radius in (
        (628, 22, 54),
        (578, 50, 40),
        (556, 98, 33),
        (626, 76, 48),
        (598, 112, 32),
        (646, 128, 30),
    ):
        crown(canvas, x, y, radius, radius * 0.8, "#1e3a3c", "#4c6c50")


def _camp(canvas: Canvas) -> None:
    for x, y, turn, end in ((350, 281, -20, -36), (554, 288, 24, 36)):
        _bench(canvas, x, y, turn, end)
    tufts(canvas, (304, 303, 334, 308), 5, 10, _DUSK_GRASS)
    tufts(canvas, (574, 313, 600, 319), 5, 10, _DUSK_GRASS)
    pool = canvas.halo(_FIRE_X, _FIRE_Y + 4, 112, 42)
    canvas.light("#ff7c1c", 3.4 * pool + 0.5 * canvas.halo(_FIRE_X, _FIRE_Y - 20, 170, 80))
    canvas.wash("#ff9a38", 0.45 * canvas.halo(_FIRE_X, _FIRE_Y - 32, 44, 52))
    with canvas.placed(_FIRE_X, _FIRE_Y, 0.92):
        hearth(canvas)
    canvas.light("#ffa030", 0.9 * canvas.halo(_FIRE_X, _FIRE_Y - 10, 46, 36))


def _bench(canvas: Canvas, x: float, y: float, turn: float, end: float) -> None:
    with canvas.placed(x, y, turn=turn):
        canvas.dab(oval(end * 0.1, 9, 48, 7, "#0c1418").faint(0.7).wet(1.5))
        canvas.paint(
            line("-36,0 0,1 36,0", "#4a3226", 21),
            hatch(canvas.rng, (-48, -10, 42, 11), 80, 0, 13, "#1c1210").faint(0.55),
            line("-36,-7 0,-6 36,-7", "#94704c", 6).faint(0.8),
            volume=0.3,
        )
        log_end(canvas, end, 0, 10.5)
        # This end faces away from the fire.
        canvas.dab(dot(end, 0, 10.5, "#2c1c24").faint(0.55))


def _fireflies(canvas: Canvas) -> None:
    places = scatter(canvas.rng, (270, 214, 630, 330), 20)
    canvas.dab(join(dot(x, y, 2.2, "#e8f078") for x, y in places).faint(0.5).wet(1.3))
    canvas.dab(join(dot(x, y, 0.7, "#fcffc0") for x, y in places))
