"""The sheet that a drawing paints on, from back to front."""

import itertools
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pygame
from PIL import Image

from tools.art.painting import raster, watercolour
from tools.art.painting.fields import Field, Grain, blur, mix, noise, rgb, unpremultiply
from tools.art.painting.palette import INK
from tools.art.painting.pen import Shape, join

Pixels = tuple[slice, slice]

# Room around a part for its shadow and its ink line, in page units.
_MARGIN = 8


class Canvas:
    """A transparent sheet of `size` pixels, measured in units so that it is `width` wide.

    `rng` is the only source of chance that a drawing may use. `x` and `y` hold every
    pixel's position in units, for building the masks that `wash` and `glaze` take.
    """

    def __init__(self, size: tuple[int, int], width: float, seed: str) -> None:
        # Two streams, so that tuning the painter does not move a drawing's trees and stones.
        self.rng, self._texture = np.random.default_rng(zlib.crc32(seed.encode())).spawn(2)
        self._scale = size[0] / width
        self._page = pygame.Rect((0, 0), size)
        self._transforms = [f"scale({self._scale})"]
        self.width, self.height = width, size[1] / self._scale
        self.y, self.x = np.indices(size[::-1], np.float32) / np.float32(self._scale)
        self._colour = np.ones((*self.x.shape, 3), np.float32)
        self._alpha = np.zeros_like(self.x)

    @contextmanager
    def placed(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Move the origin of every shape painted inside the block; `turn` is in degrees."""
        self._transforms.append(f"translate({x},{y}) rotate({turn}) scale({scale})")
        try:
            yield
        finally:
            self._transforms.pop()

    def paint(
        self,
        silhouette: Shape,
        *markings: Shape,
        ink: float = 1,
        volume: float = 0.2,
        shadow: float = 0.6,
    ) -> None:
        """Paint one part: a silhouette, and markings that are clipped to it.

        `ink` is the weight of its outline, `volume` how rounded it looks, and `shadow` how
        much it darkens the parts beneath it. Each runs from 0 to about 1.
        """
        window = self._window(silhouette)
        if not window:
            return
        colour, cover = raster.rasterise(self._svg(silhouette), window)
        for bleed, group in itertools.groupby(markings, lambda marking: marking.bleed):
            colour = self._marked(colour, join(group).wet(bleed), window)
        if volume:
            colour = watercolour.model(self._texture, colour, cover, volume)
        at = _pixels(window)
        if shadow:
            self._colour[at] = watercolour.cast_shadow(self._colour[at], cover, self._scale, shadow)
        self._lay(watercolour.darken_rim(colour, cover, self._scale), cover, at)
        if ink:
            self._lay(rgb(INK), watercolour.ink_line(self._texture, cover, ink), at)

    def dab(self, shape: Shape) -> None:
        """Lay a shape on with no outline or shading: sparks, stars and, if wet, smoke."""
        window = self._window(shape)
        if window:
            colour, cover = self._bled(shape, window)
            self._lay(unpremultiply(colour, cover), cover, _pixels(window))

    def wash(self, colour: str, mask: Field | float = 1) -> None:
        """Cover the sheet with a colour, as far as `mask` allows."""
        cover = np.clip(np.zeros_like(self.x) + mask, 0, 1)
        self._lay(rgb(colour), cover, _pixels(self._page))

    def glaze(self, colour: str, mask: Field) -> None:
        """Darken what is already painted with a transparent colour."""
        self._colour = mix(self._colour, self._colour * rgb(colour), mask)

    def light(self, colour: str, mask: Field) -> None:
        """Shine on what is already painted. Unlike a wash, this keeps its detail."""
        gain = 1 + rgb(colour) * mask[..., None]
        self._colour = 1 - (1 - np.clip(self._colour, 0, 1)) ** gain

    def halo(self, x: float, y: float, rx: float, ry: float) -> Field:
        """A mask that is 1 at (x, y) and fades to about a third at the radii."""
        distance = np.hypot((self.x - x) / rx, (self.y - y) / ry)
        return np.asarray(np.exp(-(distance**2)), np.float32)

    def noise(self, grain: Grain) -> Field:
        """Fresh noise over the whole sheet, for roughening a mask."""
        return noise(self.rng, grain, self.x.shape)

    def finish(self, granulation: float = 1) -> Image.Image:
        """Let the paint dry. The image has an alpha channel only if it needs one."""
        alpha = self._alpha[..., None]
        pixels = watercolour.wobble(self._texture, np.dstack([self._colour * alpha, alpha]))
        alpha = pixels[..., 3]
        colour = unpremultiply(pixels[..., :3], alpha)
        colour = watercolour.granulate(self._texture, colour, granulation)
        data = np.rint(np.clip(np.dstack([colour, alpha]), 0, 1) * 255).astype(np.uint8)
        image = Image.fromarray(data)
        return image.convert("RGB") if data[..., 3].min() == 255 else image

    def _svg(self, shape: Shape) -> str:
        return f'<g transform="{" ".join(self._transforms)}">{shape.svg}</g>'

    def _window(self, shape: Shape) -> pygame.Rect:
        """The pixels that painting `shape` can change; empty if it is off the page."""
        tight = raster.bounds(self._svg(shape), self._page)
        margin = round(2 * (_MARGIN + 2 * shape.bleed) * self._scale)
        return tight.inflate(margin, margin).clip(self._page) if tight else tight

    def _bled(self, shape: Shape, window: pygame.Rect) -> tuple[Field, Field]:
        """A shape's premultiplied colour and its coverage, after it has bled."""
        colour, cover = raster.rasterise(self._svg(shape), window)
        colour = colour * cover[..., None]
        if not shape.bleed:
            return colour, cover
        radius = shape.bleed * self._scale
        return blur(colour, radius), blur(cover, radius)

    def _marked(self, under: Field, marking: Shape, window: pygame.Rect) -> Field:
        colour, cover = self._bled(marking, window)
        return np.asarray(under * (1 - cover[..., None]) + colour, np.float32)

    def _lay(self, colour: Field, cover: Field, at: Pixels) -> None:
        alpha = cover + self._alpha[at] * (1 - cover)
        self._colour[at] = mix(self._colour[at], colour, cover / np.maximum(alpha, 1e-4))
        self._alpha[at] = alpha


def _pixels(window: pygame.Rect) -> Pixels:
    return slice(window.top, window.bottom), slice(window.left, window.right)
