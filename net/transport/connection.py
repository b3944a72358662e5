"""A guest's connection to a host."""

import asyncio
import errno
import socket
import sys
import time
from collections.abc import Iterator

from net.link.ends import GuestEnd
from net.protocol.errors import LostError, NetError, ProtocolError
from net.protocol.keys import may_have_id
from net.protocol.messages import Bye, Hello, Lobby, Ping, ToGuest, ToHost
from net.protocol.rate_limit import RateLimit
from net.protocol.reasons import because
from net.transport.addresses import Address
from net.transport.buffered import ByteStream
from net.transport.heartbeat import BEAT_SECONDS, MOST_SILENT_BEATS

CONNECT_SECONDS = 4.0
BYTE_BURST = 32 * 2**20
BYTES_PER_SECOND = 2 * 2**20


class Connection:
    def __init__(self, stream: ByteStream) -> None:
        self._stream = stream
        self.transport = stream.transport
        self._link = GuestEnd()
        self._byte_limit = RateLimit(BYTE_BURST, BYTES_PER_SECOND)
        self._unread: Iterator[ToGuest] = iter(())
        self._silence: int | None = None
        """For how many beats a read has been waiting."""
        self.heard_at = time.monotonic()
        self._heartbeat = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._beat)

    @property
    def key(self) -> str:
        """The fingerprint of the host's key."""
        return self._link.key

    def send(self, message: ToHost) -> None:
        self._link.send(message)
        self._flush()

    async def receive(self) -> ToGuest:
        """The next message. A Bye is raised as NetError, like any other end of the connection."""
        while True:
            for message in self._unread:
                if isinstance(message, Bye):
                    raise (LostError if message.come_back else NetError)(message.reason)
                if not isinstance(message, Ping):
                    return message
            self._flush()
            self._unread = self._link.receive(await self._read())

    def close(self) -> None:
        self._heartbeat.cancel()
        self.transport.close()

    def _flush(self) -> None:
        if (data := self._link.take_bytes()) and not self.transport.is_closing():
            self.transport.write(data)

    async def _read(self) -> bytes:
        self._silence = 0
        data = await self._stream.read()
        self._silence = None
        if not data:
            raise LostError(because("connection_lost"))
        self.heard_at = time.monotonic()
        if not self._byte_limit.spend(self.heard_at, len(data)):
            raise ProtocolError(because("too_many_bytes"))
        return data

    def _beat(self) -> None:
        if self._silence == MOST_SILENT_BEATS:
            self.transport.abort()
        else:
            self._silence = None if self._silence is None else self._silence + 1
            self.send(Ping())
            self._heartbeat = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._beat)


async def connect(
    address: Address, seconds: float = CONNECT_SECONDS, source: str | None = None
) -> tuple[Connection, Lobby]:
    """Reach a table and exchange greetings. `source` is the local address to call from.

    The link is encrypted, but to whoever answered: check its `key` before sending a secret.
    """
    try:
        async with asyncio.timeout(seconds):
            local = (source, 0) if source else None
            _, stream = await asyncio.get_running_loop().create_connection(
                ByteStream, *address, family=socket.AF_INET, local_addr=local
            )
            connection = Connection(stream)
            try:
                return connection, await _greet(connection, address)
            except BaseException:
                connection.close()
                raise
    except TimeoutError as error:
        raise NetError(because("no_answer", address=str(address))) from error
    except ProtocolError as error:
        raise NetError(because("not_a_table", address=str(address))) from error
    except (socket.gaierror, UnicodeError) as error:
        raise NetError(because("unknown_machine", address=address.host)) from error
    except ConnectionRefusedError as error:
        raise NetError(because("no_table_there", address=str(address))) from error
    except OSError as error:
        if sys.platform == "darwin" and error.errno == errno.EHOSTUNREACH:
            raise NetError(because("local_network_denied", address=str(address))) from error
        raise NetError(because("unreachable", address=str(address))) from error


async def _greet(connection: Connection, address: Address) -> Lobby:
    match await connection.receive(), await connection.receive():
        case Hello(), Lobby() as lobby if may_have_id(connection.key, lobby.id):
            return lobby
        case Hello(), Lobby():
            raise NetError(because("wrong_key", address=str(address)))
    raise ProtocolError(because("malformed_message"))
