"""Guests whose computers hold copies, at a table in memory."""

from net.protocol import messages as m
from net.protocol.framing import call_decoder, encode
from net.protocol.keys import fingerprint, new_key
from net.takeover.effects import Dial, Inherit, Store
from net.takeover.keeper import SILENT_SECONDS, Keeper
from tests.support.tables import Peer, gather


class Holder(Peer):
    def __init__(self, router, name, earlier=None, **join):
        """`earlier` is the same computer's last connection."""
        self.name, self.token = name, name.ljust(16, "_")
        self.key, self.file = (earlier.key, earlier.file) if earlier else (new_key(), b"")
        self.keeper = Keeper(self.key, fingerprint(router.table.key), self.file)
        self.effects, self.reachable = [], True
        super().__init__(router, origin=name)
        self.send(self.keeper.hold(self.token, 1))
        self.send(m.Join(self.token, name, **join))

    def receive(self, message):
        if isinstance(message, m.ForKeeper):
            self.do(self.keeper.receive(message))
        else:
            super().receive(message)

    def do(self, effects):
        for effect in effects:
            if isinstance(effect, Store):
                self.file = self.file + effect.data if effect.append else effect.data
            else:
                self.effects.append(effect)

    def taken(self, kind):
        found = [effect for effect in self.effects if isinstance(effect, kind)]
        self.effects = [effect for effect in self.effects if not isinstance(effect, kind)]
        return found

    def lose_host(self):
        self.keeper.lose_host(SILENT_SECONDS)


def with_holders(*names, start=True, game="springdell"):
    router, (host,) = gather(1, chairs=len(names) + 1, game=game)
    holders = [Holder(router, name) for name in names]
    if start:
        host.send(m.Start())
    return router, host, *holders


def over_the_wire(message):
    (decoded,) = call_decoder().feed(encode(message))
    return decoded


def talk(*holders, seconds=3):
    """Let them call each other. Returns whatever they inherit."""
    by_name = {holder.name: holder for holder in holders if holder.reachable}
    for _ in range(round(seconds * 4)):
        while calls := [(caller, dial) for caller in holders for dial in caller.taken(Dial)]:
            for caller, dial in calls:
                if called := by_name.get(dial.holder.address):
                    reply, effects = called.keeper.answer(over_the_wire(dial.ask))
                    called.do(effects)
                    caller.do(caller.keeper.replied(dial.holder.key, over_the_wire(reply)))
        for holder in holders:
            holder.do(holder.keeper.tick(0.25))
    return [inherit for holder in holders for inherit in holder.taken(Inherit)]


def carry_on(*holders, listening=()):
    for holder in (*holders, *listening):
        holder.lose_host()
    for holder in holders:
        holder.do(holder.keeper.agree())
    return talk(*holders, *listening)
