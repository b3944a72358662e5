"""The effects that make flat shapes look like watercolour and ink.

`scale` is always pixels per page unit.
"""

import math

import numpy as np
from numpy.random import Generator

from tools.art.painting.fields import Field, Grain, blur, mix, noise, ramp, rgb, shift
from tools.art.painting.palette import SHADE

_SHADE = rgb(SHADE)
_SUNLIGHT = rgb("#fff6d8")


def model(rng: Generator, colour: Field, cover: Field, volume: float) -> Field:
    """Round a part off: light from the upper left, a violet glaze on the far side."""
    radius = max(2.0, math.sqrt(cover.sum()) * 0.11)
    slope_y, slope_x = np.gradient(blur(cover, radius))
    away = -(slope_x * 0.8 + slope_y * 0.6) * radius * 2.4
    # A glaze dries with a hard edge, which an airbrushed gradient lacks.
    dried = ramp(away + 0.07 * noise(rng, Grain.MOTTLED, cover.shape), 0.2, 0.3)
    glaze = 0.5 * dried + 0.6 * np.clip(away, 0, 1)
    colour = mix(colour, colour * _SHADE, glaze * volume * 0.7)
    return mix(colour, _SUNLIGHT, np.clip(-away, 0, 1) * volume * 0.3)


def darken_rim(colour: Field, cover: Field, scale: float) -> Field:
    """Pigment creeps to the edge of a wash as it dries."""
    rim = np.clip(cover - blur(cover, scale * 1.1), 0, 1)
    return np.asarray(np.clip(colour, 0.01, 1) ** (1 + 0.7 * rim)[..., None], np.float32)


def cast_shadow(under: Field, cover: Field, scale: float, strength: float) -> Field:
    """Shade what lies beneath a part, a little below it and to its right."""
    shadow = blur(shift(cover, round(scale * 0.8), round(scale * 2)), scale * 1.1)
    return mix(under, under * _SHADE, shadow * strength)


def ink_line(rng: Generator, cover: Field, weight: float) -> Field:
    """The coverage of a nib line around a part, swelling and thinning as it goes."""
    slope_y, slope_x = np.gradient((blur(cover, 1) * 2 + cover) / 3)
    pressure = 0.95 + 0.22 * noise(rng, Grain.MOTTLED, cover.shape)
    line = np.hypot(slope_x, slope_y) * 2.4 * weight * pressure
    return np.asarray(np.clip(line, 0, 0.9), np.float32)


def granulate(rng: Generator, colour: Field, strength: float) -> Field:
    """Vary the density of the pigment: pools, paper tooth and backruns with a tide line."""
    cloudy, mottled, fine = (noise(rng, grain, colour.shape) for grain in Grain)
    backrun = ramp(noise(rng, Grain.CLOUDY, colour.shape) + 0.4 * mottled, 0.5, 0.7)
    density = 0.05 * cloudy + 0.035 * mottled + 0.045 * fine
    density += 0.2 * (blur(backrun, 3) - backrun) - 0.05 * backrun
    # Real pigment never reaches black, and black would swallow the texture.
    lifted = np.clip(colour, 0, 1) * 0.97 + 0.03
    return np.asarray(lifted ** (1 + strength * density)[..., None], np.float32)


def wobble(rng: Generator, pixels: Field) -> Field:
    """Nudge every pixel by less than its width, because a hand is never quite steady."""
    for axis in (0, 1):
        nudge = np.clip(0.45 * noise(rng, Grain.MOTTLED, pixels.shape), -1, 1)
        index = np.arange(pixels.shape[axis])
        before, after = (pixels.take(index + step, axis, mode="clip") for step in (-1, 1))
        pixels = mix(pixels, np.where(nudge[..., None] > 0, before, after), np.abs(nudge))
    return pixels
