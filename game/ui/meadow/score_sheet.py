"""The final scores, source by source."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.meadow.rules.area import Area
from game.meadow.rules.board import BONUSES
from game.meadow.rules.scoring import Tally, points, tally
from game.ui.engine.geometry import inset, row
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.meadow.faces import BonusToken, Compact
from game.ui.meadow.layout import ROVER

if TYPE_CHECKING:
    from game.ui.meadow.base_scene import MeadowTable

NAME_WIDTH = 190
WIDTHS = (420, 230, 210, 130)
THUMBNAIL = (58, 66)


def draw_score_sheet(canvas: Canvas, scene: "MeadowTable", rect: FRect, progress: float) -> None:
    table, result = scene.view.table, scene.game.result
    assert result
    seats = sorted(
        range(len(table.areas)), key=lambda s: (s not in result.winners, -result.scores[s])
    )
    pitch = min(190, rect.h / max(2, len(seats)))
    bands = [FRect(rect.x, rect.y + i * pitch, rect.w, pitch - 6) for i in range(len(seats) + 1)]
    for seat, band in zip(seats, bands, strict=False):
        total = _draw_sources(canvas, scene, seat, band, progress)
        _draw_name(canvas, scene, seat, band, total, progress == 1 and seat in result.winners)
    if table.rover:
        band = bands[1]
        canvas.box(band, theme.faded(theme.TRIM, 0.25), 10)
        shown = table.rover.cards[: round(progress * len(table.rover.cards))]
        cell = inset(band, NAME_WIDTH, 0, 12)
        _draw_source(canvas, scene, cell, "cards taken", points(scene.cards, shown), shown)
        won = progress == 1 and not result.winners
        _draw_name(canvas, scene, ROVER, band, points(scene.cards, shown), won)


def _draw_name(
    canvas: Canvas, scene: "MeadowTable", seat: int, band: FRect, total: int, won: bool
) -> None:
    x, y = band.x + 26, band.centery - 26
    if seat < len(scene.view.table.areas):
        ornaments.piece(canvas, scene.colour(seat), (x, y), 28)
        canvas.text(scene.name(seat), theme.LABEL.sized(22), (x + 20, y), room=NAME_WIDTH - 52)
    else:
        canvas.picture("table/rover", square((x, y), 34), 17)
        canvas.text("Rover", theme.LABEL.sized(22), (x + 24, y))
    ornaments.seal(canvas, total, (x + 42, y + 46), 54)
    if won:
        canvas.box(band, theme.GOLD, 10, outline=2.5)
        canvas.vector(ornaments.CROWN, (x + 94, y + 46), 38)


def _draw_sources(
    canvas: Canvas, scene: "MeadowTable", seat: int, band: FRect, progress: float
) -> int:
    """Returns the points counted so far."""
    area, counted = scene.view.table.areas[seat], 0
    canvas.box(band, theme.faded(theme.player_colour(scene.colour(seat)), 0.16), 10)
    cell = FRect(band.x + NAME_WIDTH, band.y, 0, band.h)
    sources = zip(Tally._fields, tally(scene.cards, area), _cards(scene, area), WIDTHS, strict=True)
    for i, (source, worth, cards, width) in enumerate(sources):
        share = min(max(progress * len(WIDTHS) - i, 0), 1)
        cell = FRect(cell.right, cell.y, width, cell.h)
        counted += (so_far := round(share * worth))
        shown = cards[: round(share * len(cards))]
        _draw_source(canvas, scene, inset(cell, right=20), source, so_far, shown)
    for i, bonus in enumerate(BONUSES[: round(share * area.bonuses)]):
        at = cell.x + 18 + 38 * i, cell.centery + 16
        canvas.face(BonusToken(scene.colour(seat), bonus), square(at, 38))
    return counted


def _cards(scene: "MeadowTable", area: Area) -> list[tuple[int, ...]]:
    played = (card for column in area.meadow.columns for card in column.cards)
    observations = tuple(card for card in played if scene.cards.all[card].points)
    return [observations, area.landscapes, area.discoveries, ()]


def _draw_source(
    canvas: Canvas,
    scene: "MeadowTable",
    cell: FRect,
    source: str,
    worth: int,
    cards: tuple[int, ...],
) -> None:
    end = canvas.text(str(worth), theme.NUMBER.sized(22), (cell.x, cell.centery - 37))
    canvas.text(f"for {source}", theme.BODY, (end + 6, cell.centery - 36))
    places = row(cell.move(0, 16), len(cards), THUMBNAIL, 3, align=0)
    # The first card lies on top, so that every seal stays in sight.
    for card, place in reversed(list(zip(cards, places, strict=True))):
        canvas.card(Compact(scene.cards.all[card], played=True), place, 1)
