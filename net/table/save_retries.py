"""Keeps a table's party and games on disk, and tries again for those that are not."""

from net.table.game_interface import GameProvider, TableMatch
from net.table.roster import Roster


class Saver:
    def __init__(self, provider: GameProvider) -> None:
        self.roster: Roster | None = None
        self.saved = True
        """Whether everything was on disk after the last try."""
        self._provider = provider
        self._earlier: list[TableMatch] = []

    def put_aside(self, match: TableMatch | None) -> None:
        """A game has left the table. It is still tried until it is whole on disk."""
        if match:
            self._earlier.append(match)

    def write(self, match: TableMatch | None) -> bool:
        self._earlier = [game for game in self._earlier if not game.save()]
        # The party first, so that there is never a game that nobody can come back to.
        noted = self._provider.save_party(self.roster) if self.roster else True
        present = match.save() if match else True
        self.saved = noted and present and not self._earlier
        return self.saved
