"""The back of a Springdell card: a signpost where the roads part."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.palette import BARK, GOLD, WHITE
from tools.art.painting.pen import Shape, blob, box, dot, hatch, join, leaf, line, poly, ring
from tools.art.painting.props.nature import tufts
from tools.art.painting.props.surfaces import strokes

_GROUND = "#17474c"
_TRACERY = "#2b6866"


@picture("springdell/back", size=(360, 500), width=180, granulation=0.8)
def back(canvas: Canvas) -> None:
    """A gold medallion on a deep green field of sprigs."""
    canvas.wash(_GROUND)
    canvas.dab(
        join(
            leaf(x + row % 2 * 15, row * 18 - 1, 9, angle, 3.4, _TRACERY)
            for row in range(16)
            for x in range(0, 200, 30)
            for angle in (-140, -90, -40)
        )
    )
    canvas.glaze("#5a7488", 1 - canvas.halo(90, 125, 110, 150))
    for turn in (0, 180):
        with canvas.placed(90, 125, turn=turn):
            canvas.paint(_flourish(), ink=0.3, volume=0)
    with canvas.placed(90, 125):
        _medallion(canvas)
        _signpost(canvas)


def _flourish() -> Shape:
    spray = line("0,-78 16,-82 34,-92 52,-92", GOLD, 1.3)
    for x, y in ((14, -81), (24, -86), (34, -92), (44, -93)):
        spray += leaf(x, y, 11, -68, 4, GOLD) + leaf(x, y, 11, 16, 4, GOLD)
    return spray.mirrored(0) + leaf(0, -80, 28, -90, 9, GOLD)


def _medallion(canvas: Canvas) -> None:
    beads = join(dot(*polar(0, 0, 69, angle), 4.2, GOLD) for angle in range(0, 360, 10))
    canvas.paint(beads + dot(0, 0, 69, GOLD), ring(0, 0, 67, BARK, 0.7), volume=0.4, shadow=1)
    rays = join(
        poly([(0, 12), polar(0, 12, 90, angle), polar(0, 12, 90, angle + 9)], WHITE)
        for angle in range(184, 360, 18)
    )
    road = blob(
        "-26,66! -16,42 -30,24 -52,12! -46,11! -20,20 0,31! 20,20 44,11! 50,12! 30,24 16,42 26,66!",
        "#f8e6b4",
    )
    canvas.paint(
        dot(0, 0, 63, "#f9dc94"),
        rays.faint(0.45),
        blob("-70,10! -40,0 0,10 40,-1 70,8! 70,70! -70,70!", "#7fae8c"),
        blob("-70,14! -44,11 0,16 44,11 70,14! 70,70! -70,70!", "#4f8a52"),
        hatch(canvas.rng, (-60, 20, 60, 62), 90, -88, 3.5, _GROUND).faint(0.35),
        road,
        volume=0,
        shadow=0,
    )


def _signpost(canvas: Canvas) -> None:
    canvas.paint(box(-4, -48, 8, 76, BARK) + dot(0, -50, 5.4, BARK), volume=0.7)
    for y, turn, colour in ((-32, -7, "#c8402e"), (-12, 186, "#2f6fb5")):
        with canvas.placed(0, y, turn=turn):
            grain = strokes("-10,-3 28,-3; -4,3 32,3", WHITE, 0.8).faint(0.4)
            arm = poly("-17,-8 32,-8 44,0 32,8 -17,8 -13,0", colour)
            canvas.paint(arm, grain, dot(0, 0, 1.7, GOLD), volume=0.4)
    tufts(canvas, (-6, 28, 6, 31), 3, 11)
