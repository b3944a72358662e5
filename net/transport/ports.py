"""Opening a server on the first port that can be had."""

import asyncio
import errno
from collections.abc import Callable, Sequence

from net.protocol.errors import NetError
from net.protocol.reasons import PortCode, because

ANY_PORT = 0

_UNAVAILABLE: dict[int | None, PortCode] = {
    errno.EADDRINUSE: "port_in_use",
    errno.EACCES: "port_reserved",
}


def ports_from(first: int) -> tuple[int, ...]:
    """Ends with any port, because Windows reserves them a hundred at a time."""
    return (*range(first, first + 20), ANY_PORT)


async def open_server(
    protocol: Callable[[], asyncio.BaseProtocol], host: str, ports: Sequence[int]
) -> asyncio.Server:
    reasons = []
    for port in ports:
        try:
            return await asyncio.get_running_loop().create_server(protocol, host, port)
        except OSError as error:
            if error.errno not in _UNAVAILABLE:
                raise NetError(because("cannot_listen", address=host)) from error
            reasons.append(because(_UNAVAILABLE[error.errno], port=port))
    raise NetError(reasons[0])
