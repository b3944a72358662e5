"""Things that can be pointed at. A scene lists them afresh whenever it is asked."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from pygame import FRect

from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas

Action = Callable[[], object]


@dataclass
class Control:
    """A place that takes the focus. This plain kind leaves the drawing to its scene."""

    key: str
    """What keeps the focus on it from frame to frame."""
    rect: FRect
    action: Action | None = None
    _: KW_ONLY
    preferred: bool = False
    """Whether the keyboard starts here."""
    pick_up: Action | None = None
    """What starting to drag it does. Dropping it on a target then does that target's action."""
    target: bool = False
    repeats: bool = False
    """Whether it is meant to be pressed again and again. Nothing that makes a move is."""
    zooms: bool = False
    """Whether it is a card, which a long press shows large."""

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        pass


Tone = Literal["plain", "go", "warn", "chosen"]

_TONES: dict[Tone, tuple[str, str]] = {
    "plain": (theme.SAND, theme.INK),
    "go": (theme.GREEN, theme.CARD),
    "warn": ("#96331f", theme.CARD),
    "chosen": (theme.PLAYABLE, theme.INK),
}
_DISABLED = ("#ddd3bd", theme.SOFT_INK)


@dataclass
class Button(Control):
    """Without an action it is greyed out, unless it shows the chosen one of several."""

    label: str = ""
    tone: Tone = "plain"
    detail: str = ""

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        live = self.action is not None
        fill, ink = _TONES[self.tone] if live or self.tone == "chosen" else _DISABLED
        rect = self.rect.move(0, 1.5 if pressed and live else 0)
        radius = min(11, rect.h / 4)
        if live and not pressed:
            canvas.shadow(rect, 1.5)
        canvas.box(rect, fill, radius)
        if live:
            with canvas.clipped(FRect(rect.topleft, (rect.w, rect.h / 2))):
                canvas.box(rect, theme.faded(theme.WHITE, 0.1), radius)
        if live and focused:
            # Away from the colour of the words, so that they stay easy to read.
            tint = theme.WHITE if ink == theme.INK else theme.SHADE
            canvas.box(rect, theme.faded(tint, 0.16), radius)
        canvas.box(rect, theme.EDGE if live else "#a8987c", radius, outline=1.3)
        style = theme.LABEL.tinted(ink).sized(19 if self.detail else min(28, 10 + rect.h / 4))
        rise = 10 if self.detail else 0
        canvas.text(self.label, style, (rect.centerx, rect.centery - rise), "centre", rect.w - 12)
        if self.detail:
            note = theme.NOTE.tinted(ink).sized(16)
            canvas.text(self.detail, note, (rect.centerx, rect.centery + 11), "centre", rect.w - 12)


@dataclass
class Swatch(Control):
    """A player's colour and shape, to choose."""

    colour: int = 0
    chosen: bool = False

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        if self.chosen or (focused and self.action):
            canvas.box(self.rect, theme.PLAYABLE if self.chosen else theme.SAND, 8)
        if self.chosen:
            canvas.box(self.rect, theme.EDGE, 8, outline=1.3)
        size = self.rect.w - 6 if self.chosen or self.action else 14
        ornaments.piece(canvas, self.colour, self.rect.center, size)
