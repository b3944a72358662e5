"""Trees of wet ground."""

from tools.art.painting.backdrops import Habitat, backdrop
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.trees.canopy import furrows, limbs, masses
from tools.art.painting.pen import Shape, blob, brush, hatch, join, leaf, oval, scatter
from tools.art.painting.props.foliage import Blade, along, leaves, twig
from tools.art.painting.props.fruit import cone
from tools.art.painting.props.grounds import ripples, water
from tools.art.painting.props.nature import tufts
from tools.art.painting.props.plants import foliage

_ALDER_LEAF = Blade((0, 7, 12, 15, 17, 17, 15, 11, 0), veins=6, teeth=12, depth=0.08)


@picture("meadow/willow")
def willow(canvas: Canvas) -> None:
    """A white willow that leans over the river, its silvery outer twigs hanging."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#f0cc98", "#fff4d4", "#b0c0b8", "#a8c498", "#98b880"))
    water(canvas, 142, "#c0e0dc", "#4c9cbc")
    canvas.dab(oval(118, 180, 56, 14, "#407c64").faint(0.5).wet(3))
    ripples(canvas, (60, 166, 180, 200), 18, "#d8f0ec")
    for x, y, reach in ((76, 80, 34), (144, 80, 32), (110, 56, 38)):
        foliage(canvas, x, y, reach, reach * 0.8, ("#38604c", "#487458", "#5c8c68"), 5)
    canvas.paint(blob("-10,152! 50,152 100,158 124,168! 70,176 -10,184!", "#7ca458"), ink=0.3)
    bole = brush("88,167 94,140 104,112 106,70", [32, 19, 17, 6], "#7c6450")
    bole += brush("100,122 84,98 72,76", [11, 4], "#7c6450")
    bole += brush("102,120 126,100 142,76", [11, 4], "#7c6450")
    canvas.paint(bole, furrows(canvas), volume=0.7)
    # The lowest curtains come first, so that each higher one falls over them.
    for x, y, drop in (
        (52, 78, 60),
        (164, 78, 72),
        (144, 66, 62),
        (70, 56, 52),
        (148, 48, 42),
        (90, 36, 48),
        (128, 34, 48),
        (109, 27, 42),
    ):
        strands = join(
            _withy(canvas, *root, (root[0] - 109) * 0.16, drop * rng.uniform(0.7, 1.1))
            for root in scatter(rng, (x - 13, y - 4, x + 13, y + 8), 13)
        )
        canvas.paint(strands, ink=0.1, volume=0.15, shadow=0.4)
    tufts(canvas, (0, 162, 112, 174), 18, 12)
    tufts(canvas, (176, 196, 204, 208), 4, 40)


def _withy(canvas: Canvas, x: float, y: float, lean: float, drop: float) -> Shape:
    """A twig that arches outwards by `lean`, then hangs, with narrow leaves down both sides."""
    rng = canvas.rng
    course = [(x - lean, y), (x + lean * 0.3, y + drop * 0.25), (x + lean, y + drop)]
    tones = ("#7cac74", "#a0c488", "#c4dca8", "#e4eed0")
    colour = rng.choice(tones)
    return join(
        leaf(at_x, at_y, 8, heading + side + rng.normal(0, 8), 2, colour)
        for at_x, at_y, heading in along(course, round(drop / 4))
        for side in (-22, 22)
    )


@picture("meadow/alder")
def alder(canvas: Canvas) -> None:
    """A dark, many-stemmed tree standing in water, with its blunt leaves, cones and catkins."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#b8b8dc", "#fce8d8", "#a8acc4", "#9cb4a8", "#8ca890"))
    water(canvas, 140, "#d0dce4", "#5888b0")
    canvas.dab(oval(90, 184, 22, 22, "#2c4c54").faint(0.35).wet(2))
    ripples(canvas, (60, 168, 120, 200), 12, "#e0ecf0")
    masses(canvas, "92,46 74,76 112,74 92,96", 19, 17, ("#20443c", "#2c5844", "#3c6c48"))
    bark = "#5c4c48"
    stems = limbs(
        bark, ("90,160 92,100 92,30", 13), ("86,160 72,124 64,80", 9), ("95,160 110,122 118,78", 9)
    )
    roots = limbs(
        bark,
        ("88,152 74,160 64,172", 8),
        ("92,152 106,160 116,172", 8),
        ("90,154 84,173", 8),
        ("92,154 100,174", 7),
    )
    canvas.paint(stems + roots, furrows(canvas), volume=0.6)
    canvas.paint(blob("54,172! 70,164 92,162 112,165 128,172! 92,177", "#648c50"), ink=0.3)
    tufts(canvas, (60, 169, 122, 175), 10, 9)
    masses(
        canvas,
        "92,24 78,44 108,44 64,66 120,66 92,64 54,92 128,90 76,88",
        16,
        11,
        ("#285440", "#40784c", "#84b068"),
    )
    tufts(canvas, (0, 196, 44, 208), 6, 34)
    twig(canvas, "204,106 170,116 146,128 132,140", 4, 1.6, bark)
    leaves(canvas, _ALDER_LEAF, ["#5c9c50"], (164, 118, 34, -95), (182, 113, 32, 60))
    for path in ("160,121 164,146 162,176", "153,125 154,150 151,170"):
        scales = hatch(rng, (146, 128, 168, 178), 110, 0, 1.6, "#f0c858", 0.9)
        canvas.paint(brush(path, [1, 6, 7, 6.5, 4], "#9c4c48"), scales, ink=0.5, volume=0.5)
    cone(canvas, 133, 139, 19, 42, "#6c4830")
    cone(canvas, 141, 134, 20, 0, "#6c4830")
