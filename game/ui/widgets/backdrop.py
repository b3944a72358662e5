"""What lies behind the panels of the menus."""

from pygame import FRect

from game.ui.engine.paint import decorations
from game.ui.engine.paint.canvas import Canvas


def draw_panels(canvas: Canvas, *panels: FRect) -> None:
    def paint(backdrop: Canvas) -> None:
        backdrop.picture("scenery/title", backdrop.area)
        backdrop.dim(0.3)
        for panel in panels:
            decorations.panel(backdrop, panel)

    canvas.backdrop(("panels", *map(tuple, panels)), paint)
