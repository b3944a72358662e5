"""Plants for the animals to sit on, eat or hide among."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import polar
from tools.art.painting.palette import BARK, LEAF, LIME, WHITE
from tools.art.painting.pen import blob, dot, join, leaf, line, oval
from tools.art.painting.props.nature import tufts


def lily_pad(canvas: Canvas, x: float, y: float, scale: float) -> None:
    """A floating leaf."""
    pad = blob("0,0! 22,5! 8,9 -12,8 -25,1 -16,-7 4,-8 20,-5 25,1!", "#6fa858")
    veins = join(line([(0, 0), polar(0, 0, 26, a)], "#c6db84", 0.4) for a in range(10, 360, 32))
    with canvas.placed(x, y, scale):
        canvas.paint(pad, veins, ink=0.5, shadow=0.4)


def reedmace(canvas: Canvas, x: float, top: float, foot: float) -> None:
    """A bulrush and its leaves."""
    canvas.dab(oval(x, foot, 11, 2, WHITE).faint(0.5))
    tufts(canvas, (x - 2, foot, x + 2, foot + 1), 1, (foot - top) * 0.5)
    canvas.dab(line([(x, foot), (x + 2, top - 10)], LEAF, 1.5))
    canvas.paint(line([(x + 2, top), (x + 1.5, top + 20)], BARK, 6.5), ink=0.5, volume=0.7)


def daisy(canvas: Canvas, x: float, y: float, radius: float, colour: str = WHITE) -> None:
    """A rayed flower on a stalk that ends in a tuft of grass."""
    root = y + radius * 4
    canvas.dab(line([(x, y), (x - 2, y + radius * 2), (x, root)], LEAF, 1.4))
    tufts(canvas, (x - 1, root, x + 1, root + 1), 1, 14)
    rayed_flower(canvas, x, y, radius, colour)


def rayed_flower(canvas: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    """The head of a daisy or of ragwort."""
    tips = (
        polar(x, y, radius * canvas.rng.uniform(0.8, 0.95), angle) for angle in range(0, 360, 28)
    )
    rays = join(line([(x, y), tip], colour, radius * 0.24) for tip in tips)
    canvas.paint(rays, dot(x, y, radius * 0.32, "#e8a824"), ink=0.3, volume=0.1, shadow=0.3)


def ragged_leaf(canvas: Canvas, x: float, y: float, scale: float, turn: float) -> None:
    """One of ragwort's deeply cut leaves, from its stalk."""
    lobes = join(
        leaf(at, 0, length, side * angle, 3.6, "#689c48")
        for at, length in ((8, 8), (16, 12), (25, 12), (33, 8))
        for side in (-1, 1)
        for angle in (45, 70)
    )
    with canvas.placed(x, y, scale, turn):
        canvas.paint(
            lobes + leaf(0, 0, 44, 0, 4, "#689c48"),
            line("0,0 38,0", LIME, 0.6),
            ink=0.35,
            shadow=0.3,
        )


def stonecrop(canvas: Canvas, x: float, y: float, scale: float) -> None:
    """Shoots of plump little leaves, each under a starry flower."""
    for lean, height in ((-68, 20), (62, 22), (-24, 20), (20, 16)):
        beads = join(
            leaf(0, -rise, 8, angle, 4.4, "#c87c64" if rise > height - 9 else "#94b868")
            for rise in range(0, height, 5)
            for angle in (-140, -40)
        )
        star = join(leaf(0, -height - 2, 6, angle, 3, "#fad438") for angle in range(-90, 270, 72))
        with canvas.placed(x + lean / 12, y, scale, lean):
            canvas.paint(beads, ink=0.4, volume=0.4, shadow=0.4)
            canvas.paint(star, dot(0, -height - 2, 1.2, "#e8a824"), ink=0.3, shadow=0.2)


def moss(canvas: Canvas, x: float, y: float) -> None:
    """A cushion that creeps over stone."""
    for colour, count in (("#6c9444", 120), ("#94b850", 90), ("#cce070", 40)):
        sprigs = canvas.rng.normal((x, y), (8, 4), (count, 2))
        canvas.dab(join(dot(*at, 1.6, colour) for at in sprigs).faint(0.85))
