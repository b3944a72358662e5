"""What a table has yet to save. It makes the writes, and runs none of them."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from net.table.game_interface import GameProvider, TableMatch
from net.table.roster import Roster

Write = Callable[[], bool]
"""Blocks on the disk, perhaps in another thread. Returns whether everything is safely there."""

Stage = Literal["gathering", "playing", "finished"]


class Progress(NamedTuple):
    """How far a table has got, in the things that nobody may hear of before they are saved."""

    game: str | None = None
    stage: Stage = "gathering"
    steps: int = 0
    tokens: frozenset[str] = frozenset()


class Saver:
    def __init__(self, provider: GameProvider) -> None:
        self.roster: Roster | None = None
        self.latest = Progress()
        self.writing: Progress | None = None
        """What the write that is running covers."""
        self.written = self.latest
        """What the last write to end covered."""
        self.saved = True
        """Whether that write succeeded."""
        self.on_step: Callable[[], None] = lambda: None
        self._provider = provider
        self._match: TableMatch | None = None
        self._earlier: list[TableMatch] = []
        """Games that have left the table. They are tried until they are whole on disk."""
        self._tried = 0
        """How many of those the running write has."""
        self._roster_due = False
        self._record_due = False

    @property
    def up_to_date(self) -> bool:
        return self.saved and not (self.writing or self._roster_due or self._record_due)

    @property
    def holds_a_step(self) -> bool:
        """Whether the players have yet to be told of a deal or a move."""
        return (self.written.game, self.written.steps) != (self.latest.game, self.latest.steps)

    def note_party(self, roster: Roster, match: TableMatch | None, stage: Stage) -> None:
        if self._match and self._match is not match:
            self._earlier.append(self._match)
        self._roster_due |= roster != self.roster
        self.roster, self._match = roster, match
        self.latest = Progress(roster.match, stage, self.latest.steps, roster.seat_tokens)

    def resume(self, roster: Roster, match: TableMatch | None, stage: Stage) -> None:
        """The game came from the disk. The party may be on another port, so it is written again."""
        self.note_party(roster, match, stage)
        self.written, self._roster_due = self.latest, True

    def note_step(self) -> None:
        game, stage, steps, tokens = self.latest
        self.latest, self._record_due = Progress(game, stage, steps + 1, tokens), True
        self.on_step()

    def retry(self) -> None:
        self._roster_due |= not (self.saved or self.writing)

    def begin_write(self) -> Write | None:
        """None if nothing has changed, or a write is running."""
        if self.writing or not (self._roster_due or self._record_due):
            return None
        roster = self.roster if self._roster_due or not self.saved else None
        earlier, match = tuple(self._earlier), self._match
        self.writing, self._tried = self.latest, len(earlier)
        self._roster_due = self._record_due = False
        return lambda: _write(self._provider, earlier, roster, match)

    def end_write(self, succeeded: bool) -> None:
        assert self.writing
        self.written, self.writing, self.saved = self.writing, None, succeeded
        if succeeded:
            del self._earlier[: self._tried]


def _write(
    provider: GameProvider,
    earlier: tuple[TableMatch, ...],
    roster: Roster | None,
    match: TableMatch | None,
) -> bool:
    outcomes = [game.save() for game in earlier]
    # The party first, so that there is never a game that nobody can come back to.
    noted = roster is None or provider.save_party(roster)
    outcomes.append(match is None or match.save())
    if roster and noted:
        noted = provider.save_party(roster)  # A new record may have had to take another name.
    return noted and all(outcomes)
