"""Whole games between real processes, with connections cut and processes killed along the way.

uv run python -m tools.testing.faults [--games 200] [--seed 0]

The seed fixes the deals and the faults. Exactly where each lands depends on the scheduler.
"""

import asyncio
import hashlib
import json
import os
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import click
from msgspec import to_builtins
from msgspec.json import encode

from game.client.guest import Guest
from game.core.chance import ReplayedChance
from game.core.match import Match, replay
from game.core.record import Record
from game.registry import GAMES
from net.protocol import messages as m
from net.transport.connection import Connection

GAME_SECONDS = 150
UPDATES_A_GUEST = {"meadow": 75, "springdell": 15}
"""Roughly, for each seat at the table."""
FAULTS = {"kill the host": 4, "kill a guest": 3, "cut a connection": 4, "silence a connection": 0.5}


def digest(value: object) -> str:
    return hashlib.sha1(encode(value, order="sorted")).hexdigest()


def say(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


def observed_guest() -> None:
    """`fireside`, saying what it hears and sends, and breaking its connection when told to."""
    from game.commands.main import main

    receive, send, latest = Guest.receive, Connection.send, {}

    def receiving(self: Guest, message: m.ToGuest) -> None:
        receive(self, message)
        if isinstance(message, m.Update):
            view = to_builtins(self.game.histories[message.seat].view)
            phase = view["table"].get("step") or view["table"].get("phase")
            say(heard=[message.seat, message.decision, digest(view)], phase=phase)
            time.sleep(0.002)  # Or the game would be over before any fault could land.

    def sending(self: Connection, message: m.ToHost) -> None:
        if isinstance(message, m.Join):
            latest.update(connection=self, loop=asyncio.get_running_loop())
        if isinstance(message, m.Move):
            say(sent=[message.seat, message.decision, digest(message.move)])
        if self is not latest.get("silenced"):
            send(self, message)

    def obey() -> None:
        while order := os.read(0, 1):
            if connection := latest.get("connection"):
                transport = connection.transport
                latest["silenced"] = connection
                act = transport.abort if order == b"c" else transport.pause_reading
                latest["loop"].call_soon_threadsafe(act)

    Guest.receive, Connection.send = receiving, sending
    threading.Thread(target=obey, daemon=True).start()
    main()


class Evening:
    """One game. Whoever dies is started again, until everyone has a result."""

    def __init__(self, rng: Random, folder: Path, counts: Counter) -> None:
        self.rng, self.folder, self.counts = rng, folder, counts
        self.game = rng.choice(list(GAMES))
        self.guests = [f"Guest{number}" for number in range(rng.randint(1, 2))]
        self.save = folder / "game.jsonl"
        self.seats = ",".join(["open"] * len(self.guests) + ["bot:random"])
        length = UPDATES_A_GUEST[self.game] * (len(self.guests) + 1) * len(self.guests)
        moments = [
            rng.choice([0, 1, rng.randrange(length)] + [rng.randrange(length)] * 5)
            for _ in range(4)
        ]
        self.moments, self.at_the_end = sorted(moments), rng.random() < 0.25
        self.processes: dict[str, asyncio.subprocess.Process] = {}
        self.results: dict[str, dict] = {}
        self.heard: dict[str, list[tuple]] = {name: [] for name in self.guests}
        self.sent: set[tuple] = set()
        self.address, self.phase = "", "lobby"

    async def play(self) -> None:
        try:
            async with asyncio.timeout(GAME_SECONDS), asyncio.TaskGroup() as group:
                host = group.create_task(self.keep_host())
                await asyncio.gather(*map(self.keep_guest, self.guests))
                while "host" not in self.results:
                    await asyncio.sleep(0.01)
                host.cancel()
        finally:
            for name, process in self.processes.items():
                self.kill(name)
                await process.wait()

    async def run(self, name: str, *command: object) -> None:
        home = {"FIRESIDE_HOME": str(self.folder / name), "FIRESIDE_BIND": "127.0.0.1"}
        pipe = asyncio.subprocess.PIPE
        self.processes[name] = process = await asyncio.create_subprocess_exec(
            sys.executable, *map(str, command), "--headless",
            stdin=pipe, stdout=pipe, stderr=pipe, env={**os.environ, **home},
        )  # fmt: skip
        async for line in process.stdout:
            if line.endswith(b"\n"):
                await self.read(name, json.loads(line))
        errors = (await process.stderr.read()).decode()
        await process.wait()
        assert "Traceback" not in errors, errors

    async def keep_host(self) -> None:
        while True:
            if self.save.exists() and self.save.stat().st_size:
                port = ["--port", 0] * (self.rng.random() < 0.3)
                await self.run("host", "-m", "game", "resume", self.save, *port)
            else:
                # Nothing had been dealt, so there is nothing to come back to.
                self.save.unlink(missing_ok=True)
                for name in self.guests:
                    self.kill(name)
                table = [
                    "--seats",
                    self.seats,
                    "--save",
                    self.save,
                    "--seed",
                    self.rng.randrange(10**6),
                ]
                await self.run("host", "-m", "game", "host", self.game, *table, "--port", 0)
            self.address = ""

    async def keep_guest(self, name: str) -> None:
        program = ["-c", "from tools.testing.faults import observed_guest; observed_guest()"]
        while name not in self.results:
            if self.address:
                await self.run(
                    name, *program, "join", self.address, "--bot", "random", "--name", name
                )
            await asyncio.sleep(0.01)

    async def read(self, name: str, line: dict) -> None:
        if "listening" in line:
            self.address = line["listening"]
        elif "sent" in line:
            self.sent.add(tuple(line["sent"]))
        elif "heard" in line:
            self.heard[name].append(tuple(line["heard"]))
            self.phase = line["phase"]
        else:
            assert self.results.setdefault(name, line) == line
        if self.at_the_end and self.phase == "over":
            self.at_the_end = False
            self.strike()
        elif self.moments and self.moments[0] <= sum(map(len, self.heard.values())):
            delay = self.rng.uniform(0, 0.6 if self.phase == "lobby" else 0.004)
            del self.moments[0]
            asyncio.get_running_loop().call_later(delay, self.strike)

    def strike(self) -> None:
        (fault,) = self.rng.choices(list(FAULTS), list(FAULTS.values()))
        name = "host" if fault == "kill the host" else self.rng.choice(self.guests)
        process = self.processes.get(name)
        if process and process.returncode is None:
            self.counts[fault, f"{self.game} {self.phase}"] += 1
            if fault.startswith("kill"):
                self.kill(name)
            else:
                process.stdin.write(fault[:1].encode())

    def kill(self, name: str) -> None:
        if (process := self.processes.get(name)) and process.returncode is None:
            process.kill()

    def check(self) -> int:
        """Returns how many announcements were checked."""
        record = Record.decode(self.save.read_bytes())
        whole = replay(GAMES[self.game].rules, record)
        results = {json.dumps(result) for result in self.results.values()}
        assert results == {json.dumps(to_builtins(whole.result()))} and whole.result().finished
        people = [seat for seat, player in enumerate(record.setup.players) if not player.bot]
        for match, entry in zip(_positions(record), record.entries[1:], strict=False):
            move = entry.seat, match.decisions[entry.seat], digest(entry.move)
            assert entry.seat not in people or move in self.sent, "a move was made that nobody sent"
        check_heard(record, list(self.heard.values()))
        return sum(map(len, self.heard.values()))


def _positions(record: Record) -> Iterator[Match]:
    """One match, after the deal and after each move."""
    match = replay(GAMES[record.setup.game].rules, Record(record.setup, record.entries[:1]))
    match.chance = ReplayedChance(s for entry in record.entries[1:] for s in entry.shuffles)
    yield match
    for entry in record.entries[1:]:
        match.play(entry.seat, match.read_move(entry.move))
        yield match


def check_heard(record: Record, listeners: list[list[tuple]]) -> None:
    """Each heard a seat, its decision and its view's digest, again and again."""
    seats = {sight[0] for heard in listeners for sight in heard}
    history = [
        {(seat, match.decisions[seat], digest(match.view(seat))) for seat in seats}
        for match in _positions(record)
    ]
    for heard in listeners:
        moment = 0
        for sight in heard:
            moment = next((i for i in range(moment, len(history)) if sight in history[i]), None)
            assert moment is not None, f"{sight} was announced, and the record does not hold it"


async def run_games(games: int, seed: int, at_once: int) -> tuple[Counter, int]:
    counts, turn = Counter(), asyncio.Semaphore(at_once)

    async def one(number: int) -> int:
        async with turn:
            with tempfile.TemporaryDirectory() as folder:
                evening = Evening(Random(f"{seed} {number}"), Path(folder), counts)
                try:
                    await evening.play()
                    return evening.check()
                except Exception as error:
                    error.add_note(f"In game {number}, in {evening.phase}, with {evening.results}")
                    raise

    return counts, sum(await asyncio.gather(*map(one, range(games))))


@click.command()
@click.option("--games", default=200)
@click.option("--seed", default=0)
@click.option("--at-once", default=3)
def main(games: int, seed: int, at_once: int) -> None:
    counts, checked = asyncio.run(run_games(games, seed, at_once))
    print(f"{games} games agreed, and the records hold all {checked} announced views.")
    for fault in FAULTS:
        phases = {phase: count for (kind, phase), count in sorted(counts.items()) if kind == fault}
        print(f"{fault}: {sum(phases.values())}", phases)


if __name__ == "__main__":
    main()
