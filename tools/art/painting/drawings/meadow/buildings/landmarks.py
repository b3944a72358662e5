"""The barn, the chapel and the dovecote."""

from tools.art.painting.backdrops import ground_shadow
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.palette import BEAM, GOLD, INK, IRON, WHITE
from tools.art.painting.pen import arch, blob, box, dot, hatch, join, line, lump, poly, ring
from tools.art.painting.props.nature import flowers, tufts
from tools.art.painting.props.plants import DARK_GREEN, broadleaf, daisies, foliage, spikes, spruces
from tools.art.painting.props.surfaces import masonry, planks, strokes, tiles
from tools.art.painting.props.terrain import land, patches, sky, track, treeline
from tools.art.painting.props.village import door, window


@picture("meadow/red-barn")
def red_barn(canvas: Canvas) -> None:
    """A Swedish barn in Falu red, with white corners and a ramp to its hayloft."""
    rng = canvas.rng
    sky(canvas, "#88bce4", "#f4f8e8", 125, (44, 36, 34), (172, 44, 24))
    treeline(canvas, "-5,132 205,132", 10, "#94b4a8")
    canvas.dab(spruces(rng, (-5, 128, 205, 136), 46, 38, "#6c9890"))
    land(canvas, "-5,134 205,132", "#b8d474", near="#74a44c")
    ground_shadow(canvas, 100, 162, 84)
    canvas.paint(
        poly("18,142 88,148 170,148 170,162 88,164 18,152", "#a8a4a0"),
        masonry(rng, (18, 142, 170, 164), 10, 6),
    )
    lights = join(
        poly([(x, 116), (x + 10, 116), (x + 10, 129), (x, 128)], WHITE)
        + box(x + 1.6, 118, 6.8, 8.5, "#40485c")
        for x in (30, 49, 68)
    )
    canvas.paint(
        poly("18,102 88,98 88,154 18,145", "#842820"),
        planks(rng, (18, 98, 88, 154), 4),
        lights,
        box(18, 100, 3, 46, WHITE),
    )
    canvas.paint(
        poly("88,154 88,98 129,52 170,98 170,152", "#b43828"),
        planks(rng, (88, 50, 170, 154), 4.6),
        strokes("90,98 90,154; 168,98 168,152", WHITE, 4),
        poly("129,70 137,79 129,88 121,79", WHITE),
        poly("129,73 134,79 129,85 124,79", "#40485c"),
    )
    canvas.paint(
        poly("11,107 48,64 129,48 84,104", "#686c78"),
        tiles(rng, (10, 46, 130, 108), 6, 5),
        shadow=1,
    )
    canvas.paint(line("84,104 129,49! 175,104", WHITE, 3.6), ink=0.7, shadow=0.9)
    chevrons = join(
        line(f"111,{y} 120,{y - 8}! 129,{y}", "#8c8488", 0.8) for y in range(114, 150, 10)
    )
    hay = lump(rng, 138, 141, 13, 15, GOLD) + hatch(
        rng, (130, 126, 148, 142), 30, -70, 6, "#fce498"
    )
    canvas.paint(
        box(108, 100, 42, 45, WHITE),
        box(111, 103, 36, 42, "#30221e"),
        hay,
        box(111, 103, 18, 42, "#4c4448"),
        chevrons,
        volume=0,
    )
    canvas.paint(
        poly("107,144 151,144 174,180 112,182", "#d4b484"),
        join(line([(104, y), (176, y)], BEAM, 0.6) for y in (148, 152, 157, 162, 168, 174)).faint(
            0.6
        ),
        ink=0.7,
    )
    tufts(canvas, (14, 156, 108, 170), 18, 8)
    tufts(canvas, (0, 182, 200, 204), 36, 11)
    spikes(canvas, (30, 184, 92, 200), 11, 32, ("#6858c0", "#9c8ce4", "#e4a4d4"), 1.6)
    daisies(canvas, (130, 184, 196, 196), 7, 4.5)


