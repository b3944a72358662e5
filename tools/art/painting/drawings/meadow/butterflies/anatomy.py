"""The body plan of a butterfly or moth, with its thorax at the origin."""

from dataclasses import dataclass

import numpy as np

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import along, parse
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import Shape, blob, brush, dot, hatch, join, leaf, line, oval
from tools.art.painting.props.botany import moved

BLACK = "#28202a"
CLUBBED = line("1,-16 6,-30 14,-42", BLACK, 0.8) + leaf(12.5, -40, 6, -52, 2.4, BLACK)


@dataclass(frozen=True)
class Wing:
    """A right wing, in three runs of landmarks that go clockwise from its root."""

    leading: str
    margin: str
    trailing: str
    colour: str
    vein: str = "#6c5848"

    def border(self, colour: str, width: float, inset: float = 0) -> Shape:
        """A band along the margin, or `inset` of the way from there to the root."""
        return moved(line(self.margin, colour, width), stretch=(1 - inset, 1 - inset))

    def beads(self, bead: Shape, count: int, inset: float) -> Shape:
        """A row of marks inside the margin, each with its x axis pointing outwards."""
        return join(
            moved(bead, x, y, np.degrees(np.arctan2(y, x)))
            for x, y in along(self.margin, 2 * count + 1)[1::2] * (1 - inset)
        )

    def parts(self, *markings: Shape) -> tuple[Shape, ...]:
        """The silhouette, then the markings, then the veins: what `Canvas.paint` takes."""
        root = parse(self.leading)[0][0]
        fork = along(self.margin, 3)[1] * 0.4
        veins = join(
            line([root, end * 0.28 + fork * 0.5, end], self.vein, 0.5)
            for end in along(self.margin, 8)
        )
        outline = blob(f"{self.leading} {self.margin} {self.trailing}", self.colour)
        return outline, *markings, veins.faint(0.45)


def eyespot(x: float, y: float, *rings: tuple[float, str]) -> Shape:
    """Concentric discs, each a radius and a colour, from the largest inwards."""
    return join(dot(x, y, radius, colour) for radius, colour in rings)


def spots(centres: str, radius: float, colour: str) -> Shape:
    """Equal dots at typed points."""
    return join(dot(x, y, radius, colour) for x, y in parse(centres)[0])


def spread(canvas: Canvas, *wings: tuple[Shape, ...], far: float = 1) -> None:
    """Wings open on both sides, the hindmost first. `far` foreshortens the left pair."""
    for parts in wings:
        for side in (-far, 1):
            shapes = (moved(part, stretch=(side, 1)) for part in parts)
            canvas.paint(*shapes, ink=0.8, volume=0.15, shadow=0.45)


def body(
    canvas: Canvas, colour: str, *markings: Shape, girth: float = 1, antenna: Shape = CLUBBED
) -> None:
    """A furry body seen from above, head up."""
    canvas.dab(antenna.mirrored(0))
    trunk = brush("0,4 0,36", [7, 8, 6.5, 2], colour) + oval(0, -1, 5.6, 12, colour)
    trunk += dot(0, -14, 3.8, colour)
    segments = join(line([(-5, y), (0, y + 1), (5, y)], INK, 0.4) for y in range(13, 34, 4))
    fur = hatch(canvas.rng, (-6, -13, 6, 9), 50, 90, 3, "#ecdcb8", 0.3)
    parts = (trunk, *markings, (segments + fur).faint(0.45))
    canvas.paint(*(moved(part, stretch=(girth, 1)) for part in parts), ink=0.7, volume=0.6)
    canvas.dab(dot(3 * girth, -15.5, 1.7, BLACK).mirrored(0))


def perched(canvas: Canvas, colour: str, antenna: Shape) -> None:
    """A body seen from the side, facing right, whose feet stand on y = 20."""
    legs = ("5,4 14,10! 17,20", "1,5 6,12! 5,21", "-3,5 -8,12! -12,20")
    canvas.dab(join(line(leg, colour, 1.5) + line(leg, INK, 0.5) for leg in legs))
    canvas.dab(antenna + moved(antenna, 1, -3, 14))
    trunk = brush("-4,3 -20,7 -36,8", [9, 9, 3], colour) + oval(1, 2, 10, 6.5, colour)
    fur = hatch(canvas.rng, (-12, -4, 12, 8), 50, 160, 3, WHITE, 0.3).faint(0.4)
    canvas.paint(trunk + dot(13, 0, 4.8, colour), fur, ink=0.7, volume=0.6)
    canvas.dab(dot(14.4, -0.4, 2.4, BLACK) + dot(13.8, -1.2, 0.7, WHITE))
