"""Brush marks that the game colours for itself. Only their opacity matters."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import polar
from tools.art.painting.fields import Field, Grain, ramp
from tools.art.painting.palette import WHITE
from tools.art.painting.pen import Shape, brush, join, leaf, lump, scatter


def _reach(canvas: Canvas, index: int) -> Field:
    """Each pixel's distance from the middle of a cell, which is 1 at the cell's sides."""
    return (((canvas.x - 100 * index - 50) ** 2 + (canvas.y - 50) ** 2) ** 0.5) / 50


def dab(canvas: Canvas, index: int) -> None:
    """An opaque touch of a round brush, with a dry edge."""
    rough = 0.07 * canvas.noise(Grain.MOTTLED) + 0.02 * canvas.noise(Grain.FINE)
    reach = _reach(canvas, index)
    canvas.wash(WHITE, ramp(reach + rough, 0.86, 0.7) * ramp(reach, 1, 0.92))


def blot(canvas: Canvas, index: int) -> None:
    """A pool of thin paint that has dried with a tide line on one side."""
    reach = _reach(canvas, index)
    pool = reach + 0.1 * canvas.noise(Grain.CLOUDY) + 0.035 * canvas.noise(Grain.MOTTLED)
    dried = ramp(canvas.noise(Grain.CLOUDY), -0.6, 0.6)
    hard = ramp(pool, 0.76, 0.73) * (0.75 + 0.25 * ramp(pool, 0.5, 0.73))
    soft = ramp(pool, 0.9, 0.3)
    canvas.wash(WHITE, (dried * hard + (1 - dried) * soft) * ramp(reach, 1, 0.85))


def glow(canvas: Canvas, index: int) -> None:
    canvas.wash(WHITE, ramp(_reach(canvas, index), 1, 0))


def _blade(x: float, y: float, length: float, lean: float, width: float) -> Shape:
    spine = [(x, y), (x + lean * 0.3, y - length * 0.55), (x + lean, y - length)]
    return brush(spine, [width * 0.5, width, width * 0.7, 0], WHITE)


def blades(canvas: Canvas, index: int) -> None:
    """Flicks of grass in loose clumps, to be strewn over a wash."""
    rng, flicks = canvas.rng, []
    for x, y in scatter(rng, (10, 18, 90, 96), 17):
        count, strength = rng.integers(2, 6), rng.uniform(0.35, 1)
        for step in range(count):
            fan = step - count / 2 + 0.8
            length, lean = rng.uniform(6, 13), fan * 1.9 + rng.normal(0, 1)
            blade = _blade(x + fan * 1.6, y + rng.normal(0, 0.7), length, lean, 1.4)
            flicks.append(blade.faint(strength))
    canvas.dab(join(flicks))


def tuft(canvas: Canvas, index: int) -> None:
    """Rooted in the middle of the cell, about which the game sways it."""
    rng, parts = canvas.rng, []
    for _ in range(9 + index):
        fan = rng.uniform(-1, 1)
        length = rng.uniform(26, 44) * (1 - 0.35 * abs(fan))
        parts.append(_blade(50 + fan * 14, 53, length, fan * 18 + rng.normal(2, 4), 4))
    if index % 3 == 0:
        parts += [_blade(50, 52, 40, 8, 1.8), leaf(57, 15, 12, -65, 4.4, WHITE)]
    canvas.dab(join(parts))


def grit(canvas: Canvas, index: int) -> None:
    """Pebbles and scuffs."""
    rng = canvas.rng
    pebbles = (
        lump(rng, x, y, size, size * 0.6, WHITE).faint(rng.uniform(0.4, 1))
        for x, y in scatter(rng, (6, 6, 94, 94), 26)
        for size in [rng.uniform(0.6, 1.6) ** 2]
    )
    scuffs = (
        brush([at, polar(*at, rng.uniform(8, 18), rng.normal(0, 8))], [0, 1.3, 0], WHITE)
        for at in scatter(rng, (4, 8, 78, 92), 7)
    )
    canvas.dab(join(pebbles) + join(scuffs).faint(0.5))


def ripple(canvas: Canvas, index: int) -> None:
    rng = canvas.rng
    for y, reach in ((34, 22), (50, 36), (66, 16))[index % 2 :]:
        x = 50 + rng.uniform(-10, 10)
        wave = [(x - reach, y), (x - reach / 3, y + 4), (x + reach / 3, y), (x + reach, y + 2)]
        canvas.dab(brush(wave, [0, 6, 6, 0], WHITE))
