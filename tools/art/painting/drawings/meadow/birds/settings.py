"""Where birds are seen: skies, woods, water, and things to perch on."""

from collections.abc import Sequence

from tools.art.painting.backdrops import Habitat, cloud, hill
from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import along, polar
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import DEEP_SHADE, INK, LEAF, WHITE
from tools.art.painting.pen import (
    Area,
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


def sky(canvas: Canvas, habitat: Habitat) -> None:
    """Nothing but air and cloud."""
    canvas.wash(habitat.sky)
    canvas.wash(habitat.horizon, ramp(canvas.y + 12 * canvas.noise(Grain.CLOUDY), -10, 175))
    for x, y in ((24, 44), (176, 30), (12, 122), (184, 128)):
        cloud(canvas, x, y + canvas.rng.normal(0, 10), canvas.rng.uniform(28, 46), habitat.cloud)


def aloft(canvas: Canvas, habitat: Habitat) -> None:
    """A tall sky, with hedged fields far below."""
    sky(canvas, habitat)
    for y, colour in ((166, habitat.distance), (179, habitat.field), (191, habitat.foreground)):
        copses = scatter(canvas.rng, (0, y - 2, 200, y + 2), 22)
        canvas.dab(join(lump(canvas.rng, *at, 5, 4, habitat.distance) for at in copses))
        hill(canvas, y, 3, colour)


def mountains(canvas: Canvas, habitat: Habitat, top: float) -> None:
    """Snowy peaks that reach up to `top`."""
    sky(canvas, habitat)
    for x, drop in ((104, 22), (18, 0), (182, 10)):
        with canvas.placed(x, top + drop):
            canvas.paint(
                poly("0,0 14,12 22,13 44,44 90,110 -90,110 -38,34 -24,28", habitat.distance),
                poly("0,-4 34,24 18,22 12,34 2,22 -8,36 -14,24 -30,30", WHITE).faint(0.85),
                poly("0,0 60,20 90,110 20,110 4,50 9,26", DEEP_SHADE).faint(0.14),
                ink=0,
                shadow=0,
            )
    canvas.wash(habitat.horizon, 0.6 * ramp(canvas.y, top + 30, top + 90))
    hill(canvas, 158, 6, habitat.field)
    hill(canvas, 178, 4, habitat.foreground)


def wood(canvas: Canvas, habitat: Habitat, *, trunks: bool = True) -> None:
    """Out-of-focus trees, with a pool of light where the bird will be."""
    rng = canvas.rng
    canvas.wash(habitat.sky)
    canvas.wash(habitat.horizon, canvas.halo(112, 96, 95, 90))
    for x in (8, 34, 68, 128, 164, 192) if trunks else ():
        spine = [(x + rng.normal(0, 4), y) for y in (-10, 90, 190)]
        width = rng.uniform(5, 13)
        canvas.dab(brush(spine, [width, width * 1.4], habitat.distance).faint(0.4).wet(0.5))
    for colour in (habitat.distance, habitat.field, habitat.cloud):
        spots = scatter(rng, (-5, -5, 205, 60 if trunks else 205), 70)
        leaves = join(leaf(*at, rng.uniform(10, 20), rng.normal(60, 40), 8, colour) for at in spots)
        canvas.dab(leaves.faint(0.3).wet(0.4))
    canvas.wash(habitat.horizon, 0.7 * canvas.halo(112, 96, 60, 60))
    if trunks:
        hill(canvas, 158, 4, habitat.field)
        hill(canvas, 174, 3, habitat.foreground)


def water(canvas: Canvas, top: float, far: str, near: str) -> None:
    """Still water from `top` to the foot of the page."""
    canvas.paint(
        box(-10, top, 220, 210 - top, far),
        box(-20, top / 2 + 100, 240, 80, near).wet(10),
        join(
            leaf(*at, canvas.rng.uniform(12, 34), 0, 1.2, WHITE)
            for at in scatter(canvas.rng, (-20, top, 200, 200), 36)
        ).faint(0.55),
        ink=0,
        volume=0,
        shadow=0,
    )


def reeds(canvas: Canvas, area: Area, count: int, height: float, colour: str, plume: str) -> None:
    """Plumed reeds rooted in `area`, bowing to the wind."""
    rng, shapes = canvas.rng, []
    for x, y in scatter(rng, area, count):
        tall, lean = height * rng.uniform(0.6, 1), rng.normal(4, 4)
        stem = [(x, y), (x + lean * 0.3, y - tall / 2), (x + lean, y - tall)]
        shapes.append(brush(stem, [1.6, 0.6], colour))
        for at in along(stem, 5)[1:4]:
            shapes.append(leaf(*at, tall * 0.26, rng.choice([-50, -35, -125]), 2, colour))
        shapes += [leaf(*stem[2], 5 + tall * 0.1, turn, 2.2, plume) for turn in (-80, -58, -36)]
    canvas.dab(join(shapes))


def bough(canvas: Canvas, spine: str, widths: Sequence[float], colour: str = "#80603f") -> None:
    """A branch with lichen on it."""
    points = along(spine, 16) + canvas.rng.normal(0, widths[0] / 7, (16, 2))
    lichen = join(lump(canvas.rng, *at, 3, 1.6, "#c4cc9c") for at in points[::2]).faint(0.6)
    grain = line(points, INK, 0.6).faint(0.35)
    canvas.paint(brush(spine, widths, colour), grain, lichen, ink=0.8, volume=0.6, shadow=0.2)


def post(canvas: Canvas, x: float, y: float, radius: float, colour: str = "#a08a6c") -> None:
    """A weathered post or stump, from its top at (x, y) to the foot of the page."""
    with canvas.placed(x, y):
        side = f"{-radius},0! {radius},0! {radius + 1},30 {radius + 5},70! {-radius - 4},70!"
        grain = hatch(canvas.rng, (-radius, -6, radius, 60), round(radius * 4), 90, 14, INK)
        canvas.paint(blob(side, colour), grain.faint(0.3), volume=0.7, shadow=0.2)
        canvas.paint(oval(0, 0, radius, 4.5, "#d8c49c"), ink=0.6, shadow=0.3)


def leaves(
    canvas: Canvas, x: float, y: float, turns: Sequence[float], length: float, colour: str = LEAF
) -> None:
    """Veined leaves that grow from one point, one in each direction of `turns`."""
    veins = join(line(f"{at + 4},-4 {at},0! {at + 4},4", WHITE, 0.4) for at in (4, 8, 12))
    veins += line("0,0 18,0", WHITE, 0.6)
    for turn in turns:
        with canvas.placed(x, y, length / 20, turn):
            lit = box(0, -6, 20, 6, "#f4f0a0").faint(0.2)
            canvas.paint(leaf(0, 0, 20, 0, 9, colour), lit, veins.faint(0.4), ink=0.5, shadow=0.2)


def berries(canvas: Canvas, x: float, y: float, count: int, colour: str = "#d83226") -> None:
    """A tight bunch of berries."""
    for index in reversed(range(count)):
        # The golden angle packs them as it does a sunflower's seeds.
        cx, cy = polar(x, y, 4 * index**0.5, 137.5 * index)
        shine = dot(cx - 1, cy - 1.1, 0.9, WHITE).faint(0.8)
        canvas.paint(dot(cx, cy, 3.4, colour), shine, ink=0.5, volume=0.6, shadow=0.3)


def blossom(canvas: Canvas, x: float, y: float, radius: float, colour: str, heart: str) -> None:
    """One five-petalled flower."""
    turn = canvas.rng.uniform(0, 72)
    petals = (polar(x, y, radius * 0.6, turn + 72 * petal) for petal in range(5))
    flower = join(dot(*at, radius * 0.42, colour) for at in petals) + dot(x, y, radius / 2, colour)
    blush = dot(x, y, radius * 0.4, heart).wet(1)
    canvas.paint(flower, blush, dot(x, y, radius * 0.16, "#e8b830"), ink=0.4, shadow=0.2)


def specks(canvas: Canvas, area: Area, count: int, radius: float, colours: Sequence[str]) -> None:
    """Snowflakes, shingle or moss."""
    rng = canvas.rng
    sizes = rng.uniform(0.4, 1, count) * radius
    spots = zip(scatter(rng, area, count), sizes, strict=True)
    canvas.dab(join(lump(rng, *at, size, size * 0.75, rng.choice(colours)) for at, size in spots))
