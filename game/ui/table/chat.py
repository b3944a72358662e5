"""What has been said at the table, and a way to answer."""

from functools import partial

from pygame import FRect

from game.client.chat import chat_text
from game.text.message import Text, _
from game.ui.engine.control import Control
from game.ui.engine.geometry import columns, inset, rows
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene_stack import SceneStack
from game.ui.engine.text_entry import TextEntry
from game.ui.session.window_session import WindowSession
from game.ui.table.log import draw_log
from game.ui.widgets.buttons import Button
from game.ui.widgets.panel_scene import PanelScene
from game.ui.widgets.text_field import TextField
from net.protocol.messages import MAX_CHAT, Say

PHRASES = (
    (_("Hello!"), _("Nice move!"), _("Oh no!")),
    (_("One moment…"), _("Good game!"), _("Another round?")),
)
_FIELD = "words"


class ChatScene(PanelScene):
    stays_open = True
    size = 680, 600

    def __init__(self, stack: SceneStack, session: WindowSession) -> None:
        super().__init__(stack)
        self._session = session
        self._words = TextEntry("", MAX_CHAT)

    def start_typing(self) -> None:
        self._stack.type_into(_FIELD)

    def controls(self) -> list[Control]:
        panel = self.panel()
        x, y = panel.x + 28, panel.bottom - 72
        lines = rows(FRect(x, y - 104, panel.w - 56, 90), len(PHRASES), 8)
        quick = [
            Button(phrase, rect, partial(self._say, phrase), phrase)
            for phrases, line in zip(PHRASES, lines, strict=True)
            for phrase, rect in zip(phrases, columns(line, len(phrases), 8), strict=True)
        ]
        field, send = FRect(x, y, panel.w - 176, 46), FRect(panel.right - 138, y, 110, 46)
        return [
            *quick,
            TextField(_FIELD, field, self._send, entry=self._words, hint=_("Say something")),
            Button(
                "send", send, self._send if self._words.value.strip() else None, _("Send"), "go"
            ),
            Button("close", FRect(panel.right - 138, panel.y + 20, 110, 42), self.back, _("Close")),
        ]

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel()
        super().draw(canvas)
        canvas.text(_("Chat"), theme.HEADING, (panel.x + 28, panel.y + 42))
        lines = [chat_text(line) for line in self._session.guest.chat]
        draw_log(
            canvas,
            lines or [_("Nobody has said anything yet.")],
            inset(panel, 28, 80, 28, 190),
            theme.BODY,
        )

    def _say(self, words: Text) -> None:
        """A quick phrase goes in the sender's language, as if it had been typed."""
        self._session.send(Say(str(words)))
        self.back()

    def _send(self) -> None:
        if words := self._words.value.strip():
            self._say(words)
