"""Meadow's television. The one move that is made on it is the draft of a row."""

from collections.abc import Hashable

from game.meadow.rules.events import Event
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.moves import Move
from game.meadow.rules.state import View
from game.ui.engine.animation import EventAnimation
from game.ui.engine.control import Control
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.placement import Placement
from game.ui.meadow import board_drawing
from game.ui.meadow.display import MeadowDisplay
from game.ui.meadow.sprites import ON_TOP
from game.ui.meadow.television import drawing
from game.ui.meadow.television.choreography import TelevisionChoreography
from game.ui.meadow.television.controls import card_controls
from game.ui.meadow.television.layout import Layout, lay_out
from game.ui.meadow.television.sprites import arrange
from game.ui.meadow.zoom import zoom_on
from game.ui.table.television import TelevisionScene


class MeadowTelevision(TelevisionScene[MeadowRules, View, Move, Event]):
    @property
    def layout(self) -> Layout:
        return lay_out(tuple(self.picture), self.game.rules.seats)

    def seen_from(self, seat: int, public: View) -> View:
        return View(seat, public.table)

    def game_controls(self) -> list[Control]:
        return [*card_controls(self.view.table, self.layout)]

    def zoom(self) -> bool:
        focused = self.focus.current(self.game_controls())
        return zoom_on(self.services.stack, self.game.rules.cards, focused)

    def placements(self, display: MeadowDisplay) -> dict[Hashable, Placement]:
        return arrange(display, self.layout)

    def animation(self, display: MeadowDisplay, before: View, event: Event) -> EventAnimation:
        placement_of = self.animator.placement_of
        return TelevisionChoreography(display, self.layout, before, placement_of).animation(event)

    def backdrop_key(self) -> Hashable:
        return self.view.table.goals

    def paint_backdrop(self, canvas: Canvas, display: MeadowDisplay) -> None:
        drawing.paint_backdrop(canvas, display, self.layout)

    def draw_game(self, canvas: Canvas, display: MeadowDisplay) -> None:
        board_drawing.draw(canvas, display.view.table, self.layout, self.services.stack.life_frame)
        drawing.draw_bands(canvas, display, self.layout)
        self.animator.draw(canvas, range(2 * ON_TOP))
