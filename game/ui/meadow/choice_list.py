"""The list of the ways to finish a selection, which opens beside what was pressed."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.meadow.presentation import targets as t
from game.meadow.rules import board
from game.meadow.rules.moves import Move
from game.presentation.decision import Decision, Mark, Piece
from game.ui.engine.control import Control
from game.ui.engine.geometry import inset, rows
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.meadow.layout import Layout
from game.ui.table.keys import ListedChoice
from game.ui.widgets.buttons import Button

WIDTH = 252
PITCH = 40


@dataclass(kw_only=True)
class ChoiceRow(Button):
    piece: Piece | None

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        canvas.box(self.rect, theme.PLAYABLE if focused else theme.SAND, 8)
        x, y = self.rect.x + 12, self.rect.centery
        if self.piece:
            decorations.piece(canvas, self.piece.colour, (x + 8, y), 30, self.piece.label)
            x += 30
        canvas.text(self.label, theme.LABEL.sized(18), (x, y), max_width=self.rect.right - x - 4)


def list_panel(decision: Decision[Move], layout: Layout, screen: FRect) -> FRect | None:
    if not decision.listed:
        return None
    panel = FRect(0, 0, WIDTH, len(decision.listed) * PITCH + 12)
    for target in decision.marked(Mark.SELECTED):
        match target:
            case t.Site(site) if site not in board.NOTCHES:
                panel.midtop = layout.sites[site].move(0, 6).midbottom
            case t.Site(site):
                panel.midleft = _beside_board(layout, layout.sites[site])
            case t.Slot(slot):
                panel.midleft = _beside_board(layout, layout.slots[slot])
    return panel.clamp(screen.inflate(-12, -12))


def _beside_board(layout: Layout, pressed: FRect) -> tuple[float, float]:
    """So that the list hides neither the card nor the notches that reach it."""
    return layout.board.right - 2, min(pressed.centery, layout.board.centery)


def list_controls(decision: Decision[Move], panel: FRect) -> Iterator[Control]:
    yield Control("list", panel)
    places = rows(inset(panel, 8, 8, 8, 8), len(decision.listed), 4)
    for index, (choice, rect) in enumerate(zip(decision.listed, places, strict=True)):
        yield ChoiceRow(ListedChoice(index), rect, label=choice.label, piece=choice.piece)


def draw_list_panel(canvas: Canvas, panel: FRect) -> None:
    canvas.shadow(panel, 6)
    canvas.box(panel, theme.CARD, 12)
    decorations.frame(canvas, panel)
