"""A guest and a table in memory, from the hellos to a seat, with one thing spoilt on the way."""

from collections import Counter
from contextlib import closing
from random import Random

from msgspec.structs import replace

from game.hosting.game_provider import InstalledGames
from net.link.ends import GuestEnd, HostEnd
from net.protocol import messages as m
from net.protocol.base import ProtocolMessage
from net.protocol.errors import NetError
from net.protocol.framing import encode, guest_decoder, host_decoder
from net.protocol.keys import fingerprint
from net.protocol.proofs import CodeExchange, same_proof, token_proofs
from net.table.config import TableConfig
from net.table.proof_checks import SECONDS_A_GUESS
from net.table.router import Router
from net.table.table import Table
from tools.testing.fuzzing.frames import nonsense, spoilt

CODE, TOKEN = "otter", "t" * 22
FLIGHTS = 6
"""The two hellos, the three of TLS, and the lobby."""
PROOFS = m.TokenProof, m.TokenAnswer, m.CodeOffer, m.CodeAnswer, m.CodeProof


class HandshakeFuzzer:
    def __init__(self) -> None:
        self.counts = Counter()
        config = TableConfig("springdell", chairs=["open"] * 2, house=m.SetHouseRules(code=CODE))
        self._router = Router(Table(InstalledGames(seed=1, saved=False), config))
        self._key = fingerprint(self._router.table.key)
        with closing(self._router.open_channel(lambda message: None)) as earlier:
            earlier.send(m.Hello())
            earlier.send(m.Join(TOKEN, "Bo", watch=True))

    def try_one(self, rng: Random) -> None:
        self._router.tick(SECONDS_A_GUESS)
        attempt = self._spoil_a_proof if rng.random() < 0.2 else self._spoil_a_flight
        try:
            self.counts[attempt(rng)] += 1
        except NetError:
            self.counts["refused"] += 1

    def _spoil_a_flight(self, rng: Random) -> str:
        guest, host, bad = GuestEnd(), HostEnd(self._router.table.key), rng.randrange(FLIGHTS)
        with closing(self._router.open_channel(host.send, "10.0.0.9")) as channel:
            for flight in range(FLIGHTS):
                source, target = (host, guest) if flight % 2 else (guest, host)
                data = source.take_bytes()
                for message in target.receive(spoilt(rng, data) if flight == bad else data):
                    if target is host:
                        channel.send(message)
                    elif not isinstance(message, m.Hello):
                        assert (guest.key, message) == (self._key, self._router.table.lobby())
                        return "linked all the same"
        return "waited for the rest"

    def _spoil_a_proof(self, rng: Random) -> str:
        """Whoever takes a proof that has been changed has been fooled."""
        bad, heard, changed = rng.choice(PROOFS), [], []

        def passed(message: ProtocolMessage) -> list:
            if not isinstance(message, bad):
                return [message]
            decoder = host_decoder() if isinstance(message, m.Proof) else guest_decoder()
            name = rng.choice(message.__struct_fields__)
            other = replace(message, **{name: spoilt(rng, getattr(message, name))})
            frame = encode(other) if rng.random() < 0.7 else nonsense(rng, encode(message))
            arrived = [each for each in decoder.feed(frame) if isinstance(each, bad)]
            changed.append(message not in arrived)
            return arrived

        def ask(message: m.ToHost, kind: type) -> list:
            heard.clear()
            for each in passed(message):
                channel.send(each)
            return [each for answer in heard if isinstance(answer, kind) for each in passed(answer)]

        with closing(self._router.open_channel(heard.append, "10.0.0.9")) as channel:
            channel.send(m.Hello())
            if bad in (m.TokenProof, m.TokenAnswer):
                proofs = token_proofs(TOKEN, self._key)
                answers = ask(m.TokenProof(proofs.guest), m.TokenAnswer)
                taken = any(same_proof(proofs.host, answer.proof) for answer in answers)
            else:
                exchange, taken = CodeExchange("guest", CODE, self._key), False
                for answer in ask(m.CodeOffer(exchange.share), m.CodeAnswer)[:1]:
                    if (proofs := exchange.finish(answer.share)) and proofs.host == answer.proof:
                        ask(m.CodeProof(proofs.guest), m.Refused)
                        taken = any(lobby.admitted for lobby in ask(m.Watch(), m.Lobby))
        assert taken != any(changed), (bad, taken)
        return "proved all the same" if taken else "not proved"
