"""The players' bands on Meadow's television: all of them that is not a card or a token."""

from pygame import FRect

from game.meadow.presentation.names import ROVER
from game.meadow.presentation.summaries import BOARD_SIDES, card_count
from game.meadow.rules.state import Rover
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.meadow import board_drawing, symbols
from game.ui.meadow.display import MeadowDisplay, owner_colour, owner_score
from game.ui.meadow.panels import FIRST_PLAYER
from game.ui.meadow.television.layout import HEADER, Band, Layout
from game.ui.table.television import PLAIN, SMALLEST_TEXT, mark_absent

NAME = theme.LABEL.sized(25)
COUNT = theme.NUMBER.sized(21)


def paint_backdrop(canvas: Canvas, display: MeadowDisplay, layout: Layout) -> None:
    board_drawing.paint(canvas, display.view.table, layout, "table/clearing")
    for seat, band in enumerate(layout.bands):
        decorations.player_panel(canvas, band.panel, owner_colour(display, seat), HEADER)
        canvas.texture("scenery/turf", band.body, 7)
        if seat < display.rules.seats:
            canvas.box(band.roadside, theme.SAND, 7)


def draw_bands(canvas: Canvas, display: MeadowDisplay, layout: Layout) -> None:
    table = display.view.table
    scores = [owner_score(display, owner) for owner in range(len(layout.bands))]
    for owner, band in enumerate(layout.bands):
        if owner < len(table.areas):
            _draw_player(canvas, display, owner, band)
        elif table.rover:
            _draw_rover(canvas, display, table.rover, band)
        else:
            continue  # Rover has not been set up yet.
        _draw_score(canvas, scores, owner, band)


def _draw_player(canvas: Canvas, display: MeadowDisplay, seat: int, band: Band) -> None:
    table, area, y = display.view.table, display.view.table.areas[seat], band.marker.centery
    if seat in table.due:
        decorations.due_ring(canvas, band.panel)
    decorations.piece(canvas, display.colour(seat), band.marker.center, band.marker.w)
    end = canvas.text(display.name(seat), NAME, (band.marker.right + 6, y), max_width=270)
    if seat == table.first and not table.rover:
        canvas.vector(FIRST_PLAYER, (end + 16, y), 24)
    if why := display.away.get(seat):
        mark_absent(canvas, why, (end + 30, y))
    for value in table.size.tokens:
        place = band.token(value, len(table.size.tokens)).inflate(-12, -12)
        canvas.box(place, theme.faded(theme.SOFT_INK, 0.2), 10)
    _draw_hand(canvas, band.hand, len(area.backs))
    symbols.badge(canvas, "road", band.roads.center, band.roads.w)
    canvas.text(str(area.roads), COUNT, band.roads.move(0, 12).midbottom, "centre")


def _draw_hand(canvas: Canvas, hand: FRect, cards: int) -> None:
    for back, deck in ((hand.move(-5, 0), "e"), (hand, "w")):
        canvas.picture(f"table/back-{deck}", back, 3)
        canvas.box(back, theme.CARD, 3, outline=1.2)
    canvas.text(str(cards), COUNT, (hand.right + 5, hand.centery))


def _draw_score(canvas: Canvas, scores: list[int], seat: int, band: Band) -> None:
    decorations.seal(canvas, scores[seat], band.score.center, band.score.w, SMALLEST_TEXT)
    if scores[seat] == max(scores) > min(scores):
        canvas.vector(decorations.CROWN, band.score.move(-35, 0).center, 26)


def _draw_rover(canvas: Canvas, display: MeadowDisplay, rover: Rover, band: Band) -> None:
    y = band.marker.centery
    canvas.picture("table/rover", band.marker, band.marker.w / 2)
    canvas.text(ROVER, NAME, (band.marker.right + 6, y))
    for colour, side in enumerate(rover.sides, start=1):
        x = band.panel.centerx - 170 + 100 * side
        decorations.piece(canvas, owner_colour(display, colour), (x, y), 26)
        canvas.text(BOARD_SIDES[side], PLAIN, (x + 17, y))
    canvas.text(card_count(len(rover.cards)), PLAIN, (band.score.x - 42, y), "right")
