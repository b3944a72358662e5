"""Looking closely at a card, or at all the cards of a column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from game.meadow.rules.area import Area
from game.meadow.rules.cards import Card
from game.text.message import Text
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred
from game.ui.engine.input import Intent, Key, Release, Scroll
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.meadow.full_face import Full, full_size
from game.ui.meadow.layout import column_places, landscape_places
from game.ui.widgets.buttons import Button

ZOOM = 1.7


@dataclass
class CardSpot(Control):
    cards: tuple[int, ...] = ()
    """What lies here, top card first."""
    zooms: bool = field(default=True, kw_only=True)


def area_spots(area: Area, meadow: FRect, surroundings: FRect) -> Iterator[CardSpot]:
    columns = column_places(meadow, len(area.meadow.columns))
    return pile_spots(area, columns, landscape_places(surroundings, len(area.landscapes)))


def pile_spots(
    area: Area, columns: list[FRect], landscapes: list[FRect], owner: str = ""
) -> Iterator[CardSpot]:
    """`owner` tells the keys apart where several play areas are on show."""
    for column, rect in zip(area.meadow.columns, columns, strict=True):
        yield CardSpot(f"column:{owner}{column.cards[0]}", rect, None, column.cards[::-1])
    for i, rect in enumerate(landscapes):
        pile = area.discoveries[i : i + 1] + area.landscapes[i : i + 1]
        yield CardSpot(f"landscape:{owner}{i}", rect, None, pile)


class ZoomScene(Scene):
    overlay = True

    def __init__(self, stack: SceneStack, cards: Sequence[Card], note: Text = "") -> None:
        self._stack = stack
        self._cards = cards
        self._note = note
        self._depth = 0

    def controls(self) -> list[Control]:
        x, y = self._stack.area.center
        close = FRect(x - 70, y + 304, 140, 44)
        controls: list[Control] = [Button("close", close, self.back, "Close", preferred=True)]
        for label, step in (("Above", -1), ("Beneath", 1)):
            if self._depth + step in range(len(self._cards)):
                controls.append(
                    Button(
                        label,
                        close.move(150 * step, 0),
                        partial(self._dig, step),
                        label,
                        repeats=True,
                    )
                )
        return controls

    def draw(self, canvas: Canvas) -> None:
        card = self._cards[self._depth]
        canvas.veil(0.78)
        rect = centred(full_size(card, ZOOM), canvas.area.move(0, -4))
        canvas.card(Full(card), rect, 8)
        count = f"Card {self._depth + 1} of {len(self._cards)}, from the top"
        if words := count if len(self._cards) > 1 else self._note:
            at = canvas.area.centerx, canvas.area.centery - 326
            ornaments.tag(canvas, words, at, theme.CARD, theme.LABEL)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Scroll):
            self._dig(intent.way)
        elif isinstance(intent, Release) or intent in (Key.INSPECT, Key.BACK):
            self.back()

    def back(self) -> None:
        self._stack.pop()

    def _dig(self, step: int) -> None:
        self._depth = min(max(self._depth + step, 0), len(self._cards) - 1)
