"""Keeps a table's games on disk, and tries again for those that are not."""

from net.table.game_interface import TableMatch
from net.table.roster import Roster


class Saver:
    def __init__(self) -> None:
        self.roster: Roster | None = None
        """To be saved with the present game."""
        self.saved = True
        """Whether everything was on disk after the last try."""
        self._earlier: list[tuple[TableMatch, Roster]] = []

    def put_aside(self, match: TableMatch | None) -> None:
        """A game has left the table. It is still tried until it is whole on disk."""
        if match and self.roster:
            self._earlier.append((match, self.roster))

    def write(self, match: TableMatch | None) -> bool:
        self._earlier = [(game, roster) for game, roster in self._earlier if not game.save(roster)]
        present = match.save(self.roster) if match and self.roster else True
        self.saved = present and not self._earlier
        return self.saved
