"""Meadow's five grounds, from close enough to meet a beetle."""

from collections.abc import Sequence

import numpy as np

from tools.art.painting.backdrops import Habitat, cloud, hill
from tools.art.painting.canvas import Canvas
from tools.art.painting.drawings.meadow.creatures.anatomy import speckle
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import BARK, INK, LEAF, WHITE
from tools.art.painting.pen import (
    Area,
    Shape,
    blob,
    brush,
    join,
    leaf,
    line,
    oval,
    poly,
    ring,
    scatter,
)
from tools.art.painting.props.nature import stone, tufts

AUTUMN_LEAVES = ("#e9a548", "#d9823c", "#f0c565", "#c98f52", "#e6b878")
_OAK = (
    "0,0! 7,-4 11,-8 15,-5! 21,-12 26,-7! 32,-11 36,-5! 43,-3 "
    "43,3 36,5! 31,11 26,7! 20,12 15,5! 10,8 6,3"
)
_BEECH = "0,0! 8,-9 22,-12 34,-7 43,0! 33,8 20,12 7,8"


def sky(canvas: Canvas, habitat: Habitat, horizon: float) -> None:
    """Sky and a far ridge, ending near `horizon`."""
    canvas.wash(habitat.sky)
    canvas.wash(habitat.horizon, ramp(canvas.y + 9 * canvas.noise(Grain.CLOUDY), -10, horizon))
    for x, y in scatter(canvas.rng, (0, horizon * 0.1, 200, horizon * 0.6), 3):
        cloud(canvas, x, y, canvas.rng.uniform(16, 36), habitat.cloud)
    hill(canvas, horizon - 12, 6, habitat.distance)


def _land(canvas: Canvas, habitat: Habitat, horizon: float) -> None:
    hill(canvas, horizon, 3, habitat.field)
    depth = ramp(canvas.y + 14 * canvas.noise(Grain.CLOUDY), horizon + 10, 210)
    canvas.wash(habitat.foreground, depth * ramp(canvas.y, horizon, horizon + 15))


def fallen_leaf(
    canvas: Canvas, x: float, y: float, scale: float, turn: float, colour: str, *, oak: bool = True
) -> None:
    """An oak or a beech leaf whose stalk is at (x, y)."""
    veins = line("0,0 40,0", BARK, 0.7) + join(
        line([(at, 0), (at + 7, side * 8)], BARK, 0.4) for at in (5, 14, 24) for side in (-1, 1)
    )
    blade = blob(_OAK if oak else _BEECH, colour) + line("-6,1 1,0", colour, 1.4)
    with canvas.placed(x, y, scale, turn):
        canvas.paint(blade, veins.faint(0.55), ink=0.35, volume=0.15, shadow=0.3)


def litter(
    canvas: Canvas, habitat: Habitat, horizon: float, colours: Sequence[str] = AUTUMN_LEAVES
) -> None:
    """A woodland floor under misty trunks."""
    rng = canvas.rng
    sky(canvas, habitat, horizon)
    for x in (14, 48, 96, 150, 186):
        foot, width = x + rng.normal(0, 6), rng.uniform(6, 13)
        trunk = brush(
            [(foot, horizon + 6), (x, horizon / 2), (x + 3, -5)], [width * 1.4, width, width], BARK
        )
        canvas.dab(trunk.faint(0.22).wet(0.5))
    _land(canvas, habitat, horizon)
    far = scatter(rng, (-5, horizon, 200, 200), 170)
    canvas.dab(
        join(leaf(x, y, 15, rng.normal(0, 25), 6, rng.choice(colours)) for x, y in far).faint(0.7)
    )
    for x, y in scatter(rng, (0, horizon + 18, 200, 200), 26):
        turn = rng.normal(0, 35) + rng.choice([0, 180])
        fallen_leaf(canvas, x, y, 0.3 + y / 300, turn, rng.choice(colours), oak=rng.random() < 0.6)


def sward(canvas: Canvas, habitat: Habitat, horizon: float) -> None:
    """Turf before a screen of tall, pale blades."""
    sky(canvas, habitat, horizon)
    tufts(canvas, (-5, horizon + 4, 205, horizon + 10), 16, 44, (habitat.distance, habitat.field))
    _land(canvas, habitat, horizon)
    greens = (habitat.field, habitat.foreground, "#8db45a", "#c6db84")
    tufts(canvas, (-5, horizon + 8, 205, 205), 70, 20, greens)


def sands(canvas: Canvas, habitat: Habitat, horizon: float) -> None:
    """Rippled dunes with marram along the skyline."""
    rng = canvas.rng
    sky(canvas, habitat, horizon)
    _land(canvas, habitat, horizon)
    for x, y in scatter(rng, (-30, horizon + 10, 190, 200), 22):
        ripple = [(x, y), (x + 16, y - 3), (x + 32, y), (x + 50, y - 3)]
        canvas.dab(brush(ripple, [0, 2, 1.5, 0], "#b98a48").faint(0.3))
    floor = (0, horizon + 6, 200, 200)
    canvas.dab(
        (speckle(rng, floor, 260, 0.6, "#9c7440") + speckle(rng, floor, 120, 0.8, WHITE)).faint(0.6)
    )
    for left in (0, 165):
        tufts(canvas, (left, horizon + 4, left + 35, horizon + 14), 4, 28, ("#94a862", "#b9bd78"))
    for x, y in scatter(rng, (0, 182, 200, 198), 4):
        stone(canvas, x, y, rng.uniform(4, 7), 3.5, "#d2bfa2")


