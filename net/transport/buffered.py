"""Reading sockets into a buffer that is used again. asyncio's default takes 256 KiB each time."""

import asyncio

BUFFER_BYTES = 2**16


class BufferedReceiver(asyncio.BufferedProtocol):
    def __init__(self, size: int) -> None:
        self._buffer = memoryview(bytearray(size))

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.received(bytes(self._buffer[:nbytes]))

    def received(self, data: bytes) -> None:
        raise NotImplementedError


class ByteStream(BufferedReceiver):
    """For one reader. The socket is not read while a bufferful is waiting for it."""

    def __init__(self) -> None:
        super().__init__(BUFFER_BYTES)
        self.transport: asyncio.Transport
        self._unread = b""
        self._ended = False
        self._loop = asyncio.get_running_loop()
        self._arrival: asyncio.Future[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport

    def received(self, data: bytes) -> None:
        self._unread += data
        if len(self._unread) >= BUFFER_BYTES:
            self.transport.pause_reading()
        self._wake()

    def connection_lost(self, exc: Exception | None) -> None:
        self._ended = True
        self._wake()

    async def read(self) -> bytes:
        """Empty when the connection is over."""
        if not (self._unread or self._ended):
            self._arrival = self._loop.create_future()
            await self._arrival
        data, self._unread = self._unread, b""
        if len(data) >= BUFFER_BYTES:
            self.transport.resume_reading()
        return data

    def _wake(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)
