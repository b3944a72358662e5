"""Finding a table again, where it was or wherever it has gone."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable

from net.discovery.mdns import Listing, browse
from net.protocol.errors import NetError
from net.protocol.messages import Lobby
from net.transport.addresses import Address
from net.transport.connection import Connection, connect
from net.transport.proving import is_own_table

CALL_EVERY_SECONDS = 0.25
SECONDS_BEFORE_LOOKING = 0.5
ANSWER_SECONDS = 2.5

Found = tuple[Connection, Lobby, Address]


async def find_again(
    table: str,
    address: Address,
    key: str = "",
    token: str = "",
    others: Callable[[], Iterable[Address]] = tuple,
    wanted: Callable[[Lobby], bool] = lambda lobby: True,
) -> Found:
    """Keep calling until the table with this id answers, and passes `is_own_table` and `wanted`.

    `others` gives more addresses to try. Each is called by itself, so that none holds up the rest.
    """
    found: asyncio.Future[Found] = asyncio.get_running_loop().create_future()
    listed: list[Address] = []
    calls: dict[Address, asyncio.Task[None]] = {}

    def note(listings: list[Listing]) -> None:
        ours = (each for each in listings if each.lobby.id == table and key in ("", each.key))
        listed[:] = [each.address for each in ours]

    async def look() -> None:
        await asyncio.sleep(SECONDS_BEFORE_LOOKING)
        async with browse(note, lambda fault: None):
            await asyncio.Event().wait()

    async def call(place: Address) -> None:
        with contextlib.suppress(NetError), contextlib.ExitStack() as unless_found:
            connection, lobby = await connect(place, ANSWER_SECONDS)
            unless_found.callback(connection.close)
            fits = lobby.id == table and await is_own_table(connection, key, token)
            if fits and wanted(lobby) and not found.done():
                found.set_result((connection, lobby, place))
                unless_found.pop_all()

    looking = asyncio.create_task(look())
    try:
        while not found.done():
            for ended in [task for task in (looking, *calls.values()) if task.done()]:
                ended.result()  # An unexpected error is the caller's to report.
            for place in (address, *listed, *others()):
                if place not in calls or calls[place].done():
                    calls[place] = asyncio.create_task(call(place))
            await asyncio.wait([found], timeout=CALL_EVERY_SECONDS)
    except BaseException:
        if found.done():
            found.result()[0].close()
        raise
    finally:
        for task in (tasks := [looking, *calls.values()]):
            task.cancel()
        await asyncio.wait(tasks)
    return found.result()
