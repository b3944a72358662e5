"""Connects a table to its peers, whether they are sockets or in the same process."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from net.protocol.messages import Bye, ToGuest, ToHost
from net.table.room import Mail
from net.table.table import Table


@dataclass(frozen=True)
class Channel:
    """A peer's end of its connection."""

    send: Callable[[ToHost], None]
    close: Callable[[], None]


class Router:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._numbers = count()
        self._ears: dict[int, Callable[[ToGuest], None]] = {}
        self._mail: deque[tuple[int, ToGuest]] = deque()
        self._delivering = False

    def open_channel(
        self, receive: Callable[[ToGuest], None], origin: str | None = None, remote: bool = False
    ) -> Channel:
        """`origin` is the address that a socket calls from, and `remote` says it is not ours."""
        peer = next(self._numbers)
        self._ears[peer] = receive
        self.table.connect(peer, origin, remote)
        return Channel(
            send=lambda message: self.deliver(self.table.receive(peer, message)),
            close=lambda: self._unplug(peer),
        )

    def tick(self, seconds: float) -> None:
        self.deliver(self.table.tick(seconds))

    def close(self, reason: str) -> None:
        self.deliver(self.table.close(reason))

    def _unplug(self, peer: int) -> None:
        self._ears.pop(peer, None)
        self.deliver(self.table.disconnect(peer))

    def deliver(self, mail: Mail) -> None:
        # A peer in this process may answer while it is being told: its answer waits its turn.
        self._mail += mail
        if self._delivering:
            return
        self._delivering = True
        try:
            while self._mail:
                peer, message = self._mail.popleft()
                if receive := self._ears.get(peer):
                    receive(message)
                if isinstance(message, Bye):
                    self._ears.pop(peer, None)
        finally:
            self._delivering = False
