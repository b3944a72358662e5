"""Calls between the computers of a party that may have lost its host: one ask, and its reply."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from typing import Any

from net.link.tls import server_context
from net.protocol.errors import ProtocolError
from net.protocol.framing import call_decoder, encode
from net.protocol.succession import Ask, Call, Holder, Reply
from net.takeover.effects import Dial, Effect
from net.takeover.keeper import Keeper
from net.takeover.lookout import Lookout
from net.transport.addresses import Address, bound_address
from net.transport.pinned import open_pinned
from net.transport.ports import open_server

CALL_SECONDS = 2.0
TICK_SECONDS = 0.1
MOST_CALLERS = 16


class Caller:
    """Keeps time for a Keeper or a Lookout, and makes its calls, until it is closed."""

    def __init__(
        self,
        side: Keeper | Lookout,
        apply: Callable[[list[Effect]], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        """`apply` is called after every step, with its effects, and must pass over any Dial."""
        self._side, self._apply, self._on_error = side, apply, on_error
        self._tasks: set[asyncio.Task[None]] = set()
        self._start(self._keep_time())

    def do(self, effects: list[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, Dial):
                self._start(self._dial(effect))
        self._apply(effects)

    def answer(self, ask: Ask) -> Reply:
        reply, effects = self._side.answer(ask)
        self.do(effects)
        return reply

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._end)

    def _end(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self._on_error(error)

    async def _keep_time(self) -> None:
        before = time.monotonic()
        while True:
            seconds = time.monotonic() - before
            before += seconds
            self.do(self._side.tick(seconds))
            await asyncio.sleep(TICK_SECONDS)

    async def _dial(self, dial: Dial) -> None:
        self.do(self._side.replied(dial.holder.key, await call(dial.holder, dial.ask)))


async def call(holder: Holder, ask: Ask) -> Reply | None:
    """None if there is no proper answer in time."""
    with contextlib.suppress(OSError, UnicodeError, ProtocolError):
        async with asyncio.timeout(CALL_SECONDS):
            reader, writer = await open_pinned(Address(holder.address, holder.port), holder.key)
            try:
                writer.write(encode(ask))
                reply = await _read(reader)
            finally:
                writer.transport.abort()
            return reply if isinstance(reply, Reply) else None
    return None


@contextlib.asynccontextmanager
async def answering(
    key: str, ports: Sequence[int], answer: Callable[[Ask], Reply]
) -> AsyncIterator[int]:
    """Take calls on the first of the ports that is free, and yield it."""
    callers: set[asyncio.Task[None]] = set()

    async def take_call(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError, ProtocolError):
            async with asyncio.timeout(CALL_SECONDS):
                await writer.start_tls(server_context(key))
                if isinstance(ask := await _read(reader), Ask):
                    writer.write(encode(answer(ask)))
                    await reader.read(1)  # The caller hangs up when it has the whole answer.

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(callers) >= MOST_CALLERS:
            writer.transport.abort()
            return
        # The caller speaks first, and TLS must be there to read it.
        plain = writer.transport
        assert isinstance(plain, asyncio.Transport)
        plain.pause_reading()
        callers.add(task := asyncio.create_task(take_call(reader, writer)))
        task.add_done_callback(callers.discard)
        task.add_done_callback(lambda _: plain.abort())

    def protocol() -> asyncio.Protocol:
        return asyncio.StreamReaderProtocol(asyncio.StreamReader(), accept)

    server = await open_server(protocol, bound_address() or "0.0.0.0", ports)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for task in callers:
            task.cancel()


async def _read(reader: asyncio.StreamReader) -> Call | None:
    decoder = call_decoder()
    while data := await reader.read(2**16):
        for message in decoder.feed(data):
            return message
    return None
