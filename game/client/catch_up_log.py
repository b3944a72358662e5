"""The log of a game that had begun before a guest came, made from the history that it is sent."""

from typing import Any

from game.client.client_game import AnyClientGame
from game.client.host_message_checks import read_history
from game.core.view_checks import AnyViewChecks
from game.presentation.log import log_lines
from game.text.message import Text
from net.protocol.messages import History


class CatchUpLog:
    """One viewpoint's."""

    def __init__(self, game: AnyClientGame, checks: AnyViewChecks) -> None:
        self.lines: list[Text] = []
        self._game = game
        self._checks = checks
        self._views: list[Any] = []
        """After each step."""

    def add(self, part: History) -> None:
        """Raises ProtocolError, having changed nothing, if the part does not fit the game."""
        game, views = self._game, self._views
        for change in read_history(self._checks, part, views):
            before = views[-1] if views else game.rules.blank(part.seat)
            self.lines += log_lines(game.presenter, game.names, before, change)
            views.append(change.view)
