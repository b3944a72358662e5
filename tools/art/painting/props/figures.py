"""The small animals and buildings that give a view its scale."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import parse, polar
from tools.art.painting.palette import BEAM, DEEP_SHADE, INK, WHITE
from tools.art.painting.pen import blob, box, brush, dot, hatch, join, leaf, line, oval, poly
from tools.art.painting.props.surfaces import shade, strokes, tiles


def birds(canvas: Canvas, places: str, span: float, colour: str = "#4c4658") -> None:
    """A bird on the wing at each of the landmarks."""
    wing = brush("0,0 2,-2.2 5.5,-1.6", [1.1, 1, 0], colour)
    for x, y in parse(places)[0].tolist():
        with canvas.placed(x, y, span * canvas.rng.uniform(0.07, 0.1), canvas.rng.normal(0, 14)):
            canvas.dab(wing.mirrored(0))


def sheep(canvas: Canvas, x: float, y: float, length: float, *, grazing: bool = False) -> None:
    """A black-faced ewe that stands on (x, y)."""
    black = "#40363a"
    with canvas.placed(x, y, length / 30):
        canvas.dab(oval(2, 0, 15, 2, DEEP_SHADE).faint(0.25))
        canvas.dab(strokes("-8,-8 -9,-4 -8,0; -4,-8 -4,-0.5; 5,-8 5,0; 8,-8 9,-0.5", black, 1.7))
        curls = (polar(0, 0, 1, angle) for angle in range(0, 360, 24))
        fleece = oval(0, -13, 12, 7, WHITE)
        fleece += join(dot(dx * 10.5, dy * 5.2 - 13, 2.8, WHITE) for dx, dy in curls)
        wool = hatch(canvas.rng, (-12, -19, 12, -6), 26, 70, 2, "#bfae94")
        canvas.paint(fleece, wool, ink=min(0.6, length / 45), volume=0.6, shadow=0)
        with canvas.placed(12, -9 if grazing else -18, turn=45 if grazing else 0):
            head = blob("-2,-2 2,-3.4 7.5,1.5 6,4 0,3", black) + leaf(0, -1, 5.5, 185, 2.4, black)
            canvas.dab(head + dot(-0.2, -3, 2, WHITE) + dot(3, -0.6, 0.5, WHITE))


def duck(canvas: Canvas, x: float, y: float, length: float, colour: str = WHITE) -> None:
    """A duck afloat at (x, y)."""
    with canvas.placed(x, y, length / 30):
        canvas.dab(oval(0, 2.5, 12, 3, colour).faint(0.35) + line("-19,0 0,2.5 16,0.5", WHITE, 0.7))
        canvas.dab(poly("11,-17 18,-14 11,-13.5", "#f0902c"))
        canvas.paint(
            blob(
                "-16,-10! -7,-8.5 4,-8 4,-16 8,-20 12,-17 10,-10 13,-4 9,0.5 -8,0.5 -13,-4", colour
            ),
            line("-10,-6 -3,-2.5 5,-4.5", "#a89c94", 0.7),
            dot(9, -16.6, 0.8, INK),
            ink=0.5,
            volume=0.5,
            shadow=0,
        )


def heron(canvas: Canvas, x: float, y: float, height: float) -> None:
    """A grey heron wading at (x, y)."""
    with canvas.placed(x, y, height / 60):
        canvas.dab(strokes("-3,0 -4,12; 2,0 1,12; -10,0.5 0,1.5 10,0.5", "#5c6878", 0.7).faint(0.4))
        canvas.dab(strokes("-2,-22 -4,-11! -3,0; 1,-22 0,-11! 2,0", "#6c5c44", 1))
        canvas.dab(poly("10,-58.5 21,-55 10,-55.5", "#e0a030"))
        neck = brush("3,-30 9,-39 4,-49 5,-56 11,-57", [9, 4.4, 3.2, 4.4, 3], "#eceaea")
        canvas.paint(neck, dot(8.6, -57, 0.6, INK), ink=0.45, shadow=0)
        canvas.dab(brush("8,-58.4 3,-58 -4,-54", [0.8, 1.6, 0], INK))
        canvas.paint(
            blob("6,-37 -2,-37 -11,-28 -17,-17! -3,-21 5,-28", "#7c8aa0"),
            brush("6,-34 0,-24 -16,-18", [3, 2, 2], "#383c50"),
            ink=0.45,
            volume=0.5,
            shadow=0,
        )


def stag(canvas: Canvas, x: float, y: float, height: float, colour: str) -> None:
    """The silhouette of a red deer that stands on (x, y)."""
    body = blob(
        "-16,-24 -9,-28 5,-28 10,-37 14,-38 20,-34 14,-32 11,-20 4,-16 -8,-18 -15,-17", colour
    )
    legs = join(
        brush(course, [5, 1.8, 1.3], colour)
        for course in (
            "-13,-22 -16,-10 -15,0",
            "-10,-21 -11,-10 -8,0",
            "6,-20 5,-9 5,0",
            "8,-21 9,-9 10,0",
        )
    )
    antler = strokes("13,-37 18,-44 18,-53; 15,-40 20,-41; 18,-44 22,-47; 18,-48 15,-52", colour, 1)
    with canvas.placed(x, y, height / 52):
        canvas.dab(body + legs + antler.mirrored(12) + leaf(11, -36, 6, 200, 2.4, colour))


def butterfly(canvas: Canvas, x: float, y: float, span: float, colour: str) -> None:
    """A butterfly with open wings."""
    wings = blob("0,0! 4,-6 10,-7 9,-1 6,1! 7,5 3,7", colour).mirrored(0)
    with canvas.placed(x, y, span / 20, 22):
        spots = (dot(9, -6, 2.6, INK) + dot(4, 3.5, 0.9, WHITE)).mirrored(0)
        canvas.paint(wings, spots, ink=0.45, shadow=0)
        canvas.dab(oval(0, 0.5, 0.9, 4.4, INK) + line("0,-3 2,-8", INK, 0.4).mirrored(0))


def far_house(
    canvas: Canvas, x: float, y: float, width: float, roof: str = "#c0603c", wall: str = "#fbf0d8"
) -> None:
    """A house seen from its corner, standing on (x, y)."""
    ink = min(0.6, width / 70)
    with canvas.placed(x, y, width / 40):
        canvas.paint(box(8, -33, 4, 9, "#b0705c"), ink=ink, shadow=0)
        canvas.paint(
            poly("-20,0 -20,-15 -12,-27 -4,-15 20,-15 20,0", wall),
            shade("-4,-16 21,-16 21,1 -4,1", 0.16),
            join(box(left, -11, 4, 5, "#546880") for left in (-14, -1, 13)),
            box(6, -10, 4.4, 10, BEAM),
            ink=ink,
            shadow=0.2,
        )
        slates = tiles(canvas.rng, (-14, -28, 24, -13), 4, 3.5).faint(0.6)
        canvas.paint(
            poly("-22,-14 -13,-28 14,-28 23,-14 -4,-14 -12,-25.5 -20,-14", roof), slates, ink=ink
        )
