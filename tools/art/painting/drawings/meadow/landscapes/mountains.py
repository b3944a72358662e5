"""High ground: peaks, tarn, moor and waterfall."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import spline
from tools.art.painting.palette import BARK, INK, SAPWOOD, WHITE
from tools.art.painting.pen import blob, box, brush, hatch, join, line, oval, poly
from tools.art.painting.props.figures import birds
from tools.art.painting.props.nature import fir, flowers, stone, tufts
from tools.art.painting.props.plants import FRESH, GREEN, fern, foliage, spikes, spruces
from tools.art.painting.props.surfaces import shade, strokes
from tools.art.painting.props.terrain import crag, land, mist, patches, reflected, sky, track, water


@picture("meadow/snowy-peaks")
def snowy_peaks(canvas: Canvas) -> None:
    """One great horn of snow and rock, with an eagle beside it."""
    rng = canvas.rng
    blue = "#9cb0dc"
    sky(canvas, "#3c78c4", "#f8dcd4", 135, (26, 58, 26))
    canvas.paint(
        poly(
            "-5,108 22,76 34,88 46,82 90,130 140,100 170,68 184,88 205,80 205,170 -5,170", "#f4ecf0"
        ),
        poly("22,76 20,104 34,140 90,140 46,82 34,88", "#b8c4e4"),
        poly("170,68 166,98 178,140 210,140 205,80 184,88", "#b8c4e4"),
        ink=0.2,
        shadow=0,
    )
    west_ridge = "-5,165 36,120 50,112 68,80 78,74 92,46 104,30"
    east_ridge = "114,46 122,56 132,86 144,94 166,126 205,160"
    ribs = (
        "102,36 90,62 94,60 86,84 98,66",
        "74,80 58,108 66,102 60,124 76,98",
        "92,96 78,126 86,120 84,140 98,112",
        "44,122 24,148 38,142 36,154 50,134",
        "110,50 112,76 118,72 128,98 122,64",
        "136,98 132,120 140,116 154,140 146,108",
        "112,104 110,130 118,124 126,146 122,116",
    )
    canvas.paint(
        poly(f"{west_ridge} {east_ridge} 205,190 -5,190", WHITE),
        poly("104,30 100,58 108,78 100,102 108,128 96,170 210,170 210,30", blue),
        poly("68,80 74,104 68,132 80,150 78,112 82,92", blue).faint(0.6),
        join(poly(rib, "#565c80") for rib in ribs),
        hatch(rng, (40, 60, 100, 150), 46, 118, 6, "#565c80").faint(0.5),
        hatch(rng, (104, 50, 170, 150), 56, 62, 6, "#565c80").faint(0.5),
        ink=0.5,
        volume=0,
        shadow=0.2,
    )
    mist(canvas, 152, 13, 0.9)
    canvas.dab(spruces(rng, (-5, 166, 205, 176), 60, 20, "#6c90a4"))
    land(
        canvas,
        "-5,164 60,172 130,182 205,168",
        "#f8f8fc",
        brush("0,190 80,184 170,200", [2, 9, 2], blue).faint(0.5).wet(1),
    )
    for x, y, height in ((14, 192, 60), (38, 198, 42), (186, 196, 58), (164, 198, 34)):
        fir(canvas, x, y, height, "#2c5858", WHITE)
    wing = blob("0,-1! 7,-5 17,-7! 14,-5! 17,-4! 13,-3! 15,-1! 7,1 2,2! 3,6! 0,6!", "#4c3428")
    with canvas.placed(148, 52, 0.9, -14):
        canvas.dab(wing.mirrored(0) + oval(0, -2, 1.6, 2.8, "#a87838"))


@picture("meadow/mountain-lake")
def mountain_lake(canvas: Canvas) -> None:
    """A turquoise lake that mirrors the range behind it, and a red boat."""
    rng = canvas.rng
    sky(canvas, "#8cc4e8", "#fdf0dc", 90, (30, 28, 26), (170, 24, 28))
    ridge = poly(
        "-5,108 -5,76 24,60 42,68 72,38 88,56 102,68 118,54 134,44 154,68 176,60 205,80 205,108",
        "#9498b8",
    )
    snow = poly("72,38 56,54 64,53 64,63 72,55 80,64 82,56 88,56", WHITE) + poly(
        "134,44 118,54 114,60 126,57 130,66 136,58 146,64 143,55", WHITE
    )
    lee = (
        shade("72,38 70,62 82,84 78,108 112,108 102,68", 0.25)
        + shade("134,44 132,70 146,108 180,108 154,66", 0.25)
        + shade("24,60 22,84 36,108 52,108 42,66", 0.2)
    )
    canvas.paint(
        ridge,
        snow,
        lee,
        hatch(rng, (0, 64, 200, 104), 110, 115, 7, WHITE).faint(0.25),
        box(-10, 98, 220, 20, "#8cb494").wet(4),
        ink=0.3,
        shadow=0,
    )
    slopes = blob("-5,78! 30,90 84,109! -5,112!", "#6c9c60") + blob(
        "205,74! 166,92 122,109! 205,112!", "#6c9c60"
    )
    canvas.paint(slopes, ink=0.1, shadow=0)
    forest = (
        spruces(rng, (-5, 96, 36, 110), 22, 24, "#38705c")
        + spruces(rng, (30, 106, 68, 110), 11, 15, "#38705c")
        + spruces(rng, (148, 102, 205, 110), 26, 23, "#38705c")
    )
    canvas.dab(forest)
    water(
        canvas,
        "-5,110 100,108 205,110",
        "#94dcd8",
        "#2494b0",
        reflected(ridge + snow + lee + forest, 109, 0.75),
    )
    hull = blob("90,142! 110,145 134,139! 126,151! 96,151!", "#cc4030")
    canvas.dab(reflected(hull, 151))
    canvas.paint(
        blob("90,142! 110,139 134,139! 112,147", SAPWOOD),
        strokes("102,139 104,146; 118,138 120,145", BARK, 2),
        ink=0.5,
        shadow=0,
    )
    canvas.paint(hull, line("90,143 110,146 134,140", WHITE, 1.4), ink=0.6, shadow=0)
    canvas.dab(brush("110,141 98,157", [1, 1, 2.8], SAPWOOD))
    land(canvas, "-5,160 40,168 100,188 205,180", "#9cbc60", near="#5c8c48")
    fir(canvas, 20, 178, 88)
    for x, y, radius in ((52, 174, 13), (72, 183, 8), (164, 178, 16), (142, 186, 8)):
        stone(canvas, x, y, radius, radius * 0.6)
    tufts(canvas, (0, 188, 200, 204), 24, 10)
    flowers(canvas, (10, 186, 190, 199), 20, "#4468dc")


@picture("meadow/heather-moor")
def heather_moor(canvas: Canvas) -> None:
    """A granite tor on a hill of flowering heather, under a showery sky."""
    rng = canvas.rng
    bloom = ("#a03c84", "#cc64a8", "#f0a4d0")
    sky(canvas, "#8c9cbc", "#fcecd0", 96, (40, 40, 40), (170, 50, 30))
    land(canvas, "-5,92 40,82 110,98 170,88 205,94", "#9c98bc")
    drifts = patches(
        rng, (0, 96, 200, 170), 130, (*bloom[:2], "#98a45c", "#7c8c54", "#c09858"), 13, 2.6
    ).faint(0.65)
    land(canvas, "-5,114 60,106 120,94 205,110", "#c484b0", drifts, near="#6c6448")
    joints = strokes(
        "84,88 110,90 138,87; 88,76 112,78 134,75; 94,67 124,66; 112,78 113,102", INK, 1
    ).faint(0.55)
    tor = "84,103! 86,92 90,88! 87,81 93,76! 94,66 100,59 118,57 "
    tor += "126,64! 133,68 132,76! 138,81 136,88! 142,102!"
    crag(canvas, tor, "#b8b0a4", joints, shade("120,56 116,104 146,104 140,56", 0.2))
    for x, y, radius in ((148, 98, 11), (150, 89, 8), (78, 104, 7)):
        stone(canvas, x, y, radius, radius * 0.55, "#b0a89c")
    track(canvas, "96,104! 101,104! 82,122 106,146 92,206! 54,206! 88,150 72,122", "#ecd4a8")
    for x, y, radius in (
        (128, 104, 11),
        (50, 126, 13),
        (122, 128, 14),
        (164, 132, 18),
        (14, 142, 20),
        (58, 154, 20),
        (134, 160, 25),
        (186, 168, 24),
        (24, 184, 32),
        (130, 194, 32),
        (184, 200, 26),
    ):
        foliage(canvas, x, y, radius, radius * 0.45, ("#54503c", bloom[0], bloom[1]), 3)
        spikes(
            canvas,
            (x - radius, y - radius * 0.2, x + radius, y + radius * 0.3),
            radius,
            radius * 0.85,
            bloom,
            radius / 24,
        )
    stone(canvas, 98, 176, 9, 5)
    tufts(canvas, (56, 180, 104, 204), 5, 12, ("#c8b064", "#98944c"))
    birds(canvas, "62,60 74,68", 11)


@picture("meadow/waterfall")
def waterfall(canvas: Canvas) -> None:
    """A river that drops between mossy cliffs into a green pool."""
    rng = canvas.rng
    moss = ("#6c9c48", "#94b858")
    sky(canvas, "#b0dce8", "#f8f8dc", 44)
    canvas.dab(spruces(rng, (50, 40, 160, 48), 18, 30, "#80ac98"))
    crag(canvas, "50,46! 156,46! 160,160! 46,160!", "#586470")
    water(canvas, "-5,148 205,148", "#94d8cc", "#248c94")
    for outline, area in (
        ("85,43! 104,41 123,43! 128,70 130,104! 80,104! 81,70", (78, 40, 132, 100)),
        ("76,102! 104,97 134,102! 141,124 144,154! 66,154! 69,124", (64, 98, 146, 150)),
    ):
        canvas.paint(
            blob(outline, "#d8f0f4"),
            hatch(rng, area, 60, 90, 20, "#68b0cc", 1.1).faint(0.55),
            hatch(rng, area, 70, 90, 20, WHITE, 1.4),
            ink=0.15,
            volume=0.15,
            shadow=0.3,
        )
        canvas.dab(
            patches(rng, (area[0], area[3], area[2], area[3] + 6), 50, (WHITE, "#e4f4f4"), 5, 3)
        )
    crag(
        canvas,
        "-8,30! 50,32 84,42! 80,66! 74,72! 77,100! 64,108! 60,146! 40,158! -8,162!",
        "#808488",
        patches(rng, (0, 30, 80, 150), 26, moss, 9, 3).faint(0.8),
    )
    crag(
        canvas,
        "208,26! 156,32 124,42! 129,62! 136,70! 134,98! 148,110! 150,148! 172,160! 208,162!",
        "#787c84",
        patches(rng, (126, 30, 200, 150), 26, moss, 9, 3).faint(0.8),
    )
    # Buttresses stand forward of the cliffs and break up their faces.
    for outline, turf in (
        ("-8,70! 30,66 54,76! 58,104! 50,112! 52,150! -8,160!", "-8,70 30,67 55,77"),
        ("208,62! 174,66 152,80! 156,112! 162,152! 208,160!", "208,62 174,67 151,81"),
        ("-8,116! 18,112 38,124! 44,162! -8,172!", "-8,116 18,113 39,125"),
        ("208,118! 184,120 170,132! 166,164! 208,172!", "208,118 184,121 169,133"),
    ):
        crag(canvas, outline, "#b4ac9c", brush(turf, [16, 14, 7], moss[0]))
        for x, y in spline(turf, closed=False)[::3].tolist():
            tufts(canvas, (x - 2, y, x + 2, y + 4), 2, 7)
    canvas.wash(WHITE, 0.8 * canvas.halo(105, 150, 44, 12))
    for x, y, radius, tones in (
        (16, 22, 32, GREEN),
        (58, 30, 22, FRESH),
        (188, 20, 30, GREEN),
        (150, 30, 22, FRESH),
        (8, 58, 20, GREEN),
        (196, 108, 18, GREEN),
    ):
        foliage(canvas, x, y, radius, radius * 0.6, tones)
    for x, y, radius in (
        (50, 162, 14),
        (152, 166, 12),
        (20, 188, 30),
        (182, 190, 27),
        (124, 184, 9),
    ):
        stone(canvas, x, y, radius, radius * 0.55, "#8c9490")
    fern(canvas, 24, 180, 34, "#84b850")
    fern(canvas, 180, 182, 30, "#84b850")
