"""Serves the phones' page for as long as the table's owner wants it."""

import asyncio
import contextlib
import time
from urllib.parse import urlsplit

from game.storage.error_log import log_error
from net.protocol.errors import NetError
from net.protocol.rate_limit import RateLimit
from net.protocol.reasons import because
from net.table.router import Router
from net.table.wanted_services import WantedServices
from net.transport.addresses import bound_address, own_addresses

ADDRESS_CHECK_SECONDS = 2
RESTART_BURST = 2
RESTARTS_PER_SECOND = 0.1


class PhoneService:
    """The link outlasts turning phones off, and resuming a game, so that open pages come back."""

    def __init__(self, router: Router) -> None:
        self._router = router
        self._wanted = router.table.wanted_services
        self._changed = asyncio.Event()
        earlier = urlsplit(self._wanted.phone_link)
        self._port, self._code = earlier.port, earlier.path.strip("/")
        router.subscribe(self._note)

    async def run(self) -> None:
        restarts = RateLimit(RESTART_BURST, RESTARTS_PER_SECOND)
        while True:
            while not self._wanted.phones:
                await self._next_change()
            try:
                await self._serve_while_wanted()
            except NetError as error:
                self._router.refuse_phones(error.reason)
            except Exception as error:
                log_error("Serving phones", error)
                if not restarts.spend(time.monotonic()):
                    self._router.refuse_phones(because("phones_failed"))

    async def _serve_while_wanted(self) -> None:
        # aiohttp is large, and most tables never need it.
        from game.web.server import serve_phones

        host = bound_address() or "0.0.0.0"
        async with serve_phones(self._router, host, self._code, self._port) as page:
            self._port, self._code = page
            while self._wanted.phones:
                link = f"http://{own_addresses()[0]}:{page.port}/{page.code}"
                if link != self._wanted.phone_link:
                    self._router.show_phone_link(link)
                # Nothing says when this computer's address changes.
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(ADDRESS_CHECK_SECONDS):
                        await self._next_change()

    def _note(self, wanted: WantedServices) -> None:
        self._wanted = wanted
        self._changed.set()

    async def _next_change(self) -> None:
        await self._changed.wait()
        self._changed.clear()
