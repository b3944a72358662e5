"""The libraries' ciphers and Shamir's scheme. They are imported on first use, being large."""

import functools
import secrets
from typing import Any

KEY_BYTES = 16
"""The size of secret that pycryptodome splits."""
_NONCE_BYTES = 12


class UnreadableError(Exception):
    """The key is wrong, or the data has been changed."""


class SealingKey:
    """AES-GCM. The nonces are random, since a counter would count the hidden moves."""

    def __init__(self, secret: bytes | None = None) -> None:
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        if secret is not None and len(secret) != KEY_BYTES:
            raise UnreadableError
        self.secret = secret or secrets.token_bytes(KEY_BYTES)
        self._cipher = AESGCM(self.secret)

    def seal(self, data: bytes, label: bytes) -> bytes:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, data, label)

    def open(self, sealed: bytes, label: bytes) -> bytes:
        from cryptography.exceptions import InvalidTag

        try:
            return self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], label)
        except (InvalidTag, ValueError) as error:
            raise UnreadableError from error

    def split(self, count: int) -> list[bytes]:
        """Any two of the shares give the key, and one tells nothing."""
        from Crypto.Protocol.SecretSharing import Shamir

        shares = Shamir.split(2, max(2, count), self.secret, False)[:count]
        return [bytes([number]) + share for number, share in shares]

    @classmethod
    def combined(cls, *shares: bytes) -> "SealingKey":
        from Crypto.Protocol.SecretSharing import Shamir

        # Share 0 is the key itself, so whoever offered one could choose what is opened.
        if any(len(share) != 1 + KEY_BYTES or share[0] == 0 for share in shares):
            raise UnreadableError
        try:
            return cls(Shamir.combine([(share[0], share[1:]) for share in shares], False))
        except ValueError as error:
            raise UnreadableError from error


class Box:
    """Opens what `encrypt_to` has encrypted for one computer."""

    def __init__(self, key: str) -> None:
        from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
        from cryptography.hazmat.primitives.hashes import SHA256
        from cryptography.hazmat.primitives.kdf.hkdf import HKDF

        secret = HKDF(SHA256(), 32, None, b"fireside box").derive(bytes.fromhex(key))
        self._private = X25519PrivateKey.from_private_bytes(secret)
        self.public = self._private.public_key().public_bytes_raw()

    def open(self, data: bytes, purpose: bytes) -> bytes:
        from cryptography.exceptions import InvalidTag

        try:
            return bytes(_hpke().decrypt(data, self._private, info=purpose))
        except (InvalidTag, ValueError) as error:
            raise UnreadableError from error


def encrypt_to(box: bytes, data: bytes, purpose: bytes) -> bytes:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

    return bytes(_hpke().encrypt(data, X25519PublicKey.from_public_bytes(box), info=purpose))


def is_box(box: bytes) -> bool:
    """A few keys of the right length are weak, and the library refuses to encrypt to them."""
    try:
        encrypt_to(box, b"", b"")
    except ValueError:
        return False
    return True


@functools.cache
def _hpke() -> Any:
    from cryptography.hazmat.primitives.hpke import AEAD, KDF, KEM, Suite

    return Suite(KEM.X25519, KDF.HKDF_SHA256, AEAD.AES_128_GCM)


SHARE = b"fireside share"
OFFER = b"fireside offer"
WHOLE_KEY = b"fireside key"
"""The purposes for which something is encrypted to a box."""
