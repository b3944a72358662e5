"""What a bystander, a relay and a posing host get from a real session."""

import asyncio
from contextlib import aclosing, asynccontextmanager

import msgpack
import pytest

from game.client.first_call import CodeError
from game.client.remote_session import ConnectionLost, JoinConfig, RemoteSession
from game.storage.folders import tokens_folder
from game.storage.guest_tokens import Ticket, spare_tickets
from game.storage.safe_files import write_json
from net.discovery import reconnect
from net.discovery.mdns import advertise
from net.link.tls import server_context
from net.protocol import messages as m
from net.protocol.framing import encode
from net.protocol.keys import fingerprint, new_key
from net.transport import event_loop
from net.transport.addresses import LOOPBACK, Address
from net.transport.pinned import open_pinned
from net.transport.server import listen
from tests.support.middlemen import (
    key_swapping_relay,
    listening_relay,
    posing_host,
    scripted_host,
)
from tests.support.reasons import raises_net_error
from tests.support.tables import caller, gather

OLD_ID = "db15481695fcbfdd"
"""As 0.1.0 made them, with no key behind it."""
CODE, NAME = "otter-holt", "Bartholomew"
TOKEN = NAME.ljust(16, "_")
HARMLESS = m.Hello, m.Ping, m.TokenProof, m.CodeOffer


@pytest.fixture(autouse=True)
def look_at_once(monkeypatch):
    monkeypatch.setattr(reconnect, "CALL_EVERY_SECONDS", 0.02)


def run(scenario):
    event_loop.run(asyncio.wait_for(scenario(), 20))


@asynccontextmanager
async def real_table(code="", table=None):
    router, (owner,) = gather(1, chairs=2)
    router.table.state.id = table or router.table.id
    owner.send(m.SetHouseRules(code=code))
    async with listen(router, [0]) as port:
        yield router, owner, Address(LOOPBACK, port)


def leave_with_ticket(router, owner, address, pinned):
    """The guest has a seat in a game, and is away."""
    guest = caller(router, NAME)
    owner.send(m.Start())
    guest.channel.close()
    key = fingerprint(router.table.key) if pinned else ""
    ticket = Ticket(router.table.id, "", address, TOKEN, NAME, key=key)
    write_json(tokens_folder() / f"guest-{ticket.table}-0.json", ticket)


async def first(kind, news):
    while not isinstance(message := await anext(news), kind):
        pass
    return message


async def seated(address, **more):
    async with aclosing(RemoteSession(JoinConfig(address, NAME, **more)).news()) as news:
        return await first(m.Seated, news)


def told_nothing(heard):
    return heard and all(isinstance(message, HARMLESS) for message in heard)


def test_a_bystander_can_read_the_hellos_and_nothing_else():
    async def scenario():
        async with (
            real_table(CODE) as (router, owner, real),
            listening_relay(real, seen := []) as address,
            aclosing(RemoteSession(JoinConfig(address, NAME, code=CODE)).news()) as news,
        ):
            token = (await first(m.Seated, news)).token
            owner.send(m.Start())
            hand = msgpack.packb((await first(m.Update, news)).view["hand"])
            assert seen[:2] == [encode(m.Hello())] * 2
            wire = b"".join(seen[2:])
            words = token, CODE, NAME, "Player 0", router.table.id, "springdell", "lobby", "type"
            assert not [secret for secret in (hand, *map(str.encode, words)) if secret in wire]

    run(scenario)


def test_a_spoilt_record_costs_a_guest_only_a_reconnection():
    spoil = []

    def change(data, to_host):
        return data[:-1] + bytes([data[-1] ^ 1]) if spoil == [to_host] and [spoil.pop()] else data

    async def scenario():
        async with real_table() as (_, _, real), listening_relay(real, [], change) as address:
            session = RemoteSession(JoinConfig(address, NAME))
            async with aclosing(session.news()) as news:
                seat = await first(m.Seated, news)
                for to_host in (True, False):
                    spoil.append(to_host)
                    session.send(m.Say("Hello"))
                    await first(ConnectionLost, news)
                    assert await first(m.Seated, news) == seat

    run(scenario)


@pytest.mark.parametrize(
    ("table", "pinned", "words"),
    [(None, True, "posing"), (OLD_ID, True, "posing"), (OLD_ID, False, "does not know your seat")],
    ids=["new table", "table of 0.1.0", "ticket of 0.1.0"],
)
def test_a_ticket_goes_to_no_poser_and_no_relay_and_is_good_afterwards(table, pinned, words):
    async def scenario():
        async with (
            real_table(table=table) as (router, owner, real),
            posing_host(router.table.id) as (poser, heard),
            key_swapping_relay(real, relayed := []) as relay,
        ):
            leave_with_ticket(router, owner, real, pinned)
            for address in (poser, relay):
                with raises_net_error(words):
                    await seated(address)
            assert told_nothing(heard) and TOKEN not in repr(heard + relayed)
            assert await seated(real) == m.Seated(1, TOKEN)
            ((_, ticket),) = spare_tickets()
            assert ticket.key == fingerprint(router.table.key)

    run(scenario)


