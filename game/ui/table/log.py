"""Every move so far, in words."""

from collections.abc import Sequence

from pygame import FRect

from game.presentation.log import AnyLog, Log
from game.text.message import Text, _
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, inset
from game.ui.engine.input import Intent, Scroll
from game.ui.engine.paint import decorations, text, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.paint.theme import Style
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.widgets.buttons import Button

PAGE = 12
LOG_TITLE = _("Log of moves")


def draw_log(canvas: Canvas, lines: Sequence[Text] | AnyLog, rect: FRect, style: Style) -> None:
    """As many of the last lines as fit, with the newest standing out."""
    shown, height_left, style = [], rect.h, text.for_reading(style)
    for line in reversed(lines.lines if isinstance(lines, Log) else lines):
        height_left -= text.height(line, style, rect.w) + 4
        if height_left < -4:
            break
        shown.append(line)
    y = rect.y
    for age, line in reversed(list(enumerate(shown))):
        ink = style.tinted(theme.SOFT_INK if age else theme.INK)
        y = canvas.paragraph(line, ink, FRect(rect.x, y, rect.w, 0)) + 4


class LogScene(Scene):
    overlay = True

    def __init__(self, stack: SceneStack, lines: Sequence[Text]) -> None:
        self._stack = stack
        self._lines = lines
        self._hidden = 0
        """How many of the newest lines are scrolled out of sight."""

    def controls(self) -> list[Control]:
        panel = self._panel()
        x, y = panel.x + 28, panel.bottom - 68
        earlier = (lambda: self._scroll(-PAGE)) if self._hidden < self._furthest() else None
        later = (lambda: self._scroll(PAGE)) if self._hidden else None
        return [
            Button("earlier", FRect(x, y, 120, 44), earlier, _("Earlier"), repeats=True),
            Button("later", FRect(x + 130, y, 120, 44), later, _("Later"), repeats=True),
            Button(
                "close",
                FRect(panel.right - 168, y, 140, 44),
                self.back,
                _("Close"),
                "go",
                preferred=True,
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel()
        canvas.dim(0.6)
        decorations.panel(canvas, panel)
        canvas.text(LOG_TITLE, theme.HEADING, (panel.x + 28, panel.y + 42))
        lines = self._lines[: len(self._lines) - self._hidden]
        draw_log(canvas, lines, inset(panel, 28, 78, 28, 80), theme.BODY)

    def repeats(self, intent: Intent) -> bool:
        return isinstance(intent, Scroll)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Scroll):
            self._scroll(intent.steps * 2)
        super().handle(intent)

    def back(self) -> None:
        self._stack.pop()

    def _furthest(self) -> int:
        return max(0, len(self._lines) - PAGE)

    def _scroll(self, lines: int) -> None:
        self._hidden = min(max(self._hidden - lines, 0), self._furthest())

    def _panel(self) -> FRect:
        return centred((760, 660), self._stack.area)
