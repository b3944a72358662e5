"""Serves the phones' page for as long as the table's owner wants it."""

import asyncio
import time
from urllib.parse import urlsplit

from game.runtime.unexpected_errors import logged
from net.protocol.errors import NetError
from net.protocol.messages import MAX_TEXT
from net.protocol.names import printable
from net.protocol.rate_limit import RateLimit
from net.table.router import Router
from net.transport.addresses import bound_address, own_addresses

# Turning phones on changes nothing that a peer is sent, so there is no message to wait for.
POLL_SECONDS = 0.1
POLLS_BETWEEN_ADDRESSES = 20
RESTART_BURST = 2
RESTARTS_PER_SECOND = 0.1


async def run_phone_service(router: Router) -> None:
    """The link outlasts turning phones off, and resuming a game, so that open pages come back."""
    table = router.table
    earlier = urlsplit(table.phone_link)
    port, code = earlier.port, earlier.path.strip("/")
    restarts = RateLimit(RESTART_BURST, RESTARTS_PER_SECOND)
    while True:
        while not table.phones:
            await asyncio.sleep(POLL_SECONDS)
        try:
            # aiohttp is large, and most tables never need it.
            from game.web.server import serve_phones

            async with serve_phones(router, bound_address() or "0.0.0.0", code, port) as door:
                port, code = door
                await _show_link_while_wanted(router, port, code)
        except NetError as error:
            router.deliver(table.refuse_phones(str(error)))
        except Exception as error:
            fault = logged("Serving phones", error)
            if not restarts.spend(time.monotonic()):
                router.deliver(table.refuse_phones(printable(str(fault))[:MAX_TEXT]))


async def _show_link_while_wanted(router: Router, port: int, code: str) -> None:
    table = router.table
    while table.phones:
        router.deliver(table.show_phone_link(f"http://{own_addresses()[0]}:{port}/{code}"))
        for _ in range(POLLS_BETWEEN_ADDRESSES):
            if table.phone_link:
                await asyncio.sleep(POLL_SECONDS)
