"""Backdrops and grounds for subjects that are seen from close by."""

from collections.abc import Sequence

from tools.art.painting.backdrops import Habitat, backdrop, cloud, hill
from tools.art.painting.canvas import Canvas
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import DEEP_SHADE, INK, WHITE
from tools.art.painting.pen import (
    Area,
    blob,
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
from tools.art.painting.props.botany import moved
from tools.art.painting.props.nature import tufts

_FALLEN = ("#c9772e", "#e0a340", "#a4552a", "#b98a48", "#8a5a30")
_OAK_HALF = "0,0! 3,-2 5,-1.6! 7,-4.6 9.5,-3! 12,-6 14.5,-3.4! 17,-4.4 18,-2! 21,0! 10,0.3!"
_MARRAM = ("#8fa877", "#b9bf7c", "#6f8f6a")


def sky(canvas: Canvas, habitat: Habitat) -> None:
    """An uneven wash from the habitat's sky down to its horizon."""
    canvas.wash(habitat.sky)
    canvas.wash(habitat.horizon, ramp(canvas.y + 12 * canvas.noise(Grain.CLOUDY), -10, 140))
    thin = canvas.noise(Grain.CLOUDY) + 0.25 * canvas.noise(Grain.MOTTLED)
    canvas.wash(habitat.cloud, 0.28 * ramp(thin, 0.3, 0.6))


def verge(canvas: Canvas, habitat: Habitat, blooms: str) -> None:
    """Tall grass from an insect's height, with flowers out of focus behind it."""
    rng = canvas.rng
    sky(canvas, habitat)
    canvas.wash(habitat.field, ramp(canvas.y + 10 * canvas.noise(Grain.CLOUDY), 110, 190))
    for colour, height, bleed in ((habitat.distance, 105, 0.9), (habitat.foreground, 62, 0)):
        for x, y in scatter(rng, (0, 212 - height * 1.1, 200, 225 - height * 0.6), 9):
            canvas.dab(lump(rng, x, y, 5, 4, blooms).faint(0.65).wet(1))
        blades = []
        for x in rng.uniform(-5, 205, 44):
            length, lean = height * rng.uniform(0.4, 1), rng.normal(4, 12)
            spine = [(x, 204), (x + lean * 0.3, 204 - length * 0.55), (x + lean, 204 - length)]
            blades.append(brush(spine, [3, 2.4, 0], colour).faint(rng.uniform(0.3, 0.8)))
        canvas.dab(join(blades).wet(bleed))


def wood(canvas: Canvas, habitat: Habitat, bark: str, leaves: int = 170) -> None:
    """Trunks that fade into the light, under a canopy in the habitat's `distance` colour."""
    rng = canvas.rng
    sky(canvas, habitat)
    hill(canvas, 126, 4, habitat.field)
    for count, width, foot, opacity in ((10, 4, 133, 0.22), (5, 8, 143, 0.4)):
        for slot in range(count):
            x, lean = 200 * (slot + rng.uniform(0.1, 0.9)) / count, rng.normal(0, 5)
            fork, side = rng.uniform(35, 80), rng.choice([-1, 1])
            bole = [(x, foot), (x + lean * 0.2, fork), (x + lean, -5)]
            bough = [bole[1], (x + side * 13, fork - 22), (x + side * 22, -5)]
            trunk = brush(bole, [width * 1.5, *[width] * 4, width * 0.7], bark)
            canvas.dab((trunk + brush(bough, [width * 0.5, 1], bark)).faint(opacity))
    canopy = (
        leaf(x, y - 6, 11, rng.normal(60, 50), 6, habitat.distance).faint(rng.uniform(0.2, 0.6))
        for x, y in zip(rng.uniform(-5, 205, leaves), rng.exponential(20, leaves), strict=True)
    )
    canvas.dab(join(canopy))
    canvas.wash(habitat.horizon, 0.6 * canvas.halo(112, 85, 55, 55))
    hill(canvas, 143, 3, habitat.foreground)


def alps(canvas: Canvas, habitat: Habitat, peaks: Sequence[tuple[float, float]]) -> None:
    """Snowy summits at `peaks`, above a high pasture."""
    sky(canvas, habitat)
    cloud(canvas, 160, 22, 30, habitat.cloud)
    snow = poly("-40,-5 40,-5 26,36 15,24 9,38 1,25 -9,36 -13,23 -28,33", WHITE)
    lee = poly("0,0 -3,16 5,30 -2,52 14,120 110,120 60,0", "#4a5590").faint(0.25)
    summit = poly(
        "0,0 10,12 16,14 34,42 44,48 95,130 -95,130 -40,44 -30,38 -14,12", habitat.distance
    )
    for x, y in peaks:
        with canvas.placed(x, y):
            canvas.paint(summit, snow, lee, ink=0.15, volume=0, shadow=0)
    canvas.wash(habitat.horizon, 0.6 * ramp(canvas.y, 70, 150))
    hill(canvas, 138, 7, habitat.field)
    hill(canvas, 160, 5, habitat.foreground)


def dunes(canvas: Canvas, habitat: Habitat, sea: str | None = None) -> None:
    """Rippled sand and marram grass, with a glimpse of the sea if it is given a colour."""
    rng = canvas.rng
    if sea:
        sky(canvas, habitat)
        cloud(canvas, 30, 50, 32, habitat.cloud)
        hill(canvas, 96, 0, sea, hatch(rng, (0, 99, 200, 130), 40, 0, 8, WHITE).faint(0.7))
    else:
        backdrop(canvas, habitat)
    hill(canvas, 124, 7, habitat.field)
    tufts(canvas, (0, 128, 200, 136), 10, 17, _MARRAM)
    ripples = join(
        brush([(x - 16, y + 1), (x - 4, y - 1), (x + 16, y + 1)], [0, 1.5, 0], "#a87c44")
        for x, y in scatter(rng, (0, 146, 200, 200), 30)
    )
    grains = join(dot(*at, 0.45, "#8a6638") for at in scatter(rng, (0, 140, 200, 200), 320))
    hill(canvas, 142, 4, habitat.foreground, ripples.faint(0.35), grains.faint(0.5))


def water(canvas: Canvas, level: float, far: str, near: str) -> None:
    """Still water from `level` to the foot of the page."""
    canvas.wash(far, ramp(canvas.y, level, level + 1))
    canvas.wash(near, ramp(canvas.y + 6 * canvas.noise(Grain.CLOUDY), level + 10, 205))
    for colour, opacity in ((WHITE, 0.6), (DEEP_SHADE, 0.15)):
        glints = scatter(canvas.rng, (-20, level + 3, 200, 200), 30)
        canvas.dab(join(leaf(x, y, 26, 0, 1.2, colour) for x, y in glints).faint(opacity))


def litter(canvas: Canvas, area: Area, count: int, colours: Sequence[str] = _FALLEN) -> None:
    """Fallen oak and beech leaves, lying flat and growing larger towards the viewer."""
    rng = canvas.rng
    veins = line("0,0 20,0", INK, 0.5) + join(
        line([(x + 3, -3.5), (x, 0), (x + 3, 3.5)], INK, 0.3) for x in (4, 9, 13)
    )
    for x, y in scatter(rng, area, count):
        colour, turn = rng.choice(colours), rng.uniform(0, 360)
        half = blob(_OAK_HALF, colour)
        blade = half + moved(half, stretch=(1, -1))
        if rng.random() < 0.5:
            blade = leaf(0, 0, 21, 0, 11, colour)
        size = 0.6 + (y - 140) / 80
        blade, ribs = (
            moved(moved(moved(shape, -10), turn=turn), x, y, 0, (size, size * 0.6))
            for shape in (blade, veins.faint(0.45))
        )
        canvas.paint(blade, ribs, ink=0.4, volume=0, shadow=0.5)


def moss(canvas: Canvas, x: float, y: float, rx: float, ry: float) -> None:
    """A soft cushion of moss."""
    rng = canvas.rng
    canvas.dab(oval(x, y, rx * 0.9, ry * 0.8, "#4c7a34").wet(0.8))
    shoots = (
        leaf(*at, 4, rng.normal(-90, 35), 1.5, rng.choice(["#5f9038", "#8db446", "#b9d05c"]))
        for at in rng.normal((x, y + 1), (rx * 0.45, ry * 0.45), (round(rx * ry * 1.3), 2))
    )
    canvas.dab(join(shoots))


def crag(canvas: Canvas, x: float, y: float, size: float, colour: str = "#b4b2b4") -> None:
    """An angular, lichened rock about `size` wide."""
    rng = canvas.rng
    lichen = join(lump(rng, *at, 2, 1.3, "#d8c260") for at in scatter(rng, (-22, -12, 12, 8), 6))
    with canvas.placed(x, y, size / 50, rng.normal(0, 9)):
        canvas.paint(
            poly("-26,10 -22,-6 -10,-16 9,-17 21,-8 27,9 10,15 -12,15", colour),
            poly("-23,-6 -10,-18 9,-19 21,-8 5,-3 -9,-5", WHITE).faint(0.4),
            poly("5,-3 22,-9 30,10 8,18", DEEP_SHADE).faint(0.25),
            line("-9,-5! -11,3! -7,8! -9,15!", INK, 0.5).faint(0.5),
            lichen.faint(0.7),
            ink=0.7,
            volume=0.4,
        )
