"""A guest's ticket for the seats that this computer had when it was the table's host."""

from pathlib import Path

from game.storage.guest_tokens import Ticket, spare_tickets, write_ticket
from game.storage.host_tokens import party_path, read_party
from game.storage.safe_files import ExclusiveUse
from net.protocol.keys import fingerprint
from net.table.roster import Roster
from net.transport.addresses import Address


def write_owners_ticket(
    roster: Roster, address: Address, new_owner: str = ""
) -> tuple[Path, Ticket]:
    names = (seat.name for seat in roster.taken if seat.token == roster.owner_token)
    name, key = next(names, roster.owner_name), fingerprint(roster.key)
    ticket = Ticket(roster.id, roster.name, address, roster.owner_token, name, new_owner, key)
    return write_ticket(ticket), ticket


def claim_own_seats(table: str, address: Address) -> None:
    """For someone who joins the table that they were hosting, instead of continuing it."""
    party = read_party(path := party_path(table))
    unhosted = party and party.roster.key and ExclusiveUse(path).is_free()
    if party and unhosted and not any(spare_tickets(table)):
        write_owners_ticket(party.roster, address)
