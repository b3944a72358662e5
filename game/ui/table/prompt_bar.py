"""The line that always says whose move it is and what to do."""

from pygame import FRect

from game.presentation.decision import Prompt
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas

PADDING = 16


def draw_prompt(
    canvas: Canvas, prompt: Prompt, rect: FRect, least_text: float = theme.SMALL_PRINT
) -> None:
    """Long advice takes two lines. Only if that is not enough does the bar grow, upwards."""
    size = least_text + 5
    style = text.for_reading(theme.Style("bold", size, theme.BLUE if prompt.mine else theme.INK))
    room = rect.w - 2 * PADDING
    heading = text.shorten(prompt.heading, style, room * 0.55 if prompt.advice else room)
    left = rect.x + PADDING + 8 + text.width(heading, style)
    max_width = rect.right - left - PADDING + 4
    note = text.for_reading(theme.BODY.sized(size - 1))
    for smaller in (note.size - 2, least_text + 1, least_text):
        if text.height(prompt.advice, note, max_width) > rect.h:
            note = note.sized(smaller)
    height = text.height(prompt.advice, note, max_width)
    rect = rect.move_to(height=max(rect.h, height), bottom=rect.bottom)
    radius = min(20, rect.h / 2)
    canvas.shadow(rect.inflate(-10, 0))
    if prompt.mine:
        canvas.box(rect.inflate(5, 5), theme.PLAYABLE, radius + 2.5)
    canvas.box(rect, theme.PAPER, radius)
    canvas.text(heading, style, (rect.x + PADDING, rect.centery))
    canvas.paragraph(prompt.advice, note, FRect(left, rect.centery - height / 2, max_width, 0))
