"""What has been said at the table, and a way to answer."""

from functools import partial

from pygame import FRect

from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, columns, inset, rows
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.engine.text_entry import Entry
from game.ui.session.window_session import WindowSession
from game.ui.table.log import draw_log
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_field import TextField
from net.protocol.messages import MAX_CHAT, Said, Say

PHRASES = (
    ("Hello!", "Nice move!", "Oh no!"),
    ("One moment…", "Good game!", "Another round?"),
)


def spoken(said: Said) -> str:
    return f"{said.name}: {said.text}" if said.name else said.text


class ChatScene(Scene):
    overlay = stays_open = True

    def __init__(self, stack: SceneStack, session: WindowSession) -> None:
        self._stack = stack
        self._session = session
        self._words = Entry("", MAX_CHAT)

    def start_typing(self) -> None:
        self._stack.type_into("words")

    def controls(self) -> list[Control]:
        panel = self._panel()
        x, y = panel.x + 28, panel.bottom - 72
        lines = rows(FRect(x, y - 104, panel.w - 56, 90), len(PHRASES), 8)
        quick = [
            Button(phrase, rect, partial(self._say_quickly, phrase), phrase)
            for phrases, line in zip(PHRASES, lines, strict=True)
            for phrase, rect in zip(phrases, columns(line, len(phrases), 8), strict=True)
        ]
        field, send = FRect(x, y, panel.w - 176, 46), FRect(panel.right - 138, y, 110, 46)
        return [
            *quick,
            TextField("words", field, self._send, entry=self._words, hint="Say something"),
            Button("send", send, self._send if self._words.value.strip() else None, "Send", "go"),
            Button("close", FRect(panel.right - 138, panel.y + 20, 110, 42), self.back, "Close"),
        ]

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel()
        canvas.veil(0.6)
        ornaments.panel(canvas, panel)
        canvas.text("Chat", theme.HEADING, (panel.x + 28, panel.y + 42))
        lines = [spoken(said) for said in self._session.guest.chat]
        draw_log(
            canvas,
            lines or ["Nobody has said anything yet."],
            inset(panel, 28, 80, 28, 190),
            theme.BODY,
        )

    def back(self) -> None:
        self._stack.pop()

    def _say_quickly(self, phrase: str) -> None:
        self._session.send(Say(phrase))
        self.back()

    def _send(self) -> None:
        if words := self._words.value.strip():
            self._say_quickly(words)

    def _panel(self) -> FRect:
        return centred((680, 600), self._stack.area)
