"""A real host in mid-game, on loopback, and a guest who sends it one bad frame a connection."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Iterable
from random import Random

from msgspec import to_builtins

from game.client.guest import Guest
from game.hosting.game_provider import InstalledGames
from net.protocol import messages as m
from net.protocol.errors import ProtocolError
from net.protocol.framing import encode, host_decoder
from net.table.config import TableConfig
from net.table.router import Router
from net.table.table import Table
from net.transport.server import listen
from tools.testing.fuzzing.frames import nonsense

TOKEN = "t" * 22
ANSWER_SECONDS = 10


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
    history = owner.game.histories[0]
    move = to_builtins(owner.game.rules.legal_moves(history.view)[0])
    messages = [
        *(m.Move(seat, history.decision, move) for seat in (0, 1)),
        *(m.Hello(), m.Ping(), m.Join("j" * 22, "Cy", "1234", 1), m.Leave(), m.Say("Hello!")),
        *(m.Sit("Cy", 2, 0), m.Stand(0), m.Reclaim("r" * 22), m.Watch(), m.SetProfile(0, "Cy", 1)),
        *(
            m.Undo(0, history.decision),
            m.Configure("springdell", {"hints": "on"}),
            m.GiveSeat(0, 1),
            m.React("heart"),
        ),
        *(
            m.ArrangeChair(0, "bot", "easy"),
            m.SetHouseRules(True, "1", 1),
            m.SetPace(1.0),
            m.SetPhones(True),
        ),
        *(m.Start(), m.Reopen()),
    ]
    return list(map(encode, messages))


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

    before = state()
    introductions = {
        "before hello": b"",
        "as a stranger": encode(m.Hello()),
        "as a player": encode(m.Hello()) + encode(m.Join(TOKEN, "Bo")),
    }
    async with listen(router, [0], "127.0.0.1") as port:
        for rng in streams:
            (role,) = rng.choices(list(introductions), (1, 3, 4))
            frame = nonsense(rng, rng.choice(frames))
            if role == "as a player" and _gives_the_seat_up(frame):
                role = "as a stranger"
            async with asyncio.timeout(ANSWER_SECONDS):
                reader, writer = await asyncio.open_connection("127.0.0.1", port)
                writer.write(introductions[role] + frame)
                writer.write_eof()
                with contextlib.closing(writer):
                    await reader.read()
            assert not crashes and state() == before, (role, frame, crashes)
            counts[role] += 1
    return counts
