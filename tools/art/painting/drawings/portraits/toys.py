"""The bots' portraits. Each is plainly a toy, so that nobody takes a bot for a person."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import along
from tools.art.painting.drawings.portraits.parts import (
    BLACK,
    CREAM,
    SHOULDERS,
    eye,
    pair,
    portrait,
    rays,
    stroke,
)
from tools.art.painting.palette import BEAM, GOLD, INK, IRON, WHITE
from tools.art.painting.pen import Shape, blob, box, brush, dot, hatch, join, line, oval, poly, ring
from tools.art.painting.props.fur import symmetric
from tools.art.painting.props.surfaces import strokes

_TIN = "#b8c8d0"
_RED = "#d43c34"


@portrait("bot-1", "#e8843c", "#fcd8a0", rays)
def tin_robot(canvas: Canvas) -> None:
    """Riveted tin, with lamps for eyes."""
    chest = blob(symmetric("0,60 48,60 62,72 64,112! 0,112"), "#5c8ca8")
    dials = join(dot(x, 80, 7, tint) for x, tint in ((-22, _RED), (0, GOLD), (22, CREAM)))
    canvas.paint(box(-18, 40, 36, 24, "#788894"), strokes("-18,52 18,52; -18,57 18,57", INK, 1))
    canvas.paint(chest, dials, volume=0.5)
    with canvas.placed(0, 0, turn=-5):
        canvas.paint(line("0,-46 0,-72", "#788894", 5) + oval(0, -50, 15, 8, "#788894"))
        canvas.paint(dot(0, -77, 10, _RED), dot(-3, -80, 3, WHITE), volume=0.7)
        canvas.paint(line("62,-10 62,10", _RED, 18).mirrored(0), volume=0.6)
        canvas.paint(
            blob(symmetric("0,-49 44,-48 57,-36 57,35 44,47 0,48"), _TIN),
            line("-46,-26 -46,22", WHITE, 5).faint(0.6),
            _rivets("-45,-39 45,-39", 7) + _rivets("-46,37 46,37", 2),
            volume=0.6,
        )
        for x in (-24, 24):
            lamp = dot(x, -9, 14, "#fce478") + eye(x, -9, 8, BLACK)
            canvas.paint(dot(x, -9, 18.5, "#546878"), lamp, volume=0.3)
        grille = join(line(f"{x},14 {x},42", INK, 1.5) for x in (-16, -5, 5, 16))
        canvas.paint(blob("-28,19! 0,21 28,19! 18,35 0,38 -18,35", CREAM), grille, shadow=0.2)


@portrait("bot-2", "#4c9c94", "#c0e8d4", rays)
def hobby_horse(canvas: Canvas) -> None:
    """Carved wood, with a mane of wool."""
    canvas.paint(line("-20,60 -20,112", "#a87444", 20), volume=0.7)
    for x, y in along("-54,50 -58,0 -42,-42 -6,-60", 11):
        canvas.paint(line([(x + 8, y + 4), (x - 8, y - 6), (x - 19, y)], _RED, 11), ink=0.6)
    canvas.paint(blob("-2,-50! 4,-72 16,-82! 20,-62 16,-44!", "#cc9858"))
    grain = strokes(
        "-44,66 -44,0 -22,-40; -32,66 -32,20 -24,0; -16,68 -18,44 -10,30; 24,-30 50,-6 70,10;"
        " 14,6 34,16 50,30",
        "#a06c34",
        1.4,
    )
    canvas.paint(
        blob(
            "-54,68! -54,10 -40,-34 -6,-56 26,-46 52,-18 76,8 76,32 56,42 30,30 10,26! 14,68!"
            " -20,74",
            "#ecc080",
        ),
        grain.faint(0.6),
        oval(72, 24, 20, 26, CREAM).faint(0.7),
        dot(8, 6, 10, "#ec8070"),
        strokes("56,-20 42,6 36,36; 42,6 4,-2! -24,-50", "#2c5498", 6.5),
        line("-58,54 -20,62 18,54", "#2c5498", 12) + _rivets("-44,58 -20,62 6,58", 4, GOLD),
        volume=0.6,
    )
    canvas.paint(blob("-24,-42! -26,-66 -16,-84! -4,-66 -4,-46!", "#ecc080"), volume=0.5)
    canvas.paint(dot(42, 6, 6.5, GOLD), dot(42, 6, 2, INK))
    canvas.dab(dot(16, -22, 12, WHITE) + eye(18, -22, 8.5, BLACK) + oval(66, 13, 3, 4, BEAM))
    canvas.dab(stroke("50,27 60,33 73,31"))


@portrait("bot-3", "#dcc048", "#fcf4c0", rays)
def felt_cat(canvas: Canvas) -> None:
    """Stitched felt, with odd buttons for eyes."""
    felt = "#8c80c4"
    canvas.paint(blob(SHOULDERS, "#7468b0"), _stitches("0,56 0,104", 6), volume=0.6)
    with canvas.placed(0, 4, turn=8):
        lining = poly("28,-42 51,-64 52,-28", "#f4a8b4").mirrored(0)
        for ear in pair("12,-44! 34,-66 57,-77! 63,-48 58,-14!"):
            canvas.paint(blob(ear, felt), lining, volume=0.4)
        canvas.paint(
            blob(symmetric("0,-50 38,-43 62,-14 66,18 44,45 0,53"), felt),
            blob("0,-56! 2,-20 10,8 40,16 76,8! 70,-56!", "#f0dcc0"),
            hatch(canvas.rng, (-66, -50, 66, 54), 240, 40, 3, WHITE).faint(0.2),
            _stitches("0,-48 2,-20 10,8 40,16 66,11", 12, BEAM),
            volume=0.6,
        )
        _button(canvas, -27, -8, 15, "#f8cc44")
        _button(canvas, 29, -9, 13, "#44b4ac")
        mouth = line("0,20 0,28! 9,35 19,29", BLACK, 2.4)
        mouth += strokes("32,24 54,23; 31,31 50,36", BLACK, 1.8)
        canvas.dab(mouth.mirrored(0))
        canvas.paint(poly("-9,12 9,12 0,23", "#ec6c84"), shadow=0.3)


@portrait("bot-4", "#5488cc", "#c4e0f8", rays)
def clockwork_duck(canvas: Canvas) -> None:
    """Yellow tin, with a key in its back."""
    yellow = "#fcd43c"
    with canvas.placed(-36, 38, turn=-52):
        _key(canvas)
    body = blob("-76,112! -66,56 -30,32 30,30 62,60 62,112!", yellow)
    canvas.paint(body, _rivets("36,52 45,74 44,98", 4), volume=0.7)
    wing = blob("-60,72! -20,58 14,68 12,96 -30,104", "#f09c2c")
    canvas.paint(wing, strokes("-44,76 -10,76; -38,88 -8,86", CREAM, 3), _rivets("3,78 3,78", 1))
    canvas.paint(line("-16,34 12,40 40,32", _RED, 13), volume=0.5)
    seam = line("0,-66 -18,-40 -22,-10 -10,30", INK, 1.2).faint(0.6)
    canvas.paint(
        dot(12, -16, 50, yellow),
        seam + _rivets("-9,-55 -25,-34 -29,-10 -22,14", 5),
        stroke("0,-50 14,-57 30,-54", 5, WHITE).faint(0.8) + dot(14, 8, 10, "#f88c5c"),
        volume=0.7,
    )
    canvas.paint(blob("38,6! 78,10 70,21 48,20", "#dc5c20"), volume=0.5)
    canvas.paint(blob("36,4 50,-12 66,-7 86,-7 82,7 58,11", "#f8802c"), volume=0.6)
    canvas.paint(dot(40, 6, 5, _TIN), line("37,4 43,8", INK, 1.2), shadow=0.2)
    canvas.paint(dot(24, -24, 14, WHITE), eye(27, -24, 9, BLACK), shadow=0.2, volume=0)


@portrait("bot-5", "#6ca454", "#d8ecb0", rays)
def nutcracker(canvas: Canvas) -> None:
    """A painted wooden soldier."""
    braid = strokes("-22,76 22,76; -20,89 20,89", GOLD, 4)
    canvas.paint(blob(symmetric("0,54 52,56 66,74 68,112! 0,112"), _RED), braid, volume=0.5)
    canvas.paint(line("42,60 62,66", GOLD, 13).mirrored(0), volume=0.5)
    hair = blob("30,-30! 52,-26 62,10 60,38 36,40!", WHITE).mirrored(0)
    canvas.paint(hair, hatch(canvas.rng, (-64, -30, 64, 40), 90, 90, 14, INK).faint(0.25))
    canvas.paint(
        blob(symmetric("0,-36 43,-34! 44,30 34,54 0,58"), "#f4cc98"),
        hatch(canvas.rng, (-44, -36, 44, 50), 30, 90, 24, "#b88048").faint(0.4),
        dot(31, 14, 9.5, "#ec6c60").mirrored(0),
        volume=0.6,
    )
    bite = box(-17, 30, 34, 14, "#7c2024") + join(
        box(x, y, 6.4, 5.6, WHITE) for x in (-15.2, -7.2, 0.8, 8.8) for y in (31, 38)
    )
    canvas.paint(poly("-17,28 17,28 17,62 0,74 -17,62", WHITE), bite, volume=0.3)
    canvas.dab(brush("0,22 14,26 27,24 33,16", [7, 10, 5, 1], BLACK).mirrored(0))
    for x in (-20, 20):
        canvas.paint(dot(x, -7, 10.5, WHITE), eye(x, -7, 6.8, "#3c78c4"), shadow=0, volume=0)
    canvas.paint(blob("0,-6! 8,14 0,19 -8,14", "#eca878"), volume=0.6)
    hat = blob(symmetric("0,-88 46,-82! 45,-26! 0,-28"), "#283058")
    canvas.paint(hat, line("-48,-33 0,-35 48,-33", GOLD, 9), volume=0.5)
    canvas.paint(dot(0, -61, 12, GOLD), dot(0, -61, 6, _RED), volume=0.5)


@portrait("bot-6", "#c85c78", "#f8c8c8", rays)
def patchwork_elephant(canvas: Canvas) -> None:
    """Sewn from scraps, with gingham ears."""
    cloth = "#90b8d4"
    canvas.paint(blob(SHOULDERS, "#78a0c0"), _stitches("-30,56 -34,100", 5), volume=0.6)
    with canvas.placed(0, -2, turn=-6):
        checks = join(
            (box(at, -70, 8, 130, "#e8a02c").faint(0.5) + box(-100, at, 200, 8, "#e8a02c")).faint(
                0.6
            )
            for at in range(-100, 100, 16)
        )
        for ear in pair("28,-32 54,-56 82,-42 89,-4 72,34 40,26"):
            canvas.paint(blob(ear, CREAM), checks, volume=0.5)
        patch = poly("8,-52 36,-46 32,-26 6,-31", _RED) + _stitches(
            "7,-48 6,-31! 32,-26! 36,-42", 7
        )
        trunk = brush("0,10 0,50 12,72 34,70 44,54", [40, 27, 21, 18, 18], cloth)
        canvas.paint(
            oval(0, -6, 47, 48, cloth) + trunk,
            patch + dot(31, 14, 8, "#f49ca4").mirrored(0),
            _stitches("-4,-52 -1,-10 0,46 12,71 34,70", 15, "#3c5478"),
            volume=0.6,
        )
        canvas.paint(oval(44, 53, 10, 6, "#f49ca4"), shadow=0.2)
        for x in (-22, 22):
            canvas.dab(dot(x, -7, 12, WHITE) + eye(x, -7, 8.5, BLACK))


def _rivets(course: str, count: int, colour: str = "#e8f0f0") -> Shape:
    return join(
        dot(x + 0.4, y + 0.5, 3.2, IRON) + dot(x, y, 2.4, colour) for x, y in along(course, count)
    )


def _stitches(seam: str, count: int, colour: str = CREAM) -> Shape:
    """A seam, sewn over with crosses."""
    return line(seam, INK, 1).faint(0.4) + join(
        line([(x - 2.6, y - lean), (x + 2.6, y + lean)], colour, 1.5)
        for x, y in along(seam, count)
        for lean in (-2.4, 2.4)
    )


def _button(canvas: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    """A button for an eye. Its middle is dark, because a cross of thread would look dead."""
    with canvas.placed(x, y, radius / 10):
        holes = dot(2, 0, 1.1, CREAM).mirrored(0) + line("-2,0 2,0", CREAM, 0.7)
        rim = ring(0, 0, 8, INK, 0.6).faint(0.5)
        canvas.paint(dot(0, 0, 10, colour), rim, dot(0, 0, 5.8, BLACK), holes, volume=0.6)


def _key(canvas: Canvas) -> None:
    """A winding key that stands up from the origin."""
    canvas.paint(
        line("0,6 0,-34", _TIN, 9) + ring(14, -38, 10, _TIN, 9).mirrored(0), volume=0.6, shadow=0.4
    )
