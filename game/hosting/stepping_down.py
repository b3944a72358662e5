"""What becomes of a host's files when another computer has carried its table on."""

import asyncio
import contextlib
from pathlib import Path

from game.core.errors import GameError
from game.core.record import Moved, Undone
from game.storage.copy_file import CopyFile
from game.storage.folders import saves_folder
from game.storage.guest_tokens import Ticket
from game.storage.host_tokens import PartyFile, SavedParty, party_path, read_party
from game.storage.owners_ticket import write_owners_ticket
from game.storage.path_text import path_from_text
from game.storage.saves import record_in, remove_save, save_whole
from net.protocol.forks import Fork, entries_shared
from net.protocol.messages import Lobby
from net.table.roster import Roster
from net.takeover.effects import Store
from net.takeover.keeper import Keeper
from net.takeover.lookout import Lookout
from net.transport.addresses import Address

SET_ASIDE_FOLDER = "set-aside"


async def take_ticket(roster: Roster, lookout: Lookout) -> Ticket:
    """A guest's ticket for the owner's seats, with what is needed to find the table again."""
    claim = lookout.membership.successor
    assert claim
    address = Address(claim.address, claim.port)
    path, ticket = await asyncio.to_thread(write_owners_ticket, roster, address, claim.name)
    async with contextlib.aclosing(CopyFile(path)) as file:
        for effect in Keeper(file.key, ticket.key, file.stored).step_down(lookout):
            if isinstance(effect, Store):
                file.store(effect)
    return ticket


def has_given_way(lobby: Lobby, token: str) -> bool:
    """Whether this computer still has the party from when it was an earlier host of that table."""
    party = read_party(party_path(lobby.id))
    return bool(
        party and party.roster.owner_token == token and party.roster.succession.epoch < lobby.epoch
    )


def give_up_party(table: str, forks: tuple[Fork, ...] | None) -> tuple[int, Path | None]:
    """Returns how many moves were made here alone, and the record that has them.

    `forks` are the new host's. With none, it has been handed every move.
    """
    with contextlib.suppress(GameError, OSError), contextlib.closing(PartyFile(table)) as file:
        if party := file.stored:
            moves = _put_record_away(party, forks)
            file.forget()
            return moves
    return 0, None


def _put_record_away(party: SavedParty, forks: tuple[Fork, ...] | None) -> tuple[int, Path | None]:
    """Continue must not offer it, since the game goes on elsewhere."""
    roster, path = party.roster, path_from_text(party.save)
    if not (party.save and (record := record_in(path))):
        return 0, None
    own = *roster.succession.forks, Fork(roster.succession.epoch, record.id, len(record.entries))
    shared = len(record.entries) if forks is None else entries_shared(own, forks)
    alone = sum(isinstance(entry, Moved | Undone) for entry in record.entries[shared:])
    kept = save_whole(record, SET_ASIDE_FOLDER) if alone else None
    # A file that was named with --save stays where it was put.
    if (alone or roster.playing) and path.resolve().parent == saves_folder().resolve():
        remove_save(path)
    return alone, kept
