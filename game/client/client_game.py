"""One game as a client knows it: the set-up, and each viewpoint's views so far."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias

from game.client.outbox import Outbox
from game.core.match import Result, ViewChange
from game.core.record import Setup
from game.core.rules import Event, GameRules, Move, View, Viewpoint
from game.presentation.log import Log
from game.presentation.presenter import Presenter
from game.registry import find_game


@dataclass(frozen=True, kw_only=True)
class Arrival(ViewChange[View, Event]):
    """A jump to a view, as when a guest comes into a game that had begun."""

    log: Log[View, Event] = field(compare=False)
    """All that has happened so far."""


@dataclass
class ViewHistory(Generic[View, Event]):
    """One viewpoint's course through a game. A replay's has no outbox, as it makes no moves."""

    outbox: Outbox | None = field(default=None, compare=False)
    changes: list[ViewChange[View, Event]] = field(default_factory=list)
    forgotten: int = 0
    """How many changes came before those that are kept."""

    @property
    def length(self) -> int:
        return self.forgotten + len(self.changes)

    def since(self, length: int) -> list[ViewChange[View, Event]]:
        """The changes that are new to a reader who has seen that many."""
        return self.changes[max(0, length - self.forgotten) :]

    def restart(self, log: Log[View, Event]) -> None:
        """Jump to a view. With the whole log beside it, no reader needs what came before."""
        self.forgotten, self.changes = self.length, [Arrival(log.view, (), log=log)]

    def keep_last(self, count: int) -> None:
        self.forgotten += max(0, len(self.changes) - count)
        del self.changes[:-count]

    @property
    def decision(self) -> int:
        return self.outbox.decision if self.outbox else 0

    @property
    def sent(self) -> object:
        """A move or an undo that the host has not answered yet."""
        return self.outbox and self.outbox.sent

    @property
    def view(self) -> View:
        return self.changes[-1].view

    @property
    def can_undo(self) -> bool:
        return self.changes[-1].can_undo


class ClientGame(Generic[GameRules, View, Move, Event]):
    def __init__(self, id: str, setup: Setup, rules: GameRules) -> None:
        self.id = id
        self.setup = setup
        self.rules = rules
        self.presenter: Presenter[GameRules, View, Move, Event]
        self.presenter = find_game(rules.name).presenter(rules)
        self.histories: dict[Viewpoint, ViewHistory[View, Event]] = {}
        self.result: Result | None = None
        self.record: bytes | None = None

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.setup.players]


AnyClientGame: TypeAlias = ClientGame[Any, Any, Any, Any]