@pytest.mark.parametrize("pinned", [True, False])
def test_a_poser_at_the_old_address_does_not_hide_the_table_at_its_new_one(pinned):
    async def scenario():
        async with (
            real_table(table=OLD_ID) as (router, owner, real),
            posing_host(OLD_ID) as (poser, heard),
            advertise(owner.lobby, poser.port, print),
            advertise(owner.lobby, real.port, print),
        ):
            leave_with_ticket(router, owner, poser, pinned)
            assert await seated(poser, table=OLD_ID) == m.Seated(1, TOKEN)
            assert told_nothing(heard)

    run(scenario)


def test_a_guest_that_has_lost_its_host_tells_a_poser_nothing_and_waits_for_the_host():
    async def scenario():
        router, (owner,) = gather(1, chairs=2)
        router.table.state.id = OLD_ID
        owner.send(m.SetHouseRules(code=CODE))
        async with listen(router, [0]) as port:
            news = RemoteSession(JoinConfig(Address(LOOPBACK, port), NAME, code=CODE)).news()
            seat = await first(m.Seated, news)
            owner.send(m.Start())
            back = asyncio.create_task(first(m.Seated, news))
            assert await back == seat  # It comes again with the deal.
            back = asyncio.create_task(first(m.Seated, news))
        async with posing_host(OLD_ID, "guess", port) as (_, heard):
            while len(heard) < 3:
                await asyncio.sleep(0.01)
        assert set(heard) <= {m.Hello(), m.Ping()}
        router.table.state.closed = False
        async with listen(router, [port]), aclosing(news):
            assert await back == seat

    run(scenario)


@pytest.mark.parametrize(("its_code", "words"), [("guess", "not the table's"), ("", "has no code")])
def test_a_poser_gets_one_guess_at_the_code_and_cannot_claim_to_need_none(its_code, words):
    async def scenario():
        async with posing_host(OLD_ID, its_code) as (poser, heard):
            for _ in range(2):
                with raises_net_error(words, CodeError):
                    await seated(poser, code=CODE)
            offers = [message for message in heard if isinstance(message, m.CodeOffer)]
            assert told_nothing(heard) and len(offers) == len(set(offers)) == 2
            assert not list(spare_tickets())

    run(scenario)


def test_a_newcomer_is_asked_for_the_code_before_the_host_is_told_their_name():
    async def scenario():
        async with posing_host(OLD_ID, "guess") as (poser, heard):
            with raises_net_error("has a code", CodeError):
                await seated(poser)
            assert told_nothing(heard)

    run(scenario)


def test_a_host_with_nowhere_for_a_temporary_file_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    with raises_net_error("temporary file"):
        server_context(new_key())


def test_a_host_that_only_claims_to_know_the_code_is_not_believed():
    lobby = m.Lobby(OLD_ID, "", "springdell", {}, (), "gathering", coded=True)

    async def scenario():
        async with scripted_host(lobby, m.CodeAnswer(b"", b"")) as address:
            with raises_net_error("not the table's", CodeError):
                await seated(address, code=CODE)

    run(scenario)


@pytest.mark.parametrize(("own_id", "code"), [(False, ""), (True, CODE)])
def test_a_newcomer_refuses_a_relay_that_swaps_keys(own_id, code):
    async def scenario():
        async with (
            real_table(code) as (_, owner, real),
            key_swapping_relay(real, heard := [], own_id) as relay,
        ):
            with raises_net_error("posing"):
                await seated(relay, code=code)
            assert heard and not any(isinstance(message, m.Join) for message in heard)
            assert owner.lobby.open_seats == 1
            assert (await seated(real, code=code.upper())).seat == 1

    run(scenario)


def test_a_pinned_stream_opens_only_to_the_holder_of_the_key():
    key = new_key()

    def answer(reader, writer):
        writer.write(b"welcome")
        writer.close()

    async def scenario():
        server = await asyncio.start_server(answer, LOOPBACK, 0, ssl=server_context(key))
        async with server:
            address = Address(*server.sockets[0].getsockname())
            with pytest.raises(ConnectionAbortedError):
                await open_pinned(address, fingerprint(new_key()))
            reader, writer = await open_pinned(address, fingerprint(key))
            assert await reader.read() == b"welcome"
            writer.close()

    run(scenario)
