"""Paints a table's scenery."""

from pygame import FRect

from game.ui.engine.paint.canvas import Canvas
from game.ui.table.scenery import Scenery

_COLOURS = {"lawn": "#4a6e40", "meadow": "#93b166", "earth": "#a98d5c", "clearing": "#e2b968"}


def paint_ground(canvas: Canvas, scenery: Scenery) -> None:
    """All that keeps still. It is part of a backdrop."""
    canvas.box(canvas.area, "#24402e")
    for kind, bounds in scenery.patches:
        rect = FRect(bounds)
        canvas.box(rect, _COLOURS[kind], rect.h / 2 if kind == "clearing" else 24)


def draw_life(canvas: Canvas, scenery: Scenery, frame: int) -> None:
    """What stirs, over the backdrop and beneath the cards."""
