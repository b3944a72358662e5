"""Both ends of a link, joined in memory."""

import ssl
from pathlib import Path

import pytest

from net.link.ends import GuestEnd, HostEnd
from net.link.padding import STEP, VIEW_STEP, padded_frame
from net.link.tls import server_context
from net.protocol import messages as m
from net.protocol.errors import ProtocolError
from net.protocol.framing import encode, guest_decoder
from net.protocol.keys import fingerprint, key_from, new_key, sign, verify

KEY = new_key()
RECORD_OVERHEAD = 22


def carry(source, target, piece=2**16):
    data = source.take_bytes()
    pieces = (data[at : at + piece] for at in range(0, len(data), piece))
    return [message for each in pieces for message in target.receive(each)]


def linked(piece=2**16):
    guest, host = GuestEnd(), HostEnd(KEY)
    assert carry(guest, host, piece) == [m.Hello()]
    host.send(m.Hello())
    assert carry(host, guest, piece) == [m.Hello()]
    for source, target in ((guest, host), (host, guest), (guest, host)):
        assert carry(source, target, piece) == []
    return guest, host


@pytest.mark.parametrize("piece", [1, 1000, 2**20])
def test_messages_of_any_size_arrive_in_pieces_of_any_size(piece):
    guest, host = linked(piece)
    assert guest.key == fingerprint(KEY)
    messages = [m.Ping(), m.Finished(None, b"x" * 40_000), m.Said("Hello", "Ada")]
    for message in messages:
        host.send(message)
    assert carry(host, guest, piece) == messages


def test_frames_that_are_queued_together_leave_as_one_record_of_a_fixed_size():
    _, host = linked()
    for message in (m.Ping(), m.Update(0, 1, None, ({"card": 200},)), m.Update(0, 1, {}, ())):
        host.send(message)
    assert len(host.take_bytes()) == 2 * STEP + VIEW_STEP + RECORD_OVERHEAD


def test_padding_fits_a_frame_of_every_length():
    for length in range(STEP + 10):
        frame = padded_frame(message := m.Finished(None, b"x" * length))
        assert len(frame) % STEP == 0 and list(guest_decoder().feed(frame)) == [message]


@pytest.mark.parametrize("end", [GuestEnd, lambda: HostEnd(KEY)], ids=["guest", "host"])
def test_a_frame_in_clear_after_the_hello_is_not_taken(end):
    heard = []
    with pytest.raises(ProtocolError):
        heard += end().receive(encode(m.Hello()) + encode(m.Ping()))
    assert heard == [m.Hello()]


def test_a_guest_with_an_older_tls_is_refused():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.maximum_version = False, ssl.TLSVersion.TLSv1_2
    with pytest.raises(ssl.SSLWantReadError):
        context.wrap_bio(ssl.MemoryBIO(), outgoing := ssl.MemoryBIO()).do_handshake()
    with pytest.raises(ProtocolError):
        list(HostEnd(KEY).receive(encode(m.Hello()) + outgoing.read()))


def test_the_key_is_on_disk_only_encrypted_and_only_for_a_moment(monkeypatch):
    files, load = {}, ssl.SSLContext.load_cert_chain

    def load_and_look(self, file, password):
        files[file] = Path(file).read_bytes()
        load(self, file, password=password)

    monkeypatch.setattr(ssl.SSLContext, "load_cert_chain", load_and_look)
    server_context(new_key())
    ((file, content),) = files.items()
    assert content.startswith(b"-----BEGIN ENCRYPTED PRIVATE KEY") and not file.parent.exists()


def test_a_signature_is_good_for_one_signer_purpose_and_text():
    signer, signature = fingerprint(KEY), sign(KEY, "roster", b"text")
    assert verify(signer, "roster", b"text", signature)
    assert not verify(signer, "vote", b"text", signature)
    assert not verify(signer, "roster", b"test", signature)
    assert not verify(fingerprint(new_key()), "roster", b"text", signature)
    assert not verify("nonsense", "roster", b"text", b"")


def test_a_key_that_is_made_from_a_secret_is_the_same_each_time():
    assert key_from("one") == key_from("one") != key_from("another")
