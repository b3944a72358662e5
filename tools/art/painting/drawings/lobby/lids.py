"""The lids of the games' boxes. The game writes the title over the top third, so that is sky."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along
from tools.art.painting.palette import BEAM, DEEP_SHADE, GOLD, INK, TIMBER, WHITE
from tools.art.painting.pen import Shape, arch, blob, box, brush, dot, hatch, join, line, oval, poly
from tools.art.painting.props.figures import birds, butterfly, far_house, sheep
from tools.art.painting.props.fur import Coat, fur, limb
from tools.art.painting.props.nature import tufts, wheat
from tools.art.painting.props.plants import (
    AMBER,
    FRESH,
    GREEN,
    RUSSET,
    broadleaf,
    daisies,
    poppies,
    spikes,
)
from tools.art.painting.props.surfaces import shade, strokes
from tools.art.painting.props.terrain import land, patches, ripples, sky, sun, treeline


@picture("lobby/meadow", size=(720, 480), width=300, quality=86)
def meadow(canvas: Canvas) -> None:
    """A hare among summer flowers, above a winding stream."""
    rng = canvas.rng
    sky(canvas, "#8cc8e4", "#fdf4cc", 100, (28, 70, 30), (270, 66, 34))
    land(canvas, "-10,92 40,82 110,94 180,86 240,92 310,80", "#9cbcc8")
    land(canvas, "-10,100 70,104 150,97 230,104 310,98", "#a4c898")
    treeline(canvas, "-10,108 60,110 120,106", 5, "#6ca078")
    treeline(canvas, "190,108 250,110 310,105", 4.5, "#6ca078")
    stream = brush("160,106 140,113 158,123 112,138 50,150", [2, 5, 9, 15, 22], "#8cd0e8")
    buttercups = patches(rng, (0, 110, 300, 150), 260, ("#fce468", WHITE), 1.2, 0.5)
    glints = ripples(rng, (96, 132, 134, 142), 5)
    land(canvas, "-10,108 100,107 200,106 310,110", "#bcd478", buttercups, stream, glints)
    broadleaf(canvas, 40, 132, 62)
    broadleaf(canvas, 274, 122, 36, FRESH)
    land(canvas, "-10,140 60,143 140,152 220,142 310,134", "#8cb854", *_turf(canvas, "#4c8440"))
    tufts(canvas, (0, 150, 300, 180), 70, 11)
    spikes(canvas, (262, 176, 300, 200), 9, 56, ("#8c68cc", "#b08ce0", "#6c54b4"), 1.9)
    with canvas.placed(208, 182):
        _hare(canvas)
    spikes(canvas, (0, 188, 34, 204), 7, 50, ("#e878a4", "#f4a8c4", "#cc5488"), 1.9)
    tufts(canvas, (0, 186, 300, 208), 80, 17)
    daisies(canvas, (30, 156, 170, 192), 18, 5.5)
    poppies(canvas, (36, 158, 170, 192), 11, 6.5)
    daisies(canvas, (220, 182, 296, 196), 7, 6, "#fcd840", "#c87c24")
    butterfly(canvas, 140, 96, 20, "#f8902c")
    butterfly(canvas, 96, 118, 12, "#6c9cec")


@picture("lobby/springdell", size=(720, 480), width=300, quality=86)
def springdell(canvas: Canvas) -> None:
    """Two roads that climb through the harvest to a town on a hill."""
    rng = canvas.rng
    sky(canvas, "#f4b47c", "#fef0c0", 84, (30, 72, 30), (268, 68, 28), tint="#fff0d8")
    sun(canvas, 62, 92, 11)
    land(canvas, "-10,96 40,100 110,94 200,98 260,88 310,94", "#c49cb0")
    land(canvas, "-10,112 50,106 150,112 250,104 310,110", "#a8a888")
    _windmill(canvas, 262, 108)
    land(canvas, "-10,134 60,126 110,108 160,102 210,110 260,126 310,130", "#a8bc60")
    treeline(canvas, "96,116 130,106 190,106 226,116", 6, "#6c8c48")
    _town(canvas)
    furrows = join(line([(x, 136), (x * 2.2 - 40, 204)], "#c08c2c", 1) for x in range(-20, 110, 6))
    field = blob("-10,146! 60,140 122,146! 70,176 20,210! -10,210!", "#f0c850")
    land(
        canvas,
        "-10,142 70,137 150,136 230,138 310,134",
        "#9cb454",
        *_turf(canvas, "#648c40"),
    )
    canvas.paint(field, furrows.faint(0.5), ink=0.15, volume=0, shadow=0)
    roads = blob(
        "150,137! 162,137! 163,148 164,164 148,184 140,210! 76,210! 108,178 140,158 147,146",
        "#f4dcac",
    )
    roads += brush("152,156 200,158 250,166 310,186", [10, 10, 14, 22], "#f4dcac")
    cobbles = patches(rng, (70, 136, 300, 204), 520, ("#b8946c", WHITE), 2.4, 1).faint(0.5)
    canvas.paint(roads, cobbles, ink=0.25, volume=0, shadow=0)
    broadleaf(canvas, 24, 144, 48, RUSSET)
    broadleaf(canvas, 54, 138, 28, AMBER)
    broadleaf(canvas, 284, 156, 44, AMBER)
    broadleaf(canvas, 246, 140, 22, GREEN)
    sheep(canvas, 222, 151, 12, grazing=True)
    sheep(canvas, 242, 190, 22)
    with canvas.placed(196, 198, 0.9):
        _signpost(canvas)
    wheat(canvas, (0, 176, 62, 200), 44)
    tufts(canvas, (160, 194, 300, 206), 30, 11)
    poppies(canvas, (20, 184, 74, 196), 4, 5)
    birds(canvas, "88,80 99,75 216,78", 7)


def _turf(canvas: Canvas, near: str) -> tuple[Shape, Shape]:
    blades = hatch(canvas.rng, (0, 136, 300, 204), 520, -85, 4, DEEP_SHADE, 0.5).faint(0.14)
    return box(-30, 178, 360, 80, near).wet(10), blades


def _hare(canvas: Canvas) -> None:
    """Sitting on the origin, with its nose raised to the left."""
    coat, cream = Coat("#c08c54", "#7c5430", "#f4dcb0", 4), "#faf0d8"
    canvas.dab(oval(4, 0, 34, 5, DEEP_SHADE).faint(0.35).wet(1.2))
    fur(canvas, "28,-16 37,-18 41,-9 32,-3", coat.dyed(cream), crown=(0, 0))
    body = "-18,-52 -2,-54 16,-42 31,-24 28,-2 -4,0 -16,-12 -23,-32"
    fur(canvas, body, coat, oval(-22, -28, 11, 22, cream).wet(1.5), crown=(-30, -66))
    haunch = "0,-18 12,-30 27,-22 27,-2 -6,1 -6,-4 4,-6"
    fur(canvas, haunch, coat, crown=(-10, -40), melt="24,-28 8,-14")
    limb(canvas, "-11,-30 -13,-14 -14,-4 -18,-2", [12, 7, 6, 6], coat, dot(-19, 0, 6, cream).wet(1))
    for ear, spine in (
        ("-20,-70! -22,-90 -12,-108! -7,-90 -12,-68!", "-16,-72 -15,-88 -12,-101"),
        ("-14,-68! -5,-88 12,-101! 9,-82 -6,-63!", "-9,-68 1,-83 8,-94"),
    ):
        lining = brush(spine, [1, 6, 1], "#eeb0a0").wet(0.5)
        tips = (dot(-12, -109, 7, BEAM) + dot(13, -102, 7, BEAM)).wet(1)
        fur(canvas, ear, coat, lining, tips, crown=(-14, -60), shag=0, volume=0.3)
    pale = (oval(-32, -50, 14, 7, cream) + dot(-22, -63, 5.6, cream)).wet(0.8)
    fur(
        canvas,
        "-42,-61 -30,-71 -14,-74 -3,-62 -9,-48 -26,-47 -38,-52",
        coat,
        pale,
        crown=(-40, -60),
    )
    canvas.dab(dot(-22, -63, 3.9, INK) + dot(-23.2, -64.4, 1.3, WHITE))
    canvas.dab(oval(-40.5, -60.5, 2.4, 2, "#b45c5c") + line("-40,-58 -37,-54 -31,-54", INK, 0.7))


def _town(canvas: Canvas) -> None:
    stone = "#f0e0c0"
    canvas.paint(box(150, 86, 14, 28, stone), shade("159,86 164,86 164,114 159,114"), ink=0.6)
    canvas.dab(arch(153, 89, 4, 7, BEAM) + dot(155, 101, 2.4, GOLD))
    canvas.paint(poly("148,87 157,68 166,87", "#4c7898"), ink=0.6, volume=0.5)
    roofs = ("#c8583c", "#4c7898", "#d8843c", "#a84444")
    rows = (("134,114 180,114", 2, 24), ("110,124 158,126 204,124", 5, 24))
    for course, count, width in rows:
        for x, y in along(course, count):
            far_house(canvas, x, y + canvas.rng.normal(0, 1), width, canvas.rng.choice(roofs))
    for x, roof in zip((94, 124, 188, 218), roofs, strict=True):
        far_house(canvas, x, 138, 28, roof)
    canvas.paint(box(144, 120, 24, 18, stone), arch(150, 125, 12, 14, "#6c4430"), ink=0.6)
    canvas.paint(poly("141,121 147,112 165,112 171,121", roofs[0]), ink=0.6)


def _windmill(canvas: Canvas, x: float, y: float) -> None:
    with canvas.placed(x, y):
        canvas.paint(poly("-7,0 -4,-19 4,-19 7,0", "#f8ecd4"), arch(-2, -6, 4, 6, BEAM), ink=0.5)
        canvas.paint(blob("-5,-18! 0,-25 5,-18!", "#a84444"), ink=0.5)
        for turn in range(30, 360, 90):
            with canvas.placed(0, -19, turn=turn):
                sail = box(4, 0, 13, 4.4, WHITE)
                canvas.paint(sail + line("0,0 17,0", BEAM, 0.9), ink=0.5, shadow=0)


def _signpost(canvas: Canvas) -> None:
    canvas.dab(oval(3, 0, 11, 2.2, DEEP_SHADE).faint(0.35).wet(0.8))
    canvas.paint(brush("0,0 1,-46", [5, 4], "#84562e"), volume=0.5)
    for board, writing in (
        ("-21,-40 -15,-46 12,-43 11,-34 -16,-36", "-12,-41 -3,-40; 0,-40 7,-39"),
        ("-11,-30 16,-32 22,-28 17,-22 -10,-21", "-6,-26 2,-26; 5,-26.5 14,-27"),
    ):
        canvas.paint(poly(board, "#e0ac68"), strokes(writing, BEAM, 1.3), line(board, TIMBER, 1))
