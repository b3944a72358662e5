"""Finding tables without typing an address: mDNS says where to ask, and TCP says what is there."""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager
from functools import partial

from msgspec import Struct
from zeroconf import DNSQuestionType, InterfaceChoice, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from net.protocol.errors import NetError
from net.protocol.messages import VERSION, Lobby
from net.protocol.reasons import Reason, because
from net.transport.addresses import Address, bound_address, own_addresses
from net.transport.connection import connect

SERVICE = "_fireside._tcp.local."
ASK_EVERY_SECONDS = 1.0
ANSWER_SECONDS = 2.0
RETRY_SECONDS = 2.0
MAX_TABLES = 256

_log = logging.getLogger(__name__)

OnFault = Callable[[Reason | None], object]
"""Told why there is no discovery, or None when there is."""


class Listing(Struct, frozen=True):
    address: Address
    lobby: Lobby
    key: str = ""
    """The fingerprint of its host's key."""


def _open_zeroconf(unicast: bool = False) -> AsyncZeroconf:
    bound = bound_address()
    try:
        return AsyncZeroconf([bound] if bound else InterfaceChoice.All, unicast, IPVersion.V4Only)
    except (OSError, RuntimeError) as error:
        raise NetError(because("no_network")) from error


@contextlib.asynccontextmanager
async def _on_every_network(
    begin: Callable[[], AbstractAsyncContextManager[None]], on_fault: OnFault
) -> AsyncIterator[None]:
    """zeroconf does not notice a network that comes or goes, so it is begun again each time."""
    begun = asyncio.Event()

    async def until_the_network_changes() -> None:
        addresses = set(own_addresses())
        async with begin():
            on_fault(None)
            begun.set()
            while set(own_addresses()) == addresses:
                await asyncio.sleep(ASK_EVERY_SECONDS)

    async def keep_up() -> None:
        while True:
            try:
                await until_the_network_changes()
                continue
            except NetError as error:
                on_fault(error.reason)
            except Exception as error:
                _log.error("Using the network", exc_info=error)
                on_fault(because("discovery_failed"))
            begun.set()
            await asyncio.sleep(RETRY_SECONDS)

    bound_address()  # A wrong one is the caller's to report.
    task = asyncio.create_task(keep_up())
    try:
        await begun.wait()
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


def advertise(lobby: Lobby, port: int, on_fault: OnFault) -> AbstractAsyncContextManager[None]:
    return _on_every_network(partial(_advertise, lobby, port), on_fault)


@contextlib.asynccontextmanager
async def _advertise(lobby: Lobby, port: int) -> AsyncIterator[None]:
    # Typed names can be too long, hold dots or clash. And a resumed table, which keeps its id,
    # must not be taken for what listeners remember of it.
    label = f"{lobby.id}-{secrets.token_hex(3)}"
    info = AsyncServiceInfo(
        SERVICE,
        f"{label}.{SERVICE}",
        port=port,
        server=f"fireside-{label}.local.",
        parsed_addresses=own_addresses(),
        properties={"name": lobby.name, "version": str(VERSION)},
    )
    async with _open_zeroconf() as zeroconf:
        # A unique name needs no probing for conflicts, which would take over a second.
        await zeroconf.async_register_service(info, cooperating_responders=True)
        yield


class _Directory:
    """mDNS lists a killed host for many minutes, so each one is asked, and asked again."""

    def __init__(self, report: Callable[[list[Listing]], None]) -> None:
        self._report = report
        self._listings: dict[str, Listing] = {}
        self.pollers: dict[str, asyncio.Task[None]] = {}

    def notice(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            if poller := self.pollers.pop(name, None):
                poller.cancel()
            self._note(name, None)
        elif name not in self.pollers and len(self.pollers) < MAX_TABLES:
            self.pollers[name] = asyncio.create_task(self._keep_asking(zeroconf, name))

    async def _keep_asking(self, zeroconf: Zeroconf, name: str) -> None:
        while True:
            known = self._listings.get(name)
            try:
                addresses = [known.address] if known else await _resolve(zeroconf, name)
                self._note(name, await _first_answer(addresses, name))
            except Exception as error:
                _log.error("Asking a table", exc_info=error)
            await asyncio.sleep(ASK_EVERY_SECONDS)

    def _note(self, name: str, listing: Listing | None) -> None:
        if listing == self._listings.get(name):
            return
        if listing:
            self._listings[name] = listing
        else:
            del self._listings[name]
        # By key too, or a posing host could hide the real one.
        tables = {(each.lobby.id, each.key): each for each in self._listings.values()}
        self._report(list(tables.values()))


async def _resolve(zeroconf: Zeroconf, name: str) -> list[Address]:
    info = AsyncServiceInfo(SERVICE, name)
    await info.async_request(zeroconf, ANSWER_SECONDS * 1000, DNSQuestionType.QM)
    hosts = info.parsed_addresses(IPVersion.V4Only)
    return [Address(host, info.port) for host in hosts] if info.port else []


async def _first_answer(addresses: list[Address], name: str) -> Listing | None:
    """A host's first address is often a VPN's or a container's, so all are tried at once."""
    calls = [asyncio.create_task(_ask(address)) for address in addresses]
    try:
        for call in asyncio.as_completed(calls):
            listing = await call
            # Another table may have taken over a dead one's port.
            if listing and name.startswith(f"{listing.lobby.id}-"):
                return listing
        return None
    finally:
        for call in calls:
            call.cancel()


async def _ask(address: Address) -> Listing | None:
    try:
        connection, lobby = await connect(address, ANSWER_SECONDS, source=bound_address())
    except NetError:
        return None
    connection.close()
    return Listing(address, lobby, connection.key)


def browse(
    report: Callable[[list[Listing]], None], on_fault: OnFault
) -> AbstractAsyncContextManager[None]:
    """Report the live tables whenever they change."""
    return _on_every_network(partial(_browse, report), on_fault)


@contextlib.asynccontextmanager
async def _browse(report: Callable[[list[Listing]], None]) -> AsyncIterator[None]:
    directory = _Directory(report)
    # Asked from a port of our own, hosts answer at once. The shared mDNS port is slower, since a
    # host multicasts at most once a second, but it hears new tables and passes more firewalls.
    async with _open_zeroconf(unicast=True) as direct, _open_zeroconf() as shared:
        browsers = [
            AsyncServiceBrowser(listener.zeroconf, SERVICE, [directory.notice], question_type=kind)
            for listener, kind in ((direct, DNSQuestionType.QU), (shared, DNSQuestionType.QM))
        ]
        try:
            yield
        finally:
            for browser in browsers:
                await browser.async_cancel()
            for poller in directory.pollers.values():
                poller.cancel()
            report([])
