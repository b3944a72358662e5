"""What both ends say before a guest joins. The proofs are those of `net.protocol.proofs`."""

from net.protocol.base import ProtocolMessage
from net.protocol.messages.fields import (
    VERSION,
    ProofBytes,
)


class Hello(ProtocolMessage, frozen=True, tag="hello"):
    """The first message each way. Its form is the same in every version."""

    version: int = VERSION


class Ping(ProtocolMessage, frozen=True, tag="ping"):
    """A sign of life, each way."""


class CodeOffer(ProtocolMessage, frozen=True, tag="code_offer"):
    share: ProofBytes


class CodeAnswer(ProtocolMessage, frozen=True, tag="code_answer"):
    share: ProofBytes
    proof: ProofBytes


class CodeProof(ProtocolMessage, frozen=True, tag="code_proof"):
    proof: ProofBytes


class TokenProof(ProtocolMessage, frozen=True, tag="token_proof"):
    """From a guest whose ticket pins no key."""

    proof: ProofBytes


class TokenAnswer(ProtocolMessage, frozen=True, tag="token_answer"):
    proof: ProofBytes


LinkMessage = Hello | Ping
Proof = CodeOffer | CodeProof | TokenProof
ProofAnswer = CodeAnswer | TokenAnswer
