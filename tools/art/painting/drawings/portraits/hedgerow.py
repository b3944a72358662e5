"""The portraits of the robin, hare, hedgehog, mouse, otter and frog."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import polar
from tools.art.painting.drawings.portraits.parts import (
    BLACK,
    CREAM,
    PINK,
    SHOULDERS,
    blush,
    bow,
    eye,
    eyes,
    open_mouth,
    portrait,
    shoulders,
    snout,
    stroke,
    teeth,
    whiskers,
)
from tools.art.painting.palette import BEAM, GOLD, INK, LEAF, WHITE
from tools.art.painting.pen import blob, box, brush, dot, join, leaf, line, oval, poly, scatter
from tools.art.painting.props.fur import Coat, fur, symmetric
from tools.art.painting.props.surfaces import straw, strokes


@portrait("robin", "#78b8e4", "#e0f2fa")
def robin(canvas: Canvas) -> None:
    """A singer in a straw boater."""
    coat = Coat("#98744c", "#a85430", "#fcc888", 6)
    bib = "-20,-24 10,-38 50,-36 80,20 68,62 30,72 -4,58 -14,28 -26,4"
    fur(
        canvas,
        "0,-56 34,-45 52,-14 56,16 69,54 54,112! -84,112! -76,54 -55,14 -46,-32",
        coat,
        oval(22, 96, 54, 44, CREAM).wet(3),
        (blob(bib, "#b4bcc8") + line(f"{bib} -18,-24", "#b4bcc8", 12)).wet(2),
        blob(bib, "#f4702c").wet(1),
        oval(26, 36, 24, 20, "#fc9c40").wet(7),
        crown=(34, 0),
        shag=2,
    )
    quills = strokes("-52,60 -52,84 -62,108; -64,56 -66,80 -74,100", INK, 1.2).faint(0.5)
    fur(canvas, "-58,34 -38,52 -38,86 -52,114! -86,110! -78,62", coat, quills, crown=(-56, 20))
    canvas.dab(dot(39, -16, 9, "#fcd8a8").faint(0.7) + eye(39, -16, 7.4))
    canvas.paint(blob("22,4! 34,2 52,16! 32,14", "#6c5040"), oval(31, 5, 11, 4, "#e87878"))
    canvas.paint(blob("20,3! 29,-8 44,-6 64,-4! 42,4", "#54423c"), volume=0.7)
    canvas.dab(dot(0, -9, 11.5, "#fcd8a8").faint(0.7) + eye(0, -9, 9.5))
    with canvas.placed(-8, -44, turn=-13):
        plait = straw(canvas.rng, (-60, -36, 60, 14), 0)
        canvas.paint(oval(0, 0, 57, 11, "#f4d478"), plait, volume=0.4)
        crown = blob("-33,-2! -31,-28! 0,-33 31,-28! 33,-2! 0,3", "#f8dc88")
        canvas.paint(crown, plait, line("-36,-9 0,-4 36,-9", "#2c4484", 12), volume=0.5)
    note = oval(70, -26, 5, 4, "#2c4484") + line("74,-27 73,-46! 81,-40", "#2c4484", 2.4)
    canvas.dab(note)


@portrait("hare", "#9478cc", "#dccaf4")
def hare(canvas: Canvas) -> None:
    """A scamp in a neckerchief, with one ear down."""
    coat = Coat("#d4b084", "#94704c", "#fcecc8")
    with canvas.placed(0, 22, 0.88):
        shoulders(canvas, coat, oval(0, 90, 26, 40, CREAM).wet(1))
    spots = join(dot(x, y, 2.4, CREAM) for x, y in ((-22, 73), (0, 80), (20, 74), (-7, 90)))
    canvas.paint(blob("-38,56! 38,56! 30,76 -2,100! -30,76", "#d8443c"), spots, volume=0.6)
    with canvas.placed(0, 22, turn=-5):
        lining = leaf(-19, -36, 66, -98, 15, PINK).wet(1.2)
        upright = "-6,-34! -7,-74 -28,-116! -44,-80 -32,-28!"
        fur(canvas, upright, coat, lining, dot(-28, -118, 15, BEAM).wet(2), crown=(0, 0))
        lining = leaf(19, -36, 56, -78, 14, PINK).wet(1.2)
        fur(canvas, "5,-34! 10,-70 28,-94 44,-78 32,-28!", coat, lining, crown=(0, 0))
        flop = "20,-88 38,-98 62,-84 77,-54! 50,-62"
        fur(canvas, flop, coat, dot(79, -52, 14, BEAM).wet(2), crown=(10, -90))
        pale = oval(0, 32, 30, 21, CREAM) + oval(23, -6, 13, 14.5, CREAM).mirrored(0)
        head = symmetric("0,-45 26,-39 42,-12 52,16 38,40 0,49")
        fur(canvas, head, coat, pale.wet(1.2), blush(35, 16), crown=(0, 16), shag=2.2)
        canvas.dab(eyes(23, -5, 9.2, "#b87828") + teeth(24) + snout(15, 6.5, "#d06c70"))
        canvas.dab(whiskers(20, 21, 44) + stroke("14,-25 22,-30 31,-27", 2.6, BEAM))
        canvas.dab(stroke("-14,-23 -22,-25 -31,-21", 2.6, BEAM))


@portrait("hedgehog", "#78ccac", "#dcf8e0")
def hedgehog(canvas: Canvas) -> None:
    """Pleased with the apple on her spines."""
    rng = canvas.rng
    for reach, colour in ((56, "#5c4030"), (42, "#7c583c")):
        roots = [(polar(0, 26, reach, angle), angle) for angle in range(100, 441, 7)]
        spines = [(at, angle + rng.normal(0, 5), rng.uniform(25, 34)) for at, angle in roots]
        canvas.paint(
            dot(0, 26, reach + 10, colour)
            + join(leaf(*at, length, angle, 12, colour) for at, angle, length in spines),
            join(
                leaf(*polar(*at, length - 16, angle), 16, angle, 3.6, "#f0dcb0")
                for at, angle, length in spines
            ),
            ink=0.7,
        )
    coat = Coat("#f4dcb0", "#c49c6c", WHITE, 4)
    with canvas.placed(0, 46, 0.7):
        shoulders(canvas, coat.dyed("#e4c494"))
    with canvas.placed(0, 24, turn=5):
        for x in (-43, 43):
            canvas.paint(dot(x, -24, 12, "#e0bc8c"), dot(x, -23, 7, PINK).wet(0.8))
        head = symmetric("0,-28! 18,-40 39,-28 51,4 40,34 0,50")
        muzzle = oval(0, 14, 13, 16, "#d8ac78").wet(4)
        fur(canvas, head, coat, muzzle, blush(32, 16), crown=(0, 18), shag=2, volume=0.4)
        canvas.dab(eyes(21, -3, 7.8) + open_mouth(30, 8, 12) + snout(18, 8.5))
    with canvas.placed(18, -56, turn=14):
        apple = blob(symmetric("0,-16! 13,-20 24,-6 19,14 8,21 0,19"), "#e03c30")
        shine = oval(-10, -6, 7, 9, "#fcc060").wet(3)
        canvas.paint(apple, shine, oval(-12, -9, 2.4, 4.4, WHITE).faint(0.8), volume=0.8)
        canvas.paint(leaf(0, -21, 22, -160, 10, LEAF) + line("0,-15 1,-22 4,-28", BEAM, 3), ink=0.6)


@portrait("mouse", "#cc4038", "#f89c7c")
def mouse(canvas: Canvas) -> None:
    """Small and bright, with a bow between her ears."""
    coat = Coat("#c0b8b8", "#847c88", "#f4f0ec", 4)
    with canvas.placed(0, 28, 0.76):
        shoulders(canvas, coat, oval(0, 90, 30, 46, CREAM).wet(1))
    with canvas.placed(0, 18, turn=-7):
        for x in (-48, 48):
            lining = dot(x, -36, 25, "#f8b8b0") + dot(x * 0.84, -27, 14, "#e88c90").faint(0.6)
            canvas.paint(dot(x, -38, 34, coat.colour), lining.wet(1.5), volume=0.4)
        head = symmetric("0,-42 28,-35 45,-8 46,18 24,41 0,51")
        pale = oval(0, 36, 30, 22, CREAM).wet(3)
        fur(canvas, head, coat, pale, blush(32, 18), crown=(0, 26), shag=1.6, volume=0.45)
        canvas.dab(eyes(20, 0, 9) + snout(25, 7, "#e0707c") + whiskers(18, 28, 50))
        canvas.dab(stroke("13,-17 20,-20 28,-17", 2.2, "#6c6470").mirrored(0))
        with canvas.placed(4, -42, 0.86, 12):
            bow(canvas, "#3c78c4")


@portrait("otter", "#2c6cc0", "#8cc8f0")
def otter(canvas: Canvas) -> None:
    """A jolly sailor in an oilskin hat."""
    coat = Coat("#94643c", "#603c24", "#d0a070", 4)
    shoulders(canvas, coat, oval(0, 74, 30, 50, "#f0dcb8").wet(3))
    with canvas.placed(0, 12, turn=8):
        for x in (-54, 54):
            canvas.paint(dot(x, -14, 11, coat.colour), dot(x, -13, 5.5, BEAM))
        head = symmetric("0,-46 34,-39 54,-12 58,16 40,42 0,52")
        pale = blob(symmetric("0,4 22,8 44,8 66,14! 50,60! 0,60"), "#f4e4c4").wet(2)
        fur(canvas, head, coat, pale, blush(41, 16), crown=(0, 14), shag=1.2)
        canvas.dab(eyes(27, -6, 8) + open_mouth(25, 13, 19))
        canvas.paint(oval(12, 19, 15, 11.5, WHITE).mirrored(0), ink=0.3, shadow=0.2)
        canvas.dab(snout(10, 12) + whiskers(21, 20, 52, WHITE))
        with canvas.placed(0, -38, turn=-4):
            seams = strokes("0,-42 0,0; -10,-40 -22,-22 -25,0; 10,-40 22,-22 25,0", INK, 1)
            top = blob(symmetric("0,-42 28,-33 41,-2! 0,0"), "#fccc34")
            canvas.paint(top, seams.faint(0.3), volume=0.7)
            brim = blob(symmetric("0,-14 38,-9 60,6 66,18! 40,10 0,5"), "#fcd84c")
            stitches = line("-56,9 -34,0 0,-4 34,0 56,9", INK, 1).faint(0.3)
            canvas.paint(brim, stitches, volume=0.5)


@portrait("frog", "#f094ac", "#fde0e0")
def frog(canvas: Canvas) -> None:
    """A prince, by his own account."""
    rng, green = canvas.rng, "#78b844"
    canvas.paint(blob(SHOULDERS, "#64a43c"), oval(0, 90, 36, 46, "#f4f0b0").wet(1.5), volume=0.6)
    with canvas.placed(0, 10, turn=-6):
        head = blob(symmetric("0,-32 40,-28 66,-2 72,22 48,47 0,55"), green)
        freckles = join(
            dot(x, y, rng.uniform(1.5, 3.6), "#448434")
            for x, y in scatter(rng, (-66, -30, 66, 2), 22)
        )
        canvas.paint(
            head + dot(38, -30, 24, green).mirrored(0),
            blob("-76,10! -50,18 0,32 50,18 76,10! 60,70! -60,70!", "#e8eca0").wet(1.5),
            freckles.faint(0.5),
            blush(52, 12, 12),
            volume=0.6,
        )
        for x in (-38, 38):
            canvas.paint(dot(x, -30, 17, "#fdf4c8"), eye(x * 0.93, -29, 11, "#c89028"), shadow=0.2)
        smile = stroke("-54,13 -30,27 0,32 30,27 54,13", 3.8)
        canvas.dab(smile + (stroke("49,9 55,12 58,18") + oval(7, 3, 1.8, 2.4, BLACK)).mirrored(0))
        with canvas.placed(2, -42, turn=8):
            tips = join(dot(x, y, 4, GOLD) for x, y in ((-25, -33), (0, -42), (25, -33)))
            points = poly("-17,6 -25,-32 -11,-18 0,-40 11,-18 25,-32 17,6", "#fcd040")
            band = box(-30, -4, 60, 3, "#c88c24") + oval(0, -12, 4, 5, "#d83848")
            shine = brush("-11,2 -17,-18", [3, 1], WHITE).faint(0.7)
            canvas.paint(points + tips, band, shine, volume=0.5)
