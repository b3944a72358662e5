"""Ed25519 keys, by which a table or a guest's computer is recognised.

A key is a secret. Its fingerprint is its public half. Both are 64 hexadecimal digits.
`cryptography` is imported on first use, because the title screen needs none of it.
"""

import functools
import hmac
import secrets
from typing import Annotated

from msgspec import Meta

Key = Annotated[str, Meta(pattern=r"\A([0-9a-f]{64})?\Z")]
Fingerprint = Key
"""Either is empty for none."""

ID_DIGITS = 32


def new_key() -> str:
    return secrets.token_hex(32)


def key_from(secret: str) -> str:
    """For a game saved by 0.1.0: it gets the same key every time, even if it cannot be saved."""
    return hmac.digest(secret.encode(), _labelled("key", b""), "sha256").hex()


def table_id(key: str) -> str:
    """The start of the fingerprint, so that nobody else can answer to it."""
    return fingerprint(key)[:ID_DIGITS]


def may_have_id(holder: str, table: str) -> bool:
    """`holder` is a fingerprint. The shorter ids of 0.1.0 say nothing about a key."""
    return len(table) < ID_DIGITS or table == holder[:ID_DIGITS]


@functools.lru_cache(16)
def fingerprint(key: str) -> str:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    public = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(key)).public_key()
    return public.public_bytes_raw().hex()


def sign(key: str, purpose: str, data: bytes) -> bytes:
    """A signature made for one purpose passes for no other, nor for one of TLS."""
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    return Ed25519PrivateKey.from_private_bytes(bytes.fromhex(key)).sign(_labelled(purpose, data))


def verify(signer: str, purpose: str, data: bytes, signature: bytes) -> bool:
    """`signer` is a fingerprint. Anything malformed is false."""
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        public = Ed25519PublicKey.from_public_bytes(bytes.fromhex(signer))
        public.verify(signature, _labelled(purpose, data))
    except (InvalidSignature, ValueError):
        return False
    return True


def _labelled(purpose: str, data: bytes) -> bytes:
    return f"fireside {purpose}\0".encode() + data
