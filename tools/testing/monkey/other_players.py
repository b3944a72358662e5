"""The other people, over real sockets, and a table that one of them hosts."""

import asyncio
import contextlib
import multiprocessing
import os
import socket
import struct
import time
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import get_args

from game.client.bot_player import BotPlayer
from game.client.guest import Guest
from game.core.errors import GameError
from game.hosting.host_config import HostConfig, ResumeConfig
from game.hosting.server import open_host
from game.presentation.portraits import PEOPLE
from game.registry import GAMES
from game.storage.error_log import start_logging
from net.link.ends import GuestEnd
from net.protocol import messages as m
from net.protocol.errors import NetError
from net.protocol.proofs import CodeExchange
from net.table.seating import new_token
from net.transport.addresses import Address

NAMES = ("Bo", "bo", "Νίκος", "Maximilian Featherby the Younger", "さくら", "B\u200bo", "Done")
PING_SECONDS = 0.4
MOST_FRIENDS = 4


class Friend:
    def __init__(self, rng: Random, token: str) -> None:
        self._rng = rng
        self._token = token
        self._name = rng.choice(NAMES)
        self._socket: socket.socket | None = None
        self._pinged = 0.0

    @property
    def connected(self) -> bool:
        return self._socket is not None

    def join(self, address: Address, code: str = "", watch: bool = False) -> None:
        self.drop()
        self.guest, self._link = Guest(self.send), GuestEnd()
        self._pilot = BotPlayer(self.guest, self._rng.choice(["random", "easy"]), self._rng)
        with contextlib.suppress(OSError):
            self._socket = socket.create_connection(address, timeout=1)
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._socket.setblocking(False)
        self._code, self._exchange = code, None
        self._join = m.Join(self._token, self._name, watch=watch, follows=True)
        if not code:
            self.send(self._join)
        self._flush()

    def send(self, message: m.ToHost) -> None:
        if self._socket:
            self._link.send(message)
            self._flush()

    def _flush(self) -> None:
        if self._socket:
            with contextlib.suppress(OSError):
                self._socket.sendall(self._link.take_bytes())

    def _prove_code(self, message: m.ToGuest) -> None:
        if isinstance(message, m.Lobby) and self._code and not self._exchange:
            self._exchange = CodeExchange("guest", self._code, self._link.key)
            self.send(m.CodeOffer(self._exchange.share))
        elif isinstance(message, m.CodeAnswer):
            self.send(m.CodeProof(self._exchange.finish(message.share).guest))
            self.send(self._join)

    def drop(self) -> None:
        """With a reset, as when a program is killed."""
        if self._socket:
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self._socket.close()
            self._socket = None

    def poll(self) -> None:
        if not self._socket:
            return
        try:
            data = self._socket.recv(2**18)
        except BlockingIOError:
            data = None
        except OSError:
            data = b""
        if data == b"":
            self.drop()
            return
        for message in self._link.receive(data or b""):
            self._prove_code(message)
            self.guest.receive(message)
        self._flush()
        if self._rng.random() < 0.3:
            self._pilot.move()
        if time.monotonic() - self._pinged > PING_SECONDS:
            self._pinged = time.monotonic()
            self.send(m.Ping())

    def act(self) -> None:
        """Any request at all. The table refuses most of them, at most times."""
        rng, lobby = self._rng, self.guest.lobby
        if lobby is None:
            return
        seat, game = rng.randrange(len(lobby.chairs)), rng.choice(list(GAMES))
        requests: list[m.ToHost] = [
            m.Say(" ".join(rng.choices(NAMES, k=rng.randint(1, 5)))),
            m.React(rng.choice(get_args(m.Reaction))),
            m.Sit(self._name, seat=seat),
            m.SetProfile(
                seat, rng.choice(NAMES), rng.randrange(m.MAX_CHAIRS), rng.choice([*PEOPLE, "../?"])
            ),
            m.Stand(seat),
            m.Watch(),
            m.SetReady(rng.random() < 0.7),
            m.SetPaused(lobby.paused_by is None and rng.random() < 0.3),
            *(m.SetStandIn(idle, False) for idle in lobby.stand_ins),
        ]
        if lobby.owner:
            requests += [
                *[m.Start()] * 4,
                m.Reopen(),
                m.Nudge(seat),
                m.SetStandIn(seat, True),
                rng.choice([m.PutAside(), m.KeepOut(seat), m.KeepOut(visitor=rng.randrange(9))]),
                *(m.LetBack(person.number) for person in lobby.kept_out),
                *(
                    m.AnswerSeatRequest(r.seat, r.visitor, rng.random() < 0.8)
                    for r in lobby.requests * 30
                ),
                m.Configure(game, {"hints": rng.choice(["on", "off"])}),
                m.ArrangeChair(seat, rng.choice(["open", "closed", "bot", "bot"]), "easy"),
                m.GiveSeat(
                    seat, rng.choice([None, *(visitor.number for visitor in lobby.visitors)])
                ),
                m.SetHouseRules(
                    rng.random() < 0.1, rng.choice(["", "", "7"]), rng.choice([0, 0, 1, 30])
                ),
            ]
        else:
            requests.append(m.Leave())
        self.send(rng.choice(requests))


