"""TLS hides what a frame says, but not its size. So frames are filled out to a few fixed sizes."""

import msgpack
import msgspec

from net.protocol.base import ProtocolMessage
from net.protocol.messages import History, Update

STEP = 1024
"""More than any move takes, or the events of one."""
VIEW_STEP = 4096
"""More than any view takes, or any part of a history."""

_EMPTY_BINARY = b"\xc4\x00"
_BINARY_16 = b"\xc5"
_LENGTH_BYTES = 4


def padded_frame(message: ProtocolMessage) -> bytes:
    """The filling is one more field, which a reader ignores like any that it does not know."""
    fields = msgspec.to_builtins(message, builtin_types=(bytes,))
    fields["pad"] = b""
    start: bytes = msgpack.packb(fields).removesuffix(_EMPTY_BINARY) + _BINARY_16
    size = len(start) + 2
    filling = -(_LENGTH_BYTES + size) % _step(message)
    length = (size + filling).to_bytes(_LENGTH_BYTES)
    return b"".join((length, start, filling.to_bytes(2), bytes(filling)))


def _step(message: ProtocolMessage) -> int:
    has_view = isinstance(message, Update) and message.view is not None
    return VIEW_STEP if has_view or isinstance(message, History) else STEP
