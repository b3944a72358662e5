"""The line by each portrait, and the line of news."""

from collections.abc import Mapping

from game.text.message import Text
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.table.places import TablePlaces


def draw_lines(
    canvas: Canvas, places: TablePlaces, last_turns: Mapping[int, Text], news: Text
) -> None:
    style = theme.Style("body", places.least_text, theme.CARD)
    for seat, line in places.lines.items():
        canvas.text(last_turns.get(seat, ""), style, line.midleft, max_width=line.w)
    canvas.text(news, style, places.news.midleft, max_width=places.news.w)
