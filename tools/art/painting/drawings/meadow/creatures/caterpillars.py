"""Caterpillars, seen from the side."""

from tools.art.painting.backdrops import Habitat, ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.creatures import grounds, plants
from tools.art.painting.drawings.meadow.creatures.anatomy import JET, bristles, eye, gloss, limbs
from tools.art.painting.drawings.meadow.creatures.tube import Tube, evenly
from tools.art.painting.palette import BARK, LEAF, WHITE
from tools.art.painting.pen import Shape, brush, dot, join, leaf, line, oval


def _prolegs(canvas: Canvas, body: Tube, colour: str) -> None:
    """A caterpillar's five pairs of stumps and three pairs of true legs, from the side."""
    stumps = join(
        line([body.at(t), body.at(t, 1.3)], colour, 7) for t in (0.02, 0.28, 0.38, 0.48, 0.58)
    )
    claws = join(
        brush([body.at(t), body.at(t + 0.01, 1.7)], [7, 4, 0.5], colour) for t in (0.8, 0.87, 0.94)
    )
    limbs(canvas, stumps + claws)


def _head(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """A caterpillar's polished black head."""
    with canvas.placed(x, y, radius / 10):
        canvas.paint(
            oval(0, 0, 9.5, 10.5, "#302830") + leaf(3, 7, 7, 60, 3, BARK),
            gloss("-5,-1 -2,-7 5,-6", 2.6),
            volume=0.5,
        )
        eye(canvas, 4, 1, 1.7, "#8c7c70")


@picture("meadow/woolly-bear")
def woolly_bear(canvas: Canvas) -> None:
    rng = canvas.rng
    grounds.sward(canvas, Habitat("#78b8e0", "#e4f4ec", "#b0d4bc", "#c4dc8c", "#8cb85c"), 118)
    plants.daisy(canvas, 26, 76, 13, "#fad438")
    canvas.paint(
        brush("10,200 56,160 110,138 160,146 204,172", [12, 12, 10, 7, 1], "#6ca448"), ink=0.6
    )
    with canvas.placed(-4, 0):
        body = Tube("46,146 72,124 108,114 150,122", [26, 34, 34, 28])
        _prolegs(canvas, body, "#6a3820")

        def coat(across: float, turn: float, length: float, colour: str, count: int) -> Shape:
            return join(
                bristles(
                    rng,
                    *body.at(t, across),
                    body.heading(t) + turn - 70 * (0.5 - t),
                    length,
                    colour,
                    count,
                )
                for t in evenly(13)
            )

        # Long silver-tipped hairs over a black back, above a skirt of ginger.
        canvas.dab(coat(-0.5, -95, 52, "#8c8484", 9) + coat(-0.5, -95, 48, WHITE, 8))
        canvas.dab(coat(-0.5, -95, 32, JET, 40))
        canvas.paint(
            body.segmented(12, "#2c2226"), body.stripe(0.3, 1.3, "#b85420").wet(2), ink=0.3
        )
        canvas.dab(coat(0, -100, 24, "#5c4c48", 12) + coat(-0.2, -100, 30, "#e8e0d8", 3))
        canvas.dab(coat(0.4, 100, 17, "#c85c1c", 30) + coat(0.4, 100, 14, "#f4983c", 14))
        canvas.dab(
            join(
                bristles(rng, *body.at(0.97, a), -45 + a * 60, 22, "#dc7428", 26)
                for a in evenly(5, -0.8, 0.6)
            )
        )
        canvas.dab(join(dot(*body.at(t, 0.2), 1.5, WHITE) for t in evenly(10, 0.05, 0.9)))
        _head(canvas, 162, 130, 11)


@picture("meadow/cinnabar-larva")
def cinnabar_larva(canvas: Canvas) -> None:
    grounds.sands(canvas, Habitat("#68b0dc", "#e8f4f0", "#84c0d0", "#f8e8bc", "#ecd094"), 122)
    ground_shadow(canvas, 100, 190, 30)
    stems = (
        brush("96,190 110,150 124,100 140,48", [7, 6, 4], LEAF)
        + line("132,74 154,62 168,50", LEAF, 2.4)
        + line("136,60 120,44 110,32", LEAF, 2.4)
    )
    limbs(canvas, stems)
    for x, y, scale, turn in ((106, 168, 1.35, -12), (120, 120, 1.1, -14), (99, 184, 1.1, 188)):
        plants.ragged_leaf(canvas, x, y, scale, turn)
    for x, y in ((110, 28), (170, 48), (142, 34)):
        plants.rayed_flower(canvas, x, y, 17, "#fad428")
    body = Tube("90,164 92,140 88,116 98,92 112,76 120,62", [21, 26, 27, 26, 22])
    _prolegs(canvas, body, JET)
    canvas.dab(
        join(
            bristles(canvas.rng, *body.at(t, -0.8), body.heading(t) - 90, 17, "#6c6468", 2)
            for t in evenly(14)
        )
    )
    canvas.paint(
        body.segmented(12, "#faa018"),
        body.hoops(evenly(9, 0.0, 0.93), JET, 6.6),
        body.stripe(-0.6, -0.4, WHITE).faint(0.45).wet(0.8),
        volume=0.6,
    )
    _head(canvas, 127, 55, 11)


@picture("meadow/apollo-larva")
def apollo_larva(canvas: Canvas) -> None:
    grounds.rocks(canvas, Habitat("#58a0dc", "#e4f0f8", "#9cb0d4", "#ccccd0", "#b0b4bc"), 100)
    grounds.slab(
        canvas,
        "-4,158 34,140 110,136 204,146 204,204 -4,204",
        "-4,180 80,174 140,186 204,172 204,204 -4,204",
        "#dcdad4",
    )
    ground_shadow(canvas, 80, 160, 46)
    for x, y, scale in ((162, 164, 1.3), (30, 194, 0.9)):
        plants.stonecrop(canvas, x, y, scale)
    body = Tube("44,144 74,142 102,134 112,104 124,82 144,82", [25, 32, 34, 33, 31, 26])
    _prolegs(canvas, body, JET)
    canvas.dab(
        join(
            bristles(canvas.rng, *body.at(t, -0.9), body.heading(t) - 90, 6, JET, 6)
            for t in evenly(44)
        )
    )
    # Each segment has one large spot and one small.
    spots = join(
        dot(*body.at(t, 0.2), 4, "#fa7820") + dot(*body.at(t + 0.046, 0.3), 1.9, "#faa030")
        for t in evenly(10, 0.02, 0.9)
    )
    warts = join(dot(*body.at(t, -0.45), 1.1, "#8ca4cc") for t in evenly(20))
    canvas.paint(
        body.segmented(11, "#26222c"),
        body.stripe(-0.8, -0.3, "#545470").wet(2),
        body.hoops(evenly(10, 0.07, 0.95), JET, 1),
        spots + warts,
        volume=0.4,
    )
    _head(canvas, 156, 92, 11)
