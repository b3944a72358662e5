"""Programs that stand between a guest and its table, or in the table's place. All on loopback."""

import asyncio
import contextlib

from msgspec.structs import replace

from net.link.ends import GuestEnd, HostEnd
from net.protocol import messages as m
from net.protocol.errors import NetError
from net.protocol.keys import new_key, table_id
from net.transport.addresses import LOOPBACK, Address
from net.transport.server import listen
from tests.support.tables import gather


@contextlib.asynccontextmanager
async def serving(answer):
    """Runs `answer(reader, writer)` for each caller."""

    async def run(reader, writer):
        over = contextlib.suppress(asyncio.CancelledError, OSError, NetError)
        with contextlib.closing(writer), over:
            await answer(reader, writer)

    async with await asyncio.start_server(run, LOOPBACK, 0) as server:
        yield Address(*server.sockets[0].getsockname())


def scripted_host(*messages):
    """A host with a sound link, which says these things whatever it is told."""

    async def answer(reader, writer):
        link = HostEnd(new_key())
        while data := await reader.read(2**16):
            if m.Hello() in list(link.receive(data)):
                for message in (m.Hello(), *messages):
                    link.send(message)
            writer.write(link.take_bytes())

    return serving(answer)


@contextlib.asynccontextmanager
async def posing_host(table, code="", port=0):
    """Another table with the same id. Yields its address, and all that it is told."""
    router, (owner,) = gather(1, chairs=3)
    owner.send(m.SetHouseRules(code=code))
    router.table.state.id, heard, receive = table, [], router.table.receive
    router.table.receive = lambda peer, message: heard.append(message) or receive(peer, message)
    async with listen(router, [port]) as port:
        yield Address(LOOPBACK, port), heard


def relay(address, pass_on):
    """`pass_on()` gives a function for each caller: (data, to_host) to bytes for (host, guest)."""

    async def answer(from_guest, to_guest):
        from_host, to_host = await asyncio.open_connection(*address)
        convert = pass_on()

        async def pump(reader, upwards):
            with contextlib.closing(to_host), contextlib.closing(to_guest):
                while data := await reader.read(2**16):
                    for writer, out in zip(
                        (to_host, to_guest), convert(data, upwards), strict=True
                    ):
                        if out and not writer.is_closing():
                            writer.write(out)

        await asyncio.gather(pump(from_guest, True), pump(from_host, False))

    return serving(answer)


def listening_relay(address, seen, change=lambda data, to_host: data):
    def convert(data, to_host):
        seen.append(data)
        return (change(data, True), b"") if to_host else (b"", change(data, False))

    return relay(address, lambda: convert)


def key_swapping_relay(address, heard, own_id=False):
    """It ends TLS with a key of its own, and may give the table an id to match."""
    key = new_key()

    def pass_on():
        as_host, as_guest = HostEnd(key), GuestEnd()

        def convert(data, to_host):
            for message in (as_host if to_host else as_guest).receive(data):
                heard.append(message)
                if own_id and isinstance(message, m.Lobby):
                    message = replace(message, id=table_id(key))
                if not (to_host and message == m.Hello()):
                    (as_guest if to_host else as_host).send(message)
            return as_guest.take_bytes(), as_host.take_bytes()

        return convert

    return relay(address, pass_on)
