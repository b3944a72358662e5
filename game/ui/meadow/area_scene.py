"""Another player's whole play area, or Rover's cards, over the table."""

from collections.abc import Callable, Hashable

from pygame import FRect

from game.meadow.presentation.names import ROVER
from game.meadow.presentation.summaries import hand_summary, points_summary
from game.meadow.rules.area import Area
from game.meadow.rules.cards import CardSet
from game.meadow.rules.state import PublicState, Rover
from game.text.message import _
from game.ui.engine.animation import Animator
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, inset, row, rows
from game.ui.engine.input import Intent, Key
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.placement import Placement
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.meadow import panels
from game.ui.meadow.card_controls import CardControl, LooseCard, area_controls
from game.ui.meadow.display import MeadowDisplay, owner_colour, owner_score
from game.ui.meadow.faces import Compact
from game.ui.meadow.layout import CARD
from game.ui.meadow.sprites import play_area
from game.ui.meadow.zoom import zoom_on
from game.ui.table.scene import is_click
from game.ui.widgets.buttons import Button

ROVERS_ROW = 12


class AreaScene(Scene):
    overlay = True

    def __init__(self, stack: SceneStack, display: Callable[[], MeadowDisplay], seat: int) -> None:
        """`display` is asked afresh, since the game goes on beneath."""
        self._stack = stack
        self._display = display
        self._seat = seat
        self._animator = Animator()

    def update(self, seconds: float) -> bool:
        return self._animator.update(seconds) or self._animator.moving

    def controls(self) -> list[Control]:
        table = self._display().view.table
        panel = self._panel(table)
        if table.rover:
            places = _rovers_cards(table.rover, panel)
            cards = [CardControl(LooseCard(card), rect, cards=(card,)) for card, rect in places]
        else:
            cards = [*area_controls(self._seat, table.areas[self._seat], *_parts(panel))]
        close = FRect(panel.right - 140, panel.bottom - 58, 120, 42)
        return [*cards, Button("close", close, self.back, _("Close"), "go", preferred=True)]

    def draw(self, canvas: Canvas) -> None:
        display, seat = self._display(), self._seat
        table, cards = display.view.table, display.rules.cards
        panel = self._panel(table)
        canvas.dim(0.55)
        decorations.player_panel(canvas, panel, owner_colour(display, seat), 52)
        name = ROVER if table.rover else display.name(seat)
        canvas.text(name, theme.LABEL.sized(28), (panel.x + 20, panel.y + 27))
        decorations.seal(canvas, owner_score(display, seat), (panel.right - 34, panel.y + 27), 44)
        placements: dict[Hashable, Placement]
        if table.rover:
            placements = {
                card: Placement(rect, Compact(cards.all[card], played=True))
                for card, rect in _rovers_cards(table.rover, panel)
            }
        else:
            placements = dict(play_area(cards, table.areas[seat], *_parts(panel)))
            _draw_parts(canvas, cards, table.areas[seat], panel)
        self._animator.arrange(placements)
        self._animator.draw(canvas)
        self._animator.draw_airborne(canvas)

    def handle(self, intent: Intent) -> None:
        if intent is Key.BACK:
            self.back()
        elif is_click(intent) or intent is Key.INSPECT:
            stack, cards = self._stack, self._display().rules.cards
            if not zoom_on(stack, cards, stack.focus.control):
                self.back()

    def back(self) -> None:
        self._stack.pop()

    def _panel(self, table: PublicState) -> FRect:
        return centred((1100, 480) if table.rover else (866, 400), self._stack.area)


def _parts(panel: FRect) -> tuple[FRect, FRect]:
    """The meadow and the surroundings."""
    x, y = panel.move(20, 66).topleft
    return FRect(x, y, 826, 162), FRect(x, y + 174, 436, 142)


def _rovers_cards(rover: Rover, panel: FRect) -> list[tuple[int, FRect]]:
    lines = rows(inset(panel, 20, 62, 20, 66), 3, 4)
    places = [place for line in lines for place in row(line, ROVERS_ROW, CARD, 4)]
    return list(zip(rover.cards, places, strict=False))


def _draw_parts(canvas: Canvas, cards: CardSet, area: Area, panel: FRect) -> None:
    meadow, surroundings = _parts(panel)
    decorations.panel(canvas, meadow, "turf")
    panels.paint_surroundings(canvas, surroundings)
    panels.draw_roads(canvas, surroundings, area)
    words = FRect(surroundings.right + 16, surroundings.y, 370, 0)
    for line in points_summary(cards, area), hand_summary(area):
        words.y = canvas.paragraph(line, theme.BODY.sized(18), words) + 6
