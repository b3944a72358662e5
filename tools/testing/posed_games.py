"""A host's games that start from a given position, for tests and screenshots."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.core.match import Match
from game.core.rules import AnyRules
from game.hosting.game_provider import InstalledGames, players_in
from game.hosting.hosted_match import HostedMatch
from net.protocol.messages import Chair


class PosedGames(InstalledGames):
    """Starts from a given position instead of dealing, and saves nothing."""

    def __init__(self, rules: AnyRules, position: Any) -> None:
        super().__init__(seed=0)
        self._rules = rules
        self._position = position

    def deal(self, game: str, options: Mapping[str, str], players: Sequence[Chair]) -> HostedMatch:
        match = Match(
            self._rules, players_in(players), self._chance, self._rules.copy(self._position)
        )
        return HostedMatch(match)
