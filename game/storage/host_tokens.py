"""What a host keeps beside a record, and apart from it, so that the record can be shared."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from game.core.errors import GameError
from game.core.folder_listing import files_in
from game.storage.folders import tokens_folder
from game.storage.path_text import path_from_text, path_to_text
from game.storage.safe_files import ExclusiveUse, read_json, write_json
from game.text.message import _
from net.table.roster import Roster

LOCK_SECONDS = 0.5


class ListenConfig(Struct):
    port: int | None = None
    private: bool = False


class HostTokenFile(Struct, frozen=True, rename={"listen_config": "premises"}):
    roster: Roster
    listen_config: ListenConfig
    save: str


def unfinished_saves() -> Iterator[Path]:
    """The records of the games that this computer has begun to host and not finished."""
    stored = (read_json(file, HostTokenFile) for file in files_in(tokens_folder(), "host-*.json"))
    return (path_from_text(hosted.save) for hosted in stored if hosted)


class HostTokens:
    """One game's. Without it a game still opens, but its people must be given their seats."""

    def __init__(self, record_id: str) -> None:
        self._file = tokens_folder() / f"host-{record_id}.json"
        self._lock = ExclusiveUse(self._file)
        self._written: tuple[Roster, Path] | None = None

    def open(self) -> HostTokenFile | None:
        with contextlib.suppress(OSError):
            if not self._lock.acquire(LOCK_SECONDS):
                raise GameError(
                    _("That game is being hosted already. Close its other window first.")
                )
        return read_json(self._file, HostTokenFile)

    def write(self, roster: Roster, listen_config: ListenConfig, save: Path) -> bool:
        if (roster, save) != self._written:
            with contextlib.suppress(OSError):
                write_json(
                    self._file, HostTokenFile(roster, listen_config, path_to_text(save.resolve()))
                )
                self._written = roster, save
        return (roster, save) == self._written

    def close(self, finished: bool) -> None:
        if finished:
            with contextlib.suppress(OSError):
                self._file.unlink()
        self._lock.release()
