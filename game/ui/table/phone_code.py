"""The QR code that a phone joins by."""

from dataclasses import dataclass

import pygame
from pygame import FRect

from game.ui.engine.control import Control
from game.ui.engine.geometry import centred
from game.ui.engine.paint import ornaments, text, theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.widgets.buttons import Button

QUIET_ZONE = 3


@dataclass(frozen=True)
class QrCode:
    link: str
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        import segno  # Slow to import, and seldom needed.

        matrix, surface = segno.make_qr(self.link).matrix, canvas.surface
        # Whole pixels a module, or a camera sees uneven ones.
        module = surface.width // (len(matrix) + 2 * QUIET_ZONE)
        margin = (surface.width - module * len(matrix)) // 2
        surface.fill(theme.WHITE)
        for y, line in enumerate(matrix):
            for x in (x for x, dark in enumerate(line) if dark):
                cell = margin + x * module, margin + y * module, module, module
                pygame.draw.rect(surface, "#000000", cell)


def _draw_code(canvas: Canvas, link: str, rect: FRect) -> None:
    """The code, with the address to type beneath it."""
    side = rect.h - 38
    canvas.face(QrCode(link), square((rect.centerx, rect.y + side / 2), side))
    address = link.removeprefix("http://")
    style = text.shrink(address, theme.NUMBER.sized(24), rect.w, least=16)
    canvas.text(address, style, (rect.centerx, rect.bottom - 16), "centre")


class PhoneCodeScene(Scene):
    overlay = True

    def __init__(self, stack: SceneStack, link: str) -> None:
        self._stack = stack
        self._link = link

    def controls(self) -> list[Control]:
        panel = self._panel()
        rect = FRect(panel.centerx - 80, panel.bottom - 70, 160, 48)
        return [Button("close", rect, self.back, "Close", "go", preferred=True)]

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel()
        canvas.veil(0.6)
        ornaments.panel(canvas, panel)
        canvas.text("Scan to join", theme.HEADING, (panel.centerx, panel.y + 42), "centre")
        _draw_code(canvas, self._link, FRect(panel.x + 20, panel.y + 76, panel.w - 40, 400))

    def back(self) -> None:
        self._stack.pop()

    def _panel(self) -> FRect:
        return centred((520, 570), self._stack.area)
