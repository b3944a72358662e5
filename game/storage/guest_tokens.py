"""A guest's token for a table, kept on disk so that even a restarted guest can come back."""

import contextlib
import hashlib
import secrets
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from game.core.folder_listing import files_in
from game.storage.folders import tokens_folder
from game.storage.safe_files import ExclusiveUse, read_json, write_json
from net.protocol import messages as m
from net.protocol.keys import Fingerprint
from net.table.seating import new_token
from net.transport.addresses import Address


class Ticket(Struct, frozen=True):
    table: m.Word
    table_name: m.OneLine
    address: Address
    token: m.Token
    name: m.OneLine
    owner_name: m.OneLine = ""
    key: Fingerprint = ""
    """Of the table's key: the token goes to its holder alone. A ticket of 0.1.0 has none."""


def spare_tickets(table: str = "*") -> Iterator[tuple[Path, Ticket]]:
    """Those that no running Fireside is using, newest first."""
    found = []
    for file in files_in(tokens_folder(), f"guest-{table}-*.json"):
        with contextlib.suppress(OSError):
            if (ticket := read_json(file, Ticket)) and table in ("*", ticket.table):
                found.append((file.stat().st_mtime, file, ticket))
    return (
        (file, ticket) for _, file, ticket in sorted(found)[::-1] if ExclusiveUse(file).is_free()
    )


class GuestTokens:
    """Holds one ticket. If the disk fails the game still goes on; only coming back is harder."""

    def __init__(self, table: str, name: str, fresh: bool = False) -> None:
        """Of several people's tickets on one computer, the one with the name comes first."""
        self.file = tokens_folder() / f"guest-{table}-{secrets.token_hex(4)}.json"
        self._lock = ExclusiveUse(self.file)
        self._ticket: Ticket | None = None
        self.token = new_token()
        self.key = ""
        """The fingerprint that the ticket pins."""
        self.used = False
        """Whether the ticket is from an earlier session."""
        with contextlib.suppress(OSError):
            spare = [] if fresh else spare_tickets(table)
            for file, ticket in sorted(spare, key=lambda pair: pair[1].name != name):
                if (lock := ExclusiveUse(file)).acquire():
                    self.file, self._lock, self.token = file, lock, ticket.token
                    self._ticket, self.key, self.used = ticket, ticket.key, True
                    return
            self._lock.acquire()

    def keep(self, lobby: m.Lobby, address: Address, name: str) -> None:
        ticket = Ticket(lobby.id, lobby.name, address, self.token, name, lobby.owner_name, self.key)
        if ticket != self._ticket:
            with contextlib.suppress(OSError):
                write_json(self.file, ticket)
                self._ticket = ticket

    def close(self, still_good: bool) -> None:
        if not still_good:
            delete_ticket(self.file)
        self._lock.release()


def write_ticket(ticket: Ticket) -> Path:
    """Where it should be, even if the disk fails. The same token gets the same file."""
    label = hashlib.sha256(ticket.token.encode()).hexdigest()[:8]
    with contextlib.suppress(OSError):
        write_json(file := tokens_folder() / f"guest-{ticket.table}-{label}.json", ticket)
    return file


def copy_beside(ticket: Path) -> Path:
    return ticket.with_suffix(".copy")


def delete_ticket(ticket: Path) -> None:
    for file in (copy_beside(ticket), ticket):
        with contextlib.suppress(OSError):
            file.unlink()
