"""What plants stand on, and the soft backgrounds of close-ups."""

from collections.abc import Sequence

from tools.art.painting.backdrops import hill
from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import polar
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import Area, brush, dot, join, leaf, poly, scatter
from tools.art.painting.props.foliage import OAK, OVAL, Blade, along, leaves
from tools.art.painting.props.nature import tufts

RUSSETS = ("#c8742c", "#dea040", "#a85428", "#b98a44")
MARRAM = ("#8fa070", "#b4b470", "#6f8c68")
PAGE: Area = (0, 0, 200, 200)


def wash(canvas: Canvas, top: str, bottom: str) -> None:
    """Two colours run together, paler in the middle where the subject will be."""
    canvas.wash(top)
    canvas.wash(bottom, ramp(canvas.y + 22 * canvas.noise(Grain.CLOUDY), 20, 190))
    thin = canvas.noise(Grain.CLOUDY) + 0.25 * canvas.noise(Grain.MOTTLED)
    canvas.wash(WHITE, 0.13 * ramp(thin, 0.3, 0.45) + 0.4 * canvas.halo(104, 95, 70, 65))


def thicket(canvas: Canvas, top: str, bottom: str, foliage: str) -> None:
    """A wash with sprays of leaves behind it, out of focus."""
    rng = canvas.rng
    wash(canvas, top, bottom)
    dapples = join(dot(*at, rng.uniform(4, 11), WHITE) for at in scatter(rng, PAGE, 16))
    canvas.dab(dapples.faint(0.22).wet(0.7))
    # Each picture draws its own leaf shape, so that no two thickets match.
    slimness = rng.uniform(0.25, 0.6)
    for bleed, size in ((2, 26), (0.3, 16)):
        sprays = []
        for bearing in range(-40, 230, 30):
            root = polar(100, 100, 135, bearing + rng.normal(0, 9))
            heading, reach = bearing + 180 + rng.normal(0, 22), rng.uniform(55, 90)
            bend = polar(*root, reach / 2, heading + rng.normal(0, 14))
            stem = [root, bend, polar(*root, reach, heading)]
            sprays.append(brush(stem, [1.8, 0.5], foliage))
            for index, (x, y, turn) in enumerate(along(stem, 9)):
                length = size * rng.uniform(0.7, 1.2)
                turn += rng.normal(42 if index % 2 else -42, 14)
                sprays.append(leaf(x, y, length, turn, length * slimness, foliage))
        canvas.dab(join(sprays).faint(0.27).wet(bleed))


def fallen(
    canvas: Canvas, area: Area, count: int, length: float, blades: Sequence[Blade] = (OAK, OVAL)
) -> None:
    """Dead leaves lying in `area`."""
    rng = canvas.rng
    for index, (x, y) in enumerate(scatter(rng, area, count)):
        growth = (x, y, length * rng.uniform(0.8, 1.2), rng.choice([0, 180]) + rng.normal(0, 28))
        leaves(canvas, blades[index % len(blades)], RUSSETS, growth)


def litter(canvas: Canvas, y: float) -> None:
    """A carpet of dead leaves from `y` down."""
    rng = canvas.rng
    flecks = join(
        leaf(*at, 4 + (at[1] - y) * 0.2, rng.normal(0, 25), 3.6, rng.choice(RUSSETS))
        for at in scatter(rng, (-8, y - 3, 200, 202), 520)
    )
    hill(canvas, y, 2, "#96622f", flecks)


def grit(canvas: Canvas, area: Area, count: int, colour: str) -> None:
    """Grains of sand or soil."""
    rng = canvas.rng
    grains = join(dot(*at, rng.uniform(0.25, 0.8), colour) for at in scatter(rng, area, count))
    canvas.dab(grains.faint(0.5))


def ripples(canvas: Canvas, area: Area, count: int, colour: str) -> None:
    """Long, low waves, in water or in sand."""
    waves = []
    for x, y in scatter(canvas.rng, area, count):
        span = canvas.rng.uniform(6, 16)
        spine = [(x - span, y), (x - span / 3, y - 0.8), (x + span / 3, y + 0.6), (x + span, y)]
        waves.append(brush(spine, [0, 1.4, 0], colour))
    canvas.dab(join(waves).faint(0.6))


def dunes(canvas: Canvas, y: float) -> None:
    """Bare, rippled sand from `y` down."""
    hill(canvas, y, 5, "#e4c488")
    hill(canvas, y + 14, 4, "#f4dca4")
    ripples(canvas, (0, y + 20, 200, 200), 26, "#c8a060")
    grit(canvas, (0, y + 8, 200, 200), 260, "#a07c48")
    for left in (4, 160):
        tufts(canvas, (left, y + 10, left + 36, y + 36), 3, 17, MARRAM)


def water(canvas: Canvas, y: float, far: str, near: str) -> None:
    """Still water from `y` down."""
    canvas.wash(far, ramp(canvas.y, y, y + 1))
    canvas.wash(near, ramp(canvas.y + 5 * canvas.noise(Grain.CLOUDY), y + 6, 205))
    ripples(canvas, (0, y + 3, 200, 200), 34, WHITE)


def crag(canvas: Canvas, x: float, y: float, size: float, colour: str = "#aeaeb4") -> None:
    """An angular boulder spotted with lichen."""
    rng = canvas.rng
    lichen = join(
        dot(*at, rng.uniform(0.2, 0.7), "#d8d078") for at in scatter(rng, (-8, -4, 2, 3), 12)
    )
    with canvas.placed(x, y, size / 10, rng.normal(0, 9)):
        canvas.paint(
            poly("-11,5 -10,-2 -5,-6.5 3,-7 9,-3 11.5,5 2,7", colour),
            poly("-10,-2 -5,-7 3,-7 6,-5 1,-1.5", WHITE).faint(0.35),
            poly("1,-1.5 6,-5 12,-3 12,7 3,7", "#4c4868").faint(0.3),
            brush("-4,-1.6 -5,2! -3.5,3! -4,6", [0.4, 0.1], INK).faint(0.5) + lichen,
            ink=0.7,
        )
