"""One game's record and its party, as sealed pieces whose sizes tell nothing.

There is a block for each step that a spectator sees. Hidden steps wait, and go into the next block.
"""

import secrets
import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import msgspec

from net.protocol.succession import Copy
from net.takeover.ciphers import SealingKey, UnreadableError

FIRST_BLOCK_BYTES = 32 * 2**10
BLOCK_BYTES = 928
"""Sealed and framed, it is just under 1 KiB."""
PARTY_BYTES = 4 * 2**10
MAX_RECORD_BYTES = 4 * 2**20

_HEADER = struct.Struct(">?I")
"""Whether the content is compressed, and its length."""


class RecordLines(Protocol):
    """A game's record, which is only ever added to."""

    @property
    def id(self) -> str: ...

    @property
    def lines(self) -> int: ...

    def encode(self, start: int = 0) -> bytes: ...


class Contents(NamedTuple):
    revision: int
    """Of two parties under one key, the later has the higher."""
    game: str
    party: bytes
    record: bytes


class Volume:
    def __init__(self, key: SealingKey, record: RecordLines | None) -> None:
        self.id = secrets.token_bytes(8)
        self.record = record
        self.blocks: list[bytes] = []
        self.party = b""
        self._key = key
        self._lines = 0
        if record:
            self.add_block()

    def add_block(self) -> bytes:
        block = self._seal_new_lines("block")
        self.blocks.append(block)
        self._lines = self.record.lines if self.record else 0
        return block

    def tail(self) -> bytes:
        """The hidden steps since the last block. It looks the same if there are none."""
        return self._seal_new_lines("tail") if self.record else b""

    def set_party(self, party: bytes, revision: int) -> None:
        # Never compressed: its size would tell a guest whose chat repeats part of a token.
        content = msgspec.msgpack.encode((revision, self.record.id if self.record else "", party))
        self.party = self._key.seal(_padded(content, PARTY_BYTES), _label(self.id, "party", 0))

    def _seal_new_lines(self, kind: str) -> bytes:
        lines = self.record.encode(self._lines) if self.record else b""
        size = BLOCK_BYTES if self.blocks else FIRST_BLOCK_BYTES
        compress = _HEADER.size + len(lines) > size
        padded = _padded(zlib.compress(lines) if compress else lines, size, compress)
        return self._key.seal(padded, _label(self.id, kind, len(self.blocks)))


def open_copy(copy: Copy, key: SealingKey) -> Contents:
    """Raises UnreadableError."""

    def read(piece: bytes, kind: str, number: int) -> bytes:
        return _unpadded(key.open(piece, _label(copy.volume, kind, number)))

    parts = [read(block, "block", number) for number, block in enumerate(copy.blocks)]
    if copy.tail:
        parts.append(read(copy.tail, "tail", len(parts)))
    try:
        party = msgspec.msgpack.decode(read(copy.party, "party", 0), type=tuple[int, str, bytes])
    except msgspec.DecodeError as error:
        raise UnreadableError from error
    return Contents(*party, b"".join(parts))


def fullest(copies: Sequence[Contents]) -> Contents:
    """The latest party and its game's longest record, which may be in different copies."""
    latest = max(copies, key=lambda copy: copy.revision)
    records = (copy.record for copy in copies if copy.game == latest.game)
    return latest._replace(record=max(records, key=len))


def _label(volume: bytes, kind: str, number: int) -> bytes:
    """A piece opens only in its own place."""
    return f"{kind} {number} ".encode() + volume


def _padded(content: bytes, multiple: int, compressed: bool = False) -> bytes:
    data = _HEADER.pack(compressed, len(content)) + content
    return data + bytes(-len(data) % multiple)


def _unpadded(data: bytes) -> bytes:
    try:
        compressed, length = _HEADER.unpack_from(data)
        content = data[_HEADER.size : _HEADER.size + length]
        return zlib.decompressobj().decompress(content, MAX_RECORD_BYTES) if compressed else content
    except (struct.error, zlib.error) as error:
        raise UnreadableError from error
