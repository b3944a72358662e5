"""The places where mammals live, and the things that they eat and climb."""

from collections.abc import Sequence

from tools.art.painting.backdrops import Habitat, backdrop, hill
from tools.art.painting.canvas import Canvas
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import BARK, INK, LEAF, WHITE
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
    scatter,
)
from tools.art.painting.props.nature import fir

FALLEN = ("#c8702c", "#e0a23c", "#a4502a", "#e8c060")


def wood(canvas: Canvas, habitat: Habitat) -> None:
    """A glade: trunks that fade into the light, under a wet canopy."""
    rng = canvas.rng
    canvas.wash(habitat.sky)
    canvas.wash(habitat.horizon, canvas.halo(110, 100, 95, 85))
    for xs, width, strength in ((range(4, 200, 21), 4, 0.25), ((14, 44, 166, 192), 9, 0.55)):
        for column in xs:
            x, lean = column + rng.normal(0, 4), rng.normal(0, 5)
            side = rng.choice([-1, 1])
            trunk = brush(
                [(x, 165), (x + lean * 0.2, 80), (x + lean, -5)],
                [width * 1.4, width, width * 0.8],
                habitat.distance,
            )
            fork = rng.uniform(50, 90)
            trunk += brush(
                [(x, fork), (x + side * 13, fork - 20), (x + side * 20, fork - 55)],
                [width * 0.5, 0.6],
                habitat.distance,
            )
            canvas.dab(trunk.faint(strength))
    for colour in (habitat.distance, habitat.cloud, habitat.field):
        spots = scatter(rng, (0, -6, 200, 50), 70)
        canvas.dab(
            join(
                leaf(x, y * rng.random(), 10, rng.normal(70, 45), 5, colour) for x, y in spots
            ).faint(0.45)
        )
    hill(canvas, 146, 4, habitat.field)
    hill(canvas, 162, 3, habitat.foreground)


def winter(canvas: Canvas, habitat: Habitat) -> None:
    """Snowfields, misty firs and falling flakes."""
    backdrop(canvas, habitat)
    for x, height in ((12, 84), (38, 56), (186, 70)):
        fir(canvas, x, 150, height, "#5c8484", WHITE)
    canvas.wash(habitat.horizon, 0.35)
    hill(canvas, 150, 3, "#f6f6f8", oval(60, 196, 110, 12, habitat.distance).faint(0.4).wet(5))
    flakes = scatter(canvas.rng, (0, 0, 200, 160), 90)
    canvas.dab(join(dot(x, y, canvas.rng.uniform(0.5, 1.3), WHITE) for x, y in flakes))


def moon(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """A full moon, big enough to set a dark animal against."""
    canvas.wash("#fdf3d0", 0.6 * canvas.halo(x, y, radius * 1.5, radius * 1.5))
    area = (x - radius, y - radius, x + radius, y + radius)
    seas = join(lump(canvas.rng, *at, 8, 6, "#e6d8b0") for at in scatter(canvas.rng, area, 9))
    canvas.paint(dot(x, y, radius, "#fff6d6"), seas.faint(0.5).wet(1), ink=0, volume=0, shadow=0)


def river(canvas: Canvas, y: float, colour: str) -> None:
    """Water from `y` down, pale where it reflects the horizon."""
    shore = ramp(canvas.y + 0.5 * canvas.noise(Grain.MOTTLED), y, y + 1)
    canvas.wash("#d8eeee", shore)
    canvas.wash(colour, shore * ramp(canvas.y, y - 18, 200))
    glints = scatter(canvas.rng, (-10, y + 3, 200, 200), 50)
    canvas.dab(join(leaf(*at, 20, 0, 1.1, WHITE) for at in glints).faint(0.6))


def reeds(canvas: Canvas, area: Area, count: int, height: float, colours: Sequence[str]) -> None:
    """Tall, thin blades rooted in `area`, for where tufts would be too coarse."""
    rng = canvas.rng
    for x, y in scatter(rng, area, count):
        rise, lean = height * rng.uniform(0.5, 1), rng.normal(0, height / 5)
        spine = [(x, y), (x + lean / 4, y - rise * 0.6), (x + lean, y - rise)]
        canvas.dab(brush(spine, [1.4, 1.5, 0], rng.choice(colours)))


def litter(canvas: Canvas, area: Area, count: int, colours: Sequence[str] = FALLEN) -> None:
    """Fallen leaves."""
    rng = canvas.rng
    for x, y in scatter(rng, area, count):
        foliage(
            canvas,
            x,
            y,
            rng.uniform(9, 14),
            rng.normal(0, 25) + rng.choice([0, 180]),
            rng.choice(colours),
        )


def foliage(
    canvas: Canvas, x: float, y: float, length: float, degrees: float, colour: str = LEAF
) -> None:
    """One veined leaf that grows from (x, y)."""
    ribs = join(line(f"{at + 5},-6 {at},0! {at + 5},6", INK, 0.4) for at in (2, 6, 10, 14))
    veins = (ribs + line("0,0 19,0", INK, 0.6)).faint(0.35)
    with canvas.placed(x, y, length / 20, degrees):
        canvas.paint(leaf(0, 0, 20, 0, 10, colour), veins, ink=0.45, shadow=0.3)


def bough(canvas: Canvas, spine: str, widths: Sequence[float], colour: str = BARK) -> None:
    """A branch or log with lichen on its bark."""
    rng, page = canvas.rng, (0, 0, 200, 200)
    lichen = join(lump(rng, *at, 3.5, 1.8, "#b9c48c") for at in scatter(rng, page, 130))
    bark = hatch(rng, page, 650, -10, 10, INK).faint(0.3)
    canvas.paint(brush(spine, widths, colour), lichen.faint(0.6), bark, ink=0.8, volume=0.7)


def hazelnut(canvas: Canvas, x: float, y: float, scale: float, *, gnawed: bool = False) -> None:
    """A nut in its shell, whole or with a round hole in it."""
    markings = [oval(0, 9, 9, 5, "#e6cc98"), oval(-3, -3, 1.4, 3, WHITE).faint(0.4)]
    if gnawed:
        markings += [dot(1, -1.5, 4.4, "#f0dcae"), dot(1, -1.5, 3.2, INK)]
    with canvas.placed(x, y, scale, 12):
        canvas.paint(blob("0,-10! 7,-4 8,4 0,9 -8,4 -7,-4", "#a8622a"), *markings, volume=0.6)


def toadstool(canvas: Canvas, x: float, y: float, scale: float) -> None:
    """A stout brown cep rooted at (x, y)."""
    with canvas.placed(x, y, scale):
        canvas.paint(blob("-3,-13 3,-13 5,-2 0,1 -5,-2", "#f0e2c0"), ink=0.7, volume=0.6)
        canvas.paint(
            blob("-11,-11! -7,-18 0,-20 7,-18 11,-11! 0,-10", "#a85c2c"), ink=0.7, volume=0.6
        )


def berries(canvas: Canvas, area: Area, count: int, colour: str) -> None:
    """A cluster of glossy fruit."""
    for x, y in scatter(canvas.rng, area, count):
        shine = dot(x - 0.9, y - 1, 0.7, WHITE).faint(0.7)
        canvas.paint(dot(x, y, 2.8, colour), shine, ink=0.5, volume=0.5, shadow=0.3)
