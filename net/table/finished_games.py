"""The games that a party has finished, and who has yet to receive each."""

from collections.abc import Callable, Collection, Iterable, Iterator

from msgspec.structs import replace

from net.protocol import messages as m
from net.table.game_interface import TableMatch
from net.table.roster import FinishedGame

GAMES_KEPT = 32


class FinishedGames:
    def __init__(self) -> None:
        self.games: tuple[FinishedGame, ...] = ()
        self._records: dict[str, bytes] = {}
        """Of the games that are owed to someone."""

    def restore(self, games: Iterable[FinishedGame], record_of: Callable[[str], bytes]) -> None:
        self._records = {game.id: record_of(game.id) for game in games if game.owed}
        self._keep(games)

    def add(self, match: TableMatch, ending: m.Finished, tokens: Iterable[str]) -> None:
        """Owe a game to those who had a seat in it or could have watched it."""
        game = match.started.id
        if all(earlier.id != game for earlier in self.games):
            self._records[game] = ending.record
            owed = tuple(dict.fromkeys(tokens))
            self._keep([*self.games, FinishedGame(game, tuple(match.names()), ending.result, owed)])

    def owed_to(self, token: str) -> Iterator[m.Missed]:
        for game in self.games:
            if token in game.owed:
                yield m.Missed(game.id, game.names, game.result, self._records[game.id])

    def settle(self, received: str, tokens: Collection[str]) -> None:
        """The holder of some tokens has a game."""
        self._keep(
            replace(game, owed=tuple(token for token in game.owed if token not in tokens))
            if game.id == received
            else game
            for game in self.games
        )

    def _keep(self, games: Iterable[FinishedGame]) -> None:
        self.games = tuple(games)[-GAMES_KEPT:]
        self._records = {game.id: self._records[game.id] for game in self.games if game.owed}
