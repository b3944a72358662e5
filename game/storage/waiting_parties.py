"""The parties on this computer that were cut off between games, and wait to be continued."""

import contextlib
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from game.core.errors import GameError
from game.storage.host_tokens import PartyFile, SavedParty, saved_parties
from game.storage.os_errors import reason_for
from game.storage.path_text import path_from_text
from game.storage.safe_files import ExclusiveUse
from game.storage.saves import record_in
from game.text.message import _

MOST_KEPT = 3
TIME_KEPT = timedelta(days=7)


class IdleParty(NamedTuple):
    path: Path
    party: SavedParty
    changed: datetime

    @property
    def in_a_game(self) -> bool:
        return self.party.roster.playing and record_on_table(self.party) is not None


def record_on_table(party: SavedParty) -> Path | None:
    """None if it was never written: a party is saved before its game, and a host can die then."""
    with contextlib.suppress(OSError):
        if party.save and (path := path_from_text(party.save)).stat().st_size:
            record = record_in(path)
            return path if record is None or record.id == party.roster.match else None
    return None


def idle_parties() -> list[IdleParty]:
    """Those that no Fireside is hosting, newest first."""
    found = []
    for path, party in saved_parties():
        with contextlib.suppress(OSError):
            if ExclusiveUse(path).is_free():
                changed = datetime.fromtimestamp(path.stat().st_mtime, UTC)
                found.append(IdleParty(path, party, changed))
    return sorted(found, key=lambda idle: idle.changed, reverse=True)


def forget_old_parties() -> None:
    """A party with a game to finish is kept for as long as the game is."""
    between_games = [idle for idle in idle_parties() if not idle.in_a_game]
    for place, idle in enumerate(between_games):
        if place >= MOST_KEPT or datetime.now(UTC) - idle.changed > TIME_KEPT:
            with contextlib.suppress(GameError):
                remove_party(idle.party.roster.id)


def remove_party(table: str) -> None:
    """An unfinished game keeps its seats, in case its record comes back."""
    with contextlib.closing(PartyFile(table)) as file:
        try:
            file.remove()
        except OSError as error:
            raise GameError(
                _("Cannot delete {file}. {why}", file=file.path, why=reason_for(error))
            ) from error
