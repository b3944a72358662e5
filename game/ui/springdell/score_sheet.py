"""The final scores, card by card."""

from pygame import FRect

from game.springdell.presentation.summaries import source_summary, springdell_summary
from game.springdell.rules.cards import HAND_SIZE
from game.springdell.rules.scoring import sources
from game.text.message import _
from game.ui.engine.geometry import columns, inset
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.springdell.display import SpringdellDisplay
from game.ui.springdell.faces import Building, Forest

NAME_WIDTH = 190


def draw_score_sheet(
    canvas: Canvas, display: SpringdellDisplay, rect: FRect, progress: float
) -> None:
    table, outcome = display.view.table, display.outcome
    assert outcome
    summary = springdell_summary(display.rules.cards, table)
    canvas.text(summary, theme.NOTE.sized(18), (rect.x + 2, rect.y), max_width=rect.w)
    totals = outcome.scores
    pitch = min(150, (rect.h - 16) / len(totals))
    for place, seat in enumerate(sorted(range(len(totals)), key=lambda seat: -totals[seat])):
        band = FRect(rect.x, rect.y + 20 + place * pitch, rect.w, pitch - 4)
        _draw_town(canvas, display, seat, band, round(progress * HAND_SIZE))
        if progress == 1 and seat in outcome.winners:
            canvas.box(band, theme.GOLD, 10, outline=2.5)
            canvas.vector(decorations.CROWN, (band.x + 104, band.centery + 16), 34)


def _draw_town(
    canvas: Canvas, display: SpringdellDisplay, seat: int, band: FRect, shown: int
) -> None:
    table, cards = display.view.table, display.rules.cards
    town = table.towns[seat]
    canvas.box(band, theme.faded(theme.player_colour(display.colour(seat)), 0.16), 10)
    decorations.piece(canvas, display.colour(seat), (band.x + 24, band.centery - 21), 28)
    name_at = band.x + 44, band.centery - 21
    canvas.text(display.name(seat), theme.LABEL.sized(22), name_at, max_width=NAME_WIDTH - 50)
    total = 0
    cells = columns(inset(band, NAME_WIDTH, 3, 4, 3), HAND_SIZE)
    for card, cell in zip((town.cards + town.forests)[:shown], cells, strict=False):
        found = sources(cards, card, town, table.springdell)
        worth = sum(source.points for source in found)
        total += worth
        face = Forest(worth) if card in town.forests else Building(cards.type_of[card], card, worth)
        picture = FRect(cell.x, 0, 70, min(cell.h, 96)).move_to(centery=cell.centery)
        canvas.card(face, picture, 1)
        lines = [*map(source_summary, found)] or [_("No points")]
        for i, line in enumerate(lines):
            at = picture.right + 5, cell.centery + (i - (len(lines) - 1) / 2) * 18
            canvas.text(line, theme.BODY.sized(15), at, max_width=cell.w - picture.w - 6)
    decorations.seal(canvas, total, (band.x + 60, band.centery + 16), 44)
