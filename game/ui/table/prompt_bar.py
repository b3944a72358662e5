"""The line that always says whose move it is and what to do."""

from pygame import FRect

from game.presentation.decision import Prompt
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas


def draw_prompt(canvas: Canvas, prompt: Prompt, rect: FRect) -> None:
    """At a large text size, a long piece of advice makes the bar grow upwards."""
    style = text.for_reading(theme.LABEL.tinted(theme.BLUE if prompt.mine else theme.INK))
    heading = text.shorten(prompt.heading, style, rect.w / 2)
    left = rect.x + 23 + text.width(heading, style)
    max_width, note = rect.right - left - 10, text.for_reading(theme.BODY.sized(18))
    if text.width(prompt.advice, note) > max_width:
        note = text.for_reading(theme.BODY.sized(15))
    height = text.height(prompt.advice, note, max_width)
    if height > rect.h:
        rect = FRect(rect.x, rect.bottom - height - 6, rect.w, height + 6)
        canvas.box(rect, theme.PAPER, 10)
    if prompt.mine:
        canvas.box(rect.inflate(3, 3), theme.PLAYABLE, 11, outline=3)
    canvas.text(heading, style, (rect.x + 14, rect.centery))
    canvas.paragraph(prompt.advice, note, FRect(left, rect.centery - height / 2, max_width, 0))
