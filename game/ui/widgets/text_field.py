"""Typing one line of text."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.ui.engine.input import Compose, Intent, Key, Navigate, Type
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.widgets.buttons import Control
from net.protocol.names import printable


class Entry:
    """The text of a field, which outlives the frames that show it."""

    def __init__(self, value: str, limit: int, on_leave: Callable[[], None] | None = None) -> None:
        self.value = value
        self.editing = False
        self.selected = False
        """Whether the whole text is, so that typing replaces it."""
        self.cursor = 0
        self.composing = ""
        self._limit = limit
        self._on_leave = on_leave

    def enter(self) -> None:
        self.selected = not self.editing
        self.editing, self.cursor = True, len(self.value)

    def leave(self) -> None:
        self.editing, self.selected, self.composing = False, False, ""
        if self._on_leave:
            self._on_leave()

    def edit(self, intent: Intent) -> bool:
        """Whether the intent was one for the text."""
        match intent:
            case Compose(unfinished):
                self.composing = unfinished
                return True
            case Key() | Navigate() if self.composing:
                return True  # On macOS, SDL also passes on the keys that steer an input method.
            case Key.SPACE:
                return True  # The character itself follows as typed text.
            case Key.SELECT_ALL:
                self.selected = True
                return True
            case Type(typed):
                self._splice(self.cursor, self.cursor, printable(typed))
            case Key.ERASE:
                self._splice(max(0, self.cursor - 1), self.cursor, "")
            case Key.DELETE:
                self._splice(self.cursor, self.cursor + 1, "")
            case Navigate(dx, 0):
                self.cursor = min(max(self.cursor + dx, 0), len(self.value))
            case Key.HOME | Key.END:
                self.cursor = 0 if intent is Key.HOME else len(self.value)
            case _:
                return False
        self.selected, self.composing = False, ""
        return True

    def _splice(self, start: int, end: int, typed: str) -> None:
        head, tail = ("", "") if self.selected else (self.value[:start], self.value[end:])
        head += typed[: max(0, self._limit - len(head) - len(tail))]
        self.value, self.cursor = head + tail, len(head)


@dataclass(kw_only=True)
class TextField(Control):
    """Its action, if it has one, is what Enter does after typing."""

    entry: Entry
    hint: str = ""

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        entry, style = self.entry, theme.LABEL
        canvas.box(self.rect, theme.WHITE if entry.editing or focused else theme.CARD, 8)
        canvas.box(self.rect, theme.BLUE if entry.editing else theme.SOFT_INK, 8, outline=1.5)
        inner = self.rect.inflate(-22, -12)
        head = entry.value[: entry.cursor] + entry.composing
        caret = text.width(head, style) if entry.editing else 0
        x = inner.x - max(0, caret - inner.w)
        with canvas.clipped(inner.inflate(6, 8)):
            if entry.selected and entry.value:
                canvas.box(FRect(x, inner.y, text.width(entry.value, style), inner.h), "#c4dcf6")
            if entry.composing:
                length = text.width(entry.composing, style)
                canvas.box(FRect(x + caret - length, inner.bottom - 2, length, 1.5), theme.INK)
            if shown := head + entry.value[entry.cursor :]:
                canvas.text(shown, style, (x, inner.centery))
            else:
                canvas.text(self.hint, theme.NOTE, (x + 3, inner.centery))
            if entry.editing:
                canvas.box(FRect(x + caret, inner.y, 1.5, inner.h), theme.INK)
