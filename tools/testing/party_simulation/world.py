"""The computers of one party, the network between them, and what must always be true of them."""

from collections import Counter
from itertools import count
from random import Random

from net.protocol.succession import Epoch
from net.table.copying import inherited_roster
from net.table.roster import Roster, SavedChair, SavedSeat
from net.takeover.effects import Dial, Inherit
from tools.testing.party_simulation.cheap_game import GAME, SEATS, NumbersRecord
from tools.testing.party_simulation.computer import TABLE_KEY, Computer

KEYS = [f"{number:064x}" for number in range(1, SEATS + 1)]
LATE_CALLS = 0.2
"""The share of calls that take until the next tick."""


class World:
    def __init__(self, rng: Random, size: int, counts: Counter[str]) -> None:
        self.rng, self.counts = rng, counts
        self.now = 0.0
        games, keys = count(), rng.sample(KEYS, size)
        self.computers = [Computer(f"pc{n}", key, self, games) for n, key in enumerate(keys)]
        self.cut_off: set[Computer] = set()
        """These reach each other, and none of the rest."""
        self.hosts: dict[Epoch, Computer] = {Epoch(): self.computers[0]}
        """Every one that there has been."""
        self.calm_since = 0.0
        self._by_name = {computer.name: computer for computer in self.computers}
        self._calls: list[tuple[Computer, Dial]] = []
        self._offers: dict[tuple[Computer, Computer], float] = {}
        """When each computer last gave its share to each other."""
        self._consented: set[Computer] = set()
        first = self.computers[0]
        seats: list[SavedChair] = ["open"] * SEATS
        seats[0] = SavedSeat(first.name, 0, first.token, None, "a")
        first.disk.roster = Roster("party", "", first.token, tuple(seats), key=TABLE_KEY, game=GAME)
        first.open_table()

    def living(self) -> list[Computer]:
        return [computer for computer in self.computers if computer.alive]

    def hosting(self) -> list[Computer]:
        """From the lowest epoch to the highest."""
        return sorted((one for one in self.computers if one.router), key=lambda one: one.epoch)

    def reaches(self, one: Computer, other: Computer) -> bool:
        return one.alive and other.alive and (one in self.cut_off) == (other in self.cut_off)

    def kill(self, computer: Computer) -> None:
        computer.die()
        self.calm_since = self.now
        self.deliver()

    def restart(self, computer: Computer) -> None:
        computer.restart()
        self.calm_since = self.now

    def partition(self, cut_off: set[Computer]) -> None:
        self.cut_off, self.calm_since = cut_off, self.now
        self.deliver()

    def consent(self, computer: Computer) -> None:
        self._consented.add(computer)
        computer.do(computer.keeper.agree())

    def tick(self, seconds: float) -> None:
        self._make_calls(late=0)
        self.now += seconds
        for computer in self.living():
            computer.tick(seconds)
        self._make_calls(LATE_CALLS)
        for computer in self.living():
            host = self._by_name[computer.wanted_host]
            if not computer.host and host.router and self.reaches(computer, host):
                computer.connect(host)
        self.deliver()

    def deliver(self) -> None:
        """What has been sent arrives, and then each connection that cannot go on is lost."""
        while busy := [one for one in self.computers if one.inbox or self._has_lost_host(one)]:
            for computer in busy:
                computer.read_inbox()
                if self._has_lost_host(computer):
                    computer.disconnect()

    def _has_lost_host(self, computer: Computer) -> bool:
        host = computer.host
        return host is not None and not (host.router and self.reaches(computer, host))

    def dial(self, caller: Computer, dial: Dial) -> None:
        self._calls.append((caller, dial))

    def _make_calls(self, late: float) -> None:
        later = []
        while self._calls:
            caller, dial = call = self._calls.pop(self.rng.randrange(len(self._calls)))
            called = self._by_name[dial.holder.address]
            if self.rng.random() < late:
                later.append(call)
            elif self.reaches(caller, called):
                if dial.ask.offer:
                    assert caller in self._consented, "A share was offered without consent."
                    self._offers[caller, called] = self.now
                caller.replied(dial.holder.key, called.answer(dial.ask))
        self._calls = later

    def note_inheritance(self, heir: Computer, inherit: Inherit) -> None:
        assert inherit.epoch not in self.hosts, "An epoch was begun twice."
        self.hosts[inherit.epoch] = heir
        if any(epoch.number == inherit.epoch.number for epoch in list(self.hosts)[:-1]):
            self.counts["rival hosts with one number"] += 1
        roster = inherited_roster(inherit)
        stage = "game" if roster.playing else "scores" if roster.match else "lobby"
        self.counts[f"{'handovers' if inherit.handed_over else 'takeovers'} at the {stage}"] += 1
        recent = (pair for pair, when in self._offers.items() if self.now - when <= 2)
        givers = [giver for giver, taker in recent if taker is heir]
        if inherit.handed_over:
            witnesses = [one for one in self.living() if one.host is heir.host]
        else:
            assert givers and heir in self._consented, "One computer took the table alone."
            witnesses = [heir, *givers, *self._bystanders(heir, roster)]
        self._check_nothing_lost(witnesses, roster, inherit.record)

    def _bystanders(self, heir: Computer, roster: Roster) -> list[Computer]:
        """The holders who have not agreed, but have had time to answer."""
        holders = roster.succession.holders if self.now - self.calm_since > 2 else {}
        near = (one for one in self.computers if self.reaches(one, heir) and not one.host)
        return [one for one in near if one.token in holders]

    def _check_nothing_lost(self, witnesses: list[Computer], roster: Roster, record: bytes) -> None:
        """Only what was seen under an epoch that has itself been replaced may be missing."""
        numbers = NumbersRecord.decode(record).numbers() if record else set()
        views = [one.seen for one in witnesses if one.seen]
        newest = max((one.lobby.epoch for one in witnesses if one.lobby), default=Epoch())
        for seen in (seen for seen in views if seen.epoch == newest):
            self.counts["moves checked"] += len(seen.numbers)
            if seen.game == roster.match:
                assert seen.numbers <= numbers, "A move that was seen has been lost."
            else:
                assert roster.has_finished(seen.game), "A game that was seen has been lost."

    def note_stepping_down(self, host: Computer) -> None:
        assert host.epoch < max(self.hosts), "The highest host stepped down."
        self.counts["hosts that stepped down"] += 1
