"""Mills driven by wind and by water."""

import numpy as np

from tools.art.painting.backdrops import ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.palette import BARK, BEAM, DEEP_SHADE, INK, IRON, TIMBER, WHITE
from tools.art.painting.pen import blob, box, brush, dot, hatch, join, line, poly, ring
from tools.art.painting.props.figures import far_house
from tools.art.painting.props.nature import stone, tufts
from tools.art.painting.props.plants import FRESH, broadleaf, foliage, reeds
from tools.art.painting.props.surfaces import masonry, planks, strokes, tiles
from tools.art.painting.props.terrain import land, patches, sky, treeline, water
from tools.art.painting.props.village import door, window


@picture("meadow/windmill")
def windmill(canvas: Canvas) -> None:
    """A tarred tower mill with a white cap and a gallery, above rows of tulips."""
    rng = canvas.rng
    sky(canvas, "#a8cce0", "#ffe8cc", 140, (30, 96, 30), (180, 110, 26), (60, 22, 26))
    treeline(canvas, "-5,150 205,150", 4, "#98b4a8")
    land(canvas, "-5,150 205,150", "#b0cc74", near="#5c9048")
    far_house(canvas, 36, 154, 26)
    ground_shadow(canvas, 116, 168, 42)
    canvas.paint(
        blob("100,82! 128,82! 141,167! 114,170 87,167!", "#585460"),
        masonry(rng, (86, 82, 142, 170), 7, 4.5),
        poly("102,82 108,82 101,170 91,170", WHITE).faint(0.2).wet(2),
        volume=0.6,
    )
    door(canvas, 107, 149, 14, 20, "#3c8c68")
    window(canvas, 109, 108, 10, 13, arched=True)
    gallery = strokes("79,139 149,139; 79,130 149,130; 82,140 90,152; 146,140 138,152", WHITE, 2)
    canvas.paint(gallery + join(box(x, 130, 1.6, 9, WHITE) for x in range(79, 150, 7)), ink=0.4)
    canvas.paint(
        blob("96,85! 97,72 108,62 114,53! 120,62 131,72 132,85!", WHITE),
        planks(rng, (96, 54, 132, 86), 5).faint(0.6),
        volume=0.7,
    )
    for turn in (24, 114, 204, 294):
        with canvas.placed(113, 77, turn=turn):
            bars = join(line([(x, -3), (x, 14)], BEAM, 0.7) for x in range(14, 61, 5))
            canvas.paint(blob("14,0! 60,0! 60,11! 38,12 14,7!", "#d8683c"), ink=0.3, shadow=0.3)
            canvas.dab(bars + strokes("14,14 59,14; 14,7 59,7", BEAM, 0.7))
            canvas.paint(brush("0,0 62,0", [3.6, 2], WHITE), ink=0.6, shadow=0.2)
    canvas.paint(dot(113, 77, 4, "#b83028"), volume=0.7)
    for y, size, colour in ((172, 4.5, "#fcd440"), (181, 6, "#f490b4"), (194, 8, "#e43c34")):
        tufts(canvas, (0, y + size, 200, y + size * 1.6), 44, size * 1.4)
        for x in np.arange(0, 204, size * 1.15).tolist():
            with canvas.placed(x, y + rng.normal(0, 1.3), size / 8, rng.normal(0, 8)):
                canvas.paint(
                    blob("-3,-5! -1.4,-2.6! 0,-5.5! 1.4,-2.6! 3,-5! 3.4,1 0,4 -3.4,1", colour),
                    ink=0.25,
                    shadow=0.2,
                )


@picture("meadow/watermill")
def watermill(canvas: Canvas) -> None:
    """A stone mill whose overshot wheel is fed by a wooden trough."""
    rng = canvas.rng
    sky(canvas, "#a8d8d4", "#f8f8d4", 110, (150, 26, 28))
    broadleaf(canvas, 176, 128, 100, FRESH)
    treeline(canvas, "-5,130 205,130", 18, "#6c9c64")
    land(canvas, "-5,134 205,134", "#94b860", near="#5c8c48")
    canvas.paint(
        poly("36,168 36,88 84,42 132,88 132,168", "#e4d0a8"),
        masonry(rng, (36, 88, 132, 168), 10, 6),
        box(34, 40, 100, 48, "#a87c50"),
        planks(rng, (34, 40, 134, 88)),
    )
    canvas.paint(
        line("29,94 84,39! 139,94", "#606c80", 8), tiles(rng, (24, 32, 144, 100), 5, 4), shadow=1
    )
    window(canvas, 76, 62, 16, 18)
    window(canvas, 62, 98, 15, 16)
    door(canvas, 56, 132, 19, 33, "#a84430")
    water(canvas, "-5,168 90,166 205,160", "#94d0d4", "#3488a8")
    hub = (126, 133)
    canvas.dab(dot(*hub, 33, DEEP_SHADE).faint(0.5))
    paddles = join(
        line([polar(*hub, 30, turn), polar(*hub, 40, turn - 7)], BEAM, 2.8)
        for turn in range(0, 360, 18)
    )
    spokes = join(line([hub, polar(*hub, 32, turn)], TIMBER, 3.6) for turn in range(12, 372, 45))
    canvas.paint(paddles + spokes, ink=0.6)
    canvas.paint(
        ring(*hub, 32, "#9c6434", 7),
        join(dot(*polar(*hub, 32, turn), 0.9, INK) for turn in range(12, 372, 45)),
    )
    canvas.paint(dot(*hub, 6, IRON), dot(*hub, 2.4, "#a4a4a8"), volume=0.7)
    # The trough comes from the right, so the water rides down the wheel's left side.
    fall = "136,86 118,90 98,106 88,134 90,172"
    canvas.paint(
        brush(fall, [5, 7, 8, 13], "#c8ecf4"),
        hatch(rng, (80, 88, 124, 170), 90, 100, 10, WHITE, 1),
        hatch(rng, (80, 88, 124, 170), 36, 100, 10, "#58a8cc"),
        ink=0.2,
        shadow=0.2,
    )
    canvas.paint(
        box(178, 86, 5, 78, BARK) + poly("132,84 206,78 206,87 132,92", TIMBER),
        line("132,84.5 206,78.5", "#c8ecf4", 3),
        ink=0.8,
    )
    canvas.dab(patches(rng, (78, 166, 152, 177), 80, (WHITE, "#d4f0f4"), 5, 2.2))
    for x, y, radius in ((26, 170, 16), (54, 172, 11), (180, 166, 14)):
        stone(canvas, x, y, radius, radius * 0.55)
    foliage(canvas, 20, 148, 22, 17)
    reeds(canvas, (0, 198, 34, 208), 8, 40, "#4c8040", BEAM, cigar=True)
