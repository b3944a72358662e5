"""Places where people live."""

import numpy as np

from tools.art.painting.backdrops import ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.palette import BEAM, GOLD, INK, IRON, LAMPLIGHT, SAPWOOD, TIMBER, WHITE
from tools.art.painting.pen import arch, blob, box, dot, hatch, join, line, lump, oval, poly, ring
from tools.art.painting.props.figures import sheep
from tools.art.painting.props.nature import fir, flowers, tufts
from tools.art.painting.props.plants import AMBER, FRESH, GREEN, broadleaf, foliage, spikes, spruces
from tools.art.painting.props.surfaces import masonry, planks, straw, strokes, tiles
from tools.art.painting.props.terrain import land, patches, sky, track, treeline
from tools.art.painting.props.village import barrel, chimney, door, log_end, window


def _casement(canvas: Canvas, x: float, y: float, size: float, shutters: str) -> None:
    """A square window between shutters, over a box of geraniums."""
    canvas.paint(box(x - size * 0.4, y, size * 1.8, size, shutters), ink=0.5, shadow=0.3)
    window(canvas, x, y, size, size)
    foliage(canvas, x + size / 2, y + size + 1, size * 0.7, 2.6, GREEN, 2.5)
    flowers(canvas, (x - 1, y + size - 1, x + size + 1, y + size + 3), 6, "#e43c3c", 1.8)


@picture("meadow/thatched-cottage")
def thatched_cottage(canvas: Canvas) -> None:
    """A pink cottage under a deep hipped thatch with a scalloped ridge."""
    rng = canvas.rng
    sky(canvas, "#94c8e4", "#fdf4d4", 130, (34, 44, 30))
    treeline(canvas, "-5,134 205,134", 12, "#94b890")
    land(canvas, "-5,138 205,136", "#b8d074", near="#78a450")
    broadleaf(canvas, 20, 150, 80, FRESH)
    ground_shadow(canvas, 112, 166, 74)
    track(canvas, "102,164! 122,164! 122,184 104,206! 66,206! 96,182", "#f0dcac")
    chimney(canvas, 124, 34, 13, 26, "#b86448")
    canvas.paint(
        poly("54,108 168,108 167,166 55,166", "#f8c8bc"),
        patches(rng, (54, 110, 168, 160), 24, (WHITE,), 9, 4).faint(0.25),
        box(50, 159, 122, 8, "#94847c"),
    )
    ridge = box(60, 44, 104, 17, "#a88044") + join(
        dot(x, 60, 6, "#a88044") for x in range(70, 160, 11)
    )
    liggers = line(
        " ".join(f"{x},{55 + step % 2 * 6}!" for step, x in enumerate(range(70, 156, 5))),
        "#f0d898",
        0.8,
    )
    eaves = "42,122! 62,123 70,120 82,107 94,120 112,123 130,120 142,107 154,120 180,122!"
    window(canvas, 76, 110, 12, 12)
    window(canvas, 136, 110, 12, 12)
    thatch = blob(f"{eaves} 170,88 150,52! 112,53 74,52! 53,88", "#dcb468")
    canvas.paint(
        thatch,
        straw(rng, (40, 50, 112, 126), 100),
        straw(rng, (112, 50, 182, 126), 80),
        ridge,
        liggers,
        line(eaves, "#8c6834", 9).faint(0.55),
        volume=0.7,
        shadow=1,
    )
    door(canvas, 103, 134, 18, 32, "#4c8c74")
    for x in (73, 136):
        _casement(canvas, x, 134, 15, WHITE)
    for x, y, radius in ((46, 162, 18), (176, 160, 20), (146, 170, 15), (74, 171, 14)):
        foliage(canvas, x, y, radius, radius * 0.6)
        flowers(canvas, (x - radius * 0.8, y - 8, x + radius * 0.8, y + 5), 10, WHITE)
    for x in (164, 175, 186):
        spikes(canvas, (x, 174, x, 184), 1, 48, ("#5068cc", "#94a8f0"), 1.9)
    tufts(canvas, (126, 184, 200, 204), 14, 10)
    tufts(canvas, (0, 178, 64, 204), 14, 10)


