"""What the window brings up by itself about free seats and pauses."""

from game.client.interruptions import interruption_in
from game.text.message import _
from game.ui.engine.scene_stack import SceneStack
from game.ui.session.window_session import WindowSession
from game.ui.table.free_seats import FreeSeatsScene, can_ask
from game.ui.table.interruption_banner import BANNER_KEY
from game.ui.table.scene import TableScene
from net.protocol.messages import Lobby

REMINDER_SECONDS = 20


class SeatPrompts:
    def __init__(self, stack: SceneStack, session: WindowSession) -> None:
        self._stack = stack
        self._session = session
        self._last_lobby: Lobby | None = None
        self._since_reminder = 0.0

    def update(self, seconds: float) -> None:
        """Call it while the table is shown."""
        before, lobby = self._last_lobby, self._session.lobby
        self._last_lobby = lobby
        if can_ask(lobby):
            self._offer_seats(lobby, before)
        self._remind_host(lobby, before, seconds)
        if lobby is not before:
            self._point_to_banner(lobby, before)

    def _point_to_banner(self, lobby: Lobby, before: Lobby | None) -> None:
        """One press then ends it, but not a press that was meant for the game."""
        stack, now = self._stack, interruption_in(lobby)
        if now != (before and interruption_in(before)) and isinstance(stack.top, TableScene):
            stack.input_filter.screen_changed()
            if now and now.remedy:
                stack.focus.suggest(BANNER_KEY)

    def _offer_seats(self, lobby: Lobby, before: Lobby | None) -> None:
        session, stack = self._session, self._stack
        if any(isinstance(scene, FreeSeatsScene) for scene in stack.scenes):
            return
        came_to_play = before is None and (lobby.owner or not session.link.watching)
        if came_to_play or (lobby.asking is not None and before and before.asking is None):
            stack.push_unasked(FreeSeatsScene(stack, session))
        elif not (lobby.owner or (before and (before.yours or can_ask(before)))):
            stack.notify(_("To ask for a free seat, open the menu and choose Players."))

    def _remind_host(self, lobby: Lobby, before: Lobby | None, seconds: float) -> None:
        """A notice takes no input, so nothing that was meant for the game can answer it."""
        self._since_reminder += seconds
        new = [asked for asked in lobby.requests if not (before and asked in before.requests)]
        if new or (lobby.requests and self._since_reminder >= REMINDER_SECONDS):
            self._since_reminder, asked = 0, (new or lobby.requests)[0]
            self._stack.notify(
                _(
                    "{name} asks for {player}’s seat. To answer, open the menu and choose Players.",
                    name=asked.name,
                    player=lobby.chairs[asked.seat].name,
                )
            )
        if new:
            self._stack.audio.play("turn")
            self._stack.wants_attention = True
