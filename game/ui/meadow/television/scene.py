"""Meadow's television. The one move that is made on it is the draft of a row."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import FRect

from game.meadow.rules import board
from game.meadow.rules.events import Event
from game.meadow.rules.meadow import Meadow
from game.meadow.rules.moves import Draft, Move
from game.meadow.rules.state import View
from game.text.message import Text
from game.ui.engine.animation import Cue, Placement
from game.ui.engine.control import Control
from game.ui.engine.paint.canvas import Canvas
from game.ui.meadow import board_drawing, prompts
from game.ui.meadow.arrangement import ON_TOP
from game.ui.meadow.base_scene import MeadowTable
from game.ui.meadow.layout import ROVER
from game.ui.meadow.television import drawing
from game.ui.meadow.television.arrangement import arrange
from game.ui.meadow.television.choreography import TelevisionChoreography
from game.ui.meadow.television.layout import Layout, lay_out
from game.ui.meadow.zoom import CardSpot, ZoomScene, pile_spots
from game.ui.table.television import TelevisionScene


class MeadowTelevision(MeadowTable, TelevisionScene[Meadow, View, Move, Event]):
    @property
    def layout(self) -> Layout:
        return lay_out(tuple(self.picture), self.game.rules.seats)

    def placements(self) -> dict[Hashable, Placement]:
        return arrange(self)

    def cue(self, before: View, event: Event) -> Cue:
        return TelevisionChoreography(self, before).cue(event)

    def backdrop_key(self) -> Hashable:
        return self.view.table.goals

    def paint_backdrop(self, canvas: Canvas) -> None:
        drawing.paint_backdrop(canvas, self)

    def draw_game(self, canvas: Canvas) -> None:
        board_drawing.draw(canvas, self)
        drawing.draw_bands(canvas, self)
        self.animator.draw(canvas, range(2 * ON_TOP))

    def status(self) -> Text:
        table = self.view.table
        if table.step == "opening" or (table.due and table.due[0] in self.away()):
            return self.waiting_for(table.due) if table.due else "Setting up…"
        return prompts.others_task(self).heading

    def game_controls(self) -> list[Control]:
        return [*self._board(), *self._play_areas()]

    def route(self, move: Move) -> list[FRect]:
        slots = board.row_slots(move.row) if isinstance(move, Draft) else ()
        return [self.layout.slots[slot] for slot in slots]

    def pointed_row(self) -> int | None:
        """The row that a click would draft."""
        kind, _, slot = str(self.focus.key).partition(":")
        row = int(slot) // board.SIDE if kind == "slot" else None
        return row if row is not None and Draft(row) in self.legal_moves else None

    def zoom(self) -> bool:
        if not isinstance(spot := self.focus.current(self.game_controls()), CardSpot):
            return False
        self.services.stack.push(
            ZoomScene(self.services.stack, [self.cards.all[card] for card in spot.cards])
        )
        return True

    def _board(self) -> Iterator[CardSpot]:
        table, legal = self.view.table, self.legal_moves
        for slot, card in enumerate(table.board):
            if card is not None:
                draft = Draft(slot // board.SIDE)
                take = partial(self.play, draft) if draft in legal else None
                rect = self.layout.slots[slot]
                yield CardSpot(f"slot:{slot}", rect, take, (card,), preferred=True)
        if table.offer:
            yield CardSpot("offer", self.layout.offer, None, (table.offer.card,))

    def _play_areas(self) -> Iterator[CardSpot]:
        table, bands = self.view.table, self.layout.bands
        for seat, (area, band) in enumerate(zip(table.areas, bands, strict=False)):
            columns = band.columns(len(area.meadow.columns))
            landscapes = band.landscapes(len(area.landscapes), len(columns))
            yield from pile_spots(area, columns, landscapes, f"{seat}:")
        if table.rover:
            places = bands[ROVER].rovers_cards(len(table.rover.cards))
            for card, rect in zip(table.rover.cards, places, strict=True):
                yield CardSpot(f"card:{card}", rect, None, (card,))
