"""Acorns and cones."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.palette import BEAM, INK, SAPWOOD, WHITE
from tools.art.painting.pen import Shape, blob, brush, join, leaf, line


def scales(left: int, top: int, bottom: int, pitch: int, colour: str) -> Shape:
    """Staggered rows of scales with pale lips, from x = `left` to its mirror image."""
    arcs = []
    for row, y in enumerate(range(top, bottom, pitch * 2 // 3)):
        for column in range(left, -left, pitch):
            x = column + row % 2 * pitch / 2
            for lift, tint in ((pitch * 0.14, SAPWOOD), (0, colour)):
                arc = [
                    (x, y - lift),
                    (x + pitch / 2, y + pitch * 0.5 - lift),
                    (x + pitch, y - lift),
                ]
                arcs.append(line(arc, tint, pitch * 0.12))
    return join(arcs)


def acorn(canvas: Canvas, x: float, y: float, scale: float, turn: float, colour: str) -> None:
    """An acorn hanging from (x, y), about 90 units long at full scale."""
    nut = blob("-24,10! -27,40 -20,68 -3,82! 0,89! 3,82! 20,68 27,40 24,10!", colour)
    grain = join(
        line([(n, 14), (n * 1.1, 48), (n * 0.2, 82)], BEAM, 0.5) for n in range(-20, 21, 5)
    )
    gleam = leaf(-15, 32, 36, 82, 7, WHITE).faint(0.55).wet(scale)
    cup = blob("-30,22! -27,4 -14,-7 0,-10 14,-7 27,4 30,22! 0,28", "#94804c")
    with canvas.placed(x, y, scale, turn):
        canvas.paint(nut, grain.faint(0.3), gleam, ink=0.8, volume=0.8)
        canvas.paint(brush("0,-6 0,-16", [8, 5], "#7c6438"), ink=0.6)
        canvas.paint(cup, scales(-36, -12, 28, 7, BEAM).faint(0.6), ink=0.8, volume=0.8)


def cone(canvas: Canvas, x: float, y: float, length: float, turn: float, colour: str) -> None:
    """A woody cone hanging from (x, y)."""
    with canvas.placed(x, y, length / 40, turn):
        body = blob("0,0 11,4 15,16 10,31 0,40 -10,31 -15,16 -11,4", colour)
        canvas.paint(body, scales(-20, 0, 40, 8, INK).faint(0.7), ink=0.7, volume=0.7)
