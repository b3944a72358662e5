"""A relay on loopback that can lose what is sent through it, as Wi-Fi does."""

import asyncio
import contextlib

from tests.game.web.phone_harness import LOOPBACK


class Relay:
    def __init__(self, harness):
        self.harness = harness
        self.lost = b""
        self._losing = set()
        self._writers = []
        self._server = harness.run(asyncio.start_server(self._connect, LOOPBACK, 0))
        self.port = self._server.sockets[0].getsockname()[1]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.harness.call(self._server.close)
        self.reset()

    @property
    def link(self):
        return f"http://{LOOPBACK}:{self.port}/{self.harness.address.code}"

    def cut(self, *directions):
        """Neither end is told. By default both `requests` and `answers` are lost."""
        self.lost, self._losing = b"", set(directions or ("requests", "answers"))

    def reset(self):
        """Both ends of every connection are told that it is gone."""
        self.harness.call(self._abort)

    def mend(self):
        def mend():
            self._abort()
            self._losing = set()

        self.harness.call(mend)

    def _abort(self):
        while self._writers:
            self._writers.pop().transport.abort()

    async def _connect(self, from_page, to_page):
        with contextlib.closing(to_page), contextlib.suppress(ConnectionError):
            if self._losing:
                return
            self._writers.append(to_page)
            from_host, to_host = await asyncio.open_connection(LOOPBACK, self.harness.address.port)
            await asyncio.gather(
                self._copy(from_page, to_host, "requests"),
                self._copy(from_host, to_page, "answers"),
            )

    async def _copy(self, reader, writer, direction):
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while data := await reader.read(2**16):
                if direction in self._losing:
                    self.lost += data
                else:
                    writer.write(data)
