"""The players' bands on Meadow's television: all of them that is not a card or a token."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.text.prose import counted
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.meadow import board_drawing, symbols
from game.ui.meadow.layout import ROVER
from game.ui.meadow.panels import FIRST_PLAYER
from game.ui.meadow.television.layout import HEADER, Band
from game.ui.table.television import PLAIN, SMALLEST_TEXT, mark_absent

if TYPE_CHECKING:
    from game.ui.meadow.television.scene import MeadowTelevision

NAME = theme.LABEL.sized(25)
COUNT = theme.NUMBER.sized(21)


def paint_backdrop(canvas: Canvas, scene: "MeadowTelevision") -> None:
    board_drawing.paint(canvas, scene, "table/clearing")
    for seat, band in enumerate(scene.layout.bands):
        ornaments.player_panel(canvas, band.panel, scene.colour(seat), HEADER)
        canvas.texture("scenery/turf", band.body, 7)
        if seat < scene.game.rules.seats:
            canvas.box(band.roadside, theme.SAND, 7)


def draw_bands(canvas: Canvas, scene: "MeadowTelevision") -> None:
    table = scene.view.table
    for seat in range(len(table.areas)):
        _draw_player(canvas, scene, seat, scene.layout.bands[seat])
    if table.rover:
        _draw_rover(canvas, scene, scene.layout.bands[ROVER])


def _draw_player(canvas: Canvas, scene: "MeadowTelevision", seat: int, band: Band) -> None:
    table, area, y = scene.view.table, scene.view.table.areas[seat], band.marker.centery
    if seat in table.due:
        ornaments.due_ring(canvas, band.panel)
    ornaments.piece(canvas, scene.colour(seat), band.marker.center, band.marker.w)
    end = canvas.text(scene.name(seat), NAME, (band.marker.right + 6, y), room=270)
    if seat == table.first and not table.rover:
        canvas.vector(FIRST_PLAYER, (end + 16, y), 24)
    if why := scene.away().get(seat):
        mark_absent(canvas, why, (end + 30, y))
    for value in table.size.tokens:
        place = band.token(value, len(table.size.tokens)).inflate(-12, -12)
        canvas.box(place, theme.faded(theme.SOFT_INK, 0.2), 10)
    _draw_hand(canvas, band.hand, len(area.backs))
    _draw_score(canvas, scene, seat, band)
    symbols.badge(canvas, "road", band.roads.center, band.roads.w)
    canvas.text(str(area.roads), COUNT, band.roads.move(0, 12).midbottom, "centre")


def _draw_hand(canvas: Canvas, hand: FRect, cards: int) -> None:
    for back, deck in ((hand.move(-5, 0), "e"), (hand, "w")):
        canvas.picture(f"table/back-{deck}", back, 3)
        canvas.box(back, theme.CARD, 3, outline=1.2)
    canvas.text(str(cards), COUNT, (hand.right + 5, hand.centery))


def _draw_score(canvas: Canvas, scene: "MeadowTelevision", seat: int, band: Band) -> None:
    scores = [scene.score(other) for other in range(len(scene.layout.bands))]
    ornaments.seal(canvas, scores[seat], band.score.center, band.score.w, SMALLEST_TEXT)
    if scores[seat] == max(scores) > min(scores):
        canvas.vector(ornaments.CROWN, band.score.move(-35, 0).center, 26)


def _draw_rover(canvas: Canvas, scene: "MeadowTelevision", band: Band) -> None:
    rover, y = scene.view.table.rover, band.marker.centery
    assert rover
    canvas.picture("table/rover", band.marker, band.marker.w / 2)
    canvas.text("Rover", NAME, (band.marker.right + 6, y))
    for colour, side in enumerate(rover.sides, start=1):
        x = band.panel.centerx - 170 + 100 * side
        ornaments.piece(canvas, scene.colour(colour), (x, y), 26)
        canvas.text(("left", "below", "right")[side], PLAIN, (x + 17, y))
    canvas.text(counted(len(rover.cards), "card"), PLAIN, (band.score.x - 42, y), "right")
    _draw_score(canvas, scene, ROVER, band)
