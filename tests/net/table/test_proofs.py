"""The table code, as the table checks it."""

import pytest

from net.protocol import messages as m
from net.protocol.keys import fingerprint
from net.protocol.proofs import CodeExchange, token_proofs
from net.table.proof_checks import ANSWERS_AT_ONCE, GUESSES, SECONDS_A_GUESS
from tests.support.reasons import why
from tests.support.tables import Peer, caller, gather, prove_code

JOIN = m.Join("c" * 16, "Cy")


@pytest.fixture
def coded():
    router, (owner,) = gather(1, chairs=3)
    owner.send(m.SetHouseRules(code="Otter"))
    return router, owner


def offer(router, origin="10.0.0.9", share=b"A" + b"\x58" + b"\x66" * 31):
    """By default the group's base point, which is well formed and takes no time to make."""
    (peer := Peer(router, origin=origin)).send(m.CodeOffer(share))
    return peer


def test_a_code_is_forgiving_and_is_told_only_to_the_owner(coded):
    router, owner = coded
    guest = caller(router, "Bo", code=" otter ")
    assert guest.lobby.yours and b"Otter" not in guest.wire and owner.lobby.code == "Otter"


def test_an_offer_counts_as_a_wrong_guess_until_it_is_proved(coded):
    router, _ = coded
    for _ in range(GUESSES - 1):
        assert offer(router).last(m.CodeAnswer)
        router.tick(0.5)
    for name in ("Bo", "Cy"):
        assert caller(router, name, code="Otter", watch=True).lobby.admitted
    router.tick(0.5)
    offer(router)
    assert "Too many" in why(offer(router).last(m.Refused))
    assert caller(router, "Di", origin="10.0.0.2", code="Otter").lobby.yours
    router.tick(SECONDS_A_GUESS)
    assert caller(router, "Ed", code="Otter").lobby.yours


def test_callers_from_many_addresses_take_turns(coded):
    router, _ = coded
    peers = [offer(router, f"10.0.0.{number}") for number in range(3 * ANSWERS_AT_ONCE)]
    for turn in (1, 2, 3):
        answered = [peer for peer in peers if peer.last(m.CodeAnswer)]
        assert answered == peers[: turn * ANSWERS_AT_ONCE]
        router.tick(0.5)


def test_a_connection_gets_one_try_and_the_hosts_own_proof_is_no_use(coded):
    peer = offer(coded[0])
    assert "not the table's code" in peer.refusal(m.CodeProof(peer.last(m.CodeAnswer).proof))
    assert peer.refusal(m.CodeOffer(CodeExchange("guest", "Otter", "").share))
    assert "has a code" in peer.refusal(JOIN)


@pytest.mark.parametrize(
    "share", [b"", b"A", b"B" * 33, b"A\x01" + bytes(31), b"A\x02" + bytes(31)]
)
def test_what_is_no_share_is_a_wrong_code(coded, share):
    peer = offer(coded[0], share=share)
    assert "not the table's code" in why(peer.last(m.Refused))
    assert peer.refusal(m.CodeProof(b"")) and peer.refusal(JOIN)


def test_a_proof_lapses_when_the_code_changes(coded):
    router, owner = coded
    prove_code(router, peer := Peer(router, origin="10.0.0.9"), "Otter")
    owner.send(m.SetHouseRules(code="Badger"))
    assert "has a code" in peer.refusal(JOIN)


def test_proving_a_token_lets_nobody_in_without_it(coded):
    router, _ = coded
    token = caller(router, "Bo", code="Otter").last(m.Seated).token
    proofs, peer = token_proofs(token, fingerprint(router.table.key)), Peer(router, origin="far")
    assert peer.refusal(m.TokenProof(proofs.host))
    peer.send(m.TokenProof(proofs.guest))
    assert peer.last(m.TokenAnswer).proof == proofs.host and peer.refusal(JOIN)
