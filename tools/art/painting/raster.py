"""Turns SVG into pixels."""

import io

import numpy as np
import pygame

from tools.art.painting.fields import Field


def bounds(svg: str, page: pygame.Rect) -> pygame.Rect:
    """The smallest rectangle around what `svg` draws on the page."""
    return _surface(svg, page).get_bounding_rect()


def rasterise(svg: str, window: pygame.Rect) -> tuple[Field, Field]:
    """The colour and the coverage of `svg` inside `window`."""
    data = np.frombuffer(pygame.image.tobytes(_surface(svg, window), "RGBA"), np.uint8)
    pixels = data.reshape(window.height, window.width, 4).astype(np.float32) / np.float32(255)
    return pixels[..., :3], pixels[..., 3]


def _surface(svg: str, window: pygame.Rect) -> pygame.Surface:
    document = (
        f'<svg width="{window.width}" height="{window.height}">'
        f'<g transform="translate({-window.x},{-window.y})">{svg}</g></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(document.encode()), window.size)
