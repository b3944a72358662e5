"""Finds the pixels that a cache has left wrong."""

from unittest.mock import patch

import pygame

from game.ui.app import App
from game.ui.engine.paint.cache import STORE, SurfaceStore
from game.ui.engine.paint.cached_drawing import CachedDrawing
from game.ui.engine.window import canvas_on


def drawn_with_empty_caches(app: App, size: tuple[int, int]) -> pygame.Surface:
    with (
        patch.dict(vars(STORE), vars(SurfaceStore())),
        patch.object(CachedDrawing, "draw", lambda memo, canvas, subject, paint: paint(canvas)),
    ):
        canvas = canvas_on(pygame.Surface(size), app.footer)
        app.stack.draw(canvas)
    return canvas.surface


def differences(one: pygame.Surface, other: pygame.Surface) -> list[pygame.Rect]:
    # Narrow and wide blits round differently.
    alike = pygame.mask.from_threshold(one, 0, (4, 4, 4), other)
    alike.invert()
    return alike.get_bounding_rects()
