"""The surfaces that discoveries lie on."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.palette import BEAM
from tools.art.painting.pen import box, brush, hatch, join, scatter
from tools.art.painting.props.grounds import PAGE, grit, wash
from tools.art.painting.props.nature import stone


def boards(canvas: Canvas, top: int, colour: str) -> None:
    """Weathered planks from `top` to the foot of the page."""
    rng = canvas.rng
    for y in range(top, 200, 42):
        grain = join(
            brush([(x - 40, gy), (x, gy + rng.normal(0, 1.2)), (x + 40, gy)], [0, 0.9, 0], BEAM)
            for x, gy in scatter(rng, (0, y, 200, y + 42), 36)
        )
        canvas.paint(box(-10, y, 220, 41.5, colour), grain.faint(0.25), ink=0.4, volume=0.15)


def moss(canvas: Canvas, top: str, bottom: str) -> None:
    """Soft ground seen from above."""
    wash(canvas, top, bottom)
    for colour in ("#587c40", "#f4f4c0"):
        canvas.dab(hatch(canvas.rng, PAGE, 420, -80, 3.5, colour, 0.8).faint(0.25))


def shingle(canvas: Canvas, top: str, bottom: str) -> None:
    """Grit seen from above, with pebbles that keep clear of the middle."""
    rng = canvas.rng
    wash(canvas, top, bottom)
    grit(canvas, PAGE, 500, "#8c7858")
    for x, y in scatter(rng, PAGE, 54):
        if (x - 100) ** 2 + (y - 100) ** 2 > 84**2:
            size = rng.uniform(4, 10)
            stone(canvas, x, y, size, size * 0.7, rng.choice(["#c4bcb0", "#d8c4a4", "#a8b0b4"]))
