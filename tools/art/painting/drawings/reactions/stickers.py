"""Six reactions. At 28 pixels a face is a few dots, so each has its own outline and colour."""

from collections.abc import Callable

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import Drawing, Picture, picture
from tools.art.painting.curves import polar
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import Shape, blob, brush, dot, join, line, oval
from tools.art.painting.props.fur import symmetric

_MOUTH = "#64202c"
_TONGUE = "#f47878"
_WATER = "#58b8f0"


def _sticker(name: str) -> Callable[[Drawing], Picture]:
    """Declare a reaction, whose shapes are measured from the middle of the page."""

    def declare(subject: Drawing) -> Picture:
        def draw(canvas: Canvas) -> None:
            with canvas.placed(100, 100):
                subject(canvas)

        return picture(f"reactions/{name}", size=(128, 128), granulation=0.7, quality=92)(draw)

    return declare


def _rim(canvas: Canvas, filled: Shape) -> None:
    """The pale paper that is left round filled shapes when they are cut out."""
    spread = f'<g stroke="{WHITE}" stroke-width="20" stroke-linejoin="round">{filled.svg}</g>'
    canvas.paint(Shape(spread), ink=0.25, volume=0, shadow=0)


def _drop(x: float, y: float, lean: float, size: float) -> Shape:
    """A drop of water that hangs from (x, y)."""
    outline = ((0, 0), (0.32, 0.58), (0.24, 0.92), (0, 1), (-0.24, 0.92), (-0.32, 0.58))
    points = [f"{x + (dx + dy * lean) * size},{y + dy * size}" for dx, dy in outline]
    return blob(f"{points[0]}! {' '.join(points[1:])}", _WATER)


@_sticker("heart")
def heart(canvas: Canvas) -> None:
    """A plump red heart."""
    shape = blob(symmetric("0,-40! 22,-66 58,-66 82,-28 60,26 0,80!"), "#e8384c")
    with canvas.placed(0, 0, turn=-7):
        _rim(canvas, shape)
        shine = brush("-62,-18 -58,-42 -38,-52", [5, 13, 7], WHITE).faint(0.85)
        canvas.paint(shape, dot(-30, -24, 34, "#fc7c78").wet(10), shine, ink=0.7, volume=0.6)


@_sticker("laugh")
def laugh(canvas: Canvas) -> None:
    """A yellow face that weeps with laughter."""
    face, tears = dot(0, 0, 78, "#fcd03c"), _drop(54, -14, 0.4, 48).mirrored(0)
    with canvas.placed(0, 0, turn=-12):
        _rim(canvas, face + tears)
        canvas.paint(face, dot(-20, -30, 36, "#fff090").wet(10), ink=0.7, volume=0.5)
        canvas.paint(
            blob(symmetric("0,8 50,2! 36,44 0,62"), _MOUTH),
            line("-50,5 0,12 50,5", WHITE, 20),
            oval(0, 58, 26, 18, _TONGUE),
            volume=0,
            shadow=0,
        )
        canvas.dab(line("14,-22 28,-38 45,-24", INK, 10).mirrored(0))
        canvas.paint(tears, ink=0.6, volume=0.4)


@_sticker("wow")
def wow(canvas: Canvas) -> None:
    """An orange star with wide eyes and a round mouth."""
    corners = (polar(0, 0, 68 if step % 2 else 87, step * 18 - 90) for step in range(20))
    star = blob(" ".join(f"{x},{y}!" for x, y in corners), "#fc8c2c")
    _rim(canvas, star)
    canvas.paint(star, dot(0, -4, 50, "#ffc060").wet(9), ink=0.7, volume=0.3)
    for x in (-25, 25):
        pupil = dot(x * 0.92, -19, 11, INK) + dot(x * 0.92 - 4, -23, 3.6, WHITE)
        canvas.paint(oval(x, -20, 20, 24, WHITE), pupil, ink=0.7, volume=0, shadow=0)
    canvas.paint(oval(0, 34, 18, 24, _MOUTH), oval(0, 54, 14, 11, _TONGUE), volume=0, shadow=0)


@_sticker("oops")
def oops(canvas: Canvas) -> None:
    """A blushing face that winces and sweats."""
    face, sweat = dot(-3, 6, 77, "#fcb0a4"), _drop(56, -84, 0.1, 70)
    _rim(canvas, face + sweat)
    with canvas.placed(-3, 6, turn=7):
        cheeks = oval(48, 16, 20, 14, "#f0606c").mirrored(0).wet(5)
        canvas.paint(dot(0, 0, 77, "#fcb0a4"), cheeks, ink=0.7, volume=0.5)
        canvas.dab(line("42,-28 17,-13! 42,-3", INK, 10).mirrored(0))
        canvas.dab(line("-34,40 -18,30 -2,42 15,30 32,40", _MOUTH, 10))
    canvas.paint(sweat, oval(52, -38, 5, 10, WHITE), ink=0.7, volume=0.4)


@_sticker("think")
def think(canvas: Canvas) -> None:
    """A question in a thought bubble."""
    blue = "#94ccf4"
    puffs = (polar(0, 0, 1, angle) for angle in range(-90, 270, 45))
    cloud = oval(4, -14, 58, 48, blue)
    cloud += join(dot(4 + 54 * dx, -14 + 43 * dy, 28, blue) for dx, dy in puffs)
    trail = dot(-54, 60, 14, blue) + dot(-76, 78, 8, blue)
    _rim(canvas, cloud + trail)
    canvas.paint(cloud + trail, dot(0, -20, 42, "#e0f4ff").wet(10), ink=0.7, volume=0.4)
    hook = line("-19,-40 -10,-56 12,-58 26,-42 17,-23 4,-12 3,-2", "#28387c", 17)
    canvas.dab(hook + dot(3, 27, 11, "#28387c"))


@_sticker("bravo")
def bravo(canvas: Canvas) -> None:
    """A thumb up, in a green glove."""
    green = "#78c454"
    hand = blob(
        "-48,-2! -24,-26 -12,-58 -4,-81 16,-76 21,-50 15,-22! 44,-20 50,30 38,74 -10,74 -48,62!",
        green,
    )
    fingers = [oval(x, y, 29, 14, green) for x, y in ((36, 62), (44, 39), (50, 15), (50, -10))]
    cuff = blob("-80,-8! -46,-10! -44,30 -46,72! -80,70! -83,30", "#f8c844")
    _rim(canvas, hand + join(fingers) + cuff)
    canvas.paint(hand, dot(-10, 4, 26, "#c0ec88").wet(9), ink=0.7, volume=0.5)
    for finger in fingers:
        canvas.paint(finger, ink=0.7, volume=0.4, shadow=0.2)
    ribs = join(line(f"-84,{y} -42,{y}", "#c88428", 4) for y in range(6, 66, 16))
    canvas.paint(cuff, ribs, ink=0.7, volume=0.4)
