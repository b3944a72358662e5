"""Moths: stout, furry and without clubbed antennae."""

from tools.art.painting.backdrops import Habitat, backdrop
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along
from tools.art.painting.drawings.meadow.butterflies.anatomy import (
    BLACK,
    Wing,
    body,
    eyespot,
    spots,
    spread,
)
from tools.art.painting.drawings.meadow.butterflies.perches import heather, honeysuckle, scabious
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import Shape, blob, brush, dot, hatch, join, leaf, line, oval
from tools.art.painting.props.botany import foliage, moved, stem
from tools.art.painting.props.settings import dunes, verge


@picture("meadow/burnet-moth")
def burnet_moth(canvas: Canvas) -> None:
    dunes(canvas, Habitat("#94c8e4", "#f4f4dc", "#c4d0c8", "#ecdcac", "#e4d098"), sea="#84c0cc")
    scabious(canvas, 42, 172, 20)
    scabious(canvas, 122, 146, 46)
    gloss, crimson = "#1c2830", "#ec2834"
    fore = Wing("2,-6! 24,-15 52,-19", "72,-16 75,-7 66,3 54,9!", "26,7 2,2!", gloss, "#447c78")
    hind = Wing("2,0! 26,2", "50,8 47,19 34,26 16,24", "4,12", crimson, "#8c1420")
    # Six spots, in three pairs.
    pairs = oval(13, -7, 7, 2.8, crimson) + oval(14, 0, 7, 2.8, crimson)
    pairs += spots("35,-10 37,0 55,-11 59,-2", 4.1, crimson)
    wings = (
        hind.parts(hind.border(gloss, 4)),
        fore.parts(line("8,-6 36,-10 68,-12", "#30706c", 8).wet(2.5), pairs),
    )
    with canvas.placed(108, 86, 1.02, 12):
        canvas.dab(
            (
                line("3,-6 13,-16! 15,-24", gloss, 1.1) + line("3,20 13,40! 12,50", gloss, 1.1)
            ).mirrored(0)
        )
        spread(canvas, *(tuple(moved(part, turn=30) for part in wing) for wing in wings))
        hook = brush("1,-16 7,-32 15,-42 23,-42", [1, 1.2, 3.4, 1], gloss)
        body(canvas, gloss, oval(-1, 6, 2, 22, "#3c7088").wet(1), girth=1.4, antenna=hook)


@picture("meadow/elephant-hawk-moth")
def elephant_hawk_moth(canvas: Canvas) -> None:
    """Resting with its wings swept back, pink and olive against a pale evening."""
    verge(canvas, Habitat("#90a4d8", "#f0ecf0", "#a0b8c8", "#a4c0b8", "#6c9c90"), "#f4e4f4")
    stem(canvas, "128,204 118,140 108,66 136,40", 4.4, "#845c58")
    foliage(canvas, "124,178 88,176 56,160", 22, "#5c9470")
    foliage(canvas, "125,184 154,170 186,172", 22, "#5c9470")
    honeysuckle(canvas, 136, 40, 0.95, 30)
    olive, pink = "#988c28", "#e8508c"
    fore = Wing("4,-12! 26,-3 46,17", "59,46! 48,43 37,43 27,37!", "14,20 4,4!", olive)
    hind = Wing("3,4! 20,18", "35,42! 28,50 18,49 10,42!", "4,24", pink)
    with canvas.placed(111, 88, 1.2, -8):
        spread(
            canvas,
            hind.parts(oval(10, 20, 16, 17, BLACK).wet(1.5), hind.border(WHITE, 2.4)),
            fore.parts(
                fore.border(pink, 12).wet(0.6),
                line("4,-12 26,-3 46,17 59,46", pink, 4).wet(0.6),
                brush("52,31 38,28 20,27", [0.6, 4.4], pink).wet(0.5),
                brush("40,14 28,15 14,17", [0.6, 3.6], "#dc8890").wet(0.6),
                dot(29, 7, 1.1, WHITE) + line("4,3 12,17", WHITE, 1.6),
            ),
        )
        feelers = brush("2,-22 10,-30 22,-32", [1.2, 1.8, 0.6], WHITE).mirrored(0)
        canvas.paint(feelers, ink=0.5, shadow=0.2)
        nap = hatch(canvas.rng, (-12, -26, 12, 56), 220, 90, 3, "#f4e8a8", 0.35).faint(0.4)
        flanks = line("9,14 7,38 0,57", pink, 4).mirrored(0) + line("0,6 0,56", pink, 1.4)
        abdomen = blob("0,2 8,8 8.5,28 5,46 0,58! -5,46 -8.5,28 -8,8", olive)
        canvas.paint(abdomen, flanks.wet(0.4), nap, ink=0.7, volume=0.7)
        stripes = line("0,-20 0,10", pink, 1.4) + line("2,-17 5,-6 4,8", pink, 1.5).mirrored(0)
        canvas.paint(
            blob("0,-25 5,-21 10,-10 10,4 0,12 -10,4 -10,-10 -5,-21", olive),
            stripes + line("5,-19 9.5,-10 10,2", WHITE, 1.6).mirrored(0),
            nap + dot(4.2, -20, 2, BLACK).mirrored(0),
            ink=0.7,
            volume=0.7,
        )


