"""The campfire without its flame, which the game animates."""

from collections.abc import Iterable

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.palette import INK
from tools.art.painting.pen import Area, brush, dot, hatch, join, lump, oval, scatter
from tools.art.painting.props.nature import stone


@picture("table/hearth", size=(540, 360), width=150, quality=90)
def hearth(canvas: Canvas) -> None:
    """A ring of stones around logs and embers. The flame's foot belongs in the middle."""
    rng = canvas.rng
    with canvas.placed(75, 48):
        canvas.dab(oval(0, 5, 67, 38, "#5c341c").faint(0.55).wet(3))
        canvas.dab(oval(0, 0, 52, 27, "#3e2018"))
        canvas.dab(oval(0, 0, 34, 13, "#e0501c").wet(3))
        _ring_stones(canvas, (258, 282, 233, 307, 208, 332), "#c8a488")
        _embers(canvas, (-36, -10, 36, 14), 70)
        for x, y in ((-30, -9), (31, -8), (-33, 8), (33, 9), (-4, 14)):
            canvas.paint(
                brush([(x, y), (x * 0.05, -4)], [11, 10, 7], "#6a4024") + dot(x, y, 5.5, "#6a4024"),
                hatch(rng, (-36, -16, 36, 20), 90, 90 - 2.3 * x, 7, INK).faint(0.45),
                dot(0, -3, 19, "#30180f").wet(2),
                dot(0, -4, 11, "#ff9a2c").wet(2.5),
                oval(x, y, 4, 4.6, "#d9a868") + dot(x, y, 1.6, "#a06c3a"),
                ink=0.7,
                volume=0.5,
            )
        _embers(canvas, (-14, -7, 14, 4), 22)
        _ring_stones(canvas, (0, 180, 27, 153, 53, 127, 78, 102), "#9c8c88")
    canvas.light("#ff9030", 0.7 * canvas.halo(75, 42, 44, 24))


def _ring_stones(canvas: Canvas, angles: Iterable[int], colour: str) -> None:
    for angle in angles:
        x, y = polar(0, 0, 54, angle)
        size = canvas.rng.uniform(10.5, 12.5)
        stone(canvas, x, y * 0.52, size, size * 0.74, colour)


def _embers(canvas: Canvas, area: Area, count: int) -> None:
    rng, heats = canvas.rng, ("#ffd060", "#ff8c28", "#c83c18")
    coals = (lump(rng, *at, 1.9, 1.2, rng.choice(heats)) for at in scatter(rng, area, count))
    canvas.dab(join(coals))
