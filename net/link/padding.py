"""TLS hides what a frame says, but not its size. So frames are filled out to a few fixed sizes."""

import struct

import msgspec

from net.protocol.base import ProtocolMessage
from net.protocol.messages import History, Update

STEP = 1024
"""More than any move takes, or the events of one."""
VIEW_STEP = 4096
"""More than any view takes, or any part of a history."""

_MAP_16 = 0xDE
_START = struct.Struct(">IBH")
"""The frame's length, and the header of a map."""
_PAD_FIELD = b"\xa3pad\xc5"
"""The name, and the marker of a binary whose length follows in two bytes."""
_LENGTH_BYTES = 4


def padded_frame(message: ProtocolMessage) -> bytes:
    """The filling is one more field, which a reader ignores like any that it does not know."""
    body = msgspec.msgpack.encode(message)
    if body[0] == _MAP_16:
        count, fields = int.from_bytes(body[1:3]), body[3:]
    else:
        count, fields = body[0] & 0x0F, body[1:]
    size = _START.size + len(fields) + len(_PAD_FIELD) + 2
    filling = -size % _step(message)
    start = _START.pack(size + filling - _LENGTH_BYTES, _MAP_16, count + 1)
    return b"".join((start, fields, _PAD_FIELD, filling.to_bytes(2), bytes(filling)))


def _step(message: ProtocolMessage) -> int:
    has_view = isinstance(message, Update) and message.view is not None
    return VIEW_STEP if has_view or isinstance(message, History) else STEP
