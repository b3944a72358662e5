"""Whole games between real processes whose host dies for good. In some, the next host dies too.

uv run python -m tools.testing.takeovers [--games 200] [--seed 0] [--at-once 10] [--silence 10]

Each process has a network namespace of its own, so it needs Linux and root. The parties share
this machine's cores, as real ones would not, so a process gets priority from its consent to the
next move.
"""

import asyncio
import json
import math
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path
from random import Random

import click
from msgspec import to_builtins

from game.client.guest import Guest
from game.client.host_change import CarryOn
from game.core.match import replay
from game.core.record import Record
from game.hosting.hosted_match import HostedMatch
from game.hosting.table_session import TableSession
from game.registry import GAMES
from net.protocol import messages as m
from net.takeover import keeper
from tools.testing.faults import check_heard, digest, say
from tools.testing.namespaces import Machine, lan

GAME_SECONDS = 120
RESUME_SECONDS = 3
GUESTS = ("Ann", "Ben", "Cy")
MOVES_A_SEAT = {"meadow": 25, "springdell": 6}
"""Under half of the shortest game, so that two hosts can die before its end."""


@dataclass(frozen=True)
class Death:
    """It is due to whichever process first makes so many moves as a host."""

    moves: int
    delay: float
    unplugged: bool
    """Whether the machine falls silent, as with a flat battery. Otherwise its system resets."""
    marker: str
    """A file that says that it has happened."""


def observed_program(silence: float, death: Death | None = None) -> list[str]:
    plan = json.dumps({"silence": silence, "death": death and asdict(death)})
    return [sys.executable, "-c", "from tools.testing.takeovers import observed; observed()", plan]


def observed() -> None:
    """`fireside`, saying what it hears and when it agrees, and dying as planned."""
    from game.commands.main import main

    plan = json.loads(sys.argv.pop(1))
    keeper.SILENT_SECONDS = plan["silence"]
    death = Death(**plan["death"]) if plan["death"] else None
    receive, send, play, played = Guest.receive, TableSession.send, HostedMatch.play, []

    def receiving(self: Guest, message: m.ToGuest) -> None:
        receive(self, message)
        if isinstance(message, m.Update):
            view = self.game.histories[message.seat].view
            moved = None if message.arrival else time.monotonic()
            say(heard=[message.seat, message.decision, digest(view)], moved=moved)
            if moved:
                os.setpriority(os.PRIO_PROCESS, 0, 0)

    def sending(self: TableSession, request: object) -> None:
        if isinstance(request, CarryOn):
            say(agreed=time.monotonic())
            os.setpriority(os.PRIO_PROCESS, 0, -15)
        send(self, request)

    def playing(self: HostedMatch, *move: object) -> None:
        play(self, *move)
        played.append(move)
        if death and len(played) == death.moves and not Path(death.marker).exists():
            asyncio.get_running_loop().call_later(death.delay, _die, death)

    Guest.receive, TableSession.send, HostedMatch.play = receiving, sending, playing
    main()


def _die(death: Death) -> None:
    Path(death.marker).touch()
    if death.unplugged:
        subprocess.run(["ip", "link", "set", "eth0", "down"], check=True)
    say(died=time.monotonic())
    os.kill(os.getpid(), signal.SIGKILL)


@dataclass
class Report:
    games: int = 0
    takeovers: int = 0
    announcements: int = 0
    waits: list[float] = field(default_factory=list)
    """For each takeover, the seconds from the second consent to the next move.

    There is none for a host that died before it announced a move. If nobody had heard of that
    host, there is none for the next either, since the same consents still stood.
    """


