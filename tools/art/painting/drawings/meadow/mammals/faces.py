"""Eyes, ears, noses and whiskers."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import parse, polar
from tools.art.painting.palette import WHITE
from tools.art.painting.pen import Shape, blob, brush, dot, join, line, oval

BLACK = "#221a18"
CREAM = "#f8eed8"
PINK = "#e2a094"


def bead(canvas: Canvas, x: float, y: float, radius: float, iris: str = BLACK) -> None:
    """A round, shining eye in a pale ring."""
    with canvas.placed(x, y, radius / 4):
        canvas.dab(oval(0, 0, 5.4, 4.9, CREAM).faint(0.4).wet(0.4))
        ball = oval(0, 0, 4.4, 4, BLACK) + dot(0, 0, 3.2, iris) + dot(0.2, 0, 2.1, BLACK)
        canvas.dab(ball + dot(-1.1, -1.5, 1.1, WHITE) + dot(1.6, 1.7, 0.6, WHITE).faint(0.45))


def almond(x: float, y: float, size: float, iris: str, pupil: float = 0.4) -> Shape:
    """A hunter's slanted eye on the right of a face; mirror it for the other."""
    corners = ((-1.35, 0.7), (-0.7, -0.6), (0.4, -0.9), (1.6, -0.75), (0.85, 0.6), (-0.2, 0.9))
    lids = blob([(x + dx * size, y + dy * size) for dx, dy in corners], BLACK)
    return (
        lids
        + oval(x, y + size * 0.05, size * 0.8, size * 0.66, iris)
        + oval(x, y - size * 0.08, size * pupil, size * 0.55, BLACK)
        + dot(x - size * 0.25, y - size * 0.3, size * 0.18, WHITE)
    )


def ear(canvas: Canvas, outline: str, colour: str, lining: str, *markings: Shape) -> None:
    """An ear whose lining is a smaller copy of its outline."""
    points = parse(outline)[0]
    centre = points.mean(axis=0)
    hollow = blob(centre + (points - centre) * 0.6, lining).wet(0.7)
    canvas.paint(blob(outline, colour), hollow, *markings, ink=0.75, volume=0.3, shadow=0.25)


def ears(canvas: Canvas, right: str, colour: str, lining: str, *markings: Shape) -> None:
    """Both ears of a face seen from the front, given the one that lies right of x = 0."""
    for outline in (right, " ".join(f"-{word}" for word in right.split())):
        ear(canvas, outline, colour, lining, *markings)


def nose(canvas: Canvas, x: float, y: float, radius: float, colour: str = BLACK) -> None:
    """A damp nose, seen from the side."""
    with canvas.placed(x, y, radius / 4):
        shape = blob("-4.5,-2.5 1,-3.8 4.4,-1 2,3.6 -2.5,2.4", colour)
        canvas.paint(shape, oval(0, -1.8, 2, 0.8, WHITE).faint(0.5), ink=0.5, shadow=0)


def muzzle(y: float, size: float, colour: str = BLACK) -> Shape:
    """A nose and the split lip beneath it, seen from the front on x = 0."""
    corners = ((-1, -0.45), (0, -0.6), (1, -0.45), (0.55, 0.3), (0, 0.7), (-0.55, 0.3))
    lip = [(0, y + size * 1.15), (size * 0.8, y + size * 1.65), (size * 1.7, y + size * 1.35)]
    mouth = line([(0, y), lip[0]], BLACK, 0.7) + brush(lip, [0.9, 0.9, 0.3], BLACK).mirrored(0)
    leather = blob([(dx * size, y + dy * size) for dx, dy in corners], colour)
    return mouth + leather + oval(-size * 0.2, y - size * 0.3, size * 0.4, 0.5, WHITE).faint(0.4)


def whiskers(x: float, y: float, degrees: float, length: float, colour: str = BLACK) -> Shape:
    """A fan of whiskers from (x, y)."""
    return join(
        brush(
            [(x, y), polar(x, y - 1, length / 2, angle), polar(x, y + 1, length, angle)],
            [0.5, 0.45, 0.1],
            colour,
        )
        for angle in (degrees - 20, degrees - 6, degrees + 8, degrees + 22)
    ).faint(0.75)
