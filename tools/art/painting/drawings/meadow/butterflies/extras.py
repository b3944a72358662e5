"""Butterflies that play a small part in another picture."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.drawings.meadow.butterflies.anatomy import (
    BLACK,
    CLUBBED,
    Wing,
    body,
    perched,
    spots,
    spread,
)
from tools.art.painting.palette import WHITE
from tools.art.painting.pen import dot, leaf, poly
from tools.art.painting.props.botany import moved


def painted_lady(canvas: Canvas) -> None:
    """Salmon orange, with black wing tips spotted in white."""
    fore = Wing("2,-7! 18,-26 42,-39", "66,-41 64,-26 57,-14 54,2!", "2,2!", "#f08c48")
    hind = Wing("2,0! 30,0", "51,3! 51,20 41,36 26,45 11,44!", "4,24", "#f08c48")
    root = dot(0, 8, 19, "#8c6438").wet(1.5)
    spread(
        canvas,
        hind.parts(root, hind.border(BLACK, 4), hind.beads(dot(0, 0, 2.6, BLACK), 5, 0.22)),
        fore.parts(
            root,
            poly("30,-42 74,-48 62,-8 48,-19 36,-20", BLACK) + fore.border(BLACK, 7),
            spots("25,-20 30,-7 42,-9", 3.8, BLACK),
            leaf(41, -37, 13, 62, 5, WHITE) + spots("56,-35 58,-28 55,-22", 2, WHITE),
        ),
    )
    body(canvas, "#7c5834")


def roosting_blue(canvas: Canvas) -> None:
    """A common blue with its wings closed, which shows their spotted undersides."""
    fore = Wing("3,-3! 11,-30 9,-56", "0,-72 -18,-67 -36,-50", "-24,-16", "#c4c4cc")
    hind = Wing("2,0! -3,-24", "-18,-44 -40,-47 -55,-30 -54,-10 -38,2", "-12,3", "#ccc0b0")
    ringed = dot(0, 0, 3.6, WHITE) + dot(0, 0, 2.1, BLACK)
    perched(canvas, "#b4bcd4", moved(CLUBBED, 8, 13, 24))
    for wing in (fore, hind):
        rows = wing.beads(ringed, 5, 0.34) + wing.beads(ringed, 2, 0.58)
        lunules = wing.beads(dot(0, 0, 3.4, "#f08c30") + dot(3, 0, 1.4, BLACK), 6, 0.14)
        root = dot(0, 0, 15, "#8cacdc").wet(2)
        canvas.paint(*wing.parts(root, wing.border(WHITE, 4), rows, lunules), ink=0.7)
