"""A woodland clearing at dusk, and the log that each player sits on.

The game lays seats on the bare ground, flames on the hearth and boxes over the right third,
so all three stay empty.
"""

import math

from tools.art.painting.backdrops import hill, stars
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along, polar
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import BARK, INK, LAMPLIGHT, SAPWOOD, TIMBER
from tools.art.painting.pen import (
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
    poly,
    scatter,
)
from tools.art.painting.props.fire import hearth
from tools.art.painting.props.nature import crown, fir, flowers, stone, tufts
from tools.art.painting.props.plants import spruces
from tools.art.painting.props.surfaces import shade, strokes
from tools.art.painting.props.terrain import patches

_FIRE_X, _FIRE_Y = 230.4, 187.2
_BARE_RX, _BARE_RY = 160, 99
_GRASS = ("#24443a", "#30543e", "#446644")
_NIGHT = "#0c1418"


@picture("lobby/clearing", size=(1920, 1080), width=640, granulation=0.7, quality=85)
def clearing(canvas: Canvas) -> None:
    """Paint the wood in dusk colours, then light it from the fire and the lanterns."""
    _distance(canvas)
    _ground(canvas)
    _trees(canvas)
    _tent(canvas)
    _undergrowth(canvas)
    _bunting(canvas, "104,36 170,58 250,60 330,52 392,32", 23)
    _firelight(canvas)
    for x, y in ((138, 50), (358, 45)):
        canvas.dab(line([(x, y), (x, y + 7)], INK, 0.7))
        _lantern(canvas, x, y + 22, 0.85)
    _lantern(canvas, 44, 252, 1.15)
    _lantern(canvas, 388, 300, 1.15)
    _fireflies(canvas)
    canvas.glaze("#747ca0", 0.8 * ramp(canvas.x, 385, 470))
    canvas.glaze("#8088a8", 0.7 * (1 - canvas.halo(_FIRE_X, 160, 330, 220)))


@picture("lobby/log", size=(384, 192), width=128, quality=88)
def log(canvas: Canvas) -> None:
    """A log that is hewn flat on top."""
    rng = canvas.rng
    canvas.dab(oval(64, 52, 58, 7, _NIGHT).faint(0.55).wet(1.5))
    canvas.paint(
        blob("18,12! 64,11 110,12 121,24 121,42 110,53 64,54 18,54! 8,34", "#80522e"),
        hatch(rng, (4, 22, 120, 54), 110, 0, 15, INK, 0.8).faint(0.4),
        hatch(rng, (4, 22, 120, 46), 50, 0, 11, SAPWOOD, 0.7).faint(0.25),
        oval(88, 39, 6, 4, INK).faint(0.6) + oval(88, 38.6, 4, 2.4, TIMBER),
        blob("16,8! 112,8! 116,22! 70,25 24,24!", "#e4b878"),
        strokes("30,16 60,15 84,17; 50,20 80,21 108,19; 88,14 106,15", TIMBER, 0.7),
        patches(rng, (96, 42, 120, 54), 14, ("#6c8c3c", "#94ac4c"), 4, 2.4),
        volume=0.6,
        shadow=0,
    )
    growth = join(
        oval(18, 33, 13 * share, 21 * share, colour)
        for ring in (0.86, 0.62, 0.4, 0.18)
        for share, colour in ((ring, TIMBER), (ring - 0.05, SAPWOOD))
    )
    canvas.paint(oval(18, 33, 13, 21.5, BARK), growth, line("18,33 12,46", INK, 0.6), shadow=0.3)
    for left in (26, 100):
        tufts(canvas, (left, 55, left + 14, 58), 3, 10)


def _distance(canvas: Canvas) -> None:
    rng = canvas.rng
    height = canvas.y + 2 * canvas.noise(Grain.CLOUDY) - 30 * (1 - canvas.halo(250, 0, 170, 1e6))
    canvas.wash("#262c60")
    for colour, start, end in (("#5c4c8c", -22, 10), ("#b4648c", 4, 32), ("#f8a870", 24, 50)):
        canvas.wash(colour, ramp(height, start, end))
    stars(canvas, 36, 90)
    for foot, tall, colour in ((62, 22, "#645080"), (72, 26, "#3c4468"), (82, 26, "#28404e")):
        wood = spruces(rng, (-10, foot - 4, 650, foot), 260, tall, colour)
        canvas.dab(wood + box(-10, foot - 5, 660, 30, colour))


