"""What a seat's Meadow table and the television have in common."""

from abc import abstractmethod

from pygame import FRect

from game.meadow.presentation.colours import token_colour
from game.meadow.rules.board import token_label
from game.meadow.rules.cards import CardSet
from game.meadow.rules.events import Event
from game.meadow.rules.meadow import Meadow
from game.meadow.rules.moves import Move
from game.meadow.rules.scoring import points, tally
from game.meadow.rules.state import View
from game.ui.engine.paint.canvas import Canvas
from game.ui.meadow.faces import BonusToken, PathTokenFace
from game.ui.meadow.layout import PublicLayout
from game.ui.meadow.score_sheet import draw_score_sheet
from game.ui.table.scene import TableScene


class MeadowTable(TableScene[Meadow, View, Move, Event]):
    burns = True

    @property
    @abstractmethod
    def layout(self) -> PublicLayout: ...

    @property
    def cards(self) -> CardSet:
        return self.game.rules.cards

    def colour(self, seat: int) -> int:
        return token_colour(self.game.setup.players, seat)

    def score(self, seat: int) -> int:
        table = self.view.table
        if table.rover and seat != 0:
            return points(self.cards, table.rover.cards)
        return sum(tally(self.cards, table.areas[seat]))

    def path_token(self, owner: int, value: int) -> PathTokenFace:
        return PathTokenFace(self.colour(owner), token_label(value), self.layout.least_text)

    def bonus_token(self, seat: int, worth: int) -> BonusToken:
        return BonusToken(self.colour(seat), worth, self.layout.least_text)

    def draw_score_sheet(self, canvas: Canvas, rect: FRect, progress: float) -> None:
        draw_score_sheet(canvas, self, rect, progress)
