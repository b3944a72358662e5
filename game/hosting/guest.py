"""What one connection knows of its table. The screen, bots and headless players all use this."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

import msgspec

from game.core.data import typed
from game.core.errors import GameError
from game.core.match import Result, rules_for
from game.core.record import Setup
from game.core.rules import AnyRules, Viewpoint
from game.hosting.registry import game_called
from net import messages as m
from net.errors import ProtocolError

MAX_STEPS = 10_000
CHAT_LINES = 200


@contextmanager
def distrusting() -> Iterator[None]:
    """For work on what a host has sent, which can be well formed and still make no sense."""
    try:
        yield
    except (GameError, msgspec.ValidationError) as error:
        raise ProtocolError(f"The host sent a game that cannot be played here. {error}") from error
    except (
        LookupError,
        ValueError,
        TypeError,
        ArithmeticError,
        AssertionError,
        AttributeError,
        StopIteration,
    ) as error:
        raise ProtocolError("The host sent a game that makes no sense.") from error


@dataclass(frozen=True)
class Step:
    """A view, and the events since the step before. It has none after an undo, or on arrival."""

    view: Any
    events: tuple[Any, ...]
    can_undo: bool = False
    undone_by: int | None = None
    log: tuple[str, ...] | None = None
    """On arrival, all that has happened so far."""


@dataclass
class Outlook:
    """One viewpoint's course through a game."""

    steps: list[Step] = field(default_factory=list)
    decision: int = 0
    sent: Any = None
    """A move that the host has not answered yet."""
    queued: Any = None
    """A later change of mind, to be sent once it has."""

    @property
    def view(self) -> Any:
        return self.steps[-1].view


@dataclass(eq=False)
class Sitting:
    """One game, from the deal to the result."""

    id: str
    setup: Setup
    rules: AnyRules
    outlooks: dict[Viewpoint, Outlook] = field(default_factory=dict)
    result: Result | None = None
    record: bytes | None = None

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.setup.players]


def _nameless(setup: Setup) -> object:
    """All that stays the same when a newcomer takes a seat over."""
    rules = rules_for(game_called(setup.game).rules, setup)
    return rules.name, rules.options, rules.cards, [p.colour for p in setup.players]


class Guest:
    def __init__(self, send: Callable[[m.ToHost], None]) -> None:
        self.send = send
        self.lobby: m.Lobby | None = None
        self.sitting: Sitting | None = None
        self.chat: deque[m.Said] = deque(maxlen=CHAT_LINES)

    def hear(self, message: m.ToGuest) -> None:
        """Raises ProtocolError, having changed nothing, if the message cannot be right."""
        with distrusting():
            self._hear(message)

    def move(self, seat: int, move: Any) -> None:
        assert self.sitting
        outlook = self.sitting.outlooks[seat]
        if outlook.sent is None:
            outlook.sent = move
            self.send(m.Move(seat, outlook.decision, msgspec.to_builtins(move)))
        else:
            outlook.queued = move

    def undo(self, seat: int) -> None:
        assert self.sitting
        outlook = self.sitting.outlooks[seat]
        if outlook.sent is None:
            outlook.sent = request = m.Undo(seat, outlook.decision)
            self.send(request)

    def awaits_host(self) -> bool:
        outlooks = self.sitting.outlooks.values() if self.sitting else ()
        return any(outlook.sent is not None for outlook in outlooks)

    def seats_due(self) -> list[int]:
        """This guest's seats that the game is waiting for."""
        if self.sitting is None or self.lobby is None:
            return []
        return [
            seat
            for seat, outlook in self.sitting.outlooks.items()
            if seat is not None
            and seat in self.lobby.yours
            and outlook.sent is None
            and seat in self.sitting.rules.due(outlook.view)
        ]

    def _hear(self, message: m.ToGuest) -> None:
        match message:
            case m.Lobby():
                game_called(message.game).rules.complete(message.options)
                self.lobby = message
                if message.stage == "gathering":
                    self.sitting = None
            case m.Started(game_id, data) if self.sitting and self.sitting.id == game_id:
                setup = msgspec.convert(data, Setup)
                if _nameless(setup) != _nameless(self.sitting.setup):
                    raise ProtocolError("The host changed the set-up of a game that had begun.")
                self.sitting.setup = setup
            case m.Started(game_id, data):
                setup = msgspec.convert(data, Setup)
                rules = rules_for(game_called(setup.game).rules, setup)
                self.sitting = Sitting(game_id, setup, rules)
            case m.Said():
                self.chat.append(message)
            case m.Update() if self.sitting:
                self._update(self.sitting, message)
            case m.Finished(result, record) if self.sitting:
                self.sitting.result, self.sitting.record = msgspec.convert(result, Result), record
            case m.Refused("move" | "undo") if self.sitting:
                for outlook in self.sitting.outlooks.values():
                    outlook.sent = outlook.queued = None

    def _update(self, sitting: Sitting, update: m.Update) -> None:
        rules = sitting.rules
        events = tuple(typed(event, rules.event_type) for event in update.events)
        outlook = sitting.outlooks.get(update.seat) or Outlook()
        if update.view is None:
            view = reduce(rules.follow, events, outlook.view)
        else:
            view = msgspec.convert(update.view, rules.view_type)
        if view.seat != update.seat or len(outlook.steps) == MAX_STEPS:
            raise GameError("Its updates are out of order.")
        sitting.outlooks[update.seat] = outlook
        outlook.steps.append(Step(view, events, update.can_undo, update.undone_by, update.log))
        if update.log is not None:
            # Whatever was on its way when the connection was lost has been made by now, or never.
            outlook.decision, outlook.sent, outlook.queued = update.decision, None, None
        elif update.seat is not None and update.decision != outlook.decision:
            queued = outlook.queued
            outlook.decision, outlook.sent, outlook.queued = update.decision, None, None
            if queued is not None and queued in rules.legal_moves(view):
                self.move(update.seat, queued)
