"""Washed skies and hills that fill a 200 by 200 page behind a subject."""

from dataclasses import dataclass

import numpy as np

from tools.art.painting.canvas import Canvas
from tools.art.painting.fields import Grain, ramp
from tools.art.painting.palette import DEEP_SHADE, WHITE
from tools.art.painting.pen import Shape, blob, box, dot, hatch, join, lump, oval, poly, scatter


@dataclass(frozen=True)
class Habitat:
    """The colours of a backdrop, from the top of the page down."""

    sky: str
    horizon: str
    distance: str
    field: str
    foreground: str
    cloud: str = WHITE


MEADOW = Habitat("#a9d3dc", "#fdf0c0", "#9dbfae", "#bdd184", "#8fb05e")
SUMMER = Habitat("#3f92d6", "#cfeaf4", "#6fa6c8", "#a9c86c", "#e2bd52")
HARVEST = Habitat("#f2c440", "#fdf2bc", "#d8b548", "#e9c548", "#b9b545", "#fff6c8")
AUTUMN = Habitat("#e8843a", "#fde0a8", "#d0702f", "#d99440", "#a8702f", "#ffd9a0")
BLOSSOM = Habitat("#e684a2", "#fde4d4", "#d98aa8", "#e8b8a8", "#e0bd9a", "#ffe8ea")
SPRING = Habitat("#36ada8", "#dcf4dc", "#54b5a0", "#84cc94", "#62b070", "#e4fbf0")
WOODLAND = Habitat("#9cc674", "#fbf6b8", "#5c9c60", "#5c9448", "#3a7038", "#d6eba0")
MIST = Habitat("#b4bfcb", "#f6f1e6", "#9aa6b8", "#97a79e", "#7c937a")
TWILIGHT = Habitat("#8462bc", "#f4d4e4", "#9478c0", "#8c98a0", "#6f9468", "#e2ccf6")
EMBERS = Habitat("#6e1420", "#e04a28", "#7c2228", "#58242a", "#43262a", "#a82c28")
NIGHT = Habitat("#141f5c", "#3f5cb0", "#263672", "#27405e", "#2f4456", "#4058a4")


def backdrop(canvas: Canvas, habitat: Habitat) -> None:
    """Fill the page with sky, distant hills, a field and a foreground."""
    rng = canvas.rng
    canvas.wash(habitat.sky)
    canvas.wash(habitat.horizon, ramp(canvas.y + 9 * canvas.noise(Grain.CLOUDY), -10, 135))
    # Patches where the wash ran thin keep the sky from looking printed.
    thin = canvas.noise(Grain.CLOUDY) + 0.25 * canvas.noise(Grain.MOTTLED)
    canvas.wash(habitat.cloud, 0.14 * ramp(thin, 0.3, 0.5) + 0.2 * ramp(thin, 0.5, 2.2))
    for x, y in ((18, 62), (182, 74), (rng.uniform(40, 160), 18)):
        cloud(
            canvas, x + rng.normal(0, 7), y + rng.normal(0, 7), rng.uniform(22, 38), habitat.cloud
        )
    hill(canvas, 120, 8, habitat.distance)
    copses = [
        lump(rng, x, y, 7, 6, habitat.distance) for x, y in scatter(rng, (0, 130, 200, 141), 46)
    ]
    canvas.paint(join(copses), box(0, 110, 200, 50, DEEP_SHADE).faint(0.14), ink=0, shadow=0)
    hill(canvas, 139, 3, habitat.field)
    grass = hatch(rng, (0, 152, 200, 204), 220, -85, 4.5, DEEP_SHADE).faint(0.16)
    hill(canvas, 154, 2.5, habitat.foreground, grass)


def hill(canvas: Canvas, y: float, swell: float, colour: str, *markings: Shape) -> None:
    """Land from a rolling skyline near `y` down to the foot of the page."""
    xs = np.linspace(-10, canvas.width + 10, 60)
    phase = xs / canvas.width * canvas.rng.uniform(5, 8) + canvas.rng.uniform(0, 6)
    ys = y + swell * (np.sin(phase) + 0.3 * np.sin(2.3 * phase))
    foot = canvas.height + 10
    land = poly([(xs[0], foot), *zip(xs, ys, strict=True), (xs[-1], foot)], colour)
    canvas.paint(land, *markings, ink=0, volume=0, shadow=0)


def cloud(canvas: Canvas, x: float, y: float, reach: float, colour: str) -> None:
    """A heap of cloud that is crisp on top and melts into the sky below."""
    heap = np.maximum.reduce(
        [
            canvas.halo(x + dx * reach, y + dy * reach, reach * 0.5, reach * 0.3)
            for dx, dy in ((-0.6, 0.08), (-0.1, -0.16), (0.3, 0), (0.75, 0.12))
        ]
    )
    outline = ramp(heap * (1 + 0.16 * canvas.noise(Grain.MOTTLED)), 0.4, 0.5)
    canvas.wash(colour, 0.8 * outline * ramp(canvas.y, y + reach * 0.45, y - reach * 0.2))


def stars(canvas: Canvas, lowest: float, count: int) -> None:
    """Stars over the sky above `lowest`, fading towards it."""
    rng = canvas.rng
    canvas.dab(
        join(
            dot(x, y, rng.uniform(0.25, 0.75), "#fff3c8").faint(1 - y / lowest)
            for x, y in scatter(rng, (0, 0, canvas.width, lowest), count)
        )
    )


def ground_shadow(canvas: Canvas, x: float, y: float, reach: float) -> None:
    """The pool of shade that stands a subject on the ground."""
    canvas.dab(oval(x + reach * 0.08, y, reach, reach * 0.11, DEEP_SHADE).faint(0.4).wet(1.2))


def footpath(canvas: Canvas, x: float, y: float, colour: str = "#ecd8a8") -> None:
    """A path from a door at (x, y) to the foot of the page."""
    rng = canvas.rng
    pebbles = join(
        lump(rng, *point, 2.6, 1.1, "#9c8460") for point in scatter(rng, (-30, 2, 36, 44), 36)
    )
    track = blob("-10,-3! 10,-3! 20,14 22,28 36,50! -30,50! -16,28 -9,12", colour)
    with canvas.placed(x, y):
        canvas.paint(track, pebbles.faint(0.45), ink=0.15, volume=0, shadow=0)
