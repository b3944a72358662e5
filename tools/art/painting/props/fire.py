"""Flames, sparks and the hearth."""

from collections.abc import Iterable

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import polar
from tools.art.painting.palette import FIRE, INK, LAMPLIGHT
from tools.art.painting.pen import Area, blob, brush, dot, hatch, join, leaf, oval, scatter
from tools.art.painting.props.nature import stone
from tools.art.painting.props.village import log_end

_OUTER_FLAME = (
    "0,2 -20,-4 -29,-20 -27,-36 -29,-50! -20,-42 -16,-35! -16,-54 -6,-72 -1,-84 -3,-96! 9,-82"
    " 13,-64 13,-50! 20,-57 23,-68! 28,-52 27,-38 30,-22 21,-4"
)
_MIDDLE_FLAME = (
    "0,2 -16,-5 -21,-18 -20,-32! -11,-23! -9,-42 -1,-56 2,-70! 7,-52 7,-35! 14,-40 18,-48!"
    " 19,-32 21,-18 15,-4"
)
_INNER_FLAME = "0,2 -10,-4 -12,-16! -6,-14! -4,-26 1,-40! 5,-26 6,-17! 12,-24! 12,-10 8,-2"


def flames(canvas: Canvas, ink: float = 0) -> None:
    """Flames about 60 units wide and 96 tall that rise from the origin."""
    canvas.paint(
        blob(_OUTER_FLAME, FIRE),
        oval(0, -90, 40, 30, "#e0401c").wet(4),
        oval(0, -14, 24, 30, "#fb9a28").wet(4),
        blob(_MIDDLE_FLAME, "#ffc238").wet(0.4),
        blob(_INNER_FLAME, "#fff4bc").wet(0.7),
        ink=ink,
        volume=0,
        shadow=0,
    )


def sparks(canvas: Canvas, area: Area, count: int) -> None:
    """Embers that drift up through `area`."""
    rng = canvas.rng
    embers = join(
        leaf(x, y, rng.uniform(1.5, 4), rng.normal(-80, 25), rng.uniform(0.7, 1.4), LAMPLIGHT)
        for x, y in scatter(rng, area, count)
    )
    canvas.dab(embers.wet(1))
    canvas.dab(embers)


def hearth(canvas: Canvas) -> None:
    """Glowing logs in a ring of stones, about 120 units wide and centred on the origin."""
    canvas.dab(oval(0, 4, 48, 16, "#4a2418") + oval(0, 2, 30, 8, "#a83818"))
    _stones(canvas, range(195, 360, 25), "#d9a070")
    for count, colour in ((40, "#e8581c"), (22, LAMPLIGHT)):
        embers = scatter(canvas.rng, (-27, -4, 27, 11), count)
        canvas.dab(join(oval(x, y, 1.8, 1, colour) for x, y in embers).wet(0.3))
    for spine, end in (("-30,9 2,-9", (-30, 9)), ("31,9 3,-9", (31, 9)), ("-3,13 2,-7", (-3, 13))):
        canvas.paint(
            brush(spine, [12, 10, 7], "#54301c"),
            hatch(canvas.rng, (-32, -10, 32, 14), 50, 160, 6, INK).faint(0.5),
            dot(2, -10, 12, "#ff9a2c").wet(2.5),
            ink=0.4,
            shadow=0.2,
        )
        log_end(canvas, *end, 5.6)
    _stones(canvas, (4, 176, 28, 152, 53, 127, 78, 103), "#806c68")


def _stones(canvas: Canvas, angles: Iterable[int], colour: str) -> None:
    for angle in angles:
        x, y = polar(0, 0, 50, angle)
        size = canvas.rng.uniform(9.5, 12)
        stone(canvas, x, 6 + y * 0.38, size, size * 0.66, colour)
