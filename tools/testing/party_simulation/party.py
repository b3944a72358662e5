"""One seeded party: some play, some trouble, and then a game to the end."""

from collections import Counter
from itertools import count
from random import Random

from net.protocol import messages as m
from net.takeover.keeper import SILENT_SECONDS
from tools.testing.party_simulation.computer import Computer
from tools.testing.party_simulation.world import World

TICK = 0.25
RESUMES_WITHIN = 3.0


class Party:
    def __init__(self, seed: int, counts: Counter[str]) -> None:
        self._rng = rng = Random(seed)
        self._world = World(rng, rng.choice([2, 3, 3, 3, 4, 4, 5]), counts)
        self._counts = counts
        self._numbers = count(2, 2)

    def run(self) -> None:
        """Raises AssertionError if anything goes wrong."""
        self._world.tick(TICK)
        troubles = [self._host_dies, self._host_dies, self._split, self._hand_over, self._come_back]
        for _ in range(self._rng.randint(1, 3)):
            self._play(self._rng.randrange(9))
            if self._rng.random() < 0.25:
                self._guest_goes()
                self._play(self._rng.randrange(3))
            self._rng.choice(troubles)()
        self._finish()

    # Play.

    def _play(self, steps: int) -> None:
        for _ in range(steps):
            for host in self._world.hosting():
                self._step(host)
                self._world.deliver()

    def _step(self, host: Computer, hidden_share: float = 0.3) -> None:
        players = [c for c in self._world.living() if c.host is host and c.lobby and c.lobby.yours]
        if not (host.lobby and players):
            return
        if host.lobby.stage == "playing":
            mover = self._rng.choice(players)
            assert mover.lobby
            number = next(self._numbers) + (self._rng.random() < hidden_share)
            mover.send(m.Move(mover.lobby.yours[0], 0, number))
        elif self._rng.random() < 0.3:
            self._rng.choice(players).send(m.Say("Well played"))
        else:
            again = host.lobby.stage == "gathering" or self._rng.random() < 0.5
            host.send(m.Start() if again else m.Reopen())

    # Trouble.

    def _host_dies(self) -> None:
        """While it is sending, so that each guest has a different part of its last news."""
        world, rng = self._world, self._rng
        if not (hosts := world.hosting()):
            return
        self._step(host := hosts[-1])
        guests = [one for one in world.living() if one.host is host and one is not host]
        for guest in guests:
            for _ in range(rng.randint(0, len(guest.inbox))):
                guest.inbox.pop()
        world.kill(host)
        self._counts["deaths of a host"] += 1
        if guests and rng.random() < 0.2:
            world.kill(guest := rng.choice(guests))
            world.restart(guest)
        if len(guests) == 4 and rng.random() < 0.7:
            world.partition(set(rng.sample(guests, 2)))
            self._counts["splits of two and two"] += 1
        self._ask_players()

    def _guest_goes(self) -> None:
        """It dies, or gives up its seat, which changes the key."""
        if guests := [one for one in self._world.living() if not one.router and one.host]:
            guest = self._rng.choice(guests)
            if guest.lobby and guest.lobby.yours and self._rng.random() < 0.5:
                guest.send(m.Stand(guest.lobby.yours[0]))
                self._world.deliver()
                self._counts["seats given up"] += 1
            else:
                self._world.kill(guest)
                self._counts["deaths of a guest"] += 1

    def _split(self) -> None:
        living = self._world.living()
        self._world.partition(set(self._rng.sample(living, self._rng.randint(0, len(living)))))
        self._counts["partitions"] += 1
        self._play(self._rng.randrange(3))
        self._ask_players()

    def _hand_over(self) -> None:
        for host in self._world.hosting()[-1:]:
            if host.lobby and host.lobby.successors:
                host.send(m.HandOver(self._rng.choice(host.lobby.successors)))
                self._world.deliver()
                self._wait(self._rng.choice([0, 1.5, 1.5]))

    def _come_back(self) -> None:
        self._world.partition(set())
        for computer in self._world.computers:
            if not computer.alive:
                self._restart(computer)
        self._wait(self._rng.choice([0, TICK, 1.5]))

    def _restart(self, computer: Computer) -> None:
        self._counts["old hosts that came back"] += bool(computer.disk.roster)
        self._world.restart(computer)
        self._world.deliver()

    def _ask_players(self) -> None:
        """Two of them agree, or all do: at once, or one after another."""
        world, rng = self._world, self._rng
        world.tick(TICK)
        world.tick(SILENT_SECONDS)
        asked = [one for one in world.living() if one.keeper.asking and not one.router]
        able = [one for one in asked if not one.keeper.obstacle]
        rng.shuffle(able)
        everyone, gap = world.cut_off or rng.random() < 0.5, rng.choice([0, 0, TICK, 1])
        simple = len(able) == len(world.living()) > 1 and not world.cut_off
        hosts_before, deadline = len(world.hosts), world.now
        for number, computer in enumerate(able if everyone else able[:2]):
            self._wait(gap if number else 0)
            world.consent(computer)
            if number == 1:
                deadline = world.now + RESUMES_WITHIN
        while world.now < deadline and not all(one.host for one in able):
            world.tick(TICK)
        if simple and hosts_before == 1:
            assert all(one.host for one in able), "Play did not go on in time."
            self._counts["first takeovers timed"] += 1

    def _wait(self, seconds: float) -> None:
        for _ in range(round(seconds / TICK)):
            self._world.tick(TICK)

    # The end.

    def _finish(self) -> None:
        world = self._world
        world.partition(set())
        for computer in world.computers:
            if not computer.alive and self._rng.random() < 0.5:
                self._restart(computer)
        if not self._settle():
            self._ask_players()
        if not self._settle():
            self._counts["parties that waited for Continue"] += 1
            self._come_back()
        assert self._settle(), "The computers do not follow one host."
        (host,) = world.hosting()
        while not (host.lobby and host.lobby.stage == "finished"):
            assert host.lobby and host.lobby.yours, "The host has no seat."
            self._step(host, hidden_share=0)
            world.deliver()
        for computer in world.living():
            assert host.result and computer.result == host.result, "The results differ."
            assert computer.lobby and computer.lobby.tally == host.lobby.tally, "Tallies differ."
        self._counts["parties"] += 1

    def _settle(self) -> bool:
        """Returns whether everyone is soon at one table."""
        for _ in range(10):
            hosts, followed = self._world.hosting(), {one.host for one in self._world.living()}
            if len(hosts) == 1 and followed == {hosts[0]} and not hosts[0].frozen:
                return True
            self._world.tick(2 * TICK)
        return False
