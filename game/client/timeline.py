"""Plays a viewpoint's events one at a time, so the picture may lag a little behind the game."""

from collections import deque
from collections.abc import Callable
from typing import Any, Generic

from game.client.client_game import ClientGame
from game.core.rules import Event, View, Viewpoint
from game.presentation.log import Narrated, narrate
from game.text.message import Text

UNHURRIED_BACKLOG = 8
"""With more events than this waiting, time runs faster."""


class Timeline(Generic[View, Event]):
    def __init__(self, game: ClientGame[Any, View, Any, Event], viewpoint: Viewpoint) -> None:
        self.view: View = game.rules.blank(viewpoint)
        """What is on the screen."""
        self.log: list[Text] = []
        self._game = game
        self._history = game.histories[viewpoint]
        self._changes_read = 0
        self._pending: deque[Narrated[View, Event]] = deque()
        self._hold = 0.0

    @property
    def latest(self) -> Text:
        return self.log[-1] if self.log else ""

    @property
    def behind(self) -> bool:
        return bool(self._pending) or self._changes_read < self._history.length

    @property
    def idle(self) -> bool:
        return not self.behind and self._hold <= 0

    @property
    def speed_factor(self) -> float:
        return max(1, len(self._pending) / UNHURRIED_BACKLOG)

    def advance(self, seconds: float, show: Callable[[View, Event | None], float]) -> bool:
        """`show` gets the view before and the event, and says how long to dwell on it."""
        self._read_changes()
        self._hold -= seconds
        advanced = False
        while self._pending and self._hold <= 0:
            before = self.view
            event, self.view, line = self._pending.popleft()
            self.log += [line] if line else []
            self._hold = show(before, event)
            advanced = True
        return advanced

    def skip(self) -> None:
        self._hold = 0
        self.advance(0, lambda before, event: 0)

    def _read_changes(self) -> None:
        for change in self._history.since(self._changes_read):
            if change.log is None:
                view = self._pending[-1].view if self._pending else self.view
                self._pending += narrate(self._game.presenter, self._game.names, view, change)
            else:
                self.log[:] = change.log
                self._pending = deque([Narrated(None, change.view, None)])
        self._changes_read = self._history.length
