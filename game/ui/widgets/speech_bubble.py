"""Words in a bubble that stays within its place. What does not fit is shown in parts."""

from pygame import FRect

from game.text.message import Text
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.engine.paint.theme import Style

USUAL_TEXT = 17
PADDING = 9
_TAIL = '<polygon points="50,0 100,50 50,100 0,50" fill="{}"/>'
_MORE = "…"


def draw_bubble(
    canvas: Canvas,
    words: Text,
    place: FRect,
    share: float,
    *,
    edge: str,
    fill: str = theme.CARD,
    ink: str = theme.INK,
    speaker: Point | None = None,
    least_text: float = theme.SMALL_PRINT,
) -> None:
    """`share` is how much of its time has gone. Its tail points to the `speaker`."""
    size = max(least_text, min(USUAL_TEXT * text.reading_size(), place.h / text.LINE_HEIGHT))
    style, room = Style("bold", size, ink), place.w - 2 * PADDING
    if text.height(words, style, room) > place.h:
        style = style.sized(max(least_text, min(size, theme.SMALL_PRINT * text.reading_size())))
    lines, step = _part(words, style, (room, place.h), share), style.size * text.LINE_HEIGHT
    width = max(text.width(line, style) for line in lines) + 2 * PADDING
    rect = FRect(0, 0, width, min(place.h, len(lines) * step + 6)).move_to(midleft=place.midleft)
    if speaker:
        rect = rect.move_to(centerx=speaker[0]).clamp(place)
        tail = FRect(speaker, (0, 0)).clamp(rect.inflate(0, -rect.h * 0.9)).topleft
        if rect.left < speaker[0] < rect.right:
            tail = FRect(speaker, (0, 0)).clamp(rect.inflate(-2 * PADDING - 8, 0)).topleft
        canvas.vector(_TAIL.format(edge), tail, 14)
    canvas.box(rect, fill, min(11, rect.h / 2))
    canvas.box(rect, edge, min(11, rect.h / 2), outline=1.6)
    for number, line in enumerate(lines):
        y = rect.centery + (number - (len(lines) - 1) / 2) * step
        canvas.text(line, style, (rect.x + PADDING, y))


def _part(words: Text, style: Style, room: Point, share: float) -> list[str]:
    most = max(1, int(room[1] / (style.size * text.LINE_HEIGHT)))
    if len(lines := text.wrap(words, style, room[0]) or ("",)) <= most:
        return list(lines)
    lines = text.wrap(words, style, room[0] - text.width(_MORE, style))
    parts = range(0, len(lines), most)
    first = parts[min(len(parts) - 1, int(share * len(parts)))]
    *upper, last = lines[first : first + most]
    return [*upper, last if first == parts[-1] else last + _MORE]
