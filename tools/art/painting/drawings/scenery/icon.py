"""The window icon."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.palette import BARK, FIRE, INK
from tools.art.painting.pen import hatch, line
from tools.art.painting.props.fire import flames
from tools.art.painting.props.village import log_end


@picture("scenery/icon", size=(256, 256), width=128, granulation=0.6)
def icon(canvas: Canvas) -> None:
    """Flames on two crossed logs, and nothing else, so that it reads at 16 pixels."""
    with canvas.placed(64, 101, 1.02):
        flames(canvas, ink=0.9)
    for turn, end in ((-15, -46), (15, 46)):
        with canvas.placed(64, 103, turn=turn):
            bark = hatch(canvas.rng, (-52, -8, 44, 8), 36, 0, 12, INK).faint(0.45)
            canvas.paint(
                line("-46,0 46,0", BARK, 18),
                bark,
                line("-30,-8 30,-8", FIRE, 4).wet(1.5),
                ink=1.2,
                volume=0.6,
            )
            log_end(canvas, end, 0, 9.5)
