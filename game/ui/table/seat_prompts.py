"""What the window brings up by itself about free seats."""

from game.ui.engine.scene_stack import SceneStack
from game.ui.session.window_session import WindowSession
from game.ui.table.free_seats import FreeSeatsScene, can_ask
from net.protocol.messages import Lobby

REMINDER_SECONDS = 20


class SeatPrompts:
    def __init__(self, stack: SceneStack) -> None:
        self._stack = stack
        self._seen: tuple[WindowSession, Lobby] | None = None
        self._since_reminder = 0.0

    def update(self, session: WindowSession, seconds: float) -> bool:
        """Call it while the table is shown. Returns whether someone has begun to wait for us."""
        before = self._seen[1] if self._seen and self._seen[0] is session else None
        self._seen = session, session.lobby
        if can_ask(session.lobby):
            self._offer_seats(session, before)
        return self._remind_host(session.lobby, before, seconds)

    def _offer_seats(self, session: WindowSession, before: Lobby | None) -> None:
        lobby, stack = session.lobby, self._stack
        if any(isinstance(scene, FreeSeatsScene) for scene in stack.scenes):
            return
        came_to_play = before is None and (lobby.owner or not session.link.watching)
        if came_to_play or (lobby.asking is not None and before and before.asking is None):
            stack.push_unasked(FreeSeatsScene(stack, session))
        elif not (lobby.owner or (before and (before.yours or can_ask(before)))):
            stack.notify("To ask for a free seat, open the menu and choose Players.")

    def _remind_host(self, lobby: Lobby, before: Lobby | None, seconds: float) -> bool:
        """A notice takes no input, so nothing that was meant for the game can answer it."""
        self._since_reminder += seconds
        new = [asked for asked in lobby.requests if not (before and asked in before.requests)]
        if new or (lobby.requests and self._since_reminder >= REMINDER_SECONDS):
            self._since_reminder, asked = 0, (new or lobby.requests)[0]
            self._stack.notify(
                f"{asked.name} asks for {lobby.chairs[asked.seat].name}’s seat. "
                "To answer, open the menu and choose Players."
            )
        if new:
            self._stack.audio.play("turn")
        return bool(new)
