"""Flowers of high, stony ground."""

from tools.art.painting.backdrops import Habitat
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along, polar
from tools.art.painting.palette import LEAF
from tools.art.painting.pen import blob, dot, hatch, join, leaf, line, oval, ring
from tools.art.painting.props.botany import foliage, moved, spiral, stem, strap, whorl
from tools.art.painting.props.nature import tufts
from tools.art.painting.props.settings import alps, crag


@picture("meadow/edelweiss")
def edelweiss(canvas: Canvas) -> None:
    habitat = Habitat("#2f6cb8", "#8cb4dc", "#6c80b0", "#8890a4", "#8c8c94")
    alps(canvas, habitat, ((22, 66), (182, 78)))
    for x, y, size in ((24, 158, 66), (178, 160, 70), (104, 164, 84)):
        crag(canvas, x, y, size, "#9c9ca8")
    for spine in ("108,190 106,140 112,90", "114,190 140,172 152,146"):
        stem(canvas, spine, 4.5, "#b4c4ac")
    for spine in (
        "108,186 88,164 66,158",
        "108,164 92,146 84,130",
        "108,172 120,152 130,140",
        "110,190 136,180 160,182",
    ):
        strap(canvas, spine, 8, "#9cb898")
    for x, y, size in ((48, 194, 76), (116, 200, 70), (178, 198, 64)):
        crag(canvas, x, y, size)
    for x, y, size, turn in ((153, 144, 0.42, 20), (112, 86, 1, 0)):
        with canvas.placed(x, y, size, turn):
            _woolly_star(canvas)


def _woolly_star(canvas: Canvas) -> None:
    """Uneven felted bracts around a cluster of tiny heads."""
    rng = canvas.rng
    for start, reach, colour in ((-60, 47, "#dce4dc"), (-90, 55, "#fdfcf4")):
        for angle in range(start, start + 360, 60):
            length = reach * rng.uniform(0.86, 1.04)
            outline = "0,-3 16,-7 32,-8 44,-4 50,0! 44,4 32,8 16,7 0,3"
            fuzz = join(
                moved(leaf(0, 0, 3.4, rng.normal(0, 45), 1.1, colour), *at)
                for at in along(outline, 70)
            )
            with canvas.placed(0, 0, length / 50, angle + rng.normal(0, 5)):
                rib = leaf(0, 0, 46, 0, 3.4, "#a8c0a4").faint(0.7).wet(1)
                felt = hatch(rng, (8, -7, 46, 7), 36, 0, 3, "#b8c0bc", 0.3)
                canvas.paint(
                    blob(outline, colour) + fuzz, rib, felt, ink=0.3, volume=0.25, shadow=0.4
                )
    for x, y in (*(polar(0, 0, 11.5, angle) for angle in range(10, 360, 60)), (0, 0)):
        florets = join(dot(*at, 0.8, "#c0a028") for at in spiral(x, y, 4.4, 4.4, 14))
        canvas.paint(
            dot(x, y, 6.2, "#e8e8cc"), dot(x, y, 4.4, "#f0dc70"), florets, ink=0.4, volume=0.6
        )


@picture("meadow/gentian")
def gentian(canvas: Canvas) -> None:
    habitat = Habitat("#f0c8b8", "#fdf2dc", "#b4a8cc", "#c0d08c", "#9cb868")
    alps(canvas, habitat, ((168, 44), (96, 70), (20, 52)))
    crag(canvas, 24, 168, 58)
    crag(canvas, 180, 172, 48)
    tufts(canvas, (0, 170, 200, 200), 22, 11)
    for x, y, size, turn in ((92, 180, 0.6, -38), (104, 180, 1.06, 11)):
        with canvas.placed(x, y, size, turn):
            _trumpet(canvas)
    for spine in (
        "102,184 80,170 56,172",
        "104,184 128,166 152,164",
        "102,184 82,186 62,196",
        "104,184 130,182 154,192",
        "103,182 106,192 112,206",
    ):
        foliage(canvas, spine, 17, "#4c9044")


def _trumpet(canvas: Canvas) -> None:
    """A flower standing on the origin, its green-spotted throat tipped towards the viewer."""
    pleats = join(
        line([(x * 0.2, 0), (x * 0.8, -40), (x * 1.1, -84)], "#141c64", 1.4)
        for x in (-18, -6, 7, 19)
    )
    tube = blob("-5,-2! -15,-26 -21,-54 -28,-86! 28,-86! 21,-54 15,-26 5,-2!", "#2844b4")
    canvas.paint(
        tube,
        oval(0, -8, 14, 22, "#4c7c78").wet(5),
        leaf(-7, -20, 50, -99, 7, "#6c90ec").wet(1.5),
        pleats.faint(0.6),
        volume=0.6,
    )
    canvas.paint(
        join(leaf(0, 2, 30, turn, 9, LEAF) for turn in (-116, -64, -90)), ink=0.6, volume=0.4
    )
    lobe = blob("0,0! 20,-17! 34,-16 44,-7 51,0! 44,7 34,16 20,17!", "#2858dc")
    mouth = whorl(5, 38, 24, "#1c40b8", -54) + join(
        moved(lobe, turn=turn) for turn in range(-90, 270, 72)
    )
    spots = join(
        dot(*polar(0, 3, reach, turn + side), 1.1, "#b4d068")
        for turn in range(-90, 270, 72)
        for reach in (9, 13, 17, 21)
        for side in (-7, 7)
    )
    face = (
        mouth,
        ring(0, 0, 29, "#6c9cf8", 6).faint(0.7).wet(2),
        whorl(5, 50, 1.2, "#14247c"),
        dot(0, 2, 21, "#101858").wet(2),
        spots,
        whorl(3, 5, 4, "#f8f4d8"),
    )
    with canvas.placed(0, -92):
        canvas.paint(*(moved(shape, stretch=(1, 0.76)) for shape in face), ink=0.8, volume=0.25)
