"""What a traveller sees from afar: the church, the tower and the windmill."""

from tools.art.painting.backdrops import (
    MIST,
    SUMMER,
    TWILIGHT,
    backdrop,
    footpath,
    ground_shadow,
    hill,
)
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.palette import BARK, BEAM, DEEP_SHADE, GOLD, INK, IRON, LAMPLIGHT, WHITE
from tools.art.painting.pen import arch, blob, box, dot, join, leaf, line, poly
from tools.art.painting.props.nature import crown, fir, flowers, stone, tree, tufts, wheat
from tools.art.painting.props.surfaces import masonry, shade, strokes, tiles
from tools.art.painting.props.village import door, window


@picture("springdell/church")
def church(canvas: Canvas) -> None:
    """A white chapel whose spire carries a gold cross."""
    rng, wall, slate = canvas.rng, "#fdf4e0", "#43387a"
    backdrop(canvas, TWILIGHT)
    fir(canvas, 14, 160, 70, "#3c6060")
    fir(canvas, 187, 160, 76, "#3c6060")
    ground_shadow(canvas, 100, 166, 80)
    footpath(canvas, 100, 166)
    canvas.paint(
        box(34, 122, 132, 42, wall),
        masonry(rng, (34, 122, 166, 164)).faint(0.15),
        shade("120,120 170,120 170,166 120,166", 0.18),
    )
    canvas.paint(
        poly("46,100 154,100 174,128 26,128", slate), tiles(rng, (26, 100, 174, 128)), shadow=1
    )
    for x in (42, 60, 128, 146):
        window(canvas, x, 134, 12, 22, arched=True)
    canvas.paint(
        box(79, 84, 42, 83, wall),
        masonry(rng, (79, 84, 121, 167)).faint(0.18),
        volume=0.4,
        shadow=1,
    )
    bell = blob("93,110! 95,105 96,100 100,97 104,100 105,105 107,110!", GOLD) + dot(
        100, 111, 1.6, GOLD
    )
    canvas.paint(arch(90, 92, 20, 22, DEEP_SHADE), bell, volume=0, shadow=0)
    panes = join(leaf(100, 126, 7, 60 * i, 4, "#e0503c" if i % 2 else "#5ab0e8") for i in range(6))
    canvas.paint(dot(100, 126, 7.5, LAMPLIGHT), panes, shadow=0)
    door(canvas, 90, 140, 20, 27, "#a83c30")
    canvas.paint(
        blob("100,48! 110,70 127,88! 73,88! 90,70", slate),
        tiles(rng, (72, 48, 128, 88), 6, 5),
        shade("100,46 130,90 106,90"),
        shadow=1,
    )
    canvas.paint(
        box(97.6, 32, 4.8, 21, LAMPLIGHT) + box(91.5, 37, 17, 4.6, LAMPLIGHT), ink=0.8, shadow=0.2
    )
    for x in (36, 164):
        crown(canvas, x, 167, 20, 10)
        flowers(canvas, (x - 15, 160, x + 15, 172), 8, "#e8d0ff")
    tufts(canvas, (0, 182, 72, 202), 9, 12)
    tufts(canvas, (136, 182, 200, 202), 9, 12)
    flowers(canvas, (2, 178, 70, 198), 9, WHITE)


