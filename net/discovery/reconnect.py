"""Finding a table again, where it was or wherever it has gone."""

import asyncio
from contextlib import AsyncExitStack
from itertools import count

from net.discovery.mdns import Listing, browse
from net.protocol.errors import NetError
from net.protocol.messages import Lobby
from net.transport.addresses import Address
from net.transport.connection import Connection, connect

CALL_EVERY_SECONDS = 0.25
CALLS_BEFORE_LOOKING = 2
ANSWER_SECONDS = 2.5


async def find_again(table: str, address: Address) -> tuple[Connection, Lobby, Address]:
    """Keep calling until the table with this id answers."""
    moved: list[Address] = []

    def note(listings: list[Listing]) -> None:
        moved[:] = [listing.address for listing in listings if listing.lobby.id == table]

    async with AsyncExitStack() as stack:
        for call in count():
            if call == CALLS_BEFORE_LOOKING:
                await stack.enter_async_context(browse(note, lambda fault: None))
            address = moved[0] if moved else address
            try:
                connection, lobby = await connect(address, ANSWER_SECONDS)
            except NetError:
                pass
            else:
                if lobby.id == table:
                    break
                connection.close()
            await asyncio.sleep(CALL_EVERY_SECONDS)
    return connection, lobby, address
