"""Plays a viewpoint's events one at a time, so the picture may lag a little behind the game."""

from collections import deque
from collections.abc import Callable
from typing import Any, Generic

from game.client.client_game import Arrival, ClientGame
from game.core.rules import Event, View, Viewpoint
from game.presentation.log import Log, narrate
from game.presentation.recent import recent_events, since_last_turn
from game.text.message import Text

UNHURRIED_BACKLOG = 8
"""With more events than this waiting, time runs faster."""


class Timeline(Generic[View, Event]):
    def __init__(self, game: ClientGame[Any, View, Any, Event], viewpoint: Viewpoint) -> None:
        self.log: Log[View, Event] = Log(game.rules.blank(viewpoint))
        """Up to what is on the screen."""
        self._game = game
        self._viewpoint = viewpoint
        self._history = game.histories[viewpoint]
        self._changes_read = 0
        self._pending: deque[tuple[Event | None, Log[View, Event]]] = deque()
        self._hold = 0.0
        self._recap_left = 0
        """How many of the pending steps are being shown for a second time."""
        self._reached = self.log

    @property
    def view(self) -> View:
        """What is on the screen."""
        return self.log.view

    @property
    def reached(self) -> View:
        """The furthest view that has been shown. It differs from `view` only in a recap."""
        return self._reached.view

    @property
    def latest(self) -> Text:
        return self.log.latest

    @property
    def recent(self) -> tuple[Event, ...]:
        return recent_events(self.log, self._viewpoint)

    @property
    def behind(self) -> bool:
        return bool(self._pending) or self._changes_read < self._history.length

    @property
    def idle(self) -> bool:
        return not self.behind and self._hold <= 0

    @property
    def speed_factor(self) -> float:
        return max(1, (len(self._pending) - self._recap_left) / UNHURRIED_BACKLOG)

    @property
    def recapping(self) -> bool:
        return self._recap_left > 0

    @property
    def can_recap(self) -> bool:
        return not self.recapping and bool(since_last_turn(self.log, self._viewpoint))

    def recap(self, pause: float) -> None:
        """Go back to the viewpoint's last turn, and after a pause show what followed again."""
        self.skip()
        present, happenings = self.log, self.log.happenings
        if not (again := since_last_turn(present, self._viewpoint)):
            return
        first = happenings.index(again[0])
        self.log = log = Log(again[0].before, happenings[:first])
        for happening in again:
            log = log.plus(happening)
            self._pending.append((happening.event, log))
        self._pending.append((None, present))
        self._recap_left, self._hold = len(self._pending), pause

    def advance(self, seconds: float, show: Callable[[View, Event | None], float]) -> bool:
        """`show` gets the view before and the event, and says how long to dwell on it."""
        self._read_changes()
        self._hold -= seconds
        advanced = False
        while self._pending and self._hold <= 0:
            before = self.view
            event, self.log = self._pending.popleft()
            if self._recap_left:
                self._recap_left -= 1
            else:
                self._reached = self.log
            self._hold = show(before, event)
            advanced = True
        return advanced

    def skip(self) -> None:
        self._hold = 0
        self.advance(0, lambda before, event: 0)

    def _read_changes(self) -> None:
        game = self._game
        for change in self._history.since(self._changes_read):
            if isinstance(change, Arrival):
                self._pending, self._recap_left = deque([(None, change.log)]), 0
            else:
                log = self._pending[-1][1] if self._pending else self.log
                self._pending += narrate(game.presenter, game.names, self._viewpoint, log, change)
        self._changes_read = self._history.length
