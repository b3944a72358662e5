"""The portraits of the fox, squirrel, badger, deer, bear and owl."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import along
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
    pair,
    portrait,
    scarf,
    shoulders,
    snout,
    stroke,
    teeth,
    whiskers,
)
from tools.art.painting.palette import GOLD, INK, LIME, WHITE
from tools.art.painting.pen import blob, brush, dot, join, leaf, line, oval, ring
from tools.art.painting.props.botany import blossom
from tools.art.painting.props.fur import Coat, fur, symmetric
from tools.art.painting.props.surfaces import strokes, tiles


@portrait("fox", "#1f8488", "#7cd0c0")
def fox(canvas: Canvas) -> None:
    """A charmer in a scarf, who winks."""
    coat = Coat("#ec7c2c", "#b04c1c", "#ffc070")
    shoulders(canvas, coat, oval(0, 90, 26, 44, CREAM))
    scarf(canvas, 52, "#3f7a44", "#f0d068")
    with canvas.placed(0, 4, turn=-8):
        lining = blob("26,-36! 36,-56 48,-68! 50,-48 45,-26!", CREAM).mirrored(0).wet(1)
        tips = dot(55, -86, 20, "#3c2824").mirrored(0).wet(2)
        for ear in pair("12,-40! 30,-66 54,-84! 61,-52 52,-16!"):
            fur(canvas, ear, coat, lining, tips, crown=(0, 0), volume=0.3)
        cheeks = blob("0,24! 9,19 18,8 36,3 56,8 80,6! 70,60! 0,60!", CREAM).mirrored(0).wet(0.6)
        head = symmetric("0,-48 30,-43 51,-22 60,0 72,14! 52,32 24,44 0,52")
        fur(canvas, head, coat, cheeks, blush(40, 17), crown=(0, 22), shag=2.6, volume=0.4)
        canvas.dab(eye(-25, -6, 8.5, "#c88420") + stroke("15,-3 25,-10 37,-4", 4.4))
        canvas.dab(stroke("-36,-21 -27,-26 -17,-23", 3, "#8c3c18"))
        canvas.dab(stroke("16,-19 26,-21 36,-17", 3, "#8c3c18"))
        canvas.dab(snout(24, 9) + stroke("14,35 21,30 24,24", 2) + whiskers(27, 28, 30))


@portrait("squirrel", "#9cc050", "#e8f4a8")
def squirrel(canvas: Canvas) -> None:
    """All eagerness, under an acorn's cup."""
    coat = Coat("#c85c2c", "#8c3818", "#f4a060")
    tail = "30,110! 40,40 42,-10 58,-42 86,-44 106,-16 108,50 90,110!"
    streak = brush("70,100 76,20 80,-30", [10, 26, 14], "#f8c080").wet(5)
    fur(canvas, tail, coat.dyed("#dc8040"), streak, crown=(40, 90), shag=5)
    with canvas.placed(-8, 0):
        shoulders(canvas, coat, oval(0, 92, 28, 46, CREAM).wet(1))
    with canvas.placed(-8, 10, turn=6):
        lining = leaf(33, -34, 34, -72, 13, PINK).mirrored(0).wet(1)
        tips = dot(48, -90, 22, "#6c2c18").mirrored(0).wet(4)
        for ear in pair("18,-36! 26,-60 38,-74 46,-92! 53,-70 53,-48 44,-20!"):
            fur(canvas, ear, coat, lining, tips, crown=(20, -20), shag=3, volume=0.3)
        pale = oval(0, 38, 40, 25, CREAM) + oval(25, -4, 13.5, 15, CREAM).mirrored(0)
        head = symmetric("0,-46 30,-39 46,-14 56,16 44,42 0,54")
        fur(canvas, head, coat, pale.wet(1.2), blush(38, 20), crown=(0, 18), shag=2, volume=0.45)
        canvas.dab(eyes(24, -3, 9.5) + open_mouth(28, 11, 17) + teeth(26))
        canvas.dab(snout(17, 6.5, "#6c3428") + whiskers(22, 24, 36))
        with canvas.placed(-2, -36, turn=-10):
            canvas.paint(brush("0,-22 1,-33 8,-40", [7, 5, 6], "#6c4c2c"))
            cup = blob(symmetric("0,-27 24,-20 36,-2 30,5 0,6"), "#b8924c")
            canvas.paint(cup, tiles(canvas.rng, (-40, -30, 40, 8), 10, 7), volume=0.8)


