"""The host's side of proving the table code, or the token of a ticket that pins no key."""

from dataclasses import dataclass

from net.protocol import messages as m
from net.protocol.errors import RefusalError
from net.protocol.keys import fingerprint
from net.protocol.proofs import CodeExchange, same_proof, token_proofs
from net.protocol.rate_limit import RateLimit
from net.protocol.reasons import because
from net.table.guess_limit import GuessLimit
from net.table.room import Peer, Room

GUESSES = 5
SECONDS_A_GUESS = 10
ANSWERS_AT_ONCE = 2
ANSWERS_A_SECOND = 4
"""For all callers together. An answer takes about 10 ms, in which the host does nothing else."""


@dataclass
class _Attempt:
    share: bytes | None
    """Until it has been answered."""
    code: str = ""
    """The table's, when it answered."""
    expected: bytes | None = None


class ProofChecks:
    """A connection gets one try at the code."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._attempts: dict[Peer, _Attempt] = {}
        self._guesses = GuessLimit(GUESSES, SECONDS_A_GUESS)
        self._answers = RateLimit(ANSWERS_AT_ONCE, ANSWERS_A_SECOND)

    def take(self, peer: Peer, message: m.Proof, key: str) -> None:
        match message:
            case m.CodeOffer(share):
                if peer in self._attempts:
                    raise RefusalError(because("wrong_code"))
                self._attempts[peer] = _Attempt(share)
                self.answer_offers(key)
            case m.CodeProof(proof):
                self._check_code(peer, proof)
            case m.TokenProof(proof):
                self._check_token(peer, proof, key)

    def answer_offers(self, key: str) -> None:
        """Those that there is time for, oldest first."""
        room = self._room
        for peer, attempt in list(self._attempts.items()):
            if peer.number not in room.peers:
                del self._attempts[peer]
            elif attempt.share is not None and self._answers.left(room.now) >= 1:
                share, attempt.share = attempt.share, None
                try:
                    room.send(peer, self._answer(peer, attempt, share, key))
                except RefusalError as refusal:
                    room.send(peer, m.Refused("code_offer", refusal.reason))

    def _answer(self, peer: Peer, attempt: _Attempt, share: bytes, key: str) -> m.CodeAnswer:
        now, origin = self._room.now, peer.origin or ""
        attempt.code = self._room.house.code
        if not attempt.code:
            raise RefusalError(because("no_code_here"))
        if self._guesses.blocks(origin, now):
            raise RefusalError(because("too_many_guesses", seconds=SECONDS_A_GUESS))
        # The answer tells the caller whether it guessed right, so it is wrong until it is proved.
        self._guesses.note_wrong(origin, share.hex(), now)
        self._answers.spend(now)
        exchange = CodeExchange("host", attempt.code, fingerprint(key))
        if not (proofs := exchange.finish(share)):
            raise RefusalError(because("wrong_code"))
        attempt.expected = proofs.guest
        return m.CodeAnswer(exchange.share, proofs.host)

    def _check_code(self, peer: Peer, proof: bytes) -> None:
        attempt = self._attempts.get(peer, _Attempt(None))
        expected, attempt.expected = attempt.expected, None
        if not (expected and same_proof(expected, proof)):
            raise RefusalError(because("wrong_code"))
        self._guesses.forgive(peer.origin or "")
        peer.proved_code = attempt.code

    def _check_token(self, peer: Peer, proof: bytes, key: str) -> None:
        for token in (*self._room.seating.tokens(), *self._room.admission.known_tokens):
            proofs = token_proofs(token, fingerprint(key))
            if same_proof(proofs.guest, proof):
                self._room.send(peer, m.TokenAnswer(proofs.host))
                return
        raise RefusalError(because("unknown_token"))
