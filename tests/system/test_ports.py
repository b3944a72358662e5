"""Listening and calling, with the errors that other systems give."""

import asyncio
import errno
import socket
import sys

import pytest

from game.web import server as web_server
from net.transport import event_loop, server
from net.transport.addresses import LOOPBACK, Address
from net.transport.connection import connect
from tests.support.programs import ROOT
from tests.support.reasons import raises_net_error, why
from tests.support.resets import reset_connections
from tests.support.tables import gather


@pytest.fixture
def reserved(monkeypatch):
    ports, bind = set(), socket.socket.bind

    def bind_unless_reserved(sock, address):
        if address[1] in ports:
            raise OSError(errno.EACCES, "Permission denied")
        bind(sock, address)

    monkeypatch.setattr(socket.socket, "bind", bind_unless_reserved)
    return ports


async def both_ports(ports=server.USUAL_PORTS):
    board, _ = gather(1)
    async with (
        server.listen(board, ports) as port,
        web_server.serve_phones(board, LOOPBACK) as door,
    ):
        return port, door.port


def test_a_reserved_port_is_skipped_like_a_busy_one(reserved):
    reserved |= {server.USUAL_PORTS[0], web_server.USUAL_PORTS[0]}
    table, phones = event_loop.run(both_ports())
    assert table in server.USUAL_PORTS[1:] and phones in web_server.USUAL_PORTS[1:]


def test_a_table_opens_though_every_usual_port_is_reserved(reserved):
    reserved |= set(range(26200, 26300))
    assert not reserved & set(event_loop.run(both_ports()))


def test_a_reserved_port_that_was_asked_for_is_named(reserved):
    reserved.add(26999)
    with raises_net_error("Port 26999 is reserved"):
        event_loop.run(both_ports([26999]))


def test_a_caller_who_has_gone_before_being_accepted_is_no_error(monkeypatch):
    accept, failures = socket.socket.accept, [ConnectionResetError(), OSError(errno.ENOTCONN, "")]

    def accept_as_windows_does(sock):
        if failures:
            raise failures.pop()
        return accept(sock)

    async def session():
        monkeypatch.setattr(socket.socket, "accept", accept_as_windows_does)
        async with server.listen(gather(1)[0], [0]) as port:
            await asyncio.to_thread(reset_connections, LOOPBACK, port)
            connection, lobby = await connect(Address(LOOPBACK, port))
            connection.close()
            return lobby

    assert event_loop.run(session()).chairs and not failures


def test_only_one_module_makes_event_loops():
    makers = ("asyncio.run(", "asyncio.new_event_loop", "EventLoop()", "asyncio.Runner()")
    sources = [file for folder in ("game", "net") for file in (ROOT / folder).rglob("*.py")]
    found = [f.name for f in sources if any(maker in f.read_text("utf-8") for maker in makers)]
    assert found == ["event_loop.py"]


@pytest.mark.parametrize(
    ("system", "number", "advised"),
    [
        ("darwin", errno.EHOSTUNREACH, True),
        ("darwin", errno.ENETUNREACH, False),
        ("linux", errno.EHOSTUNREACH, False),
    ],
)
def test_a_mac_that_finds_no_route_is_told_of_local_network_permission(
    monkeypatch, system, number, advised
):
    async def fail(*_, **__):
        raise OSError(number, "No route")

    async def call():
        with monkeypatch.context() as patch:
            patch.setattr(asyncio.get_running_loop(), "create_connection", fail)
            patch.setattr(sys, "platform", system)
            await connect(Address(LOOPBACK))

    with raises_net_error("Cannot reach") as caught:
        event_loop.run(call())
    assert ("Local Network" in why(caught.value)) == advised
