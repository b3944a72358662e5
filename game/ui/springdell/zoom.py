"""A Springdell card shown large, with its full text."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from pygame import FRect

from game.springdell.presentation.names import FOREST_NAME, FOREST_TEXT, card_name, card_text
from game.springdell.presentation.targets import card_target
from game.text.message import Text, _
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, inset
from game.ui.engine.input import Intent, Key, Release
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas, Face
from game.ui.engine.paint.theme import Style
from game.ui.engine.placement import Placement
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.springdell.display import SpringdellDisplay, pointed_card
from game.ui.springdell.faces import Building, Forest
from game.ui.widgets.buttons import Button

ZOOM = 1.7
ZOOMED_TEXT = 30


def card_lines(display: SpringdellDisplay, card: int) -> list[tuple[Text, Style]]:
    """A card's name, its full text, and what the decision notes about it where it lies."""
    cards, view = display.rules.cards, display.view
    name, words = card_name(cards, card), card_text(cards.type_of[card])
    if any(card in town.forests for town in view.table.towns):
        name, words = FOREST_NAME, FOREST_TEXT
    state = display.state(card_target(view, card))
    note = state.note if state else ""
    return [(name, theme.LABEL), (words, theme.BODY.sized(17)), (note, theme.NOTE)]


def zoom_on_pointed(
    stack: SceneStack, display: SpringdellDisplay, placements: Mapping[Hashable, Placement]
) -> bool:
    """Returns whether a card is pointed at."""
    card = pointed_card(display)
    if card is None or (placement := placements.get(card)) is None:
        return False
    assert isinstance(placement.face, Building | Forest)
    face = replace(placement.face, least_text=ZOOMED_TEXT)
    stack.push(SpringdellZoomScene(stack, face, card_lines(display, card)))
    return True


class SpringdellZoomScene(Scene):
    overlay = True

    def __init__(self, stack: SceneStack, face: Face, lines: list[tuple[Text, Style]]) -> None:
        self._stack = stack
        self._face = face
        self._lines = lines

    def controls(self) -> list[Control]:
        panel = self._panel()
        close = FRect(panel.right - 164, panel.bottom - 72, 140, 48)
        return [Button("close", close, self.back, _("Close"), preferred=True)]

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel()
        canvas.dim(0.7)
        decorations.panel(canvas, panel)
        card = inset(panel, 24, 24, panel.w - 344, 24)
        canvas.card(self._face, card, 6)
        words = inset(panel, card.w + 52, 32, 24)
        for line, style in self._lines:
            words.y = canvas.paragraph(line, style.sized(style.size * ZOOM), words) + 16

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Release) or intent in (Key.INSPECT, Key.BACK):
            self.back()

    def back(self) -> None:
        self._stack.pop()

    def _panel(self) -> FRect:
        return centred((860, 480), self._stack.area)
