"""Plays a viewpoint's events one at a time, so the picture may lag a little behind the game."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from game.client.guest import ClientGame, ViewHistory
from game.text.prose import taken_back

PATIENT_BACKLOG = 8
"""With more events than this waiting, time runs faster."""


class _Beat(NamedTuple):
    event: Any
    view: Any
    line: str | None


class Timeline:
    def __init__(self, game: ClientGame, history: ViewHistory, blank: Any) -> None:
        self.view = blank
        """What is on the screen."""
        self.log: list[str] = []
        self._game = game
        self._history = history
        self._steps_read = 0
        self._pending: deque[_Beat] = deque()
        self._hold = 0.0

    @property
    def behind(self) -> bool:
        return bool(self._pending) or self._steps_read < len(self._history.steps)

    @property
    def idle(self) -> bool:
        return not self.behind and self._hold <= 0

    @property
    def haste(self) -> float:
        return max(1, len(self._pending) / PATIENT_BACKLOG)

    def advance(self, seconds: float, show: Callable[[Any, Any], float]) -> bool:
        """`show` gets the view before and the event, and says how long to dwell on it."""
        self._read_steps()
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

    def _read_steps(self) -> None:
        rules, names = self._game.rules, self._game.names
        for step in self._history.steps[self._steps_read :]:
            view = self._pending[-1].view if self._pending else self.view
            for event in step.events:
                line = rules.narrate(view, event, names)
                view = rules.follow(view, event)
                self._pending.append(_Beat(event, view, line))
            if step.log is not None:
                self._pending.clear()
                self.log[:], view = step.log, None
            # The host's own view has the last word.
            if view != step.view or step.undone_by is not None:
                line = None if step.undone_by is None else taken_back(names[step.undone_by])
                self._pending.append(_Beat(None, step.view, line))
        self._steps_read = len(self._history.steps)
