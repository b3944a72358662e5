"""Small things that carry a token or a digit, so their faces stay plain."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.palette import BARK, BEAM, INK, SAPWOOD, WHITE
from tools.art.painting.pen import blob, box, dot, hatch, join, line, oval, poly

_GRAIN = "#8a5a2c"


@picture("table/signpost", size=(128, 128), width=64, quality=92)
def signpost(canvas: Canvas) -> None:
    """A pale plate that points right."""
    face = "2,5 4,3 41,3 62,30 41,57 4,57 2,55 2,41 5,39.5 2,38"
    canvas.paint(poly("2,20 62,30 62,34 41,61 4,61 2,59", "#9c6c3a"), ink=1.2, volume=0)
    grain = join(
        line([(x, y + canvas.rng.normal(0, 0.7)) for x in range(0, 70, 16)], _GRAIN, 0.6)
        for y in range(9, 56, 6)
    )
    canvas.paint(
        poly(face, "#ecce96"),
        oval(28, 28, 22, 18, "#f6e2b4").wet(4),
        grain.faint(0.24),
        line("4,36 4,5! 40,5! 59,29", WHITE, 1.2).faint(0.5),
        dot(8, 9.5, 1.6, BEAM) + dot(8, 50.5, 1.6, BEAM),
        ink=1.1,
        shadow=0,
    )


@picture("table/bench", size=(240, 144), width=100, quality=92)
def bench(canvas: Canvas) -> None:
    """A split log, flat side up, on two round ones."""
    rng = canvas.rng
    for x in (20, 80):
        rings = oval(x, 51, 7.6, 6, SAPWOOD) + oval(x, 51, 4.6, 3.6, "#c89858")
        canvas.paint(oval(x, 51, 10, 8, BARK), rings, oval(x, 51, 3.4, 2.6, SAPWOOD), volume=0.5)
    canvas.paint(
        blob("2,30! 98,30! 97,44 90,50 50,50.5 10,50 3,44", BARK),
        hatch(rng, (-4, 43, 98, 51), 60, 0, 9, INK, 0.7).faint(0.5),
        shadow=1,
    )
    grain = join(
        line([(x, y + rng.normal(0, 0.8)) for x in range(0, 101, 20)], _GRAIN, 0.55)
        for y in range(7, 43, 4)
    )
    canvas.paint(
        blob("9,2 50,1.5 91,2 97,7 98.5,23 97,39 91,44 50,44.5 9,44 3,39 1.5,23 3,7", "#cc9c5e"),
        box(10, 12, 80, 22, "#e0b87c").wet(4),
        grain.faint(0.35),
        (oval(86, 12, 4, 2, _GRAIN) + oval(86, 12, 1.8, 0.9, BEAM)).faint(0.55),
        (line("1,27 8,27.6 14,27", BEAM, 0.8) + line("99,32 90,32.5", BEAM, 0.8)).faint(0.7),
        line("6,42 50,43 94,42", SAPWOOD, 1.6).faint(0.7),
    )


@picture("table/stone", size=(128, 112), width=64, quality=92)
def stepping_stone(canvas: Canvas) -> None:
    """A flat, pale slab."""
    canvas.paint(blob("2,27 14,12 50,12 62,28 58,44 42,54 20,53 6,44", "#96928e"), volume=0.5)
    canvas.paint(
        blob("2,25 9,10 26,2.5 46,4 59,14 61.5,29 55,42 40,48 20,47 7,39", "#dcd8ce"),
        oval(29, 23, 20, 15, "#eeeae0").wet(3),
        (line("54,11 51,16! 53,20", INK, 0.6) + line("9,39 14,37", INK, 0.6)).faint(0.3),
        ink=0.7,
        volume=0.3,
        shadow=0.2,
    )