@portrait("badger", "#e8ac2c", "#fce898")
def badger(canvas: Canvas) -> None:
    """A gentleman in a bow tie."""
    coat = Coat("#faf4e4", "#9c948c", "#d0c8c0", 4)
    shirt = blob("-30,40! 30,40! 0,116!", WHITE)
    lapels = strokes("-30,50 -38,78! -26,80! -6,112; 30,50 38,78! 26,80! 6,112", INK, 1.4)
    with canvas.placed(0, -8, 1.1):
        canvas.paint(blob(SHOULDERS, "#4c6450"), shirt, lapels, volume=0.6)
    with canvas.placed(0, -4, turn=4):
        for x in (-48, 48):
            canvas.paint(dot(x, -44, 18, WHITE), dot(x * 0.96, -41, 13, "#38323c"), volume=0.3)
        stripe = blob("9,30! 11,0 13,-30 18,-64! 52,-52! 51,-22 39,8 22,28", "#38323c")
        head = symmetric("0,-58 34,-51 57,-24 67,10 52,38 24,54 0,60")
        fur(canvas, head, coat, stripe.mirrored(0), blush(47, 20), crown=(0, 30), shag=2.6)
        canvas.dab(oval(27, -8, 10, 10.6, CREAM).mirrored(0) + eyes(26, -7.5, 7.8, "#94602c"))
        canvas.dab(stroke("17,-25 28,-28 40,-22", 4.4, "#d8d0c8").mirrored(0) + snout(32, 13))
    with canvas.placed(0, 70, turn=-3):
        bow(canvas, "#d03c34")


@portrait("deer", "#28603c", "#78b06c")
def deer(canvas: Canvas) -> None:
    """A dreamer with flowers round her antlers."""
    coat = Coat("#dca060", "#a86c38", "#fad8a0", 4)
    spots = join(oval(x, y, 3.4, 2.6, CREAM) for x, y in ((32, 78), (42, 88), (30, 93)))
    neck = symmetric("0,20 24,30 28,62 50,82 62,112! 0,112")
    fur(canvas, neck, coat, oval(0, 80, 15, 34, CREAM).wet(2), spots.mirrored(0), crown=(0, 0))
    with canvas.placed(0, 8, turn=7):
        antler = brush("15,-38 24,-62 24,-90", [9, 8, 4], "#f0e0bc")
        antler += brush("23,-60 38,-68 44,-82", [7, 6, 3], "#f0e0bc")
        antler += brush("24,-70 14,-77 10,-86", [6, 5, 3], "#f0e0bc")
        canvas.paint(antler.mirrored(0), volume=0.5, ink=0.7)
        lining = leaf(42, -20, 42, -28, 17, "#f8c8b4").mirrored(0).wet(1.2)
        for ear in pair("32,-26! 54,-46 88,-45! 74,-17 40,-8!"):
            fur(canvas, ear, coat, lining, crown=(0, 0), shag=0.6, volume=0.3)
        pale = oval(0, 42, 23, 20, CREAM) + oval(24, 1, 14, 14, CREAM).mirrored(0)
        blaze = brush("0,-40 0,0 0,28", [34, 12, 13], "#b87438").wet(3)
        head = symmetric("0,-46 30,-39 45,-12 43,16 25,42 0,56")
        fur(canvas, head, coat, blaze, pale.wet(1.5), blush(32, 21, 8), crown=(0, 30), shag=0.6)
        lashes = stroke("30,-3 36,-3 40,-6", 2.4) + stroke("28,-6 33,-8 36,-12", 2.2)
        canvas.dab(eyes(24, 1, 9.5) + lashes.mirrored(0) + snout(34, 8))
        wreath = along("-40,-27 0,-38 40,-27", 5)
        canvas.dab(join(leaf(x, y, 19, turn, 8, LIME) for x, y in wreath for turn in (-50, 130)))
        for (x, y), colour in zip(wreath, ("#f48ca4", WHITE) * 3, strict=False):
            blossom(canvas, x, y, 12, 6, colour, GOLD)