class Party:
    def __init__(self, number: int, seed: int, folder: Path, silence: float) -> None:
        self.rng = rng = Random(f"{seed} {number}")
        self.folder, self.silence, self.game = folder, silence, rng.choice(list(GAMES))
        self.deaths = 2 if number % 3 == 1 else 1
        self.guests = GUESTS[: rng.randint(self.deaths + 1, len(GUESTS))]
        self.seats = ["open"] * len(self.guests) + ["bot:random"] * rng.randint(0, 1)
        self.lines: dict[str, list[dict]] = {name: [] for name in ("host", *self.guests)}
        self.address: asyncio.Future[str] = asyncio.get_running_loop().create_future()

    async def play(self, machines: list[Machine]) -> None:
        table = "--seats", ",".join(self.seats), "--seed", self.rng.randrange(10**6)
        first, second = self.plan_death("first"), self.plan_death("second")
        async with asyncio.timeout(GAME_SECONDS), asyncio.TaskGroup() as group:
            group.create_task(self.run("host", machines[0], first, "host", self.game, *table))
            join = "join", await self.address, "--bot", "random", "--carry-on", "--name"
            for name, machine in zip(self.guests, machines[1:], strict=False):
                death = second if self.deaths == 2 else None
                group.create_task(self.run(name, machine, death, *join, name))

    def plan_death(self, which: str) -> Death:
        moves = self.rng.randint(1, MOVES_A_SEAT[self.game] * len(self.seats))
        delay = self.rng.choice([0, self.rng.uniform(0, 0.002)])
        return Death(moves, delay, self.rng.random() < 0.5, str(self.folder / which))

    async def run(self, name: str, machine: Machine, death: Death | None, *command: object) -> None:
        machine.ip("link set eth0 up")
        program = observed_program(self.silence, death)
        process = await asyncio.create_subprocess_exec(
            *machine.prefix, *program, *map(str, command), "--headless",
            stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            env={**os.environ, "FIRESIDE_HOME": str(self.folder / name)},
        )  # fmt: skip
        try:
            async for line in process.stdout:
                self.lines[name].append(said := json.loads(line))
                if "listening" in said and not self.address.done():
                    self.address.set_result(said["listening"])
            errors = (await process.stderr.read()).decode()
            (self.folder / f"{name}.txt").write_text(errors)
            assert await process.wait() == 0 or self.said("died", name), f"{name}: {errors}"
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()

    def said(self, key: str, *names: str) -> list:
        lines = (line for name in names or self.lines for line in self.lines[name])
        return [line[key] for line in lines if line.get(key) is not None]

    def check(self, report: Report) -> None:
        deaths = sorted(self.said("died"))
        survivors = [name for name in self.guests if not self.said("died", name)]
        assert len(deaths) == self.deaths, "a host outlived the game"
        assert not [log for log in self.folder.glob("*/logs/*.log") if log.stat().st_size]
        for name in survivors:
            saves = (self.folder / name / "saves").glob("*.jsonl")
            (record,) = (Record.decode(save.read_bytes()) for save in saves)
            result = replay(GAMES[self.game].rules, record).result()
            told = {json.dumps(self.lines[each][-1]) for each in survivors}
            assert result.finished and told == {json.dumps(to_builtins(result))}, told
        heard = [[tuple(sight) for sight in self.said("heard", name)] for name in survivors]
        # The bots of a new host catch up one by one, so only each seat's own order is fixed.
        seats = range(len(self.seats))
        check_heard(record, [[s for s in each if s[0] == seat] for each in heard for seat in seats])
        for death, next_death in zip(deaths, [*deaths[1:], math.inf], strict=True):
            since = ([t for t in self.said("agreed", name) if t > death] for name in self.guests)
            consents = sorted(times[0] for times in since if times)
            if len(consents) > 1:
                moves = (t for t in self.said("moved") if consents[1] < t < next_death)
                report.waits += [t - consents[1] for t in sorted(moves)[:1]]
        report.takeovers += len(deaths)
        report.games += 1
        report.announcements += sum(map(len, heard))


async def run_games(games: int, seed: int, at_once: int, silence: float) -> Report:
    numbers, report = iter(range(games)), Report()

    async def play_some() -> None:
        with lan(1 + len(GUESTS)) as machines:
            for number in numbers:
                folder = Path(tempfile.mkdtemp(prefix="fireside-takeover-"))
                party = Party(number, seed, folder, silence)
                try:
                    await party.play(machines)
                    party.check(report)
                except Exception as error:
                    (folder / "said.json").write_text(json.dumps(party.lines))
                    error.add_note(f"In game {number}. Its files are in {folder}.")
                    raise
                except asyncio.CancelledError:
                    shutil.rmtree(folder)
                    raise
                shutil.rmtree(folder)

    async with asyncio.TaskGroup() as group:
        for _ in range(min(at_once, games)):
            group.create_task(play_some())
            await asyncio.sleep(silence / at_once)  # Or all would start and resume together.
    return report


@click.command()
@click.option("--games", default=200)
@click.option("--seed", default=0)
@click.option("--at-once", default=10)
@click.option("--silence", default=float(keeper.SILENT_SECONDS), help="Seconds before asking.")
def main(games: int, seed: int, at_once: int, silence: float) -> None:
    report = asyncio.run(run_games(games, seed, at_once, silence))
    waits = report.waits
    print(
        f"{report.games} games finished and agreed, after {report.takeovers} takeovers.",
        f"The records hold all {report.announcements} views announced to those who carried on.",
        f"Guests were asked after {silence:g} s of silence.",
        f"From the second consent to the next move, in {len(waits)} takeovers:"
        f" median {statistics.median(waits):.2f} s, longest {max(waits):.2f} s.",
        sep="\n",
    )
    sys.exit(max(waits) > RESUME_SECONDS)


if __name__ == "__main__":
    main()