def rocks(canvas: Canvas, habitat: Habitat, horizon: float) -> None:
    """Peaks, and a tumble of boulders in the habitat's `field` colour."""
    rng = canvas.rng
    sky(canvas, habitat, horizon)
    for x in (30, 105, 175):
        with canvas.placed(x + rng.normal(0, 8), horizon, rng.uniform(0.7, 1.1)):
            peak = poly("-60,8 -26,-30 -16,-28 0,-52 14,-34 24,-32 60,8", habitat.distance)
            lit = poly("0,-54 -4,-30 -14,-18 -10,8 -62,8 -28,-34", WHITE).faint(0.35)
            canvas.paint(peak, lit, ink=0, volume=0, shadow=0)
    _land(canvas, habitat, horizon)
    for x, y in scatter(rng, (0, horizon + 4, 200, 200), 16):
        stone(canvas, x, y, y / 6.5, y / 11, rng.choice([habitat.field, habitat.foreground]))


def slab(canvas: Canvas, outline: str, side: str, colour: str) -> None:
    """A lichened rock for an animal to stand on; `side` is the face that lies in shade."""
    rng, page = canvas.rng, (0, 30, 200, 200)
    canvas.paint(
        poly(outline, colour),
        speckle(rng, page, 22, 16, "#8c8498").faint(0.16).wet(1),
        speckle(rng, page, 26, 14, WHITE).faint(0.25).wet(2),
        poly(side, "#5d5670").faint(0.35),
        speckle(rng, page, 22, 3.4, "#d3c765").faint(0.6),
        speckle(rng, page, 200, 0.6, INK).faint(0.25),
        join(_crack(canvas, x, y) for x, y in scatter(rng, page, 9)),
        volume=0.6,
        ink=0.8,
    )


def pond(canvas: Canvas, habitat: Habitat, horizon: float) -> None:
    """Open water, seen from the bank."""
    rng = canvas.rng
    sky(canvas, habitat, horizon)
    tufts(canvas, (-5, horizon + 3, 205, horizon + 6), 26, 26, (habitat.distance, "#8db47a"))
    hill(canvas, horizon, 0.4, habitat.field)
    canvas.wash(habitat.foreground, ramp(canvas.y + 5 * canvas.noise(Grain.CLOUDY), horizon, 210))
    glints = scatter(rng, (-20, horizon + 4, 200, 200), 44)
    canvas.dab(join(leaf(x, y, rng.uniform(12, 34), 0, 1.3, WHITE) for x, y in glints).faint(0.55))


def underwater(canvas: Canvas, habitat: Habitat, surface: float, bed: float) -> None:
    """A pond in section: sky above `surface`, sunbeams and weed, and gravel from `bed` down."""
    rng = canvas.rng
    canvas.wash(habitat.sky)
    hill(canvas, surface, 1.6, habitat.horizon)
    canvas.wash(habitat.field, ramp(canvas.y + 12 * canvas.noise(Grain.CLOUDY), surface + 10, 190))
    beams = join(brush([(x, surface), (x + 40, 190)], [6, 22], WHITE) for x in (10, 62, 120))
    canvas.dab(beams.faint(0.2).wet(2))
    waves = scatter(rng, (-20, surface, 200, surface + 10), 18)
    canvas.dab(join(leaf(x, y, 30, 0, 1.6, WHITE) for x, y in waves).faint(0.7))
    for x in range(8, 200, 23):
        top = rng.uniform(surface + 30, 140)
        ribbon = [(x, 205), (x + 6, (top + 400) / 3), (x - 5, (2 * top + 200) / 3), (x + 4, top)]
        canvas.dab(brush(ribbon, [4, 6, 4, 0], habitat.distance).faint(0.45))
    hill(
        canvas, bed, 3, habitat.foreground, speckle(rng, (0, bed, 200, 200), 60, 3, BARK).faint(0.3)
    )
    for x in (18, 186):
        _pondweed(canvas, x, rng.uniform(60, 95))
    bubbles(canvas, (10, surface + 14, 190, 130), 12)


def _pondweed(canvas: Canvas, x: float, top: float) -> None:
    shoots = join(
        leaf(x, y, 17, angle + canvas.rng.normal(0, 9), 5.5, canvas.rng.choice([LEAF, "#7fb060"]))
        for y in range(round(top), 205, 13)
        for angle in (-145, -35)
    )
    canvas.paint(line([(x, 205), (x, top)], LEAF, 1.5) + shoots, ink=0.2, shadow=0.2)


def bubbles(canvas: Canvas, area: Area, count: int) -> None:
    """Air on its way up."""
    for x, y in scatter(canvas.rng, area, count):
        radius = canvas.rng.uniform(1.2, 3.4)
        glint = oval(x - radius / 3, y - radius / 3, radius / 3, radius / 4, WHITE)
        canvas.dab((ring(x, y, radius, WHITE, 0.6) + glint).faint(0.85))


def _crack(canvas: Canvas, x: float, y: float) -> Shape:
    steps = canvas.rng.uniform((-4, 2), (9, 9), (5, 2))
    return brush(steps.cumsum(axis=0) + np.array([x, y]), [0, 1.3, 0.7, 0], INK).faint(0.35)
