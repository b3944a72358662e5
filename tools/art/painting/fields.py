"""Arithmetic on pixel arrays. A field is (height, width) or (height, width, channels)."""

import functools
from enum import Enum

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import ImageColor

Field = NDArray[np.float32]

_NOISE_TILE = 1024


class Grain(Enum):
    """Kinds of noise. The value says how strongly large features outweigh small ones."""

    CLOUDY = 2.6
    MOTTLED = 1.6
    FINE = 0.35


def rgb(colour: str) -> Field:
    """A colour such as "#fbf4e2" as three numbers from 0 to 1."""
    return np.array(ImageColor.getrgb(colour)[:3], np.float32) / np.float32(255)


def ramp(values: Field, start: float, end: float) -> Field:
    """0 at `start` and 1 at `end`, easing between them."""
    t = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t), np.float32)


def mix(under: Field, over: Field, amount: Field) -> Field:
    """Blend two colours or coloured fields, pixel by pixel."""
    return np.asarray(under + (over - under) * amount[..., None], np.float32)


def unpremultiply(colour: Field, cover: Field) -> Field:
    """The plain colour of a field that has been multiplied by its coverage."""
    return np.asarray(colour / np.maximum(cover, 1e-4)[..., None], np.float32)


def blur(field: Field, radius: float) -> Field:
    """Two box blurs: close to a Gaussian, at a cost that does not grow with the radius."""
    reach = max(1, round(radius))
    span = 2 * reach + 1
    padding = [(reach + 1, reach)] + [(0, 0)] * (field.ndim - 1)
    for _ in range(4):
        sums = np.cumsum(np.pad(field, padding, "edge"), axis=0, dtype=np.float32)
        field = ((sums[span:] - sums[:-span]) / span).swapaxes(0, 1)
    return field


def shift(field: Field, right: int, down: int) -> Field:
    """A one-channel field moved right and down, repeating its edge."""
    height, width = field.shape
    return np.pad(field, ((down, 0), (right, 0)), "edge")[:height, :width]


def noise(rng: Generator, grain: Grain, shape: tuple[int, ...]) -> Field:
    """Noise with mean 0 and deviation 1, cut from a random place in a seamless tile."""
    rows, columns = (np.arange(side) + rng.integers(_NOISE_TILE) for side in shape[:2])
    return _tile(grain).take(rows, axis=0, mode="wrap").take(columns, axis=1, mode="wrap")


@functools.cache
def _tile(grain: Grain) -> Field:
    frequencies = np.fft.fftfreq(_NOISE_TILE)
    falloff = (np.hypot(frequencies[:, None], frequencies) + 0.006) ** grain.value
    white = np.random.default_rng(list(Grain).index(grain)).normal(size=falloff.shape)
    tile = np.fft.ifft2(np.fft.fft2(white) / falloff).real
    return np.asarray((tile - tile.mean()) / tile.std(), np.float32)
