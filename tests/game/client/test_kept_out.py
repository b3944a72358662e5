"""What becomes of a guest, over real sockets, who is removed or whose game is put aside."""

import asyncio
from contextlib import aclosing

import pytest

from game.client.remote_session import JoinConfig, RemoteSession
from game.storage.guest_tokens import spare_tickets
from net.protocol import messages as m
from net.protocol.errors import NetError
from net.transport import event_loop
from net.transport.addresses import LOOPBACK, Address
from net.transport.server import listen
from tests.support.tables import gather


async def visit(port, name, on_arrival=lambda: None, until=m.Lobby, watch=False):
    """Returns the code for why it was sent away, if it was."""
    session, arrived = RemoteSession(JoinConfig(Address(LOOPBACK, port), name, watch)), False
    try:
        async with asyncio.timeout(20), aclosing(session.news()) as news:
            async for message in news:
                if isinstance(message, m.Lobby) and not arrived:
                    arrived = True
                    on_arrival()
                if isinstance(message, until):
                    return None
    except NetError as error:
        return error.reason.code


@pytest.mark.parametrize("watch", [False, True])
def test_on_loopback_only_the_removed_computer_is_kept_out(monkeypatch, tmp_path, watch):
    async def three_visits():
        router, (host,) = gather(1, chairs=3)
        async with listen(router, [0], LOOPBACK) as port:
            first = await visit(port, "Bo", lambda: host.send(m.KeepOut(1)), until=m.Finished)
            again = await visit(port, "Someone else", watch=watch)
            monkeypatch.setenv("FIRESIDE_HOME", str(tmp_path / "another computer"))
            return first, again, await visit(port, "Cy", watch=watch)

    assert event_loop.run(three_visits()) == ("removed", "kept_out", None)


def test_a_guest_who_leaves_the_lobby_keeps_the_ticket_of_a_game_that_was_put_aside():
    async def leave_afterwards():
        router, (host,) = gather(1, chairs=2)

        def start_by_mistake():
            for request in (m.Start(), m.PutAside(), m.Say("Another day.")):
                host.send(request)

        async with listen(router, [0], LOOPBACK) as port:
            await visit(port, "Bo", start_by_mistake, until=m.Said)

    event_loop.run(leave_afterwards())
    assert [ticket.name for _, ticket in spare_tickets()] == ["Bo"]


def test_a_guest_who_was_away_when_the_game_was_put_aside_keeps_the_ticket_too():
    async def come_back_later():
        router, (host,) = gather(1, chairs=2)
        async with listen(router, [0], LOOPBACK) as port:
            await visit(port, "Bo", lambda: host.send(m.Start()), until=m.Update)
            host.send(m.PutAside())
            await visit(port, "Bo")

    event_loop.run(come_back_later())
    assert [ticket.name for _, ticket in spare_tickets()] == ["Bo"]


@pytest.mark.parametrize("connected", [True, False])
def test_a_player_who_is_removed_from_a_game_keeps_no_ticket(connected):
    async def be_removed():
        router, (host,) = gather(1, chairs=2)

        def deal():
            host.send(m.Start())
            if connected:
                host.send(m.KeepOut(1))

        async with listen(router, [0], LOOPBACK) as port:
            if why := await visit(port, "Bo", deal, until=m.Finished if connected else m.Update):
                return why
            host.send(m.KeepOut(1))
            return await visit(port, "Bo", until=m.Finished)

    assert event_loop.run(be_removed()) in ("removed", "kept_out")
    assert not any(spare_tickets())
