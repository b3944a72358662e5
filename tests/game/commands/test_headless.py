"""Headless hosts and guests in this process, over loopback."""

import asyncio
import json
from contextlib import aclosing

import pytest

from game.client import received_records
from game.client.remote_session import JoinConfig, RemoteSession
from game.commands import headless
from game.core.errors import GameError
from game.hosting.host_config import HostConfig
from game.storage.guest_tokens import spare_tickets
from game.storage.save_index import list_saves
from game.storage.saves import SaveFile
from net.protocol import messages as m
from net.transport.addresses import LOOPBACK, Address
from net.transport.server import listen
from tests.support.programs import TIMEOUT_SECONDS
from tests.support.reasons import raises_net_error
from tests.support.tables import finish, with_free_seats

BOTS = HostConfig("springdell", ("bot:random", "bot:random"), port=0, private=True)


async def until(check):
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while not check():
            await asyncio.sleep(0.01)


def at_table(router, scenario):
    async def run():
        async with asyncio.timeout(TIMEOUT_SECONDS), listen(router, [0], LOOPBACK) as port:
            await scenario(Address(LOOPBACK, port))

    asyncio.run(run())


def answer(host, accept):
    (request,) = host.lobby.requests
    host.send(m.AnswerSeatRequest(request.seat, request.visitor, accept))


def test_a_host_with_unsaved_moves_gives_the_result_and_fails(monkeypatch, capsys):
    monkeypatch.setattr(SaveFile, "sync", lambda *_: False)
    with pytest.raises(GameError, match="could not be saved"):
        asyncio.run(headless.host(BOTS))
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["finished"]


def test_a_host_tries_to_save_once_more_before_it_ends(monkeypatch):
    with monkeypatch.context() as disk:
        disk.setattr(SaveFile, "sync", lambda *_: False)
        disk.setattr("net.table.router.Router.stop", lambda _: disk.undo())
        asyncio.run(headless.host(BOTS))
    assert [saved.finished for saved in list_saves()] == [True]


def test_an_interrupted_host_says_that_moves_are_unsaved(monkeypatch, capsys):
    tries = []
    monkeypatch.setattr(SaveFile, "sync", lambda *_: bool(tries.append(1)))

    async def interrupt():
        task = asyncio.create_task(
            headless.host(HostConfig("meadow", BOTS.seats, pace=60, private=True))
        )
        await until(lambda: tries)
        task.cancel()
        await task

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(interrupt())
    assert capsys.readouterr().err.splitlines()[-1] == str(headless.UNSAVED)


def test_a_guest_says_that_it_waits_for_a_seat_and_that_its_copy_is_unsaved(monkeypatch, capsys):
    def full_disk(record):
        raise GameError("The disk is full.")

    monkeypatch.setattr(received_records, "keep_record", full_disk)
    router, host, _, ben = with_free_seats(1)

    async def scenario(address):
        task = asyncio.create_task(headless.join(JoinConfig(address, "Cy", bot="random")))
        await until(lambda: host.lobby.requests)
        answer(host, True)
        await until(lambda: finish([host, ben]) or task.done())
        await task

    at_table(router, scenario)
    assert capsys.readouterr().err.splitlines() == [
        "Waiting for the host to let you take Ann’s seat…",
        "Ann’s seat goes to Cy.",
        "The disk is full.",
    ]


@pytest.mark.parametrize(("name", "reason"), [("Cy", "Ann, Ben"), ("ben", "did not give")])
def test_a_guest_that_gets_no_seat_fails_and_keeps_no_ticket(name, reason):
    router, host, *_ = with_free_seats(1, 2)

    async def scenario(address):
        task = asyncio.create_task(headless.join(JoinConfig(address, name, bot="random")))
        await until(lambda: host.lobby.requests or task.done())
        if host.lobby.requests:
            answer(host, False)
        await task

    with raises_net_error(reason):
        at_table(router, scenario)
    assert not list(spare_tickets())


def test_a_guest_cut_off_while_asking_asks_again_and_then_keeps_a_ticket_in_that_name():
    router, host, *_ = with_free_seats(1, 2)

    async def scenario(address):
        session, numbers = RemoteSession(JoinConfig(address, "Guest", watch=True)), []
        async with aclosing(session.news()) as news:
            async for lobby in news:
                if not isinstance(lobby, m.Lobby):
                    continue
                if lobby.yours:
                    return
                if not numbers:
                    session.send(m.Sit("Cy", seat=2))
                elif lobby.asking == 2 and lobby.number == numbers[0]:
                    session._connection.transport.abort()
                elif lobby.asking == 2:
                    answer(host, True)
                numbers.append(lobby.number)

    at_table(router, scenario)
    assert host.game.names[2] == "Cy"
    assert [ticket.name for _, ticket in spare_tickets()] == ["Cy"]