@picture("meadow/log-cabin")
def log_cabin(canvas: Canvas) -> None:
    """A cabin of notched logs, lit and snug in the snow."""
    rng = canvas.rng
    drift = "#b4c4e4"
    sky(canvas, "#94acd8", "#fce4d8", 125)
    canvas.dab(spruces(rng, (-5, 134, 205, 142), 30, 56, "#94acbc"))
    land(
        canvas,
        "-5,140 100,136 205,142",
        "#f8f8fc",
        patches(rng, (0, 146, 200, 204), 20, (drift,), 24, 2.6).faint(0.5).wet(1),
    )
    fir(canvas, 26, 160, 112, "#346460", WHITE)
    fir(canvas, 186, 152, 86, "#346460", WHITE)
    chimney(canvas, 138, 50, 14, 40, "#989498")
    for y in range(70, 166, 9):
        half = min(54, (y - 58) * 1.15)
        grain = hatch(rng, (56, y - 4, 168, y + 4), 16, 0, 14, BEAM, 0.5).faint(0.5)
        log = box(112 - half, y - 4.6, half * 2, 9.2, rng.choice(["#b07840", "#a06838", "#bc8850"]))
        canvas.paint(
            log, grain, box(50, y + 2, 124, 4, BEAM).faint(0.5).wet(0.8), ink=0.6, shadow=0
        )
    for y in range(115, 166, 9):
        log_end(canvas, 64, y, 5)
        log_end(canvas, 160, y, 5)
    canvas.paint(line("48,114 112,60! 176,114", BEAM, 6), shadow=1)
    canvas.paint(
        blob(
            "42,110 72,80 112,49 152,80 182,110 174,113 156,97 142,87 112,62 88,82 70,96 50,113",
            WHITE,
        ),
        line("46,114 112,62! 178,114", drift, 4).wet(1),
        ink=0.5,
        volume=0.4,
    )
    canvas.paint(
        box(80, 122, 25, 43, "#a83c2c"), planks(rng, (80, 122, 105, 165)), dot(101, 145, 1.4, GOLD)
    )
    window(canvas, 120, 122, 24, 22)
    window(canvas, 105, 86, 14, 14)
    canvas.light(LAMPLIGHT, 0.7 * canvas.halo(132, 133, 22, 20))
    land(
        canvas,
        "-5,172 50,162 96,166 150,162 205,170",
        "#fcfaf8",
        oval(134, 176, 20, 6, LAMPLIGHT).faint(0.5).wet(3),
        join(
            oval(92 - step * 3 + step % 2 * 7, 171 + step * 5, 2.8, 1.4, drift) for step in range(6)
        ),
        box(-20, 196, 240, 20, drift).wet(6),
    )
    canvas.dab(patches(rng, (0, 0, 200, 170), 90, (WHITE,), 1, 1))


