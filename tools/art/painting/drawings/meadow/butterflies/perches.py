"""The plants that butterflies and moths visit."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import along
from tools.art.painting.palette import GOLD, WHITE
from tools.art.painting.pen import blob, brush, dot, join, leaf, line, oval
from tools.art.painting.props.botany import VEIN, bristles, moved, spiral, stem, whorl


def spike(canvas: Canvas, spine: str, width: float, colours: tuple[str, ...]) -> None:
    """A tapering plume of tiny flowers, such as buddleia."""
    rng = canvas.rng
    canvas.dab(brush(spine, [width * 1.3, width, 1], colours[0]))
    for colour in colours:
        florets = (
            moved(
                whorl(4, 3.6, 2.8, colour, rng.uniform(0, 90)) + dot(0, 0, 0.6, "#f0a040"),
                *(at + rng.uniform(-1, 1, 2) * width * (1 - step / 40) * 0.8),
            )
            for step, at in enumerate(along(spine, 34))
            for _ in range(1 + int(width // 8))
        )
        canvas.paint(join(florets), ink=0.25, volume=0, shadow=0.3)


def heather(canvas: Canvas, x: float, lean: float, height: float) -> None:
    """A sprig rooted at the foot of the page: needles below, little bells above."""
    spine = [(x, 204), (x + lean * 0.35, 204 - height / 2), (x + lean, 204 - height)]
    stem(canvas, spine, 1.6, "#6c4c38")
    for step, (u, v) in enumerate(along(spine, 15)):
        if step < 6:
            canvas.dab(join(leaf(u, v, 9, turn, 2, "#44683c") for turn in (-140, -40)))
            continue
        reach = 6.4 - step * 0.34
        for side in (-1, 1):
            colour = canvas.rng.choice(["#c850a8", "#e888cc", "#f4b8e4"])
            canvas.paint(oval(u + side * reach, v + side, 2.5, 2.9, colour), ink=0.3, shadow=0.3)


def knapweed(canvas: Canvas, x: float, y: float, size: float) -> None:
    """A ragged purple crown on a hard, scaly knob."""
    stem(canvas, [(x + 4, 204), (x + 2, y + 30 * size), (x, y)], 3)
    with canvas.placed(x, y, size):
        rays = bristles(canvas.rng, (-195, 15), 30, 90, ("#b0389c", "#d060b8", "#e48cd0"))
        canvas.paint(rays, ink=0.25, shadow=0.2)
        scales = join(dot(*at, 1.3, "#4c3420") for at in spiral(0, 8, 8, 9, 20))
        canvas.paint(oval(0, 8, 9, 10, "#9c9858"), scales, ink=0.7, volume=0.7)


def scabious(canvas: Canvas, x: float, y: float, reach: float) -> None:
    """A lilac pincushion."""
    stem(canvas, [(x - 5, 204), (x - 1, (y + 204) / 2), (x, y)], 3.4)
    with canvas.placed(x, y, reach / 40):
        for u, v in sorted(spiral(0, 0, 36, 15, 46), key=lambda at: at[1]):
            colour = canvas.rng.choice(["#bca4e4", "#d0bcf0", "#a88cd8"])
            floret = moved(whorl(5, 6 + abs(u) * 0.1, 5, colour, u * 9), u, v + u * u / 160)
            canvas.paint(floret, dot(u, v + u * u / 160, 1.2, WHITE), ink=0.3, volume=0, shadow=0.3)


def oak_leaf(canvas: Canvas, x: float, y: float, size: float, turn: float, colour: str) -> None:
    """A round-lobed leaf that grows from (x, y)."""
    half = blob(
        "0,0! 5,-9 4,-14! 13,-22 8,-29! 18,-40 10,-46! 14,-57 6,-59! 0,-68! -0.4,-30!", colour
    )
    veins = line("0,0 0,-64", VEIN, 1) + join(
        line([(0, v + 11), (12, v)], VEIN, 0.6) for v in (-22, -39, -55)
    )
    with canvas.placed(x, y, size, turn):
        canvas.paint(half.mirrored(0), veins.mirrored(0).faint(0.6), ink=0.55, volume=0.35)


def honeysuckle(canvas: Canvas, x: float, y: float, size: float, turn: float) -> None:
    """A fan of long cream trumpets, flushed with pink."""
    tube = brush("0,0 3,-14 2,-28", [1.5, 3, 5], "#fcecc0")
    tube += brush("2,-27 -3,-33 -8,-31", [4, 4, 1], "#fcecc0") + brush(
        "2,-27 7,-32 10,-28", [3, 1], "#fcecc0"
    )
    for angle in (-80, 80, -48, 48, -16, 16):
        with canvas.placed(x, y, size, turn + angle):
            canvas.dab(
                join(
                    line([(2, -28), (u, -40)], WHITE, 0.4) + dot(u, -40, 0.8, GOLD)
                    for u in (0, 3, 6)
                )
            )
            canvas.paint(tube, dot(0, -4, 14, "#e07c8c").wet(3), ink=0.4, shadow=0.2)
