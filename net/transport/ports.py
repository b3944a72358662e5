"""Opening a server on the first port that can be had."""

import asyncio
import errno
from collections.abc import Callable, Sequence

from net.protocol.errors import NetError

ANY_PORT = 0

_UNAVAILABLE = {
    errno.EADDRINUSE: "Port {} is in use. Close what is using it, or choose another port.",
    errno.EACCES: "Port {} is reserved. Choose another with --port.",
}


def ports_from(first: int) -> tuple[int, ...]:
    """Ends with any port, because Windows reserves them a hundred at a time."""
    return (*range(first, first + 20), ANY_PORT)


async def open_server(
    protocol: Callable[[], asyncio.Protocol], host: str, ports: Sequence[int]
) -> asyncio.Server:
    complaints = []
    for port in ports:
        try:
            return await asyncio.get_running_loop().create_server(protocol, host, port)
        except OSError as error:
            if error.errno not in _UNAVAILABLE:
                raise NetError(
                    f"Cannot listen on {host}. Check FIRESIDE_BIND and the network connection."
                ) from error
            complaints.append(_UNAVAILABLE[error.errno].format(port))
    raise NetError(complaints[0])
