"""Still fresh water: pond, reed bed and marsh."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import spline
from tools.art.painting.palette import BARK, BEAM, WHITE
from tools.art.painting.pen import (
    arch,
    blob,
    box,
    brush,
    hatch,
    join,
    leaf,
    line,
    lump,
    oval,
    poly,
    scatter,
)
from tools.art.painting.props.figures import birds, duck, far_house, heron
from tools.art.painting.props.nature import flowers, tufts
from tools.art.painting.props.plants import FRESH, foliage, reeds, trunk
from tools.art.painting.props.surfaces import shade
from tools.art.painting.props.terrain import (
    land,
    mist,
    patches,
    reflected,
    ripples,
    sky,
    sun,
    treeline,
    water,
)


@picture("meadow/village-pond")
def village_pond(canvas: Canvas) -> None:
    """White ducks on the green, between a weeping willow and the church."""
    rng = canvas.rng
    sky(canvas, "#94c8e8", "#fdf4d4", 95, (110, 28, 32))
    treeline(canvas, "-5,92 205,92", 11, "#88b080")
    land(canvas, "-5,96 205,96", "#b8d070", near="#6ca04c")
    church = box(108, 60, 15, 39, "#dcd0b8") + poly("106,61 115.5,32 125,61", "#707c94")
    canvas.paint(
        church,
        shade("116,30 126,60 124,100 117,100", 0.2),
        arch(113, 66, 5, 9, BEAM),
        ink=0.5,
        shadow=0.2,
    )
    far_house(canvas, 84, 102, 42, "#c8a058")
    far_house(canvas, 146, 102, 44)
    # Only the pale walls and the tower are bright enough to show in the water.
    houses = box(63, 86, 42, 16, WHITE) + box(124, 86, 44, 16, WHITE)
    canvas.paint(
        blob(
            "30,130 56,113 120,110 176,114 214,126 210,164 160,178 96,192 26,180 -12,160 0,138",
            "#a4d4dc",
        ),
        oval(100, 178, 120, 34, "#4498b4").wet(9),
        reflected(church + houses, 105).wet(1.6),
        ripples(rng, (10, 114, 190, 186), 44),
        ink=0.4,
        volume=0,
        shadow=0.2,
    )
    trunk(canvas, brush("22,122 26,90 34,50", [15, 9, 6], BARK), area=(10, 50, 40, 124))
    foliage(canvas, 28, 44, 36, 24, FRESH)
    for x, y in scatter(rng, (-6, 30, 62, 60), 44):
        drop, sway = rng.uniform(34, 60), (x - 26) / 5
        withy = spline(
            [(x, y), (x + sway * 0.8, y + drop * 0.4), (x + sway, y + drop)], closed=False
        )
        colour = rng.choice(FRESH)
        canvas.dab(join(leaf(*at, 5, rng.normal(90, 22), 1.5, colour) for at in withy.tolist()))
    duck(canvas, 84, 142, 26)
    duck(canvas, 128, 158, 35)
    tufts(canvas, (4, 128, 36, 136), 8, 8)
    for x, y in ((100, 166), (84, 168), (68, 164)):
        duck(canvas, x, y, 13, "#fcdc58")
    reeds(canvas, (168, 176, 200, 196), 11, 52, "#4c8040", BEAM, cigar=True)
    tufts(canvas, (0, 186, 200, 204), 36, 12)
    flowers(canvas, (0, 180, 70, 198), 14, "#fcdc3c")


@picture("meadow/reed-bed")
def reed_bed(canvas: Canvas) -> None:
    """A blue channel through walls of golden reed."""
    sky(canvas, "#9cc8dc", "#fff0c8", 100, (104, 44, 34))
    treeline(canvas, "-5,100 205,100", 4, "#a8b8b0")
    water(canvas, "-5,102 205,102", "#d8ecec", "#3c88b8")
    banks = (
        ((-5, 106, 96, 110), 13),
        ((116, 108, 205, 113), 15),
        ((104, 124, 205, 130), 26),
        ((-5, 136, 72, 144), 40),
    )
    for area, height in banks:
        left, _, right, foot = area
        stand = hatch(canvas.rng, area, 420, -88, height * 0.65, "#d8b060", 1)
        canvas.dab(reflected(stand, foot - 2, 0.6))
        canvas.dab(line([(left, foot - 1), (right, foot - 1)], "#8c7040", 2.4) + stand)
        reeds(canvas, area, 46, height, "#b88c40", "#a87c68")
        reeds(canvas, area, 24, height, "#f4dc94", "#e8ccac")
    duck(canvas, 104, 158, 24, "#8c6848")
    for area in ((-8, 196, 50, 212), (142, 196, 200, 212)):
        reeds(canvas, area, 16, 84, "#dcb45c", "#b48c74")
        reeds(canvas, area, 9, 142, "#94803c", "#74485c")
        tufts(canvas, area, 14, 30, ("#c8a04c", "#8c8c44", "#ecd080"))
    birds(canvas, "92,62 102,68 112,60", 8)


@picture("meadow/misty-marsh")
def misty_marsh(canvas: Canvas) -> None:
    """A heron among tussocks and dead alders, as the sun comes through the mist."""
    rng = canvas.rng
    sky(canvas, "#a8b0c8", "#f8e4dc", 100)
    sun(canvas, 88, 62, 12, "#fff0d8")
    treeline(canvas, "-5,102 70,106 205,100", 12, "#b0b8c4")
    water(canvas, "-5,106 205,106", "#ece4e0", "#7c9ca4", oval(88, 134, 10, 26, "#fff4dc").wet(3))
    mist(canvas, 104, 10, 0.85)
    for x, y, size, colour in ((164, 118, 0.75, "#98a4b0"), (42, 132, 1.15, "#647078")):
        alder = brush("0,0 2,-30 -2,-56 2,-80", [9, 5, 3, 0.5], colour)
        alder += join(
            brush(limb, [3.2, 1.6, 0.3], colour)
            for limb in (
                "2,-28 16,-42 22,-64",
                "1,-38 -14,-48 -22,-68",
                "-1,-54 8,-62 12,-76",
                "15,-41 25,-44 32,-54",
                "-13,-47 -22,-48 -29,-56",
                "-1,-58 -8,-66 -9,-77",
            )
        )
        with canvas.placed(x, y, size):
            canvas.dab(reflected(alder, 0, 0.5))
            canvas.dab(alder + oval(0, 0, 26, 3, colour))
            tufts(canvas, (-24, -1, 24, 2), 14, 10, (colour,))
    mist(canvas, 124, 8, 0.7)
    for x, y, reach in ((172, 146, 26), (66, 158, 20), (16, 184, 36), (176, 190, 34)):
        canvas.paint(lump(rng, x, y, reach, reach / 6, "#687c60"), ink=0, shadow=0.3)
        tufts(
            canvas,
            (x - reach * 0.8, y - 2, x + reach * 0.8, y + 3),
            reach,
            reach * 0.55,
            ("#587058", "#88986c", "#a8a878"),
        )
    mist(canvas, 156, 7, 0.45)
    heron(canvas, 120, 160, 76)
    reeds(canvas, (0, 186, 40, 204), 9, 66, "#4c6450", "#54403c", cigar=True)
    canvas.dab(patches(rng, (60, 178, 140, 198), 9, ("#6c9468", "#88a878"), 8, 2.2))
