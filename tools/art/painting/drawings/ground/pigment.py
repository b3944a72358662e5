"""The grain of dried watercolour, by which the game multiplies the ground's flat colours."""

from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.fields import Grain, ramp


@picture("ground/pigment", size=(1024, 1024), width=512, granulation=0, quality=88)
def pigment(canvas: Canvas) -> None:
    """It tiles, because it is the size of the painter's noise."""
    canvas.wash("#f2f2f2")
    for tone in ("#fffff0", "#dce4e8", "#fffcf4", "#e4e2dc"):
        pools = canvas.noise(Grain.CLOUDY) + 0.3 * canvas.noise(Grain.MOTTLED)
        wet = ramp(pools, 0.4, 0.5)
        canvas.wash(tone, 0.3 * wet)
        canvas.wash("#c8ccc8", 0.1 * wet * ramp(pools, 0.75, 0.5))
    canvas.wash("#b0b4b0", 0.08 + 0.05 * canvas.noise(Grain.MOTTLED))
    canvas.wash("#909490", 0.05 + 0.05 * canvas.noise(Grain.FINE))
