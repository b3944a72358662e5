"""A real host in mid-game, on loopback, and a guest who sends it one bad frame a connection."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import get_args

from msgspec import to_builtins

from game.client.guest import Guest
from game.hosting.game_provider import InstalledGames
from net.link.ends import GuestEnd
from net.protocol import messages as m
from net.protocol.errors import ProtocolError
from net.protocol.framing import encode, host_decoder
from net.table.config import TableConfig
from net.table.router import Router
from net.table.table import Table
from net.transport.server import listen
from tools.testing.fuzzing.frames import nonsense, spoilt
from tools.testing.fuzzing.made_up import made_up

TOKEN = "t" * 22
ANSWER_SECONDS = 10
ROLES = {"before hello": 1, "in the handshake": 1, "as a stranger": 3, "as a player": 4}


def _table_in_mid_game() -> tuple[Router, Guest]:
    """The owner is due. The other seat, which is TOKEN's, has no legal move."""
    table = Table(InstalledGames(seed=1), TableConfig("meadow", chairs=["open"] * 2))
    router = Router(table)

    def join(token: str) -> Guest:
        guest = Guest(router.open_channel(lambda message: guest.receive(message)).send)
        guest.send(m.Hello())
        guest.send(m.Join(token, "Someone"))
        return guest

    owner, other = join(table.owner_token), join(TOKEN)
    owner.send(m.Start())
    while other.seats_due() or owner.game.histories[0].view.table.round == 0:
        guest, seat = (owner, 0) if owner.seats_due() else (other, 1)
        guest.move(seat, guest.game.rules.legal_moves(guest.game.histories[seat].view)[0])
    return router, owner


def _real_frames(owner: Guest) -> list[bytes]:
    """Those that mean something in this game. The rest are made up."""
    history = owner.game.histories[0]
    move = to_builtins(owner.game.rules.legal_moves(history.view)[0])
    messages = [m.Move(seat, history.decision, move) for seat in (0, 1)]
    return list(map(encode, [*messages, m.Undo(0, history.decision), m.Stand(0), m.Hello()]))


def _bad_frame(rng: Random, real: list[bytes]) -> bytes:
    if rng.random() < 0.2:
        return nonsense(rng, rng.choice(real))
    frame = encode(made_up(rng, rng.choice(get_args(m.ToHost))))
    return frame if rng.random() < 0.4 else nonsense(rng, frame)


def _gives_the_seat_up(frame: bytes) -> bool:
    """Tampering can hit on the one request by which TOKEN's player may change the table."""
    with contextlib.suppress(ProtocolError):
        return m.Stand(1) in host_decoder().feed(frame)
    return False


async def fuzz_host(streams: Iterable[Random]) -> Counter:
    router, owner = _table_in_mid_game()
    frames, crashes, counts = _real_frames(owner), [], Counter()
    asyncio.get_running_loop().set_exception_handler(lambda _, context: crashes.append(context))

    def state() -> object:
        lobby, moves = owner.lobby, len(owner.game.histories[0].changes)
        seats = [(chair.state, chair.name, chair.colour, chair.bot) for chair in lobby.chairs]
        rules = lobby.locked, lobby.code, lobby.timer, router.table.wanted_services
        return moves, seats, lobby.open_seats, rules, lobby.yours, lobby.stage

    async with listen(router, [0], "127.0.0.1") as port:
        for rng in streams:
            (role,) = rng.choices(list(ROLES), list(ROLES.values()))
            frame = _bad_frame(rng, frames)
            if role == "as a player" and _gives_the_seat_up(frame):
                role = "as a stranger"
            owner.send(m.SetHouseRules(code=rng.choice(["", "", "otter"])))
            before = state()
            async with asyncio.timeout(ANSWER_SECONDS):
                await _call(port, role, frame, rng)
            assert not crashes and state() == before, (role, frame, crashes)
            counts[role] += 1
    return counts


async def _call(port: int, role: str, frame: bytes, rng: Random) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    link = GuestEnd()

    async def exchange() -> None:
        writer.write(link.take_bytes())
        list(link.receive(await reader.read(2**16)))

    with contextlib.closing(writer):
        if role == "before hello":
            writer.write(frame)
        elif role == "in the handshake":
            for _ in range(rng.randint(1, 2)):
                await exchange()
            writer.write(spoilt(rng, link.take_bytes()))
        else:
            while not link.secure:
                await exchange()
            if role == "as a player":
                link.send(m.Join(TOKEN, "Bo"))
            link.send_frame(frame)
            writer.write(link.take_bytes())
        writer.write_eof()
        await reader.read()
