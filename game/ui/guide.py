"""The guide who stands by a table: what it says, what it lights, and where it points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from pygame import FRect

from game.client.client_game import AnyClientGame, ViewHistory
from game.client.timeline import Timeline
from game.storage.settings import Settings
from game.text.message import Text
from game.ui.engine.control import Action, Control
from game.ui.engine.focus import Focus
from game.ui.engine.geometry import columns, inset
from game.ui.engine.paint import decorations, text, theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.engine.sprite import ease
from game.ui.widgets.buttons import Button

WIDTH = 324
PORTRAIT = 52
TAP_SECONDS = 1.8
_WORDS = theme.BODY.sized(19)
_HAND = (
    '<path d="M30,6 C37,4 41,9 41,15 L41,38 C47,34 53,37 54,42 '
    "C60,38 66,42 66,47 C73,44 79,48 79,56 "
    "L78,74 C77,86 70,94 58,94 L46,94 C38,94 33,89 28,82 L10,58 C6,51 15,45 21,51 L25,56 L24,15 "
    f'C24,10 26,7 30,6Z" fill="{theme.WHITE}" stroke="{theme.INK}" stroke-width="5"/>'
)


class GuidedTable(Protocol):
    """What a guide may know of the table that it stands by, and do there."""

    @property
    def game(self) -> AnyClientGame: ...

    @property
    def seat(self) -> int | None: ...

    @property
    def history(self) -> ViewHistory[Any, Any]: ...

    @property
    def timeline(self) -> Timeline[Any, Any]: ...

    @property
    def area(self) -> FRect: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def focus(self) -> Focus: ...

    @property
    def on_top(self) -> bool: ...

    @property
    def is_due(self) -> bool:
        """Whether the game is waiting for the table's seat, which has sent no move yet."""

    @property
    def legal_moves(self) -> Sequence[Any]: ...

    def play(self, move: Any) -> None: ...

    def undo(self) -> None: ...

    def region(self, name: str) -> FRect | None: ...

    def route(self, move: Any) -> list[FRect]: ...

    def things_to_see(self, route: list[FRect]) -> list[FRect]: ...

    def hint_place(self) -> FRect: ...


class BubbleButton(NamedTuple):
    key: str
    label: Text
    action: Action | None
    preferred: bool = False


@dataclass(frozen=True)
class SpeechBubble:
    title: Text
    words: Text
    buttons: Sequence[BubbleButton] = ()
    keep_clear: Sequence[FRect] = ()
    """What the bubble must not cover."""
    dim: bool = False
    """Whether all but that is dimmed."""
    point_at: FRect | None = None


