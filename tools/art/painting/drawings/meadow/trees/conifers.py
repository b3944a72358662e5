"""Trees with needles."""

from tools.art.painting.backdrops import Habitat, backdrop, ground_shadow, hill
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.trees.canopy import furrows, limbs
from tools.art.painting.palette import BARK, WHITE
from tools.art.painting.pen import Shape, box, brush, join, leaf, lump, poly, scatter
from tools.art.painting.props.foliage import along, spots, twig
from tools.art.painting.props.fruit import cone
from tools.art.painting.props.grounds import MARRAM, crag, dunes
from tools.art.painting.props.nature import tufts


def _rosette(x: float, y: float, length: float, angles: range, colour: str) -> Shape:
    return join(leaf(x, y, length, angle, 1.1, colour) for angle in angles)


@picture("meadow/scots-pine")
def scots_pine(canvas: Canvas) -> None:
    """A bare orange trunk under flat plates of blue-green needles."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#a8d0dc", "#ffe4b8", "#9cb4bc", "#c4b0a8", "#e0c890"))
    dunes(canvas, 144)
    ground_shadow(canvas, 96, 177, 30)
    orange = "#dc8444"
    wood = brush("90,178 94,136 92,96 104,44", [21, 13, 11, 9, 5], orange) + limbs(
        orange,
        ("93,100 74,92 58,80", 6),
        ("94,88 120,82 144,68", 7),
        ("98,68 80,60 70,48", 5),
        ("101,58 120,52 132,42", 5),
        ("93,124 80,119 72,121", 3.5),
    )
    canvas.paint(
        wood, box(70, 134, 50, 60, "#6c584c").wet(9), furrows(canvas).faint(0.6), volume=0.7
    )
    for x, y in spots("104,28 72,42 132,40 102,46 150,64 128,68 52,74 70,80"):
        pad = lump(rng, x, y, 20, 6.5, "#28544c")
        for colour, rise in (("#28544c", 5), ("#407868", 1), ("#7ca888", -3)):
            tips = scatter(rng, (x - 17 - rise, y + rise - 3, x + 17 + rise, y + rise + 2), 15)
            pad += join(_rosette(*at, 6, range(-170, 0, 26), colour) for at in tips)
        canvas.paint(pad, ink=0.15, volume=0.3, shadow=0.4)
    tufts(canvas, (76, 178, 104, 181), 5, 10, MARRAM)
    shoot = "204,142 170,134 140,122"
    twig(canvas, shoot, 4.5, 3)
    needles = join(
        leaf(
            x,
            y,
            23,
            heading + side + gap + rng.normal(0, 5),
            1.3,
            rng.choice(["#2c6054", "#54907c"]),
        )
        for x, y, heading in along(shoot, 14)
        for side in (-44, -14, 36)
        for gap in (0, 7)
    )
    canvas.dab(needles)
    cone(canvas, 156, 132, 38, 18, "#9c7048")


@picture("meadow/larch")
def larch(canvas: Canvas) -> None:
    """A golden spire among mountain boulders, with its knobbly twig of rosettes."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#5c9cd4", "#d8ecf4", "#98a8c8", "#a0a8b4", "#a8a8a8"))
    canvas.paint(
        poly(
            "-5,150 -5,98 28,62 44,82 54,76 96,124 140,80 152,88 174,56 205,96 205,150", "#94a4c8"
        ),
        poly("10,80 28,58 48,84 36,80 30,90 23,78", WHITE),
        poly("154,84 174,52 196,84 182,78 176,90 168,76", WHITE),
        ink=0.15,
        volume=0.5,
        shadow=0,
    )
    hill(canvas, 146, 5, "#a4a4a8")
    twig(canvas, "98,176 99,100 100,14", 12, 1.5)
    for tier in range(11, -1, -1):
        y, reach = 20 + tier * 9.6, 6 + tier * 4.4
        for side in (-1, 1):
            span, sag = side * reach * rng.uniform(0.8, 1.1), reach * 0.2
            # Larch boughs sag, then turn up at the tip; the twigs hang from them.
            bough = [(100, y), (100 + span * 0.6, y + sag), (100 + span, y + sag * 0.6)]
            fringe = join(
                leaf(
                    bx,
                    by + rng.normal(-2, 2.2),
                    rng.uniform(4, 7 + tier * 0.5),
                    rng.normal(90 - side * 22, 26),
                    1.3,
                    colour,
                )
                for colour in ("#c07c20", "#eca82c", "#fcd458")
                for bx, by, _ in along(bough, 10 + tier * 5)
            )
            canvas.paint(brush(bough, [2.4, 0.8], BARK) + fringe, ink=0.08, volume=0, shadow=0.3)
    for x, y, size in (
        (30, 166, 26),
        (128, 174, 22),
        (76, 182, 26),
        (20, 196, 24),
        (176, 190, 30),
        (116, 198, 20),
    ):
        crag(canvas, x, y, size)
    shoot = "204,140 170,148 134,164"
    twig(canvas, shoot, 3.6, 2)
    for x, y, _ in along(shoot, 5):
        tuft = _rosette(x, y, 16, range(10, 190, 15), "#f8c434")
        canvas.paint(tuft, ink=0.2, volume=0, shadow=0.5)
    cone(canvas, 164, 150, 25, 170, "#a06840")
    cone(canvas, 144, 158, 21, 155, "#a06840")
