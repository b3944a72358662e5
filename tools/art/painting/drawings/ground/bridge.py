"""Where a road crosses the stream."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.palette import INK
from tools.art.painting.pen import box, brush, dot, hatch


@picture("ground/bridge", size=(192, 192), width=100)
def bridge(canvas: Canvas) -> None:
    """Planks and two rails, seen from above so that the game can turn it any way."""
    rng = canvas.rng
    canvas.dab(box(10, 22, 80, 56, "#08140f").faint(0.6).wet(2.5))
    for x in range(8, 90, 12):
        grain = hatch(rng, (x, 20, x + 11, 70), 9, 90, 14, INK, 0.7).faint(0.35)
        colour = rng.choice(["#7c6444", "#745a3c", "#846c4c"])
        canvas.paint(box(x, 24 + rng.normal(0, 1.2), 11.4, 52, colour), grain, ink=0.6, shadow=0.2)
    for y in (27, 73):
        rail = brush([(7, y), (50, y + (y - 50) / 12), (93, y)], [5, 5], "#5c422c")
        canvas.paint(rail, ink=0.6, volume=0.6)
        for x in (9, 50, 91):
            canvas.paint(dot(x, y + (y - 50) / 12 * (x == 50), 4, "#8c7450"), ink=0.6, volume=0.6)
