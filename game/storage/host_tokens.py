"""What a host keeps beside a record, and apart from it, so that the record can be shared."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from game.core.errors import GameError
from game.core.folder_listing import files_in
from game.storage.folders import tokens_folder
from game.storage.path_text import path_from_text, path_to_text
from game.storage.safe_files import Claim, read_json, write_json
from net.table.roster import Roster

CLAIM_SECONDS = 0.5


class Premises(Struct):
    port: int | None = None
    private: bool = False


class Page(Struct, frozen=True):
    roster: Roster
    premises: Premises
    save: str


def noted_saves() -> Iterator[Path]:
    """The records of the games that this computer has begun to host and not finished."""
    pages = (read_json(file, Page) for file in files_in(tokens_folder(), "host-*.json"))
    return (path_from_text(page.save) for page in pages if page)


class Guestbook:
    """One game's. Without it a game still opens, but its people must be given their seats."""

    def __init__(self, record_id: str) -> None:
        self._file = tokens_folder() / f"host-{record_id}.json"
        self._claim = Claim(self._file)
        self._written: tuple[Roster, Path] | None = None

    def in_use(self) -> bool:
        return not Claim(self._file).is_free()

    def open(self) -> Page | None:
        with contextlib.suppress(OSError):
            if not self._claim.take(CLAIM_SECONDS):
                raise GameError("That game is being hosted already. Close its other window first.")
        return read_json(self._file, Page)

    def write(self, roster: Roster, premises: Premises, save: Path) -> bool:
        if (roster, save) != self._written:
            with contextlib.suppress(OSError):
                write_json(self._file, Page(roster, premises, path_to_text(save.resolve())))
                self._written = roster, save
        return (roster, save) == self._written

    def close(self, finished: bool) -> None:
        if finished:
            with contextlib.suppress(OSError):
                self._file.unlink()
        self._claim.let_go()