class Guide:
    scripted = True
    """Whether it runs the game, as in a lesson or a replay, and does not just give advice."""
    tempo = 1.0
    footer = 0.0
    """The height that it needs beneath the table."""

    def __init__(self) -> None:
        self._clock = 0.0
        self._rect: FRect | None = None
        self._shown: SpeechBubble | None = None

    def bubble(self, table: GuidedTable) -> SpeechBubble | None:
        """What the guide is saying, if anything."""
        return None

    def holds_moves(self, table: GuidedTable) -> bool:
        """Whether the player must only look, for now."""
        return False

    def gives_answers(self) -> bool:
        """Whether the table may say what each move would score."""
        return True

    def ends_turns(self) -> bool:
        """Whether the table may end a turn by itself."""
        return not self.scripted

    def update(self, table: GuidedTable, seconds: float) -> bool:
        if not table.settings.reduced_motion:
            self._clock += seconds
        return False

    def controls(self, table: GuidedTable) -> list[Control]:
        """They are drawn with the bubble, over the dimming."""
        if (bubble := self.bubble(table)) is None:
            return []
        rect = self.bubble_rect(table, bubble)
        buttons = _buttons(bubble, rect)
        return [
            Control("guide", rect),
            *(Control(b.key, b.rect, b.action, preferred=b.preferred) for b in buttons),
        ]

    def bubble_rect(self, table: GuidedTable, bubble: SpeechBubble) -> FRect:
        """The bubble stays put for as long as it hides nothing."""
        words = text.height(bubble.words, text.for_reading(_WORDS), WIDTH - 28)
        size = WIDTH, PORTRAIT + 28 + words + 44 * bool(bubble.buttons)
        screen = table.area.inflate(-12, -12)

        def hidden(rect: FRect) -> float:
            return sum(math.prod(rect.clip(thing).size) for thing in bubble.keep_clear)

        log = table.region("log") or screen
        home = FRect((0, 0), size).move_to(right=log.right, y=max(log.y, log.bottom - size[1]))
        home.clamp_ip(screen)
        rect = self._rect and FRect(self._rect.topleft, size).clamp(screen)
        if not rect or hidden(rect) or (rect != home and not hidden(home)):
            grid = (
                home.move(-40 * x, 30 * y).clamp(screen)
                for x in range(25)
                for y in (*range(20), *range(-1, -12, -1))
            )
            rect = home if not hidden(home) else min(grid, key=hidden)
        self._rect = rect
        return rect

    def draw(self, table: GuidedTable, canvas: Canvas) -> None:
        self._shown = bubble = self.bubble(table)
        if bubble is None:
            return
        if bubble.dim and bubble.keep_clear:
            canvas.dim(0.5, [rect.inflate(10, 10) for rect in bubble.keep_clear])
        rect = self.bubble_rect(table, bubble)
        canvas.shadow(rect, 6)
        canvas.box(rect, theme.CARD, 14)
        canvas.box(rect, theme.GOLD, 14, outline=3)
        at = rect.x + PORTRAIT + 24, rect.y + 12 + PORTRAIT / 2
        canvas.text(
            bubble.title, theme.LABEL.tinted(theme.BLUE), at, max_width=rect.w - PORTRAIT - 34
        )
        canvas.paragraph(bubble.words, text.for_reading(_WORDS), inset(rect, 14, PORTRAIT + 18, 14))
        focus = table.focus
        for button in _buttons(bubble, rect):
            button.draw(canvas, focus.key == button.key, focus.pressed == button.key)
            if focus.key == button.key and focus.pointer is None:
                decorations.focus_ring(canvas, button.rect)

    def draw_moving(self, canvas: Canvas) -> None:
        if self._shown is None or self._rect is None:
            return
        rect, target = self._rect, self._shown.point_at
        face = square((rect.x + 14 + PORTRAIT / 2, rect.y + 12 + PORTRAIT / 2), PORTRAIT)
        face.y -= 3 * abs(math.sin(self._clock * 3))
        canvas.picture("table/rover", face, PORTRAIT / 2)
        canvas.box(face, theme.GOLD, PORTRAIT / 2, outline=2)
        if target:
            beat = self._clock % TAP_SECONDS
            away = 1 - ease(beat / 0.6) if self._clock else 0
            # Clear of a card's needs and name, and of a token's number.
            down = -target.h / 6 if target.h > 60 else target.h / 3
            x, y = target.centerx + target.w / 4 + 70 * away, target.centery + down - 50 * away
            if 0.6 < beat < 1.1:
                side = 20 + 4 * round(16 * (beat - 0.6))
                canvas.box(square((x, y), side), theme.PLAYABLE, side / 2, outline=3)
            canvas.vector(_HAND, (x + 8, y + 19), 44)


def _buttons(bubble: SpeechBubble, rect: FRect) -> list[Button]:
    if not bubble.buttons:
        return []
    places = columns(inset(rect, 10, rect.h - 46, 10, 10), len(bubble.buttons), 4)
    return [
        Button(f"guide:{key}", place, action, label, "go" if go else "plain", preferred=go)
        for (key, label, action, go), place in zip(bubble.buttons, places, strict=True)
    ]
