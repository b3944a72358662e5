import contextlib
import struct

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from net.protocol import messages as m
from net.protocol.base import ProtocolMessage
from net.protocol.errors import ProtocolError
from net.protocol.framing import MAX_FRAME_TO_HOST, encode, guest_decoder, host_decoder
from tests.support.reasons import raises_net_error


def frame(body):
    return struct.pack(">I", len(body)) + body


def test_a_frame_is_a_big_endian_length_and_one_msgpack_map():
    assert encode(m.Hello()) == frame(msgpack.packb({"type": "hello", "version": m.VERSION}))


def test_messages_survive_being_fed_a_byte_at_a_time():
    sent = [m.Hello(), m.Sit("Νίκος", 2), m.Move(1, 7, {"type": "pick", "card": 3}), m.Start()]
    decoder = host_decoder()
    stream = b"".join(map(encode, sent))
    assert [message for byte in stream for message in decoder.feed(bytes([byte]))] == sent


def test_a_frame_past_the_limit_is_refused_from_its_length_alone():
    with raises_net_error("limit", ProtocolError):
        list(host_decoder().feed(struct.pack(">I", MAX_FRAME_TO_HOST + 1)))


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xdd\xff\xff\xff\xff",
        b"\x91" * 3000,
        msgpack.packb({"type": "update"}),
        msgpack.packb({"type": "move", "seat": -1, "decision": 0, "move": None}),
        msgpack.packb({"type": "reclaim", "token": "é"}),
    ],
    ids=["empty", "huge array", "deep", "a host's message", "no such seat", "odd token"],
)
def test_nonsense_is_a_protocol_error(body):
    with pytest.raises(ProtocolError):
        list(host_decoder().feed(frame(body)))


def test_a_host_cannot_send_control_characters_to_a_terminal():
    with pytest.raises(ProtocolError):
        list(guest_decoder().feed(encode(m.Said("\x1b[2J", "Bo"))))


@given(st.binary(max_size=40))
def test_any_bytes_give_a_message_or_a_protocol_error(body):
    with contextlib.suppress(ProtocolError):
        assert all(
            isinstance(message, ProtocolMessage) for message in host_decoder().feed(frame(body))
        )
