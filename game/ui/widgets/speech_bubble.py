"""Words in a bubble that stays within its place. What does not fit is shown in parts."""

from pygame import FRect

from game.text.message import Text
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.engine.paint.theme import Style

USUAL_TEXT = 17
PADDING = 9
LEADING = 1.1
"""Tighter than a paragraph's, since a table has little room for words."""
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
    room = place.w - 2 * PADDING, place.h
    style = _style_for(words, room, least_text).tinted(ink)
    lines, step = _part(words, style, room, share), style.size * LEADING
    width = max(text.width(line, style) for line in lines) + 2 * PADDING
    rect = FRect(0, 0, width, min(place.h, len(lines) * step + 6)).move_to(midleft=place.midleft)
    if speaker:
        rect = rect.move_to(centerx=speaker[0]).clamp(place)
        canvas.vector(_TAIL.format(edge), _tail_place(rect, speaker), 14)
    canvas.box(rect, fill, min(11, rect.h / 2))
    canvas.box(rect, edge, min(11, rect.h / 2), outline=1.6)
    for number, line in enumerate(lines):
        y = rect.centery + (number - (len(lines) - 1) / 2) * step
        canvas.text(line, style, (rect.x + PADDING, y))


def _style_for(words: Text, room: Point, least: float) -> Style:
    """The largest that shows them whole or, if none does, the reader's small print."""
    largest = min(USUAL_TEXT * text.reading_size(), room[1] / LEADING)
    for size in range(int(largest), round(least) - 1, -1):
        style = Style("bold", size)
        if len(text.wrap(words, style, room[0])) <= lines_in(room[1], style):
            return style
    return Style("bold", max(least, min(largest, theme.SMALL_PRINT * text.reading_size())))


def _tail_place(bubble: FRect, speaker: Point) -> Point:
    """On the side that faces the speaker, and clear of the corners."""
    beside = not bubble.left < speaker[0] < bubble.right
    sides = bubble.inflate(0, -bubble.h) if beside else bubble.inflate(-2 * PADDING - 8, 0)
    return min(max(speaker[0], sides.left), sides.right), min(
        max(speaker[1], sides.top), sides.bottom
    )


def lines_in(height: float, style: Style) -> int:
    return max(1, int(height / (style.size * LEADING)))


def _part(words: Text, style: Style, room: Point, share: float) -> list[str]:
    most = lines_in(room[1], style)
    if len(lines := text.wrap(words, style, room[0]) or ("",)) <= most:
        return list(lines)
    lines = text.wrap(words, style, room[0] - text.width(_MORE, style))
    parts = range(0, len(lines), most)
    first = parts[min(len(parts) - 1, int(share * len(parts)))]
    *upper, last = lines[first : first + most]
    return [*upper, last if first == parts[-1] else last + _MORE]
