"""The end of a game: who won, where the points came from, and what next."""

from functools import partial

from pygame import FRect

from game.client.client_game import AnyClientGame
from game.client.seat_text import wins_and_watchers
from game.text.formats import all_of
from game.text.message import _, ngettext
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, inset
from game.ui.engine.input import Intent
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.services import Services
from game.ui.session.window_session import WindowSession
from game.ui.table.display import AnyDisplay
from game.ui.table.game_loading import game_window
from game.ui.table.scene import is_click
from game.ui.widgets.backdrop import draw_panels
from game.ui.widgets.buttons import Button
from net.protocol.messages import Reopen, Start

COUNTING_SECONDS = 2.4
TICKS = 18


class ScoreScene(Scene):
    def __init__(
        self,
        services: Services,
        session: WindowSession,
        game: AnyClientGame,
        display: AnyDisplay,
        counted: bool,
    ) -> None:
        self._services = services
        self._session = session
        assert display.outcome
        self._game = game
        self._display = display
        self._verdict = game.presenter.verdict(display.outcome, game.names, display.seat)
        self._progress = 1.0 if counted else 0.0

    def update(self, seconds: float) -> bool:
        before = self._progress
        self._count_to(before + seconds * self._services.settings.speed / COUNTING_SECONDS)
        return before < 1

    def _count_to(self, progress: float) -> None:
        before, self._progress = self._progress, min(1, progress)
        if int(before * TICKS) != int(self._progress * TICKS):
            self._services.stack.audio.play("win" if self._progress == 1 else "count")

    def controls(self) -> list[Control]:
        panel, send = self._panel(), self._session.send
        x, y = panel.x + 24, panel.bottom - 62
        controls: list[Control] = [
            Button(
                "leave", FRect(x, y, 130, 46), self._services.navigator.ask_to_leave, _("Leave")
            ),
            Button("table", FRect(x + 140, y, 170, 46), self.back, _("See the table")),
        ]
        if self._can_restart():
            lobby, rematch = (
                FRect(panel.right - 424, y, 190, 46),
                FRect(panel.right - 224, y, 200, 46),
            )
            controls += [
                Button("lobby", lobby, partial(send, Reopen()), _("Back to the lobby")),
                Button("rematch", rematch, self._rematch, _("Rematch"), "go", preferred=True),
            ]
        return controls

    def default(self) -> None:
        """It comes unasked, so Enter may have been meant for the last move."""

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel()
        draw_panels(canvas, panel)
        heading = self._verdict if self._progress == 1 else _("Counting up…")
        end = canvas.text(
            heading, theme.LABEL.sized(34), (panel.x + 26, panel.y + 42), max_width=760
        )
        if self._progress == 1:
            at, evening = (panel.right - 26, panel.y + 44), wins_and_watchers(self._session.lobby)
            canvas.text(evening, theme.NOTE.sized(19), at, "right", panel.right - end - 60)
        draw_sheet = game_window(self._game.rules.name).draw_score_sheet
        draw_sheet(canvas, self._display, inset(panel, 24, 76, 24, 74), self._progress)
        if not self._can_restart():
            words = (
                _("The host can start a rematch.") if self._open() else _("The table has closed.")
            )
            canvas.text(words, theme.NOTE.sized(19), (panel.right - 26, panel.bottom - 39), "right")

    def handle(self, intent: Intent) -> None:
        if is_click(intent):
            self._count_to(1)
        super().handle(intent)

    def back(self) -> None:
        self._services.stack.pop()

    def _rematch(self) -> None:
        session = self._session
        seated = [chair.name for chair in session.lobby.chairs if chair.state == "taken"]
        gone = [name for name in self._game.names if name not in seated]
        if gone:
            self._services.stack.notify(
                ngettext(
                    "{names} has left, so here is the lobby first.",
                    "{names} have left, so here is the lobby first.",
                    len(gone),
                    names=all_of(gone),
                )
            )
        session.send(Reopen() if gone else Start())

    def _can_restart(self) -> bool:
        return self._open() and self._session.lobby.owner

    def _open(self) -> bool:
        return not (self._session.closed or self._session.lost)

    def _panel(self) -> FRect:
        return centred((1240, 690), self._services.stack.area)
