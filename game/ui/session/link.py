"""How the window reaches a table."""

import time
from collections import deque
from collections.abc import Iterator
from typing import Protocol
from urllib.parse import urlsplit

from msgspec.structs import replace

from game.client.default_names import host_name
from game.client.host_change import HostNews, HostRequest, NowGuest, NowHosting
from game.client.remote_session import ConnectionLost, Incoming, JoinConfig
from game.hosting.session_process import STANDBY
from game.hosting.session_relay import Destination, Hosting, Job
from game.storage.local_state import read_local_state, write_local_state
from net.protocol import messages as m
from net.table.router import Router
from net.transport.addresses import LOOPBACK, Address

CHOSEN_ADDRESS = "address"
HISTORY_SECONDS = 0.008
"""The most of one frame that goes on making a log from a game's history."""


class Link(Protocol):
    hosting: bool
    watching: bool
    addresses: tuple[Address, ...]
    """Where others can find the table. A host chooses which to show by putting it first."""
    announced: bool
    private: bool

    def send(self, message: m.ToHost) -> None: ...

    def ask(self, request: HostRequest) -> None:
        """In answer to HostNews."""

    def receive(self) -> Iterator[Incoming | HostNews]:
        """What has come since the last call. Raises NetError or GameError if the link is broken."""

    def close(self) -> bool:
        """Returns False if it gave up waiting for the disk."""


class LocalLink:
    """The owner's link to a table in this process."""

    hosting = announced = True
    private = False

    def __init__(self, router: Router) -> None:
        table = router.table
        self._inbox: deque[m.ToGuest] = deque()
        self._channel = router.open_channel(self._inbox.append)
        self.watching = not table.owner_has_seat
        self.addresses: tuple[Address, ...] = (Address(LOOPBACK),)
        self.send(m.Hello())
        self.send(m.Join(table.owner_token, host_name(), watch=self.watching))

    def send(self, message: m.ToHost) -> None:
        self._channel.send(message)

    def ask(self, request: HostRequest) -> None:
        """A table in this process never changes hosts."""

    def receive(self) -> Iterator[m.ToGuest]:
        while self._inbox:
            yield self._inbox.popleft()

    def close(self) -> bool:
        self._channel.close()
        return True


class NetworkLink:
    """To someone else's table, or to our own."""

    def __init__(self, destination: Destination, name: str) -> None:
        self.hosting = not isinstance(destination, JoinConfig)
        self.watching = isinstance(destination, JoinConfig) and destination.watch
        self.announced = True
        self.private = False
        self._ranked: tuple[Address, ...] = ()
        if isinstance(destination, JoinConfig):
            self._ranked = (destination.address,)
        self._chosen = read_local_state(CHOSEN_ADDRESS, str) if self.hosting else None
        self._lobby: m.Lobby | None = None
        """The latest, unless the table is lost."""
        self._phone_link = ""
        """As the window last had it."""
        self._process = STANDBY.take()
        self._process.begin(Job(destination, name))

    @property
    def addresses(self) -> tuple[Address, ...]:
        return tuple(sorted(self._ranked, key=lambda address: address.host != self._chosen))

    @addresses.setter
    def addresses(self, addresses: tuple[Address, ...]) -> None:
        # Remembered, because a continued game has no lobby to choose it in again.
        self._chosen = addresses[0].host
        write_local_state(CHOSEN_ADDRESS, self._chosen)

    def send(self, message: m.ToHost) -> None:
        self._process.send(message)

    def ask(self, request: HostRequest) -> None:
        self._process.send(request)

    def receive(self) -> Iterator[Incoming | HostNews]:
        deadline = time.monotonic() + HISTORY_SECONDS
        for news in self._process.receive():
            match news:
                case Hosting():
                    self.watching, self.private = not news.seated, news.private
                    self.announced, self._ranked = news.announced, news.addresses
                case m.Lobby():
                    self._lobby, self._phone_link = news, self._link_for_phones(news)
                    yield replace(news, phone_link=self._phone_link)
                case ConnectionLost():
                    self._lobby = None
                    yield news
                case NowHosting():
                    self.hosting = True
                    yield news
                case NowGuest(address):
                    self.hosting, self._ranked = False, (address,)
                    yield news
                case m.History() if time.monotonic() > deadline:
                    yield news
                    return
                case _:
                    yield news
        if self._lobby and (link := self._link_for_phones(self._lobby)) != self._phone_link:
            self._phone_link = link
            yield replace(self._lobby, phone_link=link)

    def close(self) -> bool:
        self._lobby = None
        in_time = self._process.stop()
        STANDBY.refill()
        return in_time

    def _link_for_phones(self, lobby: m.Lobby) -> str:
        """The page is served on every address, so its link can name the one that was chosen."""
        if not (self.hosting and lobby.phone_link):
            return lobby.phone_link
        link = urlsplit(lobby.phone_link)
        return link._replace(netloc=f"{self.addresses[0].host}:{link.port}").geturl()
