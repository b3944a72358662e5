"""Springdell's television. The one move that is made on it is a pick from the trick."""

from collections.abc import Hashable
from dataclasses import replace

from game.springdell.rules.events import Event, Picked
from game.springdell.rules.moves import Move
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.state import View
from game.text.message import Text
from game.ui.engine.animation import EventAnimation
from game.ui.engine.control import Control
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.placement import Placement
from game.ui.springdell import choreography, drawing
from game.ui.springdell.controls import card_controls
from game.ui.springdell.display import SpringdellDisplay
from game.ui.springdell.highlights import marked
from game.ui.springdell.notes import pointed_sum
from game.ui.springdell.public_layout import PublicLayout
from game.ui.springdell.scenery import scenery
from game.ui.springdell.sprites import Placements, arrange_public
from game.ui.springdell.television.layout import lay_out
from game.ui.springdell.zoom import zoom_on_pointed
from game.ui.table.places import TablePlaces
from game.ui.table.scenery import Scenery
from game.ui.table.television import TelevisionScene


class SpringdellTelevision(TelevisionScene[SpringdellRules, View, Move, Event]):
    _mover: int | None = None
    """The seat that has just picked on this screen, in everyone's sight."""

    @property
    def layout(self) -> PublicLayout:
        return lay_out(tuple(self.picture), self.game.rules.seats)

    def places(self) -> TablePlaces:
        layout = self.layout
        return replace(super().places(), portraits=layout.portraits, lines=layout.lines)

    def scenery(self, display: SpringdellDisplay) -> Scenery:
        return scenery(self.layout, display.view.table.trick_number, self.bar_words)

    def play(self, move: Move) -> None:
        self._mover = self.actor
        super().play(move)

    def seen_from(self, seat: int, public: View) -> View:
        return View(seat, public.table)

    def game_controls(self) -> list[Control]:
        return card_controls(self.view, self._resting_places())

    def zoom(self) -> bool:
        return zoom_on_pointed(self.services.stack, self.display, self._resting_places())

    def placements(self, display: SpringdellDisplay) -> dict[Hashable, Placement]:
        return marked(self._resting_places(), display, self.layout)

    def animation(self, display: SpringdellDisplay, before: View, event: Event) -> EventAnimation:
        mover = self._mover
        if isinstance(event, Picked) and event.seat == mover:
            self._mover = None
        return choreography.animation(display, self.layout, before, event, mover)

    def paint_backdrop(self, canvas: Canvas, display: SpringdellDisplay) -> None:
        drawing.paint_backdrop(canvas, self.layout)

    def draw_game(self, canvas: Canvas, display: SpringdellDisplay) -> None:
        drawing.draw_game(canvas, display, self.layout, self.animator)

    def pointed_note(self, display: SpringdellDisplay) -> Text:
        return pointed_sum(display, self.actor)

    def _resting_places(self) -> Placements:
        return arrange_public(self.game.rules.cards, self.layout, self.view)
