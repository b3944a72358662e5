import asyncio
import contextlib
import socket

import msgpack
import pytest

from net.discovery.mdns import advertise, browse
from net.protocol import messages as m
from net.protocol.framing import encode
from net.transport import server
from net.transport.addresses import DEFAULT_PORT, Address, bound_address
from net.transport.connection import connect
from tests.support.middlemen import scripted_host, serving
from tests.support.programs import fireside
from tests.support.reasons import raises_net_error
from tests.support.tables import gather


def frame(message):
    return len(body := msgpack.packb(message)).to_bytes(4) + body


VERSION_1_HELLO = frame({"type": "hello", "version": 1})
# Its bye is in words, which this version cannot decode.
VERSION_1_GREETING = VERSION_1_HELLO + frame({"type": "bye", "reason": "No.", "come_back": False})


def impostor(reply):
    async def answer(reader, writer):
        writer.write(reply)
        await reader.read()

    return serving(answer)


@pytest.mark.parametrize(
    ("text", "address"),
    [(" 10.0.0.2 ", ("10.0.0.2", DEFAULT_PORT)), ("den.local : 99", ("den.local", 99))],
)
def test_an_address_is_read_as_typed(text, address):
    assert Address.parse(text) == address


@pytest.mark.parametrize("text", ["", ":80", "a:b", "a:0", "a:70000", "a b", "a:²", "a\x00"])
def test_a_wrong_address_shows_a_right_one(text):
    with raises_net_error("Type one like"):
        Address.parse(text)


def test_a_wrong_bind_address_is_named(monkeypatch):
    monkeypatch.setenv("FIRESIDE_BIND", "kitchen")
    with raises_net_error("FIRESIDE_BIND is 'kitchen'"):
        bound_address()


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (encode(m.Hello(99)), f"version 99 and the guest version {m.VERSION}"),
        (VERSION_1_GREETING, "version 1 and the guest version 2"),
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", "not a Fireside table"),
        (encode(m.Hello()) + encode(m.Ping()), "not a Fireside table"),
        (b"", "No answer"),
    ],
    ids=["later version", "version 1", "web server", "no TLS", "silence"],
)
def test_what_is_not_our_table_gets_a_clear_message(reply, message):
    async def call():
        async with impostor(reply) as address:
            await connect(address, seconds=0.5)

    with raises_net_error(message):
        asyncio.run(call())


def test_a_version_1_guest_is_first_sent_a_hello_that_it_can_read():
    async def call():
        async with server.listen(gather(1)[0], [0]) as port:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            with contextlib.closing(writer):
                writer.write(VERSION_1_HELLO)
                return await asyncio.wait_for(reader.read(), 5)

    reason = {"code": "version_mismatch", "arguments": {"host_version": 2, "guest_version": 1}}
    bye = {"type": "bye", "reason": reason, "come_back": False}
    assert asyncio.run(call()) == frame({"type": "hello", "version": 2}) + frame(bye)


def test_a_second_table_takes_the_next_free_port():
    async def ports():
        async with (
            server.listen(gather(1)[0], server.USUAL_PORTS) as one,
            server.listen(gather(1)[0], server.USUAL_PORTS) as two,
        ):
            return one, two

    one, two = asyncio.run(ports())
    assert one < two and {one, two} <= set(server.USUAL_PORTS)


@pytest.mark.parametrize(
    ("sent", "reason"), [(b"GET / HTTP/1.1\r\n\r\n", b"frame_too_large"), (b"", b"hello_late")]
)
def test_a_bad_connection_is_dropped_with_a_reason_and_the_table_goes_on(monkeypatch, sent, reason):
    monkeypatch.setattr(server, "BEAT_SECONDS", 0.03)

    async def session():
        async with server.listen(gather(1)[0], [0]) as port:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(sent)
            answer = await asyncio.wait_for(reader.read(), 5)
            writer.close()
            connection, lobby = await connect(Address("127.0.0.1", port))
            connection.close()
            return answer, lobby

    answer, lobby = asyncio.run(session())
    assert reason in answer
    assert lobby.chairs[0].name == "Player 0"


def test_a_table_is_listed_while_it_answers_whatever_mdns_still_says():
    async def watch():
        router, (owner,) = gather(1, chairs=3)
        reports = asyncio.Queue()

        async def until(wanted):
            while True:
                ours = [x.lobby for x in await reports.get() if x.lobby.id == router.table.id]
                if [lobby.open_seats for lobby in ours] == wanted:
                    return wanted

        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        async with (
            asyncio.timeout(20),
            advertise(owner.lobby, port, print),
            browse(reports.put_nowait, print),
        ):
            async with server.listen(router, [port]):
                seen = [await until([2])]
                owner.send(m.ArrangeChair(2, "closed"))
                seen.append(await until([1]))
            return [*seen, await until([])]

    assert asyncio.run(watch()) == [[2], [1], []]


def test_a_headless_guest_says_which_check_a_host_failed():
    lobby = m.Lobby("id", "", "springdell", {}, (m.Chair("open"),) * 6, "playing", admitted=True)

    async def join():
        async with scripted_host(lobby, lobby) as address:
            command = "join", str(address), "--watch", "--headless"
            return await asyncio.to_thread(fireside, *command, check=False)

    error = asyncio.run(join()).stderr
    assert "cannot be played here. (The Roads To Springdell is for 2 to 6 players, not 0.)" in error