class Others:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.friends: list[Friend] = []
        self.address: Address | None = None
        """Of the table that a friend hosts."""
        self._host: multiprocessing.Process | None = None
        self._save: Path | None = None

    @property
    def hosting(self) -> bool:
        return self._host is not None and self._host.is_alive()

    def poll(self) -> None:
        for friend in self.friends:
            friend.poll()

    def arrive(self, address: Address, code: str = "", watch: bool = False) -> None:
        """Someone comes, or comes back."""
        away = [friend for friend in self.friends if not friend.connected]
        if not away and len(self.friends) < MOST_FRIENDS:
            self.friends += (away := [Friend(self._rng, new_token())])
        for friend in away[:1]:
            friend.join(address, code, watch)

    def host(self, config: HostConfig, save: Path) -> Address:
        self._save = save
        self.address, token = self._open(replace(config, port=0, save=save))
        self.friends.insert(0, Friend(self._rng, token))
        self.friends[0].join(self.address)
        return self.address

    def kill_host(self) -> None:
        if self._host:
            self._host.kill()
            self._host.join()

    def host_again(self) -> bool:
        """Whether the game was one that could be continued."""
        if self.hosting or not (self.address and self._save):
            return False
        # A rematch is saved beside the first game, with a number.
        saves = sorted(self._save.parent.glob(f"{self._save.stem}*.jsonl"), key=os.path.getmtime)
        if not saves:
            return False
        try:
            self._open(ResumeConfig(saves[-1], self.address.port))
        except EOFError:  # The monkey has continued it first.
            return False
        for friend in self.friends:
            friend.join(self.address)
        return True

    def leave_all(self) -> None:
        for friend in self.friends:
            friend.drop()
        self.kill_host()
        self.friends, self._host, self.address = [], None, None

    def _open(self, config: HostConfig | ResumeConfig) -> tuple[Address, str]:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__])
        self._pipe, theirs = context.Pipe()
        self._host = context.Process(target=_host, args=(config, theirs), name="Fireside friend")
        self._host.start()
        theirs.close()
        return self._pipe.recv()


def _host(config: HostConfig | ResumeConfig, pipe: Connection) -> None:
    async def serve() -> None:
        async with open_host(config) as (_, keys):
            pipe.send((keys.local, keys.token))
            await asyncio.to_thread(pipe.recv)

    start_logging()
    with contextlib.suppress(EOFError, GameError, NetError):
        asyncio.run(serve())


def kill_processes() -> None:
    """A friend's host, and the process that holds the window's own table or connection."""
    for child in multiprocessing.active_children():
        if child.name.startswith("Fireside"):
            child.kill()
            child.join()
