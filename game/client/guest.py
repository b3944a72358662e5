"""What one connection knows of its table. The screen, bots and headless players all use this."""

from collections import deque
from collections.abc import Callable
from typing import Any

from game.client import update_checks
from game.client.client_game import AnyClientGame, ClientGame, ViewHistory
from game.client.outbox import UNDO, Outbox
from game.core.checks import AnyUpdateChecks
from game.core.match import ViewChange
from game.core.record import Setup
from game.core.rules import AnyRules, Viewpoint
from game.registry import find_game
from net.protocol import messages as m
from net.protocol.errors import ProtocolError

MAX_STEPS = 10_000
CHAT_LINES = 200
MOST_UNMADE = 8


def _nameless(setup: Setup, rules: AnyRules) -> object:
    """All that stays the same when a newcomer takes a seat over."""
    return rules.name, rules.options, rules.cards, [p.colour for p in setup.players]


class Guest:
    def __init__(self, send: Callable[[m.ToHost], None]) -> None:
        self.send = send
        self.lobby: m.Lobby | None = None
        self.game: AnyClientGame | None = None
        self._checks: AnyUpdateChecks | None = None
        self.chat: deque[m.Said] = deque(maxlen=CHAT_LINES)
        self.unmade: deque[m.Refused] = deque(maxlen=MOST_UNMADE)
        """What to tell the player of moves that were not made, and that the host never refused."""

    def receive(self, message: m.ToGuest) -> None:
        """Raises ProtocolError, having changed nothing, if the message does not fit the game."""
        match message:
            case m.Update() if self.game and self._checks:
                self._update(self.game, self._checks, message)
            case m.Lobby():
                self._take_lobby(message)
            case m.Started():
                self._start(message)
            case m.Said():
                self.chat.append(message)
            case m.Clock():
                update_checks.check_clock(message, self.lobby)
            case m.Finished(result, record) if self.game and self._checks:
                self.game.result = update_checks.read_result(self._checks, result)
                self.game.record = record
            case m.Refused("move" | "undo"):
                self._take_refusal()

    def move(self, seat: int, move: Any) -> None:
        # The table of a game that ended while we were away is shown until the next has come.
        if outbox := self._outboxes().get(seat):
            outbox.put(move)

    def undo(self, seat: int) -> None:
        self.move(seat, UNDO)

    def awaits_host(self) -> bool:
        return any(outbox.sent is not None for outbox in self._outboxes().values())

    def seats_due(self) -> list[int]:
        """This guest's seats that the game is waiting for."""
        if self.game is None or self.lobby is None:
            return []
        return [
            seat
            for seat, history in self.game.histories.items()
            if seat is not None
            and seat in self.lobby.yours
            and history.sent is None
            and seat in self.game.rules.due(history.view)
        ]

    def _outboxes(self) -> dict[Viewpoint, Outbox]:
        histories = self.game.histories if self.game else {}
        return {seat: each.outbox for seat, each in histories.items() if each.outbox}

    def _take_lobby(self, lobby: m.Lobby) -> None:
        update_checks.check_lobby(lobby)
        self.lobby, game = lobby, self.game
        if game and not update_checks.is_about(lobby, game.rules):
            self._change_game(None)
        for seat, outbox in self._outboxes().items():
            if lobby.admitted and seat not in lobby.yours:
                outbox.abandon()

    def _start(self, started: m.Started) -> None:
        setup, rules = update_checks.read_setup(started.setup, self.lobby)
        if not (self.game and self.game.id == started.id):
            self._change_game(ClientGame(started.id, setup, rules))
        elif _nameless(setup, rules) == _nameless(self.game.setup, self.game.rules):
            self.game.setup = setup
        else:
            raise ProtocolError("The host changed the set-up of a game that had begun.")

    def _change_game(self, game: AnyClientGame | None) -> None:
        for outbox in self._outboxes().values():
            outbox.abandon()
        self.game = game
        self._checks = find_game(game.rules.name).checks(game.rules) if game else None

    def _take_refusal(self) -> None:
        """It names no seat, but the host answers in order."""
        outboxes = self._outboxes().values()
        for outbox in outboxes:
            outbox.owed_refusal = False
        if waiting := [outbox for outbox in outboxes if outbox.sent is not None]:
            min(waiting, key=lambda outbox: outbox.order).refused()

    def _update(self, game: AnyClientGame, checks: AnyUpdateChecks, update: m.Update) -> None:
        history = game.histories.get(update.seat)
        if history and len(history.changes) == MAX_STEPS:
            raise ProtocolError("The host sent more moves than a game can have.")
        view, events = update_checks.read_update(checks, update, history and history.view)
        if history is None:
            outbox = Outbox(checks, lambda request: self.send(request), self.unmade.append)
            history = game.histories[update.seat] = ViewHistory(outbox)
        went_back = update.undone_by == update.seat or (
            update.log is not None and any(each.view == view for each in history.changes)
        )
        history.changes.append(
            ViewChange(view, events, update.can_undo, update.undone_by, update.log)
        )
        assert history.outbox
        history.outbox.follow(update, view, went_back)
