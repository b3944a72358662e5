"""A Springdell card shown large, with its full text."""

from pygame import FRect

from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, inset
from game.ui.engine.input import Intent, Key, Release
from game.ui.engine.paint import ornaments
from game.ui.engine.paint.canvas import Canvas, Face
from game.ui.engine.paint.theme import Style
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.widgets.buttons import Button

ZOOM = 1.7


class SpringdellZoomScene(Scene):
    overlay = True

    def __init__(self, stack: SceneStack, face: Face, lines: list[tuple[str, Style]]) -> None:
        self._stack = stack
        self._face = face
        self._lines = lines

    def controls(self) -> list[Control]:
        panel = self._panel()
        close = FRect(panel.right - 164, panel.bottom - 72, 140, 48)
        return [Button("close", close, self.back, "Close", preferred=True)]

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel()
        canvas.veil(0.7)
        ornaments.panel(canvas, panel)
        card = inset(panel, 24, 24, panel.w - 344, 24)
        canvas.card(self._face, card, 6)
        words = inset(panel, card.w + 52, 32, 24)
        for line, style in self._lines:
            words.y = canvas.paragraph(line, style.sized(style.size * ZOOM), words) + 16

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Release) or intent in (Key.INSPECT, Key.BACK):
            self.back()

    def back(self) -> None:
        self._stack.pop()

    def _panel(self) -> FRect:
        return centred((860, 480), self._stack.area)
