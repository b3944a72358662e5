"""One player's computer: a guest with a Keeper, or a host with a Table and a Lookout."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from net.protocol import messages as m
from net.protocol.keys import fingerprint
from net.protocol.succession import Ask, Epoch, Reply
from net.table.config import TableConfig
from net.table.copying import inherited_roster
from net.table.router import Channel, Router
from net.table.table import Table
from net.takeover.effects import Dial, Effect, Follow, Inherit, Store
from net.takeover.keeper import Keeper
from net.takeover.lookout import Lookout
from tools.testing.party_simulation.cheap_game import GAME, NumbersProvider

TABLE_KEY = "ab" * 32
FIRST_HOST = "pc0"
PORT = 1


class Seen(NamedTuple):
    """The moves that a player has been shown, and by which host."""

    epoch: Epoch
    game: str
    numbers: frozenset[int]


class Surroundings(Protocol):
    def dial(self, caller: "Computer", dial: Dial) -> None: ...

    def note_inheritance(self, heir: "Computer", inherit: Inherit) -> None: ...

    def note_stepping_down(self, host: "Computer") -> None: ...


class Computer:
    def __init__(self, name: str, key: str, world: Surroundings, games: Iterator[int]) -> None:
        self.name = name
        """Its address too."""
        self.token = name.ljust(16, "_")
        self.fingerprint = fingerprint(key)
        self.alive = True
        self.disk = NumbersProvider(games)
        self.file = b""
        self.keeper = Keeper(key, fingerprint(TABLE_KEY))
        self.router: Router | None = None
        self.lookout: Lookout | None = None
        self.host: Computer | None = None
        """The one that it is connected to, which may be itself."""
        self.inbox: deque[m.ToGuest] = deque()
        self.lobby: m.Lobby | None = None
        self.seen: Seen | None = None
        self.result: m.Finished | None = None
        self._key, self._world = key, world
        self._channel: Channel | None = None
        self._game = ""

    @property
    def epoch(self) -> Epoch:
        assert self.lookout
        return self.lookout.membership.saved.epoch

    @property
    def frozen(self) -> bool:
        return bool(self.router and self.router.table.state.frozen)

    @property
    def wanted_host(self) -> str:
        return (self.keeper.claim and self.keeper.claim.address) or FIRST_HOST

    def open_table(self) -> None:
        """From the party on its disk."""
        assert self.disk.roster
        table = Table(self.disk, TableConfig(GAME))
        table.resume(self.disk.roster, self.disk.saved_match())
        self.router, self.lookout = Router(table), Lookout(table.copies, PORT)
        self.connect(self)

    def connect(self, host: "Computer") -> None:
        assert host.router
        self.host, self.inbox, self.lobby = host, deque(), None
        origin = None if host is self else self.name
        self._channel = host.router.open_channel(self.inbox.append, origin)
        self.send(m.Hello())
        if origin:
            self.send(self.keeper.hold(self.token, PORT))
        self.send(m.Join(self.token, self.name, history=0))
        self.send(m.Watch())  # So that it sees the result even without a seat.

    def disconnect(self, silent_for: float = 0) -> None:
        channel, host = self._channel, self.host
        self._channel, self.host, self.inbox = None, None, deque()
        if channel and host and host.router:
            channel.close()
        self.keeper.lose_host(silent_for)

    def send(self, message: m.ToHost) -> None:
        if self._channel:
            self._channel.send(message)

    def die(self) -> None:
        self.alive, self.router, self.lookout = False, None, None
        self.disconnect()

    def restart(self) -> None:
        """A host continues its party, and a guest looks for its table."""
        self.alive, self.keeper = True, Keeper(self._key, fingerprint(TABLE_KEY), self.file)
        if self.disk.roster:
            self.open_table()

    def tick(self, seconds: float) -> None:
        if self.router:
            self.router.tick(seconds)
        self.do((self.lookout or self.keeper).tick(seconds))

    def answer(self, ask: Ask) -> Reply:
        reply, effects = (self.lookout or self.keeper).answer(ask)
        self.do(effects)
        return reply

    def replied(self, key: str, reply: Reply | None) -> None:
        self.do((self.lookout or self.keeper).replied(key, reply))

    def read_inbox(self) -> None:
        while self.inbox:
            match message := self.inbox.popleft():
                case m.Lobby():
                    self.lobby = message
                case m.Started(game):
                    self._game, self.result = game, None
                case m.Update(seat, view=view) if self.lobby and seat is not None:
                    self.seen = Seen(self.lobby.epoch, self._game, frozenset(view))
                case m.Finished():
                    self.result = message
                case m.Bye():
                    self.disconnect()
                case _ if isinstance(message, m.ForKeeper):
                    self.do(self.keeper.receive(message))

    def do(self, effects: list[Effect]) -> None:
        for effect in effects:
            match effect:
                case Store(data, append):
                    self.file = self.file + data if append else data
                case Dial():
                    self._world.dial(self, effect)
                case Follow():
                    self._step_down()
                    self.disconnect()
                case Inherit():
                    self._inherit(effect)

    def _inherit(self, inherit: Inherit) -> None:
        self._world.note_inheritance(self, inherit)
        self.disconnect()
        self.disk.roster = roster = inherited_roster(inherit)
        if roster.match:
            self.disk.files[roster.match] = inherit.record
        self.open_table()

    def _step_down(self) -> None:
        if self.router and (lookout := self.lookout):
            self.router.tick(0)
            self._world.note_stepping_down(self)
            self.router = self.lookout = self.disk.roster = None
            self.do(self.keeper.step_down(lookout))