@portrait("bear", "#843868", "#dc90ac")
def bear(canvas: Canvas) -> None:
    """Content, in a bobble hat."""
    coat = Coat("#a06c3c", "#643c20", "#dca868", 6)
    with canvas.placed(0, -10, 1.25):
        shoulders(canvas, coat, oval(0, 88, 24, 20, "#e8c48c").wet(2))
    with canvas.placed(0, 12, turn=-5):
        lining = dot(52, -42, 11, "#e8b88c").mirrored(0).wet(1)
        for ear in pair("34,-46 50,-64 70,-56 72,-34 52,-22"):
            fur(canvas, ear, coat, lining, crown=(0, 0), shag=1.6)
        head = symmetric("0,-54 36,-46 58,-18 66,16 48,48 0,60")
        fur(canvas, head, coat, blush(43, 18, 12), crown=(0, 18), shag=2.6)
        canvas.paint(blob(symmetric("0,0 18,7 28,28 19,46 0,50"), "#f4dcac"), ink=0.3, shadow=0.3)
        canvas.dab(eyes(26, -5, 7.2) + snout(18, 13))
        canvas.dab(stroke("19,-19 27,-21 35,-17", 3, "#543018").mirrored(0))
        knit = line("-36,-56 -24,-64! -12,-57! 0,-66! 12,-57! 24,-64! 36,-56", CREAM, 4)
        canvas.paint(blob(symmetric("0,-78 26,-68 39,-42! 0,-40"), "#2c9098"), knit, volume=0.7)
        ribs = join(line(f"{x},-56 {x * 1.08},-26", INK, 1) for x in range(-39, 42, 6))
        canvas.paint(line("-36,-39 0,-44 36,-39", "#f4c850", 15), ribs.faint(0.3), volume=0.5)
        wool = Coat("#f4c850", "#b88428", WHITE)
        fur(canvas, "0,-98 13,-86 0,-74 -13,-86", wool, crown=(0, -50), shag=2)


@portrait("owl", "#24306c", "#6478c0")
def owl(canvas: Canvas) -> None:
    """A scholar in spectacles."""
    coat = Coat("#b4844c", "#6c4424", "#f4d8a0", 6)
    bars = join(
        stroke(f"{x - 6},{y} {x},{y + 5} {x + 6},{y}", 2.6, "#94642c")
        for x, y in ((-18, 66), (0, 68), (18, 66), (-9, 79), (9, 79), (-27, 79), (27, 79), (0, 91))
    )
    with canvas.placed(0, -8, 1.12):
        shoulders(canvas, coat.dyed("#94683c"), oval(0, 84, 36, 44, "#f4e0b4").wet(1.5), bars)
    with canvas.placed(0, -2, turn=9):
        disc = oval(27, 2, 35, 39, "#7c5028").mirrored(0) + oval(26, 3, 32, 36, CREAM).mirrored(0)
        head = symmetric("0,-54 30,-53 60,-72! 60,-40 69,-2 58,36 30,51 0,54")
        fur(canvas, head, coat, disc.wet(0.8), crown=(0, 8), shag=2.2, volume=0.4)
        canvas.dab(dot(27, 0, 16.5, BLACK).mirrored(0) + dot(27, 0, 15, "#fcb830").mirrored(0))
        canvas.dab(eyes(26, 0, 10, BLACK))
        canvas.paint(blob("0,10 8,17 0,37! -8,17", "#f09c30"), volume=0.6)
        frame = ring(28, 0, 23, "#b83028", 4.4) + line("51,-4 66,-11", "#b83028", 3.6)
        canvas.paint(frame.mirrored(0) + line("-6,-4 0,-7 6,-4", "#b83028", 4), ink=0.4, volume=0)
        canvas.dab(stroke("10,-29 28,-37 50,-32", 6, WHITE).mirrored(0))
