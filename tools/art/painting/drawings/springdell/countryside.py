"""What lies between the houses: the well and the forest."""

from tools.art.painting.backdrops import SPRING, WOODLAND, backdrop, ground_shadow, hill
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.fields import ramp
from tools.art.painting.palette import BARK, IRON, LEAF, LIME, SAPWOOD, TIMBER, WHITE
from tools.art.painting.pen import blob, box, brush, dot, join, line, oval
from tools.art.painting.props.nature import crown, fir, flowers, stone, tufts
from tools.art.painting.props.surfaces import masonry, planks, tiles
from tools.art.painting.props.village import barrel


@picture("springdell/well")
def well(canvas: Canvas) -> None:
    """A round stone well with a tiled roof and a pail."""
    rng = canvas.rng
    backdrop(canvas, SPRING)
    crown(canvas, 14, 138, 26, 20, "#2f9478", "#a8e6b0")
    crown(canvas, 188, 140, 26, 18, "#2f9478", "#a8e6b0")
    ground_shadow(canvas, 102, 168, 62)
    canvas.paint(
        oval(100, 128, 48, 13, "#e6e0d2"),
        oval(100, 128, 38, 8.5, "#1c3c58"),
        oval(100, 133, 31, 5.5, "#3fa8e0"),
    )
    canvas.paint(box(57, 66, 8, 63, BARK).mirrored(100), planks(rng, (57, 66, 144, 130), 4))
    canvas.paint(line("140,87 153,87! 153,101! 164,101", IRON, 3.2), ink=0.5, shadow=0.1)
    coils = join(line([(x, 82), (x + 1.5, 92)], SAPWOOD, 2) for x in range(88, 112, 3))
    canvas.paint(box(64, 83, 72, 8, TIMBER), coils, volume=0.6, shadow=0.1)
    canvas.paint(
        line("100,91 100,98", SAPWOOD, 1.8) + line("91,106 94,99 100,97 106,99 109,106", IRON, 1.4),
        ink=0.5,
        shadow=0,
    )
    barrel(canvas, 100, 125, 21)
    canvas.paint(
        blob(
            "52,129! 72,138 100,141 128,138 148,129! 148,162! 128,170 100,173 72,170 52,162!",
            "#c6c0b6",
        ),
        masonry(rng, (52, 128, 148, 174), 16, 9),
        oval(64, 166, 18, 8, LEAF).faint(0.5).wet(2),
        volume=0.8,
        shadow=0.2,
    )
    canvas.paint(
        blob("62,39! 100,41 138,39! 149,59 166,77! 100,78 34,77! 51,59", "#d4552e"),
        tiles(rng, (32, 40, 168, 80), 10, 7.6),
        volume=0.4,
        shadow=0.7,
    )
    canvas.paint(line("60,39 100,41 140,39", "#8a3420", 4.4))
    tufts(canvas, (40, 168, 70, 176), 4, 15)
    tufts(canvas, (132, 168, 162, 176), 4, 15)
    tufts(canvas, (0, 186, 200, 204), 18, 12)
    flowers(canvas, (2, 174, 198, 198), 20, WHITE, 3)


@picture("springdell/forest")
def forest(canvas: Canvas) -> None:
    """Three tall firs in front of a hazy wood."""
    backdrop(canvas, WOODLAND)
    for x in range(-4, 220, 26):
        fir(canvas, x, 160, canvas.rng.uniform(62, 88), "#78b070", "#c4e090")
    canvas.wash("#dcec9c", 0.55 * ramp(canvas.y, 175, 130) * ramp(canvas.y, 20, 80))
    hill(canvas, 156, 2, "#5c9444", oval(100, 166, 80, 8, LIME).faint(0.6).wet(3))
    for x, y, height in ((48, 166, 112), (152, 166, 116), (100, 176, 146)):
        ground_shadow(canvas, x, y, 34)
        fir(canvas, x, y, height, "#1f6238" if x == 100 else "#2f7a40")
    crown(canvas, 8, 170, 22, 14)
    crown(canvas, 194, 172, 22, 14)
    stone(canvas, 136, 180, 11, 7)
    tufts(canvas, (0, 186, 200, 204), 18, 13)
    for x, y, size in ((58, 186, 1.0), (72, 190, 0.7)):
        with canvas.placed(x, y, size):
            canvas.paint(brush("0,0 0,-11", [6, 4], WHITE), ink=0.7)
            spots = dot(-4, -13, 1.4, WHITE) + dot(1, -16, 1.2, WHITE) + dot(5, -12, 1.3, WHITE)
            canvas.paint(blob("-10,-9! -6,-16 0,-19 6,-16 10,-9!", "#dc3420"), spots, volume=0.5)
