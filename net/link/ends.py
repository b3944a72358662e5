"""The two ends of a link: a hello each way in clear, and then padded frames inside TLS.

Give an end what arrives with `receive`, queue messages with `send`, and after either write out
`take_bytes`. What is queued together leaves as one record, once the handshake is over.
"""

import ssl
from collections.abc import Iterator
from typing import Generic, TypeVar

from net.link.padding import padded_frame
from net.link.tls import client_context, server_context, server_fingerprint
from net.protocol.base import ProtocolMessage
from net.protocol.errors import LostError, NetError, ProtocolError
from net.protocol.framing import Decoder, encode, guest_decoder, host_decoder
from net.protocol.messages import VERSION, Bye, Hello, ToGuest, ToHost
from net.protocol.reasons import because

RECORD_BYTES = 2**14

M = TypeVar("M")


class _End(Generic[M]):
    def __init__(self, decoder: Decoder[M]) -> None:
        self._decoder = decoder
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls: ssl.SSLObject | None = None
        self._queued = bytearray()
        self.secure = False
        """From the end of the handshake until TLS fails."""

    @property
    def unsent(self) -> int:
        return len(self._queued)

    def receive(self, data: bytes) -> Iterator[M]:
        """Raises NetError when the link is over."""
        if self._tls is None:
            first = next(self._decoder.feed(data), None)
            if first is None:
                return
            # Whatever came with the hello must pass through TLS, or it would pass for encrypted.
            data = self._decoder.take_unread()
            self._take_first(first)
            yield first
        if self._tls is not None:
            yield from self._decoder.feed(self._decrypt(self._tls, data))

    def send(self, message: ProtocolMessage) -> None:
        self.send_frame(padded_frame(message))

    def send_frame(self, frame: bytes) -> None:
        self._queued += frame

    def take_bytes(self) -> bytes:
        while self._tls and self.secure and self._queued:
            del self._queued[: self._tls.write(self._queued)]
        return self._outgoing.read()

    def _take_first(self, message: M) -> None:
        """Begin TLS, if that is the right answer."""
        raise NotImplementedError

    def _on_secure(self, tls: ssl.SSLObject) -> None:
        pass

    def _decrypt(self, tls: ssl.SSLObject, data: bytes) -> bytes:
        self._incoming.write(data)
        plain = b""
        try:
            if not self.secure:
                tls.do_handshake()
                self._on_secure(tls)
                self.secure = True
            while self._incoming.pending:
                plain += (record := tls.read(RECORD_BYTES))
                if not record and self._incoming.pending:
                    raise ssl.SSLZeroReturnError
        except ssl.SSLWantReadError:
            pass
        except ssl.SSLError as error:
            was_secure, self.secure = self.secure, False
            # Anyone on the way can spoil a record, so that must not make a guest leave for good.
            if was_secure:
                raise LostError(because("connection_lost")) from error
            raise ProtocolError(because("malformed_message"), str(error)) from error
        return plain


class HostEnd(_End[ToHost]):
    """The table answers the first message with its own hello, and with a bye unless it matches."""

    def __init__(self, key: str) -> None:
        super().__init__(host_decoder())
        self._context = server_context(key)

    def send(self, message: ProtocolMessage) -> None:
        if isinstance(message, Hello) or (self._tls is None and isinstance(message, Bye)):
            self._outgoing.write(encode(message))
        else:
            super().send(message)

    def _take_first(self, message: ToHost) -> None:
        if message == Hello():
            self._tls = self._context.wrap_bio(self._incoming, self._outgoing, server_side=True)


class GuestEnd(_End[ToGuest]):
    """It says hello by itself. Send no secret before checking `key`."""

    def __init__(self) -> None:
        super().__init__(guest_decoder())
        self._outgoing.write(encode(Hello()))
        self.key = ""
        """The fingerprint of the key that the host has shown that it holds."""

    def _take_first(self, message: ToGuest) -> None:
        match message:
            case Hello(version) if version != VERSION:
                raise NetError(
                    because("version_mismatch", host_version=version, guest_version=VERSION)
                )
            case Hello():
                self._tls = client_context().wrap_bio(self._incoming, self._outgoing)
            case Bye(reason, come_back):
                raise (LostError if come_back else NetError)(reason)
            case _:
                raise ProtocolError(because("malformed_message"))

    def _on_secure(self, tls: ssl.SSLObject) -> None:
        self.key = server_fingerprint(tls)
        if not self.key:
            raise ProtocolError(because("malformed_message"))