@picture("meadow/stone-chapel")
def stone_chapel(canvas: Canvas) -> None:
    """A low chapel with a bellcote, a yew and a lichened wheel cross."""
    rng = canvas.rng
    lichen = patches(rng, (30, 40, 180, 190), 70, ("#c8c060", "#98ac78"), 3.4, 2).faint(0.55)
    sky(canvas, "#b0c4d8", "#fcf2d4", 125, (176, 56, 30))
    land(canvas, "-5,110 40,96 120,120 205,106", "#a8b4c4")
    broadleaf(canvas, 182, 146, 72, DARK_GREEN)
    land(canvas, "-5,146 100,138 205,144", "#b4cc78", near="#74a058")
    ground_shadow(canvas, 100, 163, 74)
    canvas.paint(
        poly("30,118 94,114 94,164 30,154", "#9c9890"),
        masonry(rng, (30, 114, 94, 164), 9, 5.5),
        lichen,
    )
    for x in (48, 72):
        window(canvas, x, 127, 8, 18, arched=True)
    canvas.paint(
        poly("24,123 52,86 124,72 92,120", "#64748c"),
        tiles(rng, (22, 70, 126, 124), 6, 4.5),
        lichen,
        shadow=1,
    )
    canvas.paint(strokes("125,42 125,28; 120,33 130,33", "#a8a094", 2.6), ink=0.6, shadow=0)
    canvas.paint(
        poly("92,165 92,116 113,84 113,52 125,40 137,52 137,84 159,116 159,163", "#d0c8b4"),
        masonry(rng, (90, 40, 160, 166), 9, 5.5),
        lichen,
        arch(118, 55, 14, 22, "#4c485c"),
        volume=0.3,
    )
    canvas.paint(
        strokes("89,119 113,83; 137,83 162,119; 110,54 125,40! 140,54", "#a8a094", 3.4), ink=0.7
    )
    canvas.paint(
        blob("119.5,72! 122,67 125,60 128,67 130.5,72!", GOLD) + dot(125, 73, 1.4, GOLD),
        ink=0.4,
        volume=0.6,
    )
    panes = join(
        line([(125, 102), polar(125, 102, 8, turn)], "#ece4d0", 0.9) for turn in range(0, 360, 45)
    )
    panes += dot(125, 102, 2.6, "#d84c38")
    canvas.paint(dot(125, 102, 10, "#ece4d0"), dot(125, 102, 7.6, "#3c64a8"), panes, ink=0.7)
    track(canvas, "114,164! 138,164! 146,184 166,206! 116,206! 118,182", "#e4d8b8")
    door(canvas, 114, 128, 23, 36, "#80502c")
    cross = ring(70, 151, 7, "#c4c0b4", 2.6) + strokes("70,141 70,182; 60,151 80,151", "#c4c0b4", 5)
    canvas.paint(cross, lichen, volume=0.5)
    canvas.paint(arch(34, 162, 14, 21, "#b0aca4"), lichen, volume=0.5)
    tufts(canvas, (0, 182, 110, 202), 30, 10)
    daisies(canvas, (50, 178, 108, 194), 9, 4, "#fce458", "#f09828")
    foliage(canvas, 164, 160, 14, 10)


@picture("meadow/dovecote")
def dovecote(canvas: Canvas) -> None:
    """A round brick dovecote with a lantern, and its white doves."""
    rng = canvas.rng
    sky(canvas, "#68acdc", "#e0f0ec", 150, (26, 104, 28))
    treeline(canvas, "-5,148 205,148", 11, "#88b490")
    land(canvas, "-5,150 205,150", "#b8d478", near="#80ac54")
    ground_shadow(canvas, 110, 178, 48)
    holes = join(
        arch(x - 4, y - abs(x - 106) / 12, 8, 11, "#34262c")
        for y, xs in ((102, (82, 98, 114, 130)), (122, (90, 106, 122)))
        for x in xs
    )
    canvas.paint(
        blob("72,92! 140,92! 142,176! 106,181 70,176!", "#d88c64"),
        masonry(rng, (70, 92, 142, 182), 8, 4.5),
        holes,
        strokes("70,111 106,115 142,111; 70,131 106,135 142,131", WHITE, 2.6),
        volume=0.7,
    )
    door(canvas, 97, 151, 18, 29, "#587c94")
    canvas.paint(
        blob("62,94! 80,76 96,54! 116,54! 132,76 150,94! 106,99", "#88705c"),
        tiles(rng, (60, 52, 152, 100), 6, 5),
        volume=0.6,
        shadow=1,
    )
    canvas.paint(
        box(96, 41, 20, 15, WHITE), arch(99, 44, 5, 10, IRON), arch(108, 44, 5, 10, IRON), ink=0.7
    )
    canvas.paint(poly("92,42 106,29 120,42", "#6c8c88") + dot(106, 28, 2, GOLD), ink=0.7)
    foliage(canvas, 66, 172, 17, 11)
    tufts(canvas, (0, 182, 200, 204), 36, 10)
    flowers(canvas, (0, 180, 200, 200), 22, WHITE)
    for x, y, size, turn in ((153, 62, 0.95, -14), (52, 66, 0.75, 6), (152, 132, 0.9, -24)):
        with canvas.placed(x, y, size, turn):
            _dove(canvas)


def _dove(canvas: Canvas) -> None:
    """A dove in flight, centred on the origin."""
    canvas.paint(blob("2,-2! 3,-14 10,-23! 11,-10 8,0!", "#dcdce8"), ink=0.5, shadow=0)
    canvas.dab(poly("16,-6 21,-4 16,-3", "#e8887c"))
    canvas.paint(
        blob("-22,1! -9,0 6,-3 12,-8 17,-6 14,1 4,8 -8,6 -19,10!", WHITE),
        dot(14, -5, 0.9, INK),
        ink=0.6,
        volume=0.5,
        shadow=0.2,
    )
    wing = blob("6,0! 2,-13 -15,-24! -12,-17! -15,-15! -10,-11! -12,-8! -7,-5! -6,2!", WHITE)
    canvas.paint(
        wing,
        strokes("-12,-17 -2,-10; -10,-11 -1,-6; -7,-5 0,-2", "#b4b0c4", 0.6),
        ink=0.6,
        shadow=0.2,
    )
