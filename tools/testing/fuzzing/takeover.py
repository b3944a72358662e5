"""A table in memory that is handed over or taken over, with one kind of message spoilt."""

from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

from game.hosting.game_provider import InstalledGames
from net.protocol import messages as m
from net.protocol.base import ProtocolMessage
from net.protocol.errors import ProtocolError
from net.protocol.framing import Decoder, call_decoder, encode, guest_decoder, host_decoder
from net.protocol.keys import fingerprint
from net.protocol.succession import Ask, Claim, Copy, Entrust, Epoch, Hold, Moved, Reply
from net.table.config import TableConfig
from net.table.copying import inherited_roster
from net.table.router import Router
from net.table.table import Table
from net.takeover.effects import Dial, Effect, Follow, Inherit, Store
from net.takeover.keeper import SILENT_SECONDS, Keeper
from net.takeover.signatures import is_signed, signed
from tools.testing.fuzzing.frames import near_miss, nonsense, spoilt
from tools.testing.fuzzing.made_up import made_up

KEYS = "1" * 64, "2" * 64, "3" * 64
KINDS = Hold, Copy, Copy, Entrust, Moved, Ask, Ask, Reply, Reply, Store
TURNS = 3
ROUNDS = 4


class TakeoverFuzzer:
    def __init__(self) -> None:
        self.counts = Counter()

    def try_one(self, rng: Random) -> None:
        self.counts[_Party(rng).play()] += 1


class _Party:
    """Nobody may crash, follow an unsigned claim, or inherit a game that was not played."""

    def __init__(self, rng: Random) -> None:
        self._rng, self._bad = rng, rng.choice(KINDS)
        config = TableConfig("springdell", chairs=["open"] * len(KEYS))
        self._table = Table(InstalledGames(seed=1, saved=False), config)
        self._pin = fingerprint(self._table.key)
        self._keepers = {key: Keeper(key, self._pin) for key in KEYS}
        self._files = dict.fromkeys(KEYS, b"")
        self._outcome = "nobody inherited"

    def play(self) -> str:
        router = Router(self._table)
        for number, (key, keeper) in enumerate(self._keepers.items()):
            channel, token = router.open_channel(partial(self._hear, key), "127.0.0.1"), key[:22]
            hold = self._passed(keeper.hold(token, number + 1), host_decoder())
            for message in (m.Hello(), *hold, m.Join(token, "Bo", follows=True)):
                channel.send(message)
        owner = router.open_channel(lambda message: None)
        owner.send(m.Hello())
        for message in (m.Reclaim(self._table.owner_token), m.SetHouseRules(timer=1), m.Start()):
            owner.send(message)
        for _ in range(TURNS):
            router.tick(1)
        if self._bad in (Entrust, Moved) or self._rng.random() < 0.2:
            owner.send(m.HandOver(0))
            claim = Claim(Epoch(1, fingerprint(KEYS[0])), "Bo", "127.0.0.1", 1)
            self._hear(KEYS[1], Moved(signed(claim, self._table.key)))
        else:
            self._take_over()
        return self._outcome

    def _take_over(self) -> None:
        for key, file in self._files.items():
            stored = spoilt(self._rng, file) if self._bad is Store else file
            self._keepers[key] = Keeper(key, self._pin, stored)
        for key, keeper in self._keepers.items():
            self._do(key, keeper.tick(SILENT_SECONDS))
            self._do(key, keeper.agree())
        for key, keeper in [*self._keepers.items()] * ROUNDS:
            self._do(key, keeper.tick(1))

    def _hear(self, key: str, sent: m.ToGuest) -> None:
        for message in self._passed(sent, guest_decoder()):
            if isinstance(message, Copy | Entrust | Moved):
                with suppress(ProtocolError):
                    self._do(key, self._keepers[key].receive(message))

    def _do(self, key: str, effects: list[Effect]) -> None:
        for effect in effects:
            match effect:
                case Store(data, append):
                    self._files[key] = self._files[key] * append + data
                case Dial(holder, ask):
                    reply = self._call(holder.key, ask)
                    self._do(key, self._keepers[key].replied(holder.key, reply))
                case Follow(claim):
                    # What a guest has from its host, or from its own disk, is trusted.
                    assert self._bad in (Copy, Store) or is_signed(claim, self._pin)
                case Inherit(record=record):
                    assert self._table.state.match.record.encode().startswith(record)
                    with suppress(ProtocolError):
                        assert inherited_roster(effect).key == self._table.key
                        self._outcome = "handed over" if effect.handed_over else "taken over"

    def _call(self, called: str, sent: Ask) -> Reply | None:
        key = next((key for key in KEYS if fingerprint(key) == called), None)
        for ask in self._passed(sent, call_decoder()) if key else ():
            reply, effects = self._keepers[key].answer(ask)
            self._do(key, effects)
            return next(iter(self._passed(reply, call_decoder())), None)
        return None

    def _passed(self, message: ProtocolMessage, decoder: Decoder) -> list:
        rng, kind = self._rng, type(message)
        if kind is not self._bad or rng.random() < 0.5:
            return [message]
        if rng.random() < 0.2:
            return [made_up(rng, kind)]
        frame = rng.choice((nonsense, near_miss, near_miss))(rng, encode(message))
        with suppress(ProtocolError):
            return [each for each in decoder.feed(frame) if type(each) is kind]
        return []
