"""Ways through a fence: gate, arch and stile."""

from tools.art.painting.backdrops import ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.drawings.meadow.buildings.props import timber
from tools.art.painting.palette import IRON, TIMBER, WHITE
from tools.art.painting.pen import brush, join, line, oval, poly
from tools.art.painting.props.figures import sheep
from tools.art.painting.props.nature import flowers, tufts
from tools.art.painting.props.plants import FRESH, GREEN, broadleaf, foliage, roses, spikes
from tools.art.painting.props.surfaces import strokes
from tools.art.painting.props.terrain import land, patches, sky, track, treeline
from tools.art.painting.props.village import fence


@picture("meadow/field-gate")
def field_gate(canvas: Canvas) -> None:
    """A five-bar gate across a cart track, with pasture beyond."""
    sky(canvas, "#8cc0e4", "#f8f8e0", 95, (60, 40, 34), (168, 28, 24))
    land(canvas, "-5,112 70,102 150,114 205,106", "#b4ccd0")
    broadleaf(canvas, 134, 124, 74, FRESH)
    land(canvas, "-5,122 205,120", "#dce494", near="#6c9c4c")
    verge = brush("102,130 108,160 106,208", [0, 9, 24], "#94b45c")
    track(
        canvas,
        "92,122! 100,122! 140,154 186,206! 30,206! 76,156",
        "#ecd4a8",
        verge,
        oval(68, 188, 14, 3.4, "#b4d8e8"),
    )
    foliage(canvas, 10, 124, 36, 44, GREEN, 5)
    foliage(canvas, 200, 126, 28, 42, GREEN, 5)
    ground_shadow(canvas, 108, 168, 66)
    oak = "#a8784c"
    for y in (90, 110, 128, 143, 157):
        timber(canvas, f"54,{y} 164,{y + 1}", 7 if y == 90 else 5.6, oak)
    for course, width in (
        ("58,157 160,92", 6),
        ("109,88 109,160", 5),
        ("57,76 57,163", 8),
        ("161,84 161,163", 6.5),
    ):
        timber(canvas, course, width, "#bc8c58")
    timber(canvas, "44,174 45,70", 14, "#84684c")
    timber(canvas, "173,174 173,78", 12, "#84684c")
    canvas.paint(strokes("46,90 78,90; 46,157 70,157; 152,110 172,109", IRON, 2.6), ink=0.3)
    for area in ((0, 172, 56, 200), (162, 172, 200, 200)):
        tufts(canvas, area, 22, 15)
        flowers(canvas, area, 12, WHITE)


@picture("meadow/rose-arch")
def rose_arch(canvas: Canvas) -> None:
    """A white trellis arch, smothered in climbing roses."""
    rng = canvas.rng
    sky(canvas, "#b8d4ec", "#fff0e0", 125, (24, 50, 26))
    treeline(canvas, "-5,136 205,136", 13, "#a4c498")
    land(canvas, "-5,138 205,138", "#c0d880", near="#7cac58")
    track(canvas, "112,138! 120,138! 126,166 150,206! 72,206! 100,166", "#f4e0bc")
    fence(canvas, -4, 60, 174, WHITE)
    fence(canvas, 166, 206, 174, WHITE)
    hoops = line("60,180 60,92 75,53 112,37 149,53 164,92 164,180", WHITE, 3.6)
    hoops += line("80,180 80,92 89,68 112,57 135,68 144,92 144,180", WHITE, 3.6)
    lattice = join(
        line([(60, y), (80, y + 14)], WHITE, 1.6) + line([(80, y), (60, y + 14)], WHITE, 1.6)
        for y in range(92, 170, 14)
    )
    canvas.paint(hoops + lattice.mirrored(112), ink=0.6, shadow=0.4)
    canvas.dab(
        strokes("66,182 76,156 62,132 72,104; 158,182 148,158 160,136 152,108", "#4c6834", 1.8)
    )
    for x, y in (
        *(polar(112, 92, 45, turn) for turn in range(165, 380, 21)),
        (62, 126),
        (162, 128),
        (58, 172),
        (166, 170),
    ):
        foliage(canvas, x, y, 14, 12, GREEN, 5.5)
    roses(
        canvas, "62,100 82,58 120,42 152,70 164,104 60,128 164,166 70,80", 8.5, "#f8a4bc", "#c0446c"
    )
    roses(
        canvas,
        "100,46 138,54 158,86 74,110 66,66 158,130 58,170 150,106 116,56",
        8,
        "#e44468",
        "#8c1838",
    )
    tufts(canvas, (0, 180, 82, 202), 22, 10)
    tufts(canvas, (146, 180, 200, 202), 16, 10)
    canvas.dab(patches(rng, (76, 172, 150, 198), 18, ("#f494b0", "#e44468"), 2.2, 1.3))


@picture("meadow/stile")
def stile(canvas: Canvas) -> None:
    """Stout steps over a fence between two hedges, with the path running on beyond."""
    sky(canvas, "#a8d0e4", "#fff6d8", 100, (44, 36, 30))
    land(canvas, "-5,78 50,64 130,82 205,70", "#b4b8d0")
    land(canvas, "-5,88 90,84 205,92", "#dce498", near="#94bc5c")
    treeline(canvas, "-5,88 50,85 96,85", 3.4, "#84a478")
    track(canvas, "112,86! 116,86! 108,102 128,140 150,206! 62,206! 92,146 96,102", "#f8e8bc")
    sheep(canvas, 130, 113, 14, grazing=True)
    for y in (96, 122):
        timber(canvas, f"50,{y + 2} 170,{y}", 9, "#94704c")
    for course in ("70,166 69,70", "150,166 151,38"):
        timber(canvas, course, 13, "#745034")
    for x, y, reach in ((14, 128, 38), (42, 142, 24), (196, 120, 36), (178, 146, 22)):
        foliage(canvas, x, y, reach, reach, GREEN, 5)
    canvas.paint(
        poly("166,46 116,46 105,55 116,64 166,64", "#f4dca8"),
        poly("116,55 125,49 125,53 152,53 152,57 125,57 125,61", "#4c8048"),
        ink=0.8,
    )
    ground_shadow(canvas, 110, 186, 48)
    # Seen square on, the treads climb like a stair, which reads even in a thumbnail.
    for y, half, foot in ((134, 25, 172), (160, 35, 187)):
        for x in (110 - half + 8, 110 + half - 8):
            timber(canvas, f"{x},{foot} {x},{y}", 10, "#70482c")
        left, right = 110 - half, 110 + half
        tread = poly([(left + 6, y - 9), (right - 6, y - 9), (right, y), (left, y)], "#f0cc88")
        canvas.paint(tread, oval(110, y - 4, half * 0.5, 3, WHITE).faint(0.4).wet(1.5), ink=0.8)
        timber(canvas, f"{left},{y + 3} {right},{y + 3}", 7, TIMBER)
    for area in ((0, 168, 70, 204), (150, 168, 200, 204)):
        tufts(canvas, area, 24, 14)
        flowers(canvas, area, 14, "#fcdc3c", 3)
    spikes(canvas, (40, 168, 62, 178), 4, 46, ("#d868a8", "#ec94c4"), 2)
