"""What the portraits share. Shapes are measured from the middle of the page.

The game shows a circle of radius 100, as small as 40 pixels across, so heads are large.
"""

from collections.abc import Callable

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import Drawing, Picture, picture
from tools.art.painting.curves import polar
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import Shape, blob, brush, dot, join, leaf, line, oval, poly
from tools.art.painting.props.fur import Coat, fur, symmetric

BLACK = "#241a18"
CREAM = "#fcf2dc"
PINK = "#eea49c"
SHOULDERS = symmetric("0,30 34,40 58,66 72,112! 0,112")


def sprigs(colour: str) -> Shape:
    """A wreath of leaves, which stands behind an animal."""
    return join(
        leaf(*polar(0, 0, 88, angle), 17, angle + 90 + side, 7, colour)
        for angle in range(0, 360, 15)
        for side in (-32, 32)
    )


def rays(colour: str) -> Shape:
    """The sunburst of a toy's box."""
    return join(
        poly([(0, 0), polar(0, 0, 150, angle), polar(0, 0, 150, angle + 15)], colour)
        for angle in range(8, 368, 30)
    )


def portrait(
    name: str, colour: str, glow: str, pattern: Callable[[str], Shape] = sprigs
) -> Callable[[Drawing], Picture]:
    """Declare a portrait, painted over a `colour` that pales to `glow` behind the head."""

    def declare(character: Drawing) -> Picture:
        def draw(canvas: Canvas) -> None:
            canvas.wash(colour)
            pool = canvas.halo(96, 88, 84, 84) + 0.05 * canvas.noise(Grain.CLOUDY)
            canvas.wash(glow, 0.8 * ramp(pool, 0.2, 0.8))
            with canvas.placed(100, 100):
                canvas.dab(pattern(glow).faint(0.5))
                character(canvas)

        return picture(f"portraits/{name}", size=(256, 256), granulation=0.8, quality=88)(draw)

    return declare


def shoulders(canvas: Canvas, coat: Coat, *markings: Shape) -> None:
    """A furry chest that runs off the foot of the page."""
    fur(canvas, SHOULDERS, coat, *markings, crown=(0, 0), shag=1.6)


def pair(right: str) -> tuple[str, str]:
    """An outline that lies right of x = 0, and its reflection."""
    return right, " ".join(f"-{word}" for word in right.split())


def eye(x: float, y: float, radius: float, iris: str = "#6a4020") -> Shape:
    """A round, shining eye."""
    return (
        oval(x, y, radius, radius * 1.1, BLACK)
        + dot(x, y + radius * 0.14, radius * 0.78, iris)
        + dot(x, y - radius * 0.06, radius * 0.66, BLACK)
        + dot(x - radius * 0.3, y - radius * 0.42, radius * 0.33, WHITE)
        + dot(x + radius * 0.38, y + radius * 0.42, radius * 0.14, WHITE)
    )


def eyes(x: float, y: float, radius: float, iris: str = "#6a4020") -> Shape:
    """Both eyes. They are not mirrored, because their glints lie on the same side."""
    return eye(-x, y, radius, iris) + eye(x, y, radius, iris)


def stroke(landmarks: str, width: float = 2.6, colour: str = BLACK) -> Shape:
    """A brow, a smile or a closed eye: thick in the middle."""
    return brush(landmarks, [width * share for share in (0.4, 1, 1, 0.4)], colour)


def blush(x: float, y: float, radius: float = 10) -> Shape:
    """Both cheeks, as a marking."""
    return oval(x, y, radius, radius * 0.7, "#f0746c").mirrored(0).faint(0.5).wet(2.2)


def snout(y: float, size: float, colour: str = BLACK) -> Shape:
    """A nose over a smiling, split lip."""
    corners = ((-1, -0.35), (0, -0.62), (1, -0.35), (0.6, 0.35), (0, 0.7), (-0.6, 0.35))
    fork = y + size * 0.7 + 4
    lip = brush([(0, fork), (size * 0.6 + 2, fork + 4), (size + 8, fork - 2)], [2, 2.2, 1], BLACK)
    return (
        line([(0, y), (0, fork)], BLACK, 1.8)
        + lip.mirrored(0)
        + blob([(dx * size, y + dy * size) for dx, dy in corners], colour)
        + oval(-size * 0.25, y - size * 0.25, size * 0.36, size * 0.14, WHITE).faint(0.6)
    )


def open_mouth(y: float, half_width: float, depth: float) -> Shape:
    """A laugh, to lay beneath a `snout`."""
    outline = f"{-half_width},{y + 2}! 0,{y}! {half_width},{y + 2}!"
    outline += f" {half_width * 0.6},{y + depth * 0.8} 0,{y + depth}"
    outline += f" {-half_width * 0.6},{y + depth * 0.8}"
    return blob(outline, "#5c2024") + oval(
        0, y + depth * 0.72, half_width * 0.5, depth * 0.22, "#ee8080"
    )


def teeth(y: float) -> Shape:
    """A rodent's two front teeth."""
    outline = f"-5,{y + 2}! 0,{y}! 5,{y + 2}! 4.4,{y + 10}! -4.4,{y + 10}! -5,{y + 2}!"
    return blob(outline, WHITE) + line(outline, INK, 1) + line(f"0,{y} 0,{y + 10}", INK, 0.8)


def whiskers(x: float, y: float, length: float, colour: str = BLACK) -> Shape:
    """Three whiskers on each side."""
    fan = (
        brush(
            [(x, y + row * 3), (x + length / 2, y + row * 6 - 2), (x + length, y + row * 11)],
            [1.1, 0.9, 0.2],
            colour,
        )
        for row in (-1, 0, 1)
    )
    return join(fan).mirrored(0).faint(0.75)


def scarf(canvas: Canvas, y: float, colour: str, stripe: str) -> None:
    """A striped scarf round a neck at `y`, with one end hanging."""
    with canvas.placed(0, y):
        bars = join(line(f"0,{row} 50,{row - 6}", stripe, 5) for row in (30, 43, 56))
        canvas.paint(brush("18,8 25,34 26,64", [22, 26, 27], colour), bars, volume=0.5)
        bars = join(
            line(f"{x},-14 {x * 1.1 + 2},8 {x},30", stripe, 5) for x in (-36, -18, 0, 18, 36)
        )
        canvas.paint(
            blob(symmetric("0,-4 42,-14 49,0 32,17 0,23"), colour),
            bars,
            line("-42,0 0,13 42,0", INK, 1.2).faint(0.3),
            volume=0.7,
        )


def bow(canvas: Canvas, colour: str, spot: str = CREAM) -> None:
    """A spotted bow, 60 units wide, with its knot on the origin."""
    spots = join(dot(x, y, 2.3, spot) for x, y in ((14, -3), (24, -9), (25, 2), (19, 9)))
    canvas.paint(
        blob("0,0! 16,-13 28,-15 31,0 28,15 16,13", colour).mirrored(0),
        spots.mirrored(0),
        volume=0.6,
    )
    canvas.paint(oval(0, 0, 6.5, 8, colour), volume=0.7)