def _ground(canvas: Canvas) -> None:
    rng, area = canvas.rng, (0, 76, 640, 364)
    moss = patches(rng, area, 130, ("#1c3c3a", "#3c5c44"), 26, 7).faint(0.4).wet(2)
    blades = hatch(rng, area, 4200, -86, 4.5, "#142c2c").faint(0.3)
    blades += hatch(rng, area, 2400, -82, 4, "#6c8c58").faint(0.22)
    hill(canvas, 78, 2, "#2c4a42", moss, blades)
    distance = ((canvas.x - _FIRE_X) / _BARE_RX) ** 2 + ((canvas.y - _FIRE_Y) / _BARE_RY) ** 2
    distance += 0.04 * canvas.noise(Grain.CLOUDY) + 0.04 * canvas.noise(Grain.MOTTLED)
    canvas.wash("#48503a", 0.6 * ramp(distance, 1.35, 1))
    canvas.wash("#4a3c34", 0.95 * ramp(distance, 1.05, 0.92))
    worn = (_on_bare(rng.uniform(0.3, 0.88), rng.uniform(0, 360)) for _ in range(70))
    tints = ("#6c5644", "#40322e")
    canvas.dab(join(lump(rng, *at, 13, 3.6, rng.choice(tints)) for at in worn).faint(0.22))
    for _ in range(130):
        x, y = _on_bare(math.sqrt(rng.uniform(0.1, 1)), rng.uniform(0, 360))
        pebble = oval(x, y + 0.5, 1.5, 0.9, "#302628") + oval(x, y, 1.3, 0.8, "#847060")
        fallen = leaf(x, y, 4.5, rng.uniform(-40, 220), 2, rng.choice(["#845030", "#7c6834"]))
        canvas.dab((pebble if rng.random() < 0.6 else fallen).faint(0.6))
    for angle in range(0, 360, 7):
        x, y = _on_bare(rng.uniform(1, 1.08), angle)
        tufts(canvas, (x - 5, y - 2, x + 5, y + 3), 2, 3 + y / 50, _GRASS)


def _on_bare(reach: float, degrees: float) -> tuple[float, float]:
    """A point on the bare ground, whose rim is at a `reach` of 1."""
    dx, dy = polar(0, 0, reach, degrees)
    return _FIRE_X + dx * _BARE_RX, _FIRE_Y + dy * _BARE_RY


def _trees(canvas: Canvas) -> None:
    for x, y, height in ((440, 86, 66), (520, 88, 84), (482, 94, 58), (566, 92, 70), (52, 84, 70)):
        fir(canvas, x, y, height, "#1e3c44", "#3f6464")
    for x, y, girth in ((102, 88, 13), (394, 92, 14), (8, 112, 20), (622, 116, 22)):
        with canvas.placed(x, y):
            wood = brush(
                "0,0 1,-30 -1,-70 2,-120", [girth * w for w in (1.8, 1, 1, 0.9, 0.9)], "#42322e"
            )
            wood += brush("0,-52 14,-70 24,-96", [7, 4], "#42322e").mirrored(0)
            bark = hatch(canvas.rng, (-16, -110, 16, 0), 70, 90, 12, "#140e14").faint(0.5)
            canvas.paint(wood, bark, ink=0.6, volume=0.4, shadow=0)
        for side in (-1, 1):
            crown(canvas, x + side * girth, y, girth * 1.2, girth * 0.6, "#22423c", "#4c7050")
    for x, y, radius in (
        (56, 0, 36),
        (10, 16, 40),
        (138, -6, 28),
        (98, 4, 32),
        (362, -6, 28),
        (444, -4, 32),
        (402, 4, 32),
        (580, 2, 36),
        (630, 20, 44),
    ):
        crown(canvas, x, y, radius * 1.15, radius * 0.8, "#1e3a3c", "#4c6c50")


def _tent(canvas: Canvas) -> None:
    with canvas.placed(72, 122, 0.92):
        canvas.dab(oval(-14, -2, 56, 9, _NIGHT).faint(0.55).wet(2))
        seams = strokes("-12,-54 -42,-1; -24,-55 -52,-5", INK, 0.6).faint(0.4)
        patch = poly("-34,-28 -25,-26 -30,-17 -39,-19", "#8c4c44")
        canvas.paint(
            blob("0,-52! -18,-54 -38,-57! -50,-30 -64,-10! -30,3!", "#8c7058"), seams, patch
        )
        canvas.paint(
            blob("0,-52! 14,-24 32,-2! -30,3! -14,-24", "#b09c7c"),
            blob("0,-44! 6,-20 17,0! -15,3! -5,-20", "#e88c34"),
            oval(1, -6, 8, 13, LAMPLIGHT).wet(2),
            shade("0,-44 -15,3 -21,-12") + shade("0,-44 17,0 22,-14"),
        )
        canvas.dab(strokes("0,-52 22,-22 46,3; -38,-57 -58,-34 -76,-12", "#a89878", 0.6))
        canvas.paint(
            line("0,-51 0,-64", BARK, 1.4) + poly("0,-64 12,-61 0,-57", "#b84c40"), ink=0.5
        )
    tufts(canvas, (12, 116, 48, 128), 9, 8, _GRASS)


