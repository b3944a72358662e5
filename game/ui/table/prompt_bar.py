"""The line that always says whose move it is and what to do."""

from typing import NamedTuple

from pygame import FRect

from game.text.message import Text
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas


class Prompt(NamedTuple):
    heading: Text
    advice: Text = ""
    mine: bool = False

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """At a large text size, a long piece of advice makes the bar grow upwards."""
        style = text.for_reading(theme.LABEL.tinted(theme.BLUE if self.mine else theme.INK))
        heading = text.shorten(self.heading, style, rect.w / 2)
        left = rect.x + 23 + text.width(heading, style)
        room, note = rect.right - left - 10, text.for_reading(theme.BODY.sized(18))
        if text.width(self.advice, note) > room:
            note = text.for_reading(theme.BODY.sized(15))
        height = text.height(self.advice, note, room)
        if height > rect.h:
            rect = FRect(rect.x, rect.bottom - height - 6, rect.w, height + 6)
            canvas.box(rect, theme.PAPER, 10)
        if self.mine:
            canvas.box(rect.inflate(3, 3), theme.PLAYABLE, 11, outline=3)
        canvas.text(heading, style, (rect.x + 14, rect.centery))
        canvas.paragraph(self.advice, note, FRect(left, rect.centery - height / 2, room, 0))
