"""The line by each portrait, and the line of news. Talk and notices take their places at times."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.core.record import Player
from game.presentation.log import AnyLog
from game.presentation.recent import latest_turns, summaries
from game.text.message import Text
from game.ui.engine.notices import Notices
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.engine.paint.theme import Style
from game.ui.session.talk import Talk
from game.ui.table.places import TablePlaces, by_colour
from game.ui.table.speech import draw_speech
from game.ui.widgets.speech_bubble import draw_bubble

USUAL_TEXT = 16


def draw_lines(
    canvas: Canvas,
    places: TablePlaces,
    players: Sequence[Player],
    log: AnyLog,
    talk: Talk,
    news_is_free: bool,
) -> None:
    lines, least = by_colour(places.lines, players), places.least_text
    speaking, wanted = talk.speeches(lines), USUAL_TEXT * text.reading_size()
    for actor, place in places.lines.items():
        if actor >= len(players) or players[actor].colour not in speaking:
            _draw_words(canvas, *_summary(log, actor, place.size, least, wanted), place)
    if news_is_free and None not in speaking:
        _draw_words(canvas, *_news(log, places.news.size, least, wanted), places.news)
    news = places.news if news_is_free else None
    draw_speech(canvas, talk, lines, news, by_colour(places.portraits, players), least)


def draw_notice(canvas: Canvas, places: TablePlaces, notices: Notices) -> None:
    if notices.showing:
        words, share = notices.newest()
        draw_bubble(
            canvas,
            words,
            places.news,
            share,
            edge=theme.GOLD,
            fill=theme.INK,
            ink=theme.CARD,
            least_text=places.least_text,
        )


@lru_cache(maxsize=32)
def _summary(
    log: AnyLog, actor: int, room: Point, least: float, wanted: float
) -> tuple[Text, Style]:
    return _fitted([*summaries(latest_turns(log).get(actor, ()))], room, least, wanted)


@lru_cache(maxsize=4)
def _news(log: AnyLog, room: Point, least: float, wanted: float) -> tuple[Text, Style]:
    """An event that is too long to tell whole, such as everyone's cards, is not told here."""
    words, style = _fitted([log.latest], room, least, wanted)
    many = log.happenings and len(log.happenings[-1].lines) > 1
    return "" if many and not _fits(words, style, room) else words, style


def _fitted(
    wordings: Sequence[Text], room: Point, least: float, wanted: float
) -> tuple[Text, Style]:
    """The fullest wording that fits, as large as it can then be."""
    smallest = Style("bold", least, theme.CARD)
    last = wordings[-1] if wordings else ""
    words = next((each for each in wordings if _fits(each, smallest, room)), last)
    larger = (smallest.sized(size) for size in range(round(wanted), round(least), -1))
    return words, next((style for style in larger if _fits(words, style, room)), smallest)


def _fits(words: Text, style: Style, room: Point) -> bool:
    return text.height(words, style, room[0] - 4) <= max(room[1], _least_height(style, room))


def _least_height(style: Style, room: Point) -> float:
    """A single line needs no room for the gap between lines."""
    return style.size * text.LINE_HEIGHT if style.size <= room[1] else 0


def _draw_words(canvas: Canvas, words: Text, style: Style, place: FRect) -> None:
    step, width = style.size * text.LINE_HEIGHT, place.w - 4
    lines, most = list(text.wrap(words, style, width)), max(1, int(place.h / step))
    if lines[most:]:
        lines[most - 1 :] = [text.shorten(" ".join(lines[most - 1 :]), style, width)]
    for number, line in enumerate(lines):
        y = place.centery + (number - (len(lines) - 1) / 2) * step
        canvas.outlined(line, style, (place.x, y), "left")
