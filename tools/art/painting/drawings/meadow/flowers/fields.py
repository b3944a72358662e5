"""Flowers of pastures, cornfields and waste ground."""

from tools.art.painting.backdrops import Habitat, backdrop
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import along, polar
from tools.art.painting.drawings.meadow.butterflies.extras import painted_lady
from tools.art.painting.palette import WHITE
from tools.art.painting.pen import blob, brush, dot, join, leaf, line, oval, poly
from tools.art.painting.props.botany import VEIN, bristles, foliage, moved, spiral, stem, whorl
from tools.art.painting.props.nature import flowers, tufts, wheat
from tools.art.painting.props.settings import crag


@picture("meadow/dandelion")
def dandelion(canvas: Canvas) -> None:
    backdrop(canvas, Habitat("#48a8b8", "#b8e4dc", "#8fbcb0", "#aed07c", "#86b656"))
    flowers(canvas, (0, 142, 200, 165), 22, "#f8d030", 2)
    tufts(canvas, (0, 160, 200, 185), 22, 15)
    stem(canvas, "112,188 134,130 146,66", 3.4, "#a9b070")
    _clock(canvas, 146, 62)
    for spine in ("108,188 76,152 42,140", "112,188 146,150 180,140", "110,188 122,156 120,128"):
        foliage(canvas, spine, 25, "#3f7a3c", teeth=5, cut=0.8)
    stem(canvas, "110,190 100,150 96,100", 4.4, "#a9b866")
    for spine in ("110,190 74,178 36,186", "110,190 146,176 184,186"):
        foliage(canvas, spine, 24, "#5c9842", teeth=5, cut=0.8)
    # Rings of blunt straps, each shorter and deeper in colour than the one beneath.
    for reach, colour in ((42, "#f8cc20"), (34, "#fddc38"), (25, "#fbcc22"), (16, "#f6b818")):
        florets = join(
            moved(
                brush([(0, 0), (reach * canvas.rng.uniform(0.86, 1.04), 0)], [3, 4, 3.4], colour),
                turn=angle,
            )
            for angle in range(reach, 360 + reach, 360 // reach)
        )
        with canvas.placed(96, 96 + reach * 0.12, turn=-12):
            heart = dot(0, 0, reach * 0.6, "#f4ac10").faint(0.6).wet(2.5)
            canvas.paint(moved(florets, stretch=(1, 0.86)), heart, ink=0.25, volume=0, shadow=0.14)
    with canvas.placed(96, 97):
        canvas.dab(bristles(canvas.rng, (0, 360), 9, 60, ("#ffe460", "#d88a10")))
    tufts(canvas, (0, 196, 200, 204), 14, 14)


def _clock(canvas: Canvas, x: float, y: float) -> None:
    """A seed head, with a few seeds drifting off it."""
    canvas.dab(dot(x, y, 26, WHITE).faint(0.55).wet(1.2))
    seeds = spiral(x, y, 25, 25, 80)
    canvas.dab(join(line([(x, y), at], "#8a8c7c", 0.25) for at in seeds[::2]))
    canvas.dab(join(moved(whorl(9, 4.4, 0.6, WHITE), *at) for at in seeds))
    canvas.paint(moved(whorl(16, 7, 1.6, "#8a6a3c"), x, y), ink=0, shadow=0)
    parachute = line("0,0 0,9", WHITE, 0.5) + oval(0, 10, 0.7, 2, "#7a5a34")
    parachute += bristles(canvas.rng, (-175, -5), 6, 26, (WHITE,))
    canvas.dab(join(moved(parachute, *at, 25) for at in ((112, 26), (90, 36), (74, 18), (184, 30))))


@picture("meadow/oxeye-daisy")
def oxeye_daisy(canvas: Canvas) -> None:
    backdrop(canvas, Habitat("#3f8fd0", "#b4dcec", "#6fa8a8", "#94c064", "#6aa248"))
    flowers(canvas, (0, 142, 200, 180), 50, WHITE, 2.2)
    tufts(canvas, (0, 170, 200, 195), 24, 24)
    for spine in ("116,202 118,150 112,90", "96,202 80,170 68,140", "134,202 148,174 154,146"):
        stem(canvas, spine, 3.2)
    for spine in (
        "117,176 104,156 92,146",
        "118,160 128,142 138,132",
        "116,196 132,182 154,180",
        "100,200 80,186 60,186",
    ):
        foliage(canvas, spine, 9, "#3f7438", teeth=6)
    for x, y, size, turn, tilt in (
        (66, 138, 0.5, -24, 0.62),
        (154, 144, 0.46, 22, 0.8),
        (113, 82, 1, 8, 0.92),
    ):
        with canvas.placed(x, y, size, turn):
            _daisy_head(canvas, tilt)
    tufts(canvas, (0, 198, 200, 205), 16, 17)


def _daisy_head(canvas: Canvas, tilt: float) -> None:
    """White rays around a dimpled disc; `tilt` foreshortens it."""
    for start, colour in ((0, "#eceaee"), (15, "#fffdf6")):
        ray = blob("8,-2! 28,-5 44,-4.4 50,0 44,4.4 28,5 8,2!", colour)
        ray += line("14,-1 42,-1.6", "#d2d0dc", 0.5) + line("14,1 40,1.8", "#d2d0dc", 0.5)
        rays = join(
            moved(
                ray,
                turn=angle + canvas.rng.normal(0, 2.5),
                stretch=(canvas.rng.uniform(0.9, 1.04), 1),
            )
            for angle in range(start, 360, 30)
        )
        canvas.paint(moved(rays, stretch=(1, tilt)), ink=0.5, volume=0.1, shadow=0.35)
    florets = join(dot(*at, 0.75, "#c8820e") for at in spiral(0, -1, 15, 15 * tilt, 110))
    dimple = dot(0, -1, 4, "#b0a428").wet(1.5)
    canvas.paint(oval(0, -1, 16, 16 * tilt, "#f9c824"), dimple, florets, ink=0.6, volume=0.7)


@picture("meadow/field-poppy")
def field_poppy(canvas: Canvas) -> None:
    rng = canvas.rng
    backdrop(canvas, Habitat("#a4cfdc", "#fdf0c4", "#c4c49c", "#ecd07c", "#d9b456"))
    flowers(canvas, (0, 140, 200, 175), 36, "#e0442c", 2.2)
    wheat(canvas, (0, 150, 200, 195), 22)
    for spine in (
        "112,204 118,160 110,100",
        "128,204 152,170 160,132",
        "102,204 84,156 72,134 62,136 60,146",
    ):
        stem(canvas, spine, 2.8, "#6a9460")
        hairs = (
            line([at, polar(*at, 3, rng.choice([0, 180]) + rng.normal(0, 20))], "#4c6c44", 0.3)
            for at in along(spine, 50)
        )
        canvas.dab(join(hairs))
    for spine in ("114,200 92,182 68,180", "116,196 132,170 138,150", "118,202 146,190 170,192"):
        foliage(canvas, spine, 17, "#5c8c58", teeth=6, cut=0.8)
    canvas.paint(oval(60, 154, 6.5, 10, "#80a468"), leaf(60, 150, 16, 90, 4, "#e0382a"), volume=0.7)
    canvas.paint(blob("152,122! 169,123! 167,134 160,140 153,133", "#94b494"), volume=0.7)
    canvas.paint(
        oval(160.5, 122, 10, 3, "#6a6a58"),
        moved(whorl(8, 9, 1.6, "#d0d4a8"), 160.5, 122, 0, (1, 0.3)),
    )
    petal = "0,5! -24,-8 -39,-26 -33,-39 -21,-42 -12,-48 0,-45 13,-49 24,-42 35,-37 39,-23 24,-7"
    creases = join(
        leaf(0, 0, rng.uniform(34, 52), angle, 1.1, "#9c1418") for angle in range(-140, -35, 9)
    )
    for turn, size, colour in (
        (-22, 1.1, "#d82a20"),
        (164, 0.9, "#dc3020"),
        (72, 1.04, "#ee4428"),
        (-116, 1, "#f24e2c"),
    ):
        with canvas.placed(112, 84, size, turn):
            canvas.paint(
                blob(petal, colour),
                oval(0, -46, 30, 9, "#ff8c58").faint(0.6).wet(4),
                creases.faint(0.35),
                oval(0, -8, 10, 11, "#2c1428").wet(1.4),
                ink=0.6,
                volume=0.3,
            )
    with canvas.placed(112, 84):
        canvas.dab(
            join(
                dot(*polar(0, 0, rng.uniform(10, 15), angle), 0.8, "#a8a0b8")
                for angle in range(0, 360, 9)
            )
        )
        canvas.paint(dot(0, 0, 7.5, "#b4c888"), whorl(9, 7.5, 1.2, "#3c2838"), volume=0.6)


@picture("meadow/thistle")
def thistle(canvas: Canvas) -> None:
    backdrop(canvas, Habitat("#e8c498", "#fdf4dc", "#b4a8c0", "#c4c08c", "#a8ac70"))
    crag(canvas, 30, 178, 56)
    crag(canvas, 176, 186, 50)
    stem(canvas, "106,184 136,168 150,146", 4, "#5c8458")
    stem(canvas, "104,204 102,160 98,120", 6, "#5c8458")
    for x, y, size, turn in (
        (103, 168, 1, -158),
        (103, 182, 1.15, -8),
        (104, 198, 1.2, -172),
        (102, 160, 0.7, -42),
    ):
        with canvas.placed(x, y, size, turn):
            _spear_leaf(canvas)
    for x, y, size, turn in ((152, 142, 0.5, 20), (98, 112, 1.12, -5)):
        with canvas.placed(x, y, size, turn):
            _thistle_head(canvas)
    with canvas.placed(140, 66, 0.44, 32):
        painted_lady(canvas)


def _spear_leaf(canvas: Canvas) -> None:
    half = poly(
        "0,0 7,-3 10,-16 16,-4 22,-4 29,-17 30,-4 36,-3 44,-11 42,-3 60,0 30,0.4", "#4c7c54"
    )
    half += join(
        leaf(x, y, 7, turn, 1, "#f0e0a0")
        for x, y, turn in ((10, -14, -86), (28, -15, -72), (43, -10, -55), (57, 0, 0))
    )
    ribs = (
        line("0,0 58,0", VEIN, 1)
        + line("10,-13 11,0! 10,13", VEIN, 0.5)
        + line("28,-14 24,0! 28,14", VEIN, 0.5)
    )
    canvas.paint(half + moved(half, stretch=(1, -1)), ribs.faint(0.7), ink=0.55, volume=0.4)


def _thistle_head(canvas: Canvas) -> None:
    """A spiny flask with a shaving brush of florets in its neck."""
    with canvas.placed(0, -12):
        canvas.paint(
            bristles(canvas.rng, (-146, -34), 44, 130, ("#8e3498", "#a844a8")), ink=0.3, shadow=0.2
        )
        canvas.dab(bristles(canvas.rng, (-140, -40), 40, 70, ("#d070c8", "#e8a0dc", "#b04cb0")))
    canvas.paint(
        blob("-10,-20! 10,-20! 13,-10 20,4 15,18 0,23 -15,18 -20,4 -13,-10", "#5c8c58"), volume=0.9
    )
    spines = join(
        leaf(x, y, 10, -90 + x * 4.2, 2.2, "#c4d898") for x, y in spiral(0, 4, 18, 18, 52)
    )
    canvas.paint(spines, ink=0.3, volume=0, shadow=0.5)