@picture("springdell/tower")
def tower(canvas: Canvas) -> None:
    """A dark keep with a red banner, pale mountains behind it."""
    rng, granite = canvas.rng, "#6f7688"
    backdrop(canvas, MIST)
    for x, size in ((26, 1.0), (172, 0.85)):
        with canvas.placed(x, 142, size):
            snow = poly("0,-60 16,-36 7,-40 2,-31 -5,-40 -16,-35", WHITE)
            peak = blob("-58,4! -24,-28 0,-56! 22,-30 58,4! 0,8", "#97a5ba")
            canvas.paint(peak, snow, shade("0,-58 4,-24 -4,10 60,10", 0.15), ink=0.15, shadow=0)
    hill(canvas, 146, 3, MIST.foreground)
    ground_shadow(canvas, 104, 168, 56)
    footpath(canvas, 100, 168, "#cfc6b0")
    canvas.paint(line("100,64 100,32", BEAM, 2) + dot(100, 31, 2.2, GOLD), ink=0.5)
    canvas.paint(
        blob("101,34! 114,33 127,37 143,35! 134,43! 143,50! 127,51 114,47 101,49!", "#d8281e"),
        volume=0.5,
        shadow=0,
    )
    canvas.paint(
        blob("73,82! 127,82! 129,130 135,166! 100,171 65,166! 71,130", granite),
        masonry(rng, (64, 82, 136, 172), 12, 7.5),
        volume=1,
    )
    merlons = join(box(62 + 21 * i, 55, 13, 14, granite) for i in range(4))
    corbels = join(arch(71 + 10.4 * i, 82, 6, 10, INK).faint(0.6) for i in range(6))
    parapet = merlons + poly("62,66 138,66 138,80 130,90 70,90 62,80", granite)
    canvas.paint(parapet, masonry(rng, (62, 53, 138, 80), 12, 7), corbels, volume=0.7, shadow=1)
    window(canvas, 92, 100, 16, 24, arched=True)
    door(canvas, 89, 140, 22, 30, "#8a4a2c")
    for x, y, radius in ((73, 138, 7), (70, 152, 10)):
        crown(canvas, x, y, radius, radius * 1.3)
    for x, y, radius in ((56, 168, 14), (144, 166, 15), (162, 173, 9), (38, 175, 8)):
        stone(canvas, x, y, radius, radius * 0.66)
    canvas.dab(
        strokes("36,70 40,68 44,72! 48,68 52,69; 150,78 153,76 156,79! 159,76 162,77", IRON, 1)
    )
    tufts(canvas, (0, 182, 70, 202), 9, 12)
    tufts(canvas, (136, 182, 200, 202), 9, 12)


@picture("springdell/windmill")
def windmill(canvas: Canvas) -> None:
    """White sails on a blue sky, above ripe wheat."""
    rng = canvas.rng
    backdrop(canvas, SUMMER)
    tree(canvas, 20, 154, 44)
    crown(canvas, 178, 146, 18, 12)
    ground_shadow(canvas, 104, 170, 46)
    footpath(canvas, 100, 170, "#f6e6b8")
    canvas.paint(
        blob("82,90! 118,90! 134,168! 100,173 66,168!", "#c9774a"),
        masonry(rng, (64, 90, 136, 174), 9, 5.5),
        volume=0.9,
    )
    door(canvas, 91, 147, 18, 25, "#2f5f8a")
    window(canvas, 94, 120, 12, 16, arched=True)
    canvas.paint(
        blob("76,96! 82,74 100,60! 118,74 124,96! 100,99", "#8a3428"),
        tiles(rng, (76, 60, 124, 100), 6, 5),
        volume=0.6,
        shadow=1,
    )
    lattice = join(line([(x, 0), (x, 22)], BARK, 0.7) for x in range(16, 74, 8)) + line(
        "16,11 74,11", BARK, 0.7
    )
    for turn in (-48, 42, 132, 222):
        with canvas.placed(100, 88, turn=turn):
            canvas.paint(poly("16,0 72,0 72,22 16,16", WHITE), lattice, volume=0.1)
            canvas.paint(box(0, -2, 75, 3.6, BEAM), ink=0.6, shadow=0.2)
    canvas.paint(dot(100, 88, 6, BEAM), dot(100, 88, 2.4, GOLD))
    wheat(canvas, (0, 168, 66, 198), 56)
    wheat(canvas, (136, 168, 202, 198), 56)
    flowers(canvas, (4, 180, 64, 198), 5, "#e04a30", 3)
