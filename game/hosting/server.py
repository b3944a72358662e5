"""A whole host: a table with its bots, on a port, announced to the network."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from game.client.bot_player import BotKeeper
from game.client.bot_workers import close_study
from game.hosting.host_config import Plan, Resumption
from game.hosting.phone_service import keep_phones
from game.hosting.supervisor import supervising
from game.hosting.table_setup import lay_again, lay_table, stock_shelf
from net.discovery.mdns import advertise
from net.table.router import Switchboard
from net.transport.addresses import LOOPBACK, Address, bound_address
from net.transport.server import USUAL_PORTS, listen


@dataclass(frozen=True)
class Keys:
    """What the person who opened a table needs, to run it."""

    local: Address
    token: str
    seated: bool
    private: bool
    discovery_fault: str | None


@asynccontextmanager
async def open_venue(wish: Plan | Resumption) -> AsyncIterator[tuple[Switchboard, Keys]]:
    if isinstance(wish, Plan):
        table, seed = lay_table(wish, shelf := stock_shelf(wish)), wish.seed
    else:
        (table, shelf), seed = lay_again(wish), None
    table.pace, premises = wish.pace or 0, shelf.premises
    switchboard, faults = Switchboard(table), list[str | None]([None])
    async with AsyncExitStack() as stack:
        on_error = stack.enter_context(supervising())
        stack.callback(close_study)
        stack.callback(shelf.close)
        if premises.private:
            host = LOOPBACK
            port = await stack.enter_async_context(listen(switchboard, [0], host, on_error))
        else:
            usual = [*filter(None, [premises.port]), *USUAL_PORTS]
            ports = usual if wish.port is None else [wish.port]
            host = bound_address() or LOOPBACK
            server = listen(switchboard, ports, on_error=on_error)
            port = premises.port = await stack.enter_async_context(server)
        BotKeeper(switchboard, seed, on_error)
        stack.callback(asyncio.create_task(keep_phones(switchboard)).cancel)
        if not premises.private:
            await stack.enter_async_context(advertise(table.lobby(), port, faults.append))
        token, seated = table.owner_token, bool(table.seating.belonging_to(table.owner_token))
        yield switchboard, Keys(Address(host, port), token, seated, premises.private, faults[-1])
