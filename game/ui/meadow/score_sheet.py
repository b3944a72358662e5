"""The final scores, source by source."""

from pygame import FRect

from game.meadow.presentation import names
from game.meadow.presentation.summaries import ROVERS_SOURCE, SOURCES
from game.meadow.rules.area import Area
from game.meadow.rules.board import BONUSES
from game.meadow.rules.scoring import points, points_by_source
from game.text.message import Text
from game.ui.engine.geometry import inset, row
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.meadow.display import MeadowDisplay
from game.ui.meadow.faces import CardFace
from game.ui.meadow.public_layout import ROVER
from game.ui.meadow.tokens import BonusToken

NAME_WIDTH = 190
WIDTHS = (420, 230, 210, 130)
THUMBNAIL = (58, 66)


def draw_score_sheet(canvas: Canvas, display: MeadowDisplay, rect: FRect, progress: float) -> None:
    table, outcome = display.view.table, display.outcome
    assert outcome
    seats = sorted(
        range(len(table.areas)), key=lambda s: (s not in outcome.winners, -outcome.scores[s])
    )
    pitch = min(190, rect.h / max(2, len(seats)))
    bands = [FRect(rect.x, rect.y + i * pitch, rect.w, pitch - 6) for i in range(len(seats) + 1)]
    for seat, band in zip(seats, bands, strict=False):
        total = _draw_sources(canvas, display, seat, band, progress)
        _draw_name(canvas, display, seat, band, total, progress == 1 and seat in outcome.winners)
    if table.rover:
        band = bands[1]
        canvas.box(band, theme.faded(theme.TRIM, 0.25), 10)
        shown = table.rover.cards[: round(progress * len(table.rover.cards))]
        cell = inset(band, NAME_WIDTH, 0, 12)
        _draw_source(
            canvas, display, cell, ROVERS_SOURCE, points(display.rules.cards, shown), shown
        )
        won = progress == 1 and not outcome.winners
        _draw_name(canvas, display, ROVER, band, points(display.rules.cards, shown), won)


def _draw_name(
    canvas: Canvas, display: MeadowDisplay, seat: int, band: FRect, total: int, won: bool
) -> None:
    x, y = band.x + 26, band.centery - 26
    if seat < len(display.view.table.areas):
        decorations.piece(canvas, display.colour(seat), (x, y), 28)
        canvas.text(
            display.name(seat), theme.LABEL.sized(22), (x + 20, y), max_width=NAME_WIDTH - 52
        )
    else:
        canvas.picture("table/rover", square((x, y), 34), 17)
        canvas.text(names.ROVER, theme.LABEL.sized(22), (x + 24, y))
    decorations.seal(canvas, total, (x + 42, y + 46), 54)
    if won:
        canvas.box(band, theme.GOLD, 10, outline=2.5)
        canvas.vector(decorations.CROWN, (x + 94, y + 46), 38)


def _draw_sources(
    canvas: Canvas, display: MeadowDisplay, seat: int, band: FRect, progress: float
) -> int:
    """Returns the points counted so far."""
    area, counted = display.view.table.areas[seat], 0
    canvas.box(band, theme.faded(theme.player_colour(display.colour(seat)), 0.16), 10)
    cell = FRect(band.x + NAME_WIDTH, band.y, 0, band.h)
    sources = zip(
        SOURCES,
        points_by_source(display.rules.cards, area),
        _cards(display, area),
        WIDTHS,
        strict=True,
    )
    for i, (source, worth, cards, width) in enumerate(sources):
        share = min(max(progress * len(WIDTHS) - i, 0), 1)
        cell = FRect(cell.right, cell.y, width, cell.h)
        counted += (so_far := round(share * worth))
        shown = cards[: round(share * len(cards))]
        _draw_source(canvas, display, inset(cell, right=20), source, so_far, shown)
    for i, bonus in enumerate(BONUSES[: round(share * area.bonuses)]):
        at = cell.x + 18 + 38 * i, cell.centery + 16
        canvas.face(BonusToken(display.colour(seat), bonus), square(at, 38))
    return counted


def _cards(display: MeadowDisplay, area: Area) -> list[tuple[int, ...]]:
    played = (card for column in area.meadow.columns for card in column.cards)
    observations = tuple(card for card in played if display.rules.cards.all[card].points)
    return [observations, area.landscapes, area.discoveries, ()]


def _draw_source(
    canvas: Canvas,
    display: MeadowDisplay,
    cell: FRect,
    source: Text,
    worth: int,
    cards: tuple[int, ...],
) -> None:
    end = canvas.text(str(worth), theme.NUMBER.sized(22), (cell.x, cell.centery - 37))
    canvas.text(source, theme.BODY, (end + 6, cell.centery - 36))
    places = row(cell.move(0, 16), len(cards), THUMBNAIL, 3, align=0)
    # The first card lies on top, so that every seal stays in sight.
    for card, place in reversed(list(zip(cards, places, strict=True))):
        canvas.card(CardFace(display.rules.cards.all[card], played=True), place, 1)
