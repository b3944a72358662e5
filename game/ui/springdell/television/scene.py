"""Springdell's television. The one move that is made on it is a pick from the trick."""

from collections.abc import Hashable

from game.springdell.rules.events import Event
from game.springdell.rules.moves import Move
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.state import View
from game.ui.engine.animation import EventAnimation
from game.ui.engine.control import Control
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.placement import Placement
from game.ui.springdell import choreography
from game.ui.springdell.controls import card_controls
from game.ui.springdell.display import SpringdellDisplay
from game.ui.springdell.highlights import marked
from game.ui.springdell.sprites import arrange_public
from game.ui.springdell.television import drawing
from game.ui.springdell.television.layout import Layout, lay_out
from game.ui.springdell.zoom import zoom_on_pointed
from game.ui.table.television import TelevisionScene


class SpringdellTelevision(TelevisionScene[SpringdellRules, View, Move, Event]):
    @property
    def layout(self) -> Layout:
        return lay_out(tuple(self.picture), self.game.rules.seats)

    def seen_from(self, seat: int, public: View) -> View:
        return View(seat, public.table)

    def game_controls(self) -> list[Control]:
        return card_controls(self.view, self._resting_places())

    def zoom(self) -> bool:
        return zoom_on_pointed(self.services.stack, self.display, self._resting_places())

    def placements(self, display: SpringdellDisplay) -> dict[Hashable, Placement]:
        return marked(self._resting_places(), display, lift=0)

    def animation(self, display: SpringdellDisplay, before: View, event: Event) -> EventAnimation:
        return choreography.animation(self.layout, before, event)

    def paint_backdrop(self, canvas: Canvas, display: SpringdellDisplay) -> None:
        drawing.paint_backdrop(canvas, display, self.layout)

    def draw_game(self, canvas: Canvas, display: SpringdellDisplay) -> None:
        drawing.draw_beneath_cards(canvas, display, self.layout)
        self.animator.draw(canvas)

    def _resting_places(self) -> dict[Hashable, Placement]:
        return arrange_public(self.game.rules.cards, self.layout, self.view)