@picture("meadow/emperor-moth")
def emperor_moth(canvas: Canvas) -> None:
    backdrop(canvas, Habitat("#b8d4dc", "#f8f0e0", "#b4a4cc", "#ccacd0", "#a890b0"))
    for colour in ("#e0a8d8", "#74845c", "#9c5ca0"):
        canvas.dab(hatch(canvas.rng, (0, 146, 200, 204), 170, -88, 6, colour, 1.2).faint(0.6))
    for root, lean, height in (
        (36, -22, 58),
        (42, 6, 70),
        (98, -22, 62),
        (102, 4, 90),
        (106, 30, 66),
        (164, -8, 52),
        (168, 16, 74),
    ):
        heather(canvas, root, lean, height)
    buff = "#f4e8d4"
    fore = Wing("2,-7! 20,-24 44,-33", "65,-32 68,-21 63,-6 55,8!", "2,4!", "#847068")
    hind = Wing("2,2! 28,2", "51,6! 54,22 46,39 30,47 12,42!", "5,24", "#ec9834")
    rings = ((9, BLACK), (7.2, "#e4b858"), (5.2, BLACK))

    def eye(x: float, y: float) -> Shape:
        return eyespot(x, y, *rings) + line(
            [(x - 2, y - 3), (x - 3.4, y), (x - 2, y + 3)], "#c8d8f8", 0.9
        )

    zigzag = line(
        "54,-32! 50,-27! 54,-23! 50,-19! 53,-14! 48,-11! 49,-5! 44,-3! 44,3! 39,6!", BLACK, 1
    )
    plume = leaf(2, -16, 24, -58, 9, "#c89454").faint(0.6) + line("2,-16 15,-37", INK, 0.7)
    plume += join(
        line([(x - 4, y - 3), (x, y), (x + 5, y)], "#74482c", 0.45)
        for x, y in along("4,-20 14,-35", 9)
    )
    with canvas.placed(104, 92, 1, 5):
        spread(
            canvas,
            hind.parts(
                hind.border("#847068", 7),
                hind.border(buff, 2.4, 0.08),
                hind.border("#54403c", 5, 0.16),
                eye(28, 22),
            ),
            fore.parts(
                oval(35, -15, 15, 10, buff).wet(1.2),
                line("18,-24 20,-10 15,4", "#a84c54", 3.4) + line("21,-25 23,-10 18,4", BLACK, 1),
                fore.border(buff, 3, 0.08),
                zigzag,
                leaf(55, -25, 12, -15, 5, "#cc3c54") + dot(57, -31, 2, BLACK),
                eye(36, -15),
            ),
        )
        body(canvas, "#94704c", line("-6,-9 0,-8 6,-9", buff, 3), girth=1.5, antenna=plume)
