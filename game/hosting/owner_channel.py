"""The owner of a headless table, who has no seat and so needs no socket and no views."""

import asyncio
from collections.abc import AsyncGenerator

from net.protocol import messages as m
from net.table.router import Router


class OwnerChannel:
    """It is used like a RemoteSession."""

    def __init__(self, router: Router) -> None:
        self._inbox: asyncio.Queue[m.ToGuest] = asyncio.Queue()
        self.send = router.open_channel(self._receive).send
        self.send(m.Hello())
        self.send(m.Reclaim(router.table.owner_token, history=0))

    async def news(self) -> AsyncGenerator[m.ToGuest]:
        while True:
            yield await self._inbox.get()

    def _receive(self, message: m.ToGuest) -> None:
        if isinstance(message, m.Lobby | m.Announcement | m.Finished):
            self._inbox.put_nowait(message)
        if isinstance(message, m.Lobby) and message.owner and message.stage == "finished":
            self.send(m.Watch())  # For the result.
