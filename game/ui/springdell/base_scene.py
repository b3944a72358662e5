"""What a seat's Springdell table and the television have in common."""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import replace

from pygame import FRect

from game.springdell.rules.cards import CardSet
from game.springdell.rules.events import Event
from game.springdell.rules.moves import Move
from game.springdell.rules.springdell import Springdell
from game.springdell.rules.state import View
from game.ui.engine.animation import Placement
from game.ui.engine.paint.canvas import Canvas
from game.ui.springdell import words
from game.ui.springdell.faces import Building, Forest
from game.ui.springdell.score_sheet import draw_score_sheet
from game.ui.springdell.zoom import SpringdellZoomScene
from game.ui.table.scene import TableScene

ZOOMED_TEXT = 30


class SpringdellTable(TableScene[Springdell, View, Move, Event]):
    @property
    def rules(self) -> Springdell:
        return self.game.rules

    @property
    def cards(self) -> CardSet:
        return self.rules.cards

    def pointed(self) -> int | None:
        """The card that has the focus."""
        kind, _, card = str(self.focus.key).partition(":")
        return int(card) if kind == "card" else None

    @abstractmethod
    def resting_places(self) -> dict[Hashable, Placement]: ...

    def zoom(self) -> bool:
        card = self.pointed()
        if card is None or (placement := self.resting_places().get(card)) is None:
            return False
        assert isinstance(placement.face, Building | Forest)
        face = replace(placement.face, least_text=ZOOMED_TEXT)
        self.services.stack.push(
            SpringdellZoomScene(
                self.services.stack, face, words.about(self.cards, self.view.table, card)
            )
        )
        return True

    def draw_score_sheet(self, canvas: Canvas, rect: FRect, progress: float) -> None:
        draw_score_sheet(canvas, self, rect, progress)
