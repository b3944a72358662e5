"""The empty countryside behind a row of Springdell's town cards."""

from tools.art.painting.backdrops import cloud, hill
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import WHITE
from tools.art.painting.pen import hatch, join, lump, scatter
from tools.art.painting.props.nature import flowers, tufts


@picture("scenery/country", size=(1800, 330), width=600, granulation=0.6, quality=90)
def country(canvas: Canvas) -> None:
    """Pale and even, so that dark text reads on the sky and the cards stand out."""
    rng = canvas.rng
    canvas.wash("#cbe4ea")
    canvas.wash("#fbf5d8", ramp(canvas.y + 3 * canvas.noise(Grain.CLOUDY), 2, 50))
    for x, y, reach in ((60, 24, 20), (190, 19, 15), (318, 26, 22), (450, 20, 17), (560, 27, 19)):
        cloud(canvas, x, y, reach, WHITE)
    hill(canvas, 44, 4, "#cbdcd6")
    hill(canvas, 49, 3, "#bdd5b8")
    for left in (20, 170, 350, 500):
        copse = scatter(rng, (left, 51, left + rng.uniform(40, 80), 56), 30)
        canvas.dab(join(lump(rng, x, y, 3.6, 3, "#a3c3a0") for x, y in copse))
    hill(canvas, 55, 1.2, "#d0dfa2")
    blades = hatch(rng, (0, 66, 600, 114), 1500, -86, 3, "#86aa60", 0.5).faint(0.25)
    hill(canvas, 68, 2, "#c2d792", blades)
    canvas.wash("#a3c274", 0.5 * ramp(canvas.y + 4 * canvas.noise(Grain.CLOUDY), 68, 115))
    tufts(canvas, (0, 76, 600, 112), 90, 5, ("#9bbb6e", "#b0ca80", "#8fb268"))
    for colour in (WHITE, "#f7e290"):
        flowers(canvas, (0, 74, 600, 108), 40, colour, 1.3)
