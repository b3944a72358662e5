"""Windows, doors, fences and the other fittings of a village."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.palette import (
    BARK,
    BEAM,
    GOLD,
    INK,
    IRON,
    LAMPLIGHT,
    SAPWOOD,
    TIMBER,
    WHITE,
)
from tools.art.painting.pen import arch, blob, box, dot, join, line, lump, oval, poly, ring
from tools.art.painting.props.surfaces import masonry, planks, strokes


def window(
    canvas: Canvas, x: float, y: float, width: float, height: float, *, arched: bool = False
) -> None:
    """A lit window of four panes."""
    form = arch if arched else box
    middle_x, middle_y = x + width / 2, y + height / 2
    canvas.paint(
        form(x, y, width, height, BEAM),
        form(x + 1.4, y + 1.4, width - 2.8, height - 2.8, LAMPLIGHT),
        box(x + 1.4, middle_y, width - 2.8, height / 2 - 1.4, "#f7a83c").faint(0.5),
        line([(middle_x, y), (middle_x, y + height)], BEAM, 1.1),
        line([(x, middle_y), (x + width, middle_y)], BEAM, 1.1),
        ink=0.6,
        volume=0,
        shadow=0.3,
    )


def door(canvas: Canvas, x: float, y: float, width: float, height: float, colour: str) -> None:
    """An arched plank door in a stone surround."""
    canvas.paint(arch(x - 2.4, y - 2.4, width + 4.8, height + 2.4, "#cbbda6"), ink=0.6, shadow=0)
    canvas.paint(
        arch(x, y, width, height, colour),
        planks(canvas.rng, (x, y, x + width, y + height), width / 4),
        join(box(x, y + height * share, width * 0.55, 1.5, IRON) for share in (0.35, 0.78)),
        dot(x + width * 0.8, y + height * 0.6, 1.2, GOLD),
        shadow=0,
    )


def fence(canvas: Canvas, left: int, right: int, y: float, colour: str = "#f6eeda") -> None:
    """A picket fence that stands on `y`."""
    rails = join(box(left, y - rise, right - left, 2.4, colour) for rise in (6, 14))
    pickets = join(
        poly([(x, y), (x, y - 17), (x + 2.2, y - 21), (x + 4.4, y - 17), (x + 4.4, y)], colour)
        for x in range(left + 1, right, 8)
    )
    canvas.paint(rails + pickets, ink=0.7, volume=0)


def chimney(canvas: Canvas, x: float, y: float, width: float, height: float, colour: str) -> None:
    """A smoking chimney stack with its top-left corner at (x, y)."""
    rng = canvas.rng
    puffs = (
        lump(
            rng, x + width / 2 + step**2 * 0.8, y - step * 5, 3 + step * 1.4, 3 + step * 0.5, WHITE
        )
        for step in range(1, 7)
    )
    canvas.dab(join(puffs).faint(0.3).wet(0.6))
    bricks = masonry(rng, (x, y, x + width, y + height), 7, 4.5)
    canvas.paint(box(x, y, width, height, colour), bricks, volume=0.6)
    canvas.paint(box(x - 2, y - 2, width + 4, 5, colour), volume=0.5)


def barrel(canvas: Canvas, x: float, y: float, height: float) -> None:
    """An upright barrel or pail that stands on (x, y)."""
    with canvas.placed(x, y, height / 30):
        canvas.paint(
            blob("-10,-29! 10,-29! 13,-15 10,-1! 0,1 -10,-1! -13,-15", TIMBER),
            planks(canvas.rng, (-13, -30, 13, 2), 4.4),
            strokes("-13,-23 0,-21 13,-23; -13,-8 0,-6 13,-8", IRON, 2.2),
            volume=0.9,
        )
        canvas.paint(oval(0, -29, 10, 2.6, BARK), ink=0.7, shadow=0)


def log_end(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """The sawn end of a log, with its growth rings."""
    canvas.paint(
        dot(x, y, radius, BARK),
        dot(x, y, radius * 0.82, SAPWOOD),
        join(ring(x, y, radius * share, TIMBER, 0.6) for share in (0.12, 0.36, 0.6)),
        line([(x, y), (x + radius * 0.7, y + canvas.rng.normal(0, radius * 0.3))], INK, 0.5),
        ink=0.8,
        volume=0.3,
    )
