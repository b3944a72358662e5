"""The log of a game that had begun before a guest came, made from the history that it is sent."""

from typing import Any

from game.client.client_game import AnyClientGame
from game.client.host_message_checks import read_history
from game.core.rules import Viewpoint
from game.core.view_checks import AnyViewChecks
from game.presentation.log import AnyLog, Log, extended
from net.protocol.messages import History


class CatchUpLog:
    """One viewpoint's."""

    def __init__(self, game: AnyClientGame, checks: AnyViewChecks, seat: Viewpoint) -> None:
        self.log: AnyLog = Log(game.rules.blank(seat))
        self._game = game
        self._checks = checks
        self._views: list[Any] = []
        """After each step."""

    def add(self, part: History) -> None:
        """Raises ProtocolError, having changed nothing, if the part does not fit the game."""
        game, views = self._game, self._views
        for change in read_history(self._checks, part, views):
            self.log = extended(game.presenter, game.names, part.seat, self.log, change)
            views.append(change.view)
