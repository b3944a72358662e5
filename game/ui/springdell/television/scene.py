"""Springdell's television. The one move that is made on it is a pick from the trick."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.springdell.rules.events import Event
from game.springdell.rules.moves import Move, Pick
from game.springdell.rules.preview import points_gained
from game.springdell.rules.public_state import Phase, Table
from game.springdell.rules.springdell import Springdell
from game.springdell.rules.state import View
from game.text.message import Text
from game.ui.engine.animation import Cue, Placement
from game.ui.engine.control import Control
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.springdell import arrangement, choreography, words
from game.ui.springdell.base_scene import SpringdellTable
from game.ui.springdell.television import drawing
from game.ui.springdell.television.layout import Layout, lay_out
from game.ui.table.television import TelevisionScene


class SpringdellTelevision(SpringdellTable, TelevisionScene[Springdell, View, Move, Event]):
    @property
    def layout(self) -> Layout:
        return lay_out(tuple(self.picture), self.rules.seats)

    def resting_places(self) -> dict[Hashable, Placement]:
        return arrangement.arrange_public(self.cards, self.layout, self.view)

    def placements(self) -> dict[Hashable, Placement]:
        placements = self.resting_places()
        for card in self._pickable():
            glow = theme.BLUE if card == self.pointed() else theme.PLAYABLE
            placements[card] = replace(placements[card], glow=glow, layer=card == self.pointed())
        return placements

    def cue(self, before: View, event: Event) -> Cue:
        return choreography.cue(self.layout, before, event)

    def paint_backdrop(self, canvas: Canvas) -> None:
        drawing.paint_backdrop(canvas, self)

    def draw_game(self, canvas: Canvas) -> None:
        drawing.draw_beneath_cards(canvas, self)
        self.animator.draw(canvas)

    def status(self) -> Text:
        table = self.view.table
        if not table.due:
            return words.interlude(table)
        if table.phase is not Phase.PICKING:
            task = "Play a card." if table.phase is Phase.CHOOSING else "Plant a Forest?"
            return f"{task} {self.waiting_for(table.due)}"
        if table.due[0] in self.away():
            return self.waiting_for(table.due)
        return f"{self.name(table.due[0])} is picking."

    def game_controls(self) -> list[Control]:
        picks = {card: partial(self.play, Pick(card)) for card in self._pickable()}
        return [
            Control(f"card:{key}", placement.rect, picks.get(key), preferred=True, zooms=True)
            for key, placement in self.resting_places().items()
            if isinstance(key, int)
        ]

    def route(self, move: Move) -> list[FRect]:
        return [self.resting_places()[move.card].rect] if isinstance(move, Pick) else []

    def gains(self) -> dict[int, int]:
        """What each card of the trick would score for whoever is picking on this screen."""
        if (seat := self.actor) is None:
            return {}
        table = self.view.table
        return {
            card: points_gained(self.cards, table, self._after_picking(card), seat)
            for card in self._pickable()
        }

    def previewed(self) -> Table:
        """The table as it would be after the pick that is being considered."""
        card = self.pointed()
        return self._after_picking(card) if card and card in self._pickable() else self.view.table

    def _pickable(self) -> list[int]:
        legal = self.legal_moves
        return [card for card in self.view.table.trick if Pick(card) in legal]

    def _after_picking(self, card: int) -> Table:
        return self.rules.foresee(View(self.actor, self.view.table), Pick(card))
