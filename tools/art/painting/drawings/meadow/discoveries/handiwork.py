"""Things that people made."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.drawings.meadow.discoveries.settings import boards, moss
from tools.art.painting.palette import GOLD, INK, WHITE
from tools.art.painting.pen import (
    Shape,
    blob,
    box,
    brush,
    dot,
    join,
    leaf,
    line,
    lump,
    oval,
    poly,
    ring,
    scatter,
)
from tools.art.painting.props.foliage import OVAL, Blade, along, berry, blossom, leaves, spots, twig
from tools.art.painting.props.grounds import wash, water
from tools.art.painting.props.nature import flowers, tufts

_IVY = Blade((0, 16, 0), veins=2, lobes="3,0! -2,8 -1,17! 8,15! 19,20! 21,9! 32,6 40,0!")
_GREENS = ("#588c48", "#78a850")


def _rust(canvas: Canvas, count: int) -> Shape:
    rng = canvas.rng
    stains = (lump(rng, *at, 7, 4, "#b8642c") for at in scatter(rng, (30, 30, 170, 170), count))
    return join(stains).faint(0.65).wet(1.4)


@picture("meadow/horseshoe")
def horseshoe(canvas: Canvas) -> None:
    """A rusty shoe nailed to a painted door, heels up to hold the luck."""
    boards(canvas, -6, "#a8ccc8")
    curve = "70,42 56,82 60,124 100,151 140,124 144,82 130,42"
    heel = poly("59,38 81,42 79,52 56,48", "#9498a0")
    groove = line("57,76 56,106 68,134 84,147", INK, 3).faint(0.45)
    holes = join(box(x - 2, y - 3, 4, 6, "#201c20") for x, y in spots("56,82 56,103 63,124 77,141"))
    canvas.paint(
        brush(curve, [19, 24, 27, 28, 27, 24, 19], "#686c78"),
        _rust(canvas, 46),
        line("53,62 48,94 54,128 72,151", WHITE, 2).faint(0.4).wet(0.6),
        (groove + holes).mirrored(100),
        volume=0.7,
        shadow=1,
    )
    canvas.paint(heel.mirrored(100), volume=0.6)
    for x in (56, 144):
        berry(canvas, x, 103, 3.8, "#b0b0b4")
    tufts(canvas, (0, 198, 200, 208), 18, 28)
    for x, y in spots("24,166 40,182 174,170"):
        twig(canvas, [(x, y), (x + 3, 204)], 1.2, 1.4, _GREENS[0])
        blossom(canvas, x, y, 9, "#fcd838", "#e8a820")


@picture("meadow/old-key")
def old_key(canvas: Canvas) -> None:
    """A great door key with a trefoil bow and a scrap of ribbon, lost in the moss."""
    moss(canvas, "#e4e8c0", "#c4d8b0")
    for vine in ("-6,104 26,150 66,176 120,196", "206,126 178,76 156,30 110,4"):
        twig(canvas, vine, 2.6, 1.4)
        for index, (x, y, heading) in enumerate(along(vine, 8)):
            leaves(canvas, _IVY, _GREENS, (x, y, 26, heading + (65 if index % 2 else -65)))
    for tail in ("70,56 92,40 110,48 132,38", "68,58 90,58 104,70 124,66"):
        canvas.paint(brush(tail, [4, 8, 4, 9], "#c83c38"), ink=0.6, volume=0.5)
    brass = "#b88430"
    bow = join(ring(x, y, 13, brass, 7) for x, y in ((-62, 0), (-44, -16), (-44, 16)))
    bit = poly(
        "40,0 70,0 70,34 61,34 61,24 57,24 57,16 53,16 53,24 49,24 49,34 40,34 40,22 "
        "45,22 45,15 40,15",
        brass,
    )
    tarnish = join(
        lump(canvas.rng, *at, 5, 3, "#588468") for at in scatter(canvas.rng, (-76, -30, 76, 34), 40)
    )
    with canvas.placed(100, 98, 0.98, 38):
        gleam = line("-28,-2.5 72,-2.5", "#fcf0b8", 2)
        canvas.paint(
            bow + bit + line("-30,0 74,0", brass, 11),
            tarnish.faint(0.5).wet(1),
            gleam,
            volume=0.9,
            shadow=1,
        )
        for x, half in ((-25, 10), (-17, 8), (31, 8)):
            canvas.paint(oval(x, 0, 3.6, half, "#dcb458"), ink=0.7, volume=0.8)


def _rayed(canvas: Canvas, x: float, y: float, rays: int, colour: str, eye: str) -> None:
    petals = join(
        leaf(*polar(x, y, 15, n * 360 / rays), 15, n * 360 / rays + 180, 62 / rays, colour)
        for n in range(rays)
    )
    canvas.paint(petals, ink=0.35, shadow=0.4)
    canvas.paint(dot(x, y, 4.2, eye), ink=0.4, volume=0.8, shadow=0.2)


@picture("meadow/flower-crown")
def flower_crown(canvas: Canvas) -> None:
    """A wreath of poppies, daisies and cornflowers afloat at dusk, with its candle."""
    rng = canvas.rng
    wash(canvas, "#f4d0c0", "#88b4d4")
    water(canvas, -4, "#ecd4d0", "#68a4cc")
    hoop = [
        (100 + dx, 104 + dy * 0.76) for dx, dy in (polar(0, 0, 52, a) for a in range(-90, 271, 30))
    ]
    canvas.dab(
        line([(100 + (x - 100) * 1.6, 108 + (y - 104) * 1.6) for x, y in hoop], WHITE, 1).faint(0.6)
    )
    for ribbon, colour in (
        ("110,146 130,170 156,170 182,190", "#d84040"),
        ("104,146 108,172 128,184 134,204", WHITE),
    ):
        canvas.paint(brush(ribbon, [5, 7, 3, 8], colour), ink=0.4, volume=0.4, shadow=0.3)
    canvas.paint(line(hoop, "#487840", 12), ink=0.4)
    for x, y, heading in along(hoop, 20):
        leaves(
            canvas, OVAL, _GREENS, *((x, y, 21, heading + rng.normal(fan, 10)) for fan in (-55, 40))
        )
    for index, (x, y, _) in enumerate(along(hoop, 13)[:-1]):
        if index % 3 == 0:
            _rayed(canvas, x, y, 14, WHITE, GOLD)
        elif index % 3 == 1:
            blossom(canvas, x, y, 16, "#e84030", "#a01c20")
            canvas.dab(dot(x, y, 4.6, INK) + dot(x, y, 2.2, "#88a060"))
        else:
            _rayed(canvas, x, y, 9, "#4c70d8", "#483080")
    for x, y, _ in along(hoop, 25)[1::2]:
        flowers(canvas, (x - 13, y - 12, x + 13, y + 12), 3, "#fce070", 3)
    canvas.dab(oval(100, 118, 13, 4, "#fce8a0").wet(1.5))
    canvas.paint(
        blob("94,100! 106,100! 106,117! 100,119 94,117!", "#fcf0d0"),
        ink=0.6,
        volume=0.6,
        shadow=0.2,
    )
    canvas.wash("#fff0b0", 0.7 * canvas.halo(100, 93, 12, 12))
    canvas.dab(leaf(100, 100, 15, -88, 6.5, "#f89828") + leaf(100, 100, 9, -88, 3.4, WHITE))
