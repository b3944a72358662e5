"""A guest's sealed copy of a party on disk, with the key and the port by which others know it."""

import asyncio
import contextlib
import struct
from functools import partial
from pathlib import Path

from game.storage.disk_thread import DiskThread
from game.storage.guest_tokens import copy_beside, delete_ticket
from game.storage.safe_files import write_whole
from net.protocol.keys import new_key
from net.takeover.effects import Store

BATCH_SECONDS = 0.25

_HEADER = struct.Struct(">32sH")


class CopyFile:
    """It lasts as long as its ticket. If the disk fails, only a restart loses the copy."""

    def __init__(self, ticket: Path) -> None:
        self._ticket, self._path = ticket, copy_beside(ticket)
        self.key, self.port, self.stored = new_key(), 0, b""
        with contextlib.suppress(OSError, struct.error):
            key, self.port = _HEADER.unpack_from(data := self._path.read_bytes())
            self.key, self.stored = key.hex(), data[_HEADER.size :]
        self._disk = DiskThread()
        self._batch: list[Store] = []
        self._timer: asyncio.TimerHandle | None = None
        self._whole = False
        """Whether the file has everything before the next batch. Only the disk's thread uses it."""

    def store(self, part: Store) -> None:
        if not part.append:
            self._batch = [Store(_HEADER.pack(bytes.fromhex(self.key), self.port), append=False)]
        self._batch.append(part)
        self._timer = self._timer or asyncio.get_running_loop().call_later(
            BATCH_SECONDS, self._flush
        )

    def delete_with_ticket(self) -> None:
        self._flush()
        self._disk.put(partial(delete_ticket, self._ticket))

    async def aclose(self) -> None:
        self._flush()
        self._disk.put(self._follow_ticket)
        await self._disk.aclose()

    def _flush(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._disk.put(partial(self._write, self._batch))
        self._batch, self._timer = [], None

    def _write(self, batch: list[Store]) -> None:
        data, was_whole, self._whole = b"".join(part.data for part in batch), self._whole, False
        with contextlib.suppress(OSError):
            if not batch[0].append:
                write_whole(self._path, data)
            elif was_whole:
                with self._path.open("r+b") as file:
                    file.seek(0, 2)
                    file.write(data)
            else:
                return
            self._whole = True

    def _follow_ticket(self) -> None:
        with contextlib.suppress(OSError):
            if not self._ticket.exists():
                self._path.unlink()
