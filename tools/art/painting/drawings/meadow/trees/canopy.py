"""The trunks and crowns of whole trees."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import polar
from tools.art.painting.palette import INK
from tools.art.painting.pen import Shape, brush, hatch, join, leaf, lump, oval
from tools.art.painting.props.foliage import spots

# A crown's colours: in shade, in half light and in the sun.
Tones = tuple[str, str, str]


def limbs(colour: str, *boughs: tuple[str, float]) -> Shape:
    """Boughs that taper to twigs, each given as its landmarks and its width at the base."""
    return join(brush(path, [width, width * 0.6, 1], colour) for path, width in boughs)


def furrows(canvas: Canvas) -> Shape:
    """Rough bark, as a marking for a trunk anywhere near the middle of the page."""
    return hatch(canvas.rng, (60, 70, 145, 180), 420, 90, 8, INK).faint(0.35)


def masses(canvas: Canvas, centres: str, rx: float, ry: float, tones: Tones) -> None:
    """Clumps of foliage, ragged with leaves at their edges and lit from the upper left."""
    rng = canvas.rng
    dark, middle, light = tones
    for x, y in spots(centres):
        outline, dabs = [lump(rng, x, y, rx * 0.8, ry * 0.8, middle)], []
        for _ in range(round(rx * ry * 0.6)):
            dx, dy = polar(0, 0, rng.random() ** 0.4, rng.uniform(0, 360))
            lit = dy + 0.4 * dx + rng.normal(0, 0.3)
            colour = light if lit < -0.25 else middle if lit < 0.45 else dark
            dabs.append(leaf(x + dx * rx - 2, y + dy * ry, 5.4, rng.normal(15, 40), 3.2, colour))
        below = oval(x + rx * 0.2, y + ry * 0.8, rx, ry * 0.5, dark).faint(0.5).wet(2)
        canvas.paint(join(outline + dabs), below, ink=0.22, volume=0.2, shadow=0.45)
