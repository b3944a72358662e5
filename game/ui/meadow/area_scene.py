"""Another player's whole play area, or Rover's cards, over the table."""

from collections.abc import Callable, Hashable

from pygame import FRect

from game.meadow.presentation.names import ROVER
from game.meadow.presentation.summaries import hand_summary, points_summary
from game.meadow.rules.area import Area
from game.meadow.rules.cards import CardSet
from game.meadow.rules.state import Rover
from game.text.message import _
from game.ui.engine.animation import Animator
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, grid, inset
from game.ui.engine.input import Intent, Key
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.engine.placement import Placement
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.meadow.band_drawing import draw_owner
from game.ui.meadow.card_controls import CardControl, LooseCard, area_controls
from game.ui.meadow.display import MeadowDisplay
from game.ui.meadow.drawing import draw_roads
from game.ui.meadow.faces import CARD, CardFace
from game.ui.meadow.play_area import play_area
from game.ui.meadow.recent_marks import ringed
from game.ui.meadow.zoom import zoom_on
from game.ui.table.scene import is_click
from game.ui.widgets.buttons import Button

SIZE = (1120, 600)
GROUND, GRASS, EARTH = "#24402e", "#93b166", "#bda173"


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
        table, panel = self._display().view.table, centred(SIZE, self._stack.area)
        if table.rover:
            places = _rovers_cards(table.rover, panel)
            cards = [CardControl(LooseCard(card), rect, cards=(card,)) for card, rect in places]
        else:
            cards = [*area_controls(self._seat, table.areas[self._seat], *_parts(panel))]
        close = FRect(panel.right - 144, panel.y + 22, 120, 42)
        return [*cards, Button("close", close, self.back, _("Close"), preferred=True)]

    def draw(self, canvas: Canvas) -> None:
        display, seat = self._display(), self._seat
        table, cards = display.view.table, display.rules.cards
        panel = centred(SIZE, self._stack.area)
        canvas.dim(0.6)
        canvas.box(panel.inflate(4, 4), theme.TRIM, 26)
        canvas.box(panel, GROUND, 24)
        draw_owner(canvas, display, seat, square((panel.x + 56, panel.y + 44), 64), 16)
        name = ROVER if table.rover else display.name(seat)
        canvas.text(name, theme.HEADING.tinted(theme.CARD), (panel.x + 112, panel.y + 44))
        placements: dict[Hashable, Placement]
        if table.rover:
            placements = {
                card: Placement(rect, CardFace(cards.all[card], played=True))
                for card, rect in _rovers_cards(table.rover, panel)
            }
        else:
            placements = dict(play_area(cards, seat, table.areas[seat], *_parts(panel)))
            _draw_parts(canvas, cards, table.areas[seat], panel)
        self._animator.arrange(ringed(placements, display))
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


def _parts(panel: FRect) -> tuple[FRect, FRect]:
    """The meadow and the surroundings."""
    return inset(panel, 30, 98, 30, 212), inset(panel, 30, panel.h - 186, 390, 26)


def _rovers_cards(rover: Rover, panel: FRect) -> list[tuple[int, FRect]]:
    places = grid(inset(panel, 24, 96, 24, 24), len(rover.cards), (CARD[0] * 1.2, CARD[1] * 1.2), 5)
    return list(zip(rover.cards, places, strict=True))


def _draw_parts(canvas: Canvas, cards: CardSet, area: Area, panel: FRect) -> None:
    meadow, piles = _parts(panel)
    canvas.box(meadow.inflate(24, 18), GRASS, 22)
    canvas.box(inset(piles, right=-60).inflate(24, 18), EARTH, 22)
    draw_roads(canvas, area, square((piles.right + 34, piles.centery - 10), 44))
    words = FRect(piles.right + 90, piles.y, 276, 0)
    for line in points_summary(cards, area), hand_summary(area):
        words.y = canvas.paragraph(line, theme.BODY.tinted(theme.CARD), words) + 8
