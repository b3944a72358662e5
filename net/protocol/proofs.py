"""Showing that both ends know a secret, without sending it.

Every proof is bound to the fingerprint of the table's key, as each end sees it. A relay that
swaps keys therefore gets proofs that are good at neither end.
"""

import hmac
from typing import Literal, NamedTuple

Side = Literal["guest", "host"]


class Proofs(NamedTuple):
    """What each side sends, and so what the other expects."""

    guest: bytes
    host: bytes


def same_proof(expected: bytes, given: bytes) -> bool:
    return hmac.compare_digest(expected, given)


def token_proofs(token: str, fingerprint: str) -> Proofs:
    """A token is too long to guess, so its proofs can be shown to anyone."""
    return _proofs(token.encode(), "token", fingerprint)


class CodeExchange:
    """One run of SPAKE2. It lets the other end test one guess at the code, and no more."""

    def __init__(self, side: Side, code: str, fingerprint: str) -> None:
        from spake2 import SPAKE2_A, SPAKE2_B  # type: ignore[import-untyped]

        self._fingerprint = fingerprint
        self._spake = (SPAKE2_A if side == "guest" else SPAKE2_B)(
            code.strip().casefold().encode(), idA=b"fireside guest", idB=fingerprint.encode()
        )
        self.share: bytes = self._spake.start()

    def finish(self, their_share: bytes) -> Proofs | None:
        """None if that is not a share at all."""
        from spake2 import SPAKEError
        from spake2.ed25519_basic import NotOnCurve  # type: ignore[import-untyped]

        if len(their_share) != len(self.share):
            return None
        try:
            return _proofs(self._spake.finish(their_share), "code", self._fingerprint)
        except (SPAKEError, NotOnCurve, ValueError):
            return None


def _proofs(secret: bytes, purpose: str, fingerprint: str) -> Proofs:
    labels = (f"fireside {purpose} {side} {fingerprint}" for side in Proofs._fields)
    return Proofs(*(hmac.digest(secret, label.encode(), "sha256") for label in labels))