def _undergrowth(canvas: Canvas) -> None:
    tufts(canvas, (410, 104, 640, 340), 50, 7, _GRASS[:2])
    tufts(canvas, (0, 136, 60, 300), 20, 8, _GRASS)
    tufts(canvas, (0, 300, 420, 350), 50, 10, _GRASS)
    for area in ((4, 140, 58, 236), (60, 296, 370, 340), (130, 78, 370, 86)):
        flowers(canvas, area, 22, "#a8a4c4", 1.7)
    for x, y, size in ((44, 256, 17), (22, 266, 9), (388, 304, 16), (366, 313, 7)):
        stone(canvas, x, y, size, size * 0.55, "#5c6068")
    for x, y, size in ((78, 296, 1), (89, 301, 0.7), (376, 104, 0.7), (384, 108, 0.5)):
        with canvas.placed(x, y, size):
            canvas.paint(brush("0,0 0,-9", [4.4, 3], "#b8ac98"), ink=0.5, shadow=0.2)
            spots = dot(-3, -10, 1, "#d8ccb8") + dot(2, -12, 1.1, "#d8ccb8")
            canvas.paint(blob("-8,-7! -4,-13 4,-13 8,-7!", "#a03c34"), spots, ink=0.5, volume=0.5)
    for x, y, reach in ((-2, 176, 22), (2, 198, 16), (4, 322, 28)):
        crown(canvas, x, y, reach, reach * 0.7, "#1e3c38", "#4c7050")
    for x, y, reach in ((6, 358, 44), (66, 368, 36), (636, 356, 46), (576, 370, 36)):
        crown(canvas, x, y, reach, reach * 0.6, "#162e30", "#30503e")
    tufts(canvas, (90, 358, 560, 374), 60, 20, ("#10262a", "#16302e", "#1e3a32"))


def _bunting(canvas: Canvas, course: str, count: int) -> None:
    colours = ("#c05448", "#d0a848", "#4c9494", "#d0c0a4")
    canvas.dab(line(course, "#2c2028", 0.9))
    knots = along(course, count + 1)
    for index in range(count):
        start, end = knots[index], knots[index + 1] * 0.8 + knots[index] * 0.2
        tip = (start + end) / 2 + (canvas.rng.normal(0, 0.7), 11)
        canvas.paint(poly([start, end, tip], colours[index % 4]), ink=0.5, shadow=0)


def _firelight(canvas: Canvas) -> None:
    pool = 2.8 * canvas.halo(_FIRE_X, _FIRE_Y, 96, 60)
    canvas.light("#ff8424", pool + 0.55 * canvas.halo(_FIRE_X, _FIRE_Y - 10, 210, 140))
    canvas.wash("#ffa440", 0.4 * canvas.halo(_FIRE_X, _FIRE_Y - 6, 52, 36))
    canvas.dab(oval(_FIRE_X, _FIRE_Y + 7, 44, 17, "#40200c").faint(0.45).wet(2))
    with canvas.placed(_FIRE_X, _FIRE_Y, 0.68):
        hearth(canvas)
    canvas.light("#ffa030", 0.8 * canvas.halo(_FIRE_X, _FIRE_Y - 6, 36, 26))


def _lantern(canvas: Canvas, x: float, y: float, size: float) -> None:
    """A lit lantern that stands on (x, y)."""
    canvas.light("#ffa040", 1.5 * canvas.halo(x, y - 6 * size, 24 * size, 20 * size))
    with canvas.placed(x, y, size):
        glass = poly("-4,-1 -5,-12 5,-12 4,-1", "#fcb848")
        canvas.paint(glass, oval(0, -6, 2.2, 3.6, "#fffad8").wet(0.7), volume=0, shadow=0)
        frame = poly("-6.5,-11.5 0,-16.5 6.5,-11.5", INK) + box(-5, -1.4, 10, 2, INK)
        canvas.dab(frame + line("0,-20 2.4,-18 0,-16", INK, 0.7).mirrored(0))
    canvas.wash("#ffc060", 0.25 * canvas.halo(x, y - 6 * size, 11 * size, 11 * size))


def _fireflies(canvas: Canvas) -> None:
    areas = ((4, 130, 66, 320), (90, 300, 400, 340), (400, 90, 430, 280))
    places = [place for area in areas for place in scatter(canvas.rng, area, 6)]
    canvas.dab(join(dot(x, y, 2.2, "#e8f078") for x, y in places).faint(0.5).wet(1.3))
    canvas.dab(join(dot(x, y, 0.7, "#fcffc0") for x, y in places))
