"""A plain TLS stream to a computer whose key is known."""

import asyncio
import socket

from net.link.tls import client_context, server_fingerprint
from net.transport.addresses import Address


async def open_pinned(
    address: Address, fingerprint: str
) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    """Raises OSError, having sent nothing, unless the other end holds the key."""
    reader, writer = await asyncio.open_connection(
        *address, family=socket.AF_INET, ssl=client_context()
    )
    if not fingerprint or server_fingerprint(writer.get_extra_info("ssl_object")) != fingerprint:
        writer.transport.abort()
        raise ConnectionAbortedError
    return reader, writer