@picture("meadow/farmhouse")
def farmhouse(canvas: Canvas) -> None:
    """A half-timbered longhouse behind its paddock rails."""
    rng = canvas.rng
    sky(canvas, "#f0cc94", "#fff6dc", 125, (40, 40, 32), (176, 50, 24))
    land(canvas, "-5,116 80,124 205,112", "#c4bc9c")
    broadleaf(canvas, 186, 142, 84, AMBER)
    land(canvas, "-5,140 205,138", "#dcd084", near="#a0ac58")
    ground_shadow(canvas, 96, 160, 90)
    canvas.paint(
        poly("8,112 84,112 84,160 8,152", "#c8b8a0"),
        masonry(rng, (8, 112, 84, 160), 9, 5.5),
        arch(52, 128, 18, 31, BEAM),
        box(24, 128, 11, 9, BEAM),
    )
    chimney(canvas, 84, 42, 11, 22, "#b86448")
    canvas.paint(
        poly("2,120 36,66 122,44 80,118", "#c45c38"),
        tiles(rng, (0, 42, 124, 122), 6, 5.5),
        shadow=1,
    )
    beams = strokes("80,112 168,112; 94,86 152,86; 82,134 166,134", BEAM, 2.6)
    posts = strokes("83,112 83,160; 104,70 104,134; 123,46 123,86", BEAM, 2.6)
    braces = strokes("86,112 104,90; 104,86 123,66; 84,134 104,112", BEAM, 2.6)
    frame = beams + (posts + braces).mirrored(123.5)
    canvas.paint(
        poly("82,161 82,110 123,48 166,110 166,161", "#fcf2dc"),
        box(80, 135, 88, 28, "#c8b8a0"),
        masonry(rng, (80, 135, 168, 162), 9, 5.5),
        frame,
    )
    canvas.paint(line("77,117 123,44! 172,117", "#8c4028", 4.5), shadow=1)
    _casement(canvas, 116, 91, 14, "#4c8058")
    door(canvas, 112, 126, 22, 35, "#4c8058")
    for x in (90, 145):
        window(canvas, x, 139, 12, 12)
    track(canvas, "110,161! 136,161! 140,184 152,206! 96,206! 108,182", "#f4e0b0")
    for left, right in ((-4, 98), (150, 206)):
        canvas.paint(join(box(left, y, right - left, 3.6, "#c49c68") for y in (166, 177)), ink=0.6)
        canvas.paint(
            join(
                box(x, 160, 5, 29, TIMBER)
                for x in np.linspace(left, right - 5, (right - left) // 25 + 1).tolist()
            ),
            ink=0.7,
        )
        tufts(canvas, (left, 189, right, 202), 18, 10)
    barrel(canvas, 76, 164, 17)


@picture("meadow/shepherds-hut")
def shepherds_hut(canvas: Canvas) -> None:
    """A blue hut on iron wheels, with a curved tin roof and a stovepipe."""
    rng = canvas.rng
    sky(canvas, "#c4bce0", "#fff0cc", 115, (40, 50, 30), (170, 32, 26))
    land(canvas, "-5,106 50,98 130,116 205,104", "#b0bcc8")
    land(canvas, "-5,128 80,130 205,120", "#c8d880", near="#84b058")
    sheep(canvas, 22, 142, 18, grazing=True)
    ground_shadow(canvas, 108, 161, 66)
    canvas.dab(
        join(lump(rng, 82 + step**2, 38 - step * 6, 3 + step, 3, WHITE) for step in range(5))
        .faint(0.6)
        .wet(0.8)
    )
    canvas.paint(box(79, 46, 5, 26, IRON) + poly("75,47 81.5,41 88,47", IRON), ink=0.5, shadow=0)
    _wheel(canvas, 158, 146, 11)
    canvas.paint(poly("46,84 120,80 120,142 46,136", "#5088a4"), planks(rng, (46, 78, 120, 144), 4))
    canvas.paint(
        blob("120,142! 120,80! 143,66 167,82! 167,139!", "#80b4c8"),
        planks(rng, (120, 64, 168, 144), 4),
    )
    ribs = join(line([(x, 88), (x + 7, 73), (x + 22, 60)], INK, 0.6) for x in range(42, 120, 5))
    canvas.paint(
        blob("41,88! 49,74 66,67! 143,61! 128,68 117,85!", "#a4a4a8"),
        ribs.faint(0.4),
        patches(rng, (44, 66, 130, 86), 10, ("#b87848",), 6, 2).faint(0.5),
        shadow=1,
    )
    canvas.paint(line("117,84 128,68 144,63 160,70 171,85", WHITE, 3), ink=0.6, shadow=0.8)
    _casement(canvas, 74, 97, 18, WHITE)
    canvas.paint(
        box(131, 86, 25, 54, "#fcecc4"),
        planks(rng, (131, 86, 156, 140), 5),
        line("131,114 156,114", INK, 0.8),
        dot(152, 119, 1.3, IRON),
    )
    window(canvas, 137, 92, 13, 15)
    _wheel(canvas, 62, 147, 13)
    _wheel(canvas, 106, 151, 14)
    treads = join(box(133 + step * 3, 143 + step * 8, 24, 3.4, SAPWOOD) for step in range(3))
    canvas.paint(strokes("132,140 141,168; 155,140 165,167", TIMBER, 2.6) + treads, ink=0.6)
    tufts(canvas, (44, 162, 170, 171), 14, 7)
    sheep(canvas, 80, 187, 33)
    sheep(canvas, 118, 188, 19)
    tufts(canvas, (0, 190, 200, 204), 24, 9)
    flowers(canvas, (130, 174, 200, 198), 16, WHITE)


def _wheel(canvas: Canvas, x: float, y: float, radius: float) -> None:
    red = "#8c3828"
    spokes = join(
        line([(x, y), polar(x, y, radius, turn)], red, 1.4) for turn in range(10, 370, 45)
    )
    canvas.paint(spokes + ring(x, y, radius, red, 2.8) + dot(x, y, 3, IRON), ink=0.4, shadow=0.3)
