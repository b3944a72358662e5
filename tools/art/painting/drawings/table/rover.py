"""Rover, the opponent in a solo game."""

from tools.art.painting.backdrops import MEADOW, backdrop
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import blob, dot, hatch, join, line, oval

_COAT, _SHEEN, _SHADED_WHITE = "#3c363e", "#7a7484", "#bfb2ac"
_SCARF = "#cc4230"


@picture("table/rover", size=(256, 256), quality=92)
def rover(canvas: Canvas) -> None:
    """A border collie in a spotted neckerchief, with his head on one side."""
    backdrop(canvas, MEADOW)
    _shoulders(canvas)
    with canvas.placed(100, 90, 1.08, turn=-7):
        _head(canvas)
        _muzzle(canvas)
        _eyes(canvas)


def _shoulders(canvas: Canvas) -> None:
    rng = canvas.rng
    canvas.paint(
        blob(
            "58,110 44,142 32,158! 38,159! 24,182 20,210! 182,210! 178,182 164,159! 170,157!"
            " 157,140 144,108",
            _COAT,
        ),
        hatch(rng, (20, 140, 180, 200), 80, 92, 11, _SHEEN, 1).faint(0.4),
        blob("70,130 56,168! 63,166! 58,190! 65,186! 70,212 134,212 139,186! 145,190! 140,166!"
             " 147,168! 132,130", WHITE),
        hatch(rng, (68, 165, 136, 200), 30, 90, 10, _SHADED_WHITE, 1).faint(0.6),
        volume=0.4,
    )  # fmt: skip
    spots = ((62, 143), (76, 157), (92, 168), (104, 181), (112, 166), (128, 156), (140, 142))
    for tail in ("148,137! 162,122 178,121! 169,135", "148,138! 167,141 176,156! 158,153"):
        canvas.paint(blob(tail, _SCARF), volume=0.5)
    canvas.paint(
        blob("52,126! 100,138 149,124! 150,142 130,169 103,193! 72,168 51,143", _SCARF),
        line("56,140 80,162 104,172", "#86241c", 2).faint(0.4),
        join(dot(x, y, 2.8, WHITE) for x, y in spots),
        volume=0.5,
    )
    canvas.paint(oval(149, 137, 7, 8, _SCARF), volume=0.7)


def _head(canvas: Canvas) -> None:
    rng = canvas.rng
    # One ear pricked and one tipped over is half of the charm.
    canvas.paint(
        blob("-44,-16! -54,-42 -49,-73! -28,-60 -14,-42!", _COAT),
        blob("-41,-28! -47,-44 -45,-62! -33,-52 -26,-41!", "#c48c88").wet(1),
    )
    canvas.paint(blob("14,-42! 28,-60 46,-63 54,-44 44,-14!", _COAT))
    canvas.paint(
        blob(
            "0,-51 26,-46 42,-28 48,-6 57,12! 50,11! 54,28! 45,25! 42,39! 24,44 0,48 -24,44"
            " -42,39! -45,25! -54,28! -50,11! -57,12! -48,-6 -42,-28 -26,-46",
            _COAT,
        ),
        oval(23, -16, 14, 15, _SHEEN).mirrored(0).faint(0.45).wet(3),
        hatch(rng, (28, -14, 50, 30), 26, 58, 8, _SHEEN, 0.9).mirrored(0).faint(0.55),
        oval(33, 14, 8, 11, "#b87c48").mirrored(0).wet(2),
        oval(19, -28, 6, 3.4, "#c8905a").mirrored(0).wet(0.8),
        blob(
            "-9,-54! 9,-54! 6,-30 9,-8 22,8 29,28 22,50! -22,50! -29,28 -22,8 -9,-8 -6,-30", WHITE
        ),
        volume=0.35,
    )
    canvas.paint(
        blob("29,-59! 46,-66 61,-54 66,-28! 48,-39", _COAT),
        line("37,-60 49,-59 59,-44", _SHEEN, 2.4).faint(0.6).wet(0.8),
        volume=0.5,
    )


def _muzzle(canvas: Canvas) -> None:
    canvas.paint(blob("-23,24! 23,24! 17,45 0,54 -17,45", WHITE), ink=0.5, volume=0.4)
    canvas.dab(blob("-25,21! 0,24 25,21! 15,40 0,47 -15,40", "#54242a"))
    canvas.paint(
        blob("-9,32! 9,32! 11,47 1,58 -10,48", "#ec8490"),
        line("0,34 0.6,49", "#b84c60", 1.2),
        ink=0.6,
        volume=0.4,
    )
    canvas.dab(blob("0,8! 18,8 24,21 13,32 0,28!", WHITE).mirrored(0) + line("0,8 0,27", WHITE, 2))
    canvas.dab(line("0,18 0,27! 12,32 22,26 27,18", INK, 1.5).mirrored(0))
    canvas.dab(join(dot(x, y, 0.8, _SHADED_WHITE) for x, y in ((11, 23), (16, 20))).mirrored(0))
    canvas.paint(
        blob("0,3 10,5 12,11 6,18 0,20 -6,18 -12,11 -10,5", "#28222a"),
        oval(-3, 7, 5, 2, WHITE).faint(0.55),
        shadow=0.3,
    )


def _eyes(canvas: Canvas) -> None:
    for x in (-21, 21):
        canvas.dab(oval(x, -12, 8.4, 7.8, "#1c1418") + oval(x, -11.6, 7.4, 6.6, "#ecdcc8"))
        gaze = x * 0.96
        canvas.dab(dot(gaze, -12, 6.4, "#a8642c") + dot(gaze, -12.4, 4.4, "#181014"))
        canvas.dab(dot(gaze - 2, -14.6, 2, WHITE))
