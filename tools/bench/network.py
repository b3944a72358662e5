"""How long a move takes to reach four clients, beside two peers, and how a host scales.

uv run python -m tools.bench.network [--rounds 5] [--folder FOLDER]

The peers are a bare asyncio and msgpack loop, and boardgame.io, which needs node and npm.
"""

import asyncio
import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from random import Random
from statistics import median, quantiles

import click
import msgpack
import psutil

from game.client.guest import Guest
from net.protocol import messages as m
from net.protocol.framing import encode
from net.transport.addresses import Address
from net.transport.connection import connect

MOVES = 500
WARM_UP = 50

_BARE_SERVER = """
import asyncio, msgpack
writers = []
async def serve(reader, writer):
    writers.append(writer)
    unpacker = msgpack.Unpacker()
    while data := await reader.read(65536):
        unpacker.feed(data)
        for move in unpacker:
            for seat, other in enumerate(writers):
                other.write(msgpack.packb({"move": move, "hand": [*range(seat, seat + 7)]}))
async def main():
    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    print('{"listening": "127.0.0.1:%d"}' % server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()
asyncio.run(main())
"""


@contextlib.asynccontextmanager
async def server(*command: str) -> AsyncIterator[tuple[Address, psutil.Process]]:
    with subprocess.Popen(
        [sys.executable, *command], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            address = Address.parse(json.loads(process.stdout.readline())["listening"])
            yield address, psutil.Process(process.pid)
        finally:
            process.kill()


async def bare_loop() -> list[float]:
    async with server("-c", _BARE_SERVER) as (address, _):
        clients, times = [await asyncio.open_connection(*address) for _ in range(4)], []
        await asyncio.sleep(0.1)
        for number in range(WARM_UP + MOVES):
            started = time.perf_counter()
            clients[number % 4][1].write(msgpack.packb({"card": number}))
            for reader, _ in clients:
                msgpack.unpackb(await reader.read(65536))
            times.append(1000 * (time.perf_counter() - started))
        for _, writer in clients:
            writer.close()
    return times[WARM_UP:]


class Client(Guest):
    async def join(self, address: Address, name: str, watch: bool) -> "Client":
        self.connection, _ = await connect(address)
        self.send = self.connection.send
        self.send(m.Join(name.ljust(16, "_"), name, watch=watch, follows=True))
        await self.until(m.Lobby)
        return self

    async def until(self, kind: type) -> None:
        """A client holds a move when it has the new view, checked and typed."""
        while True:
            self.receive(message := await self.connection.receive())
            if isinstance(message, kind):
                return


async def one_game(
    game: str, rng: Random, watchers: int = 0, deaf: bool = False
) -> tuple[list[float], float, float]:
    """Each move's time in ms, and the host's CPU time in ms and its memory in MB."""
    host = "-m", "game", "host", game, "--seats", "open,open,open,open", "--headless", "--port", "0"
    async with server(*host) as (address, process), contextlib.AsyncExitStack() as stack:
        clients = [
            await Client(print).join(address, f"C{n}", n < watchers) for n in range(watchers + 4)
        ]
        for client in clients:
            stack.callback(client.connection.close)
            await client.until(m.Update)
        non_reader = stack.enter_context(socket.create_connection(address)) if deaf else None
        if non_reader:
            non_reader.sendall(encode(m.Hello()) + encode(m.Join("d" * 16, "Deaf", watch=True)))
        times, spent = [], _cpu(process)
        while due := [(client, seat) for client in clients for seat in client.seats_due()]:
            client, seat = due[0]
            move = rng.choice(client.game.rules.legal_moves(client.game.histories[seat].view))
            started = time.perf_counter()
            client.move(seat, move)
            await client.until(m.Update)
            if game == "meadow" and client.game.histories[seat].view.table.offer:
                continue  # Nobody else is told of a card until it is paid for.
            for other in clients:
                if other is not client:
                    await other.until(m.Update)
            times.append(1000 * (time.perf_counter() - started))
            if non_reader and len(times) % 20 == 0:
                non_reader.sendall(encode(m.Ping()))
        assert all(client.lobby.saving for client in clients)
        return times, _cpu(process) - spent, process.memory_info().rss / 2**20


def _cpu(process: psutil.Process) -> float:
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e6


async def fireside(game: str, rng: Random) -> list[float]:
    """Whole games, each on a fresh host and with no warm-up."""
    times = []
    while len(times) < MOVES:
        times += (await one_game(game, rng))[0]
    return times


def boardgame_io(folder: Path) -> Callable[[], tuple[float, float]]:
    script = shutil.copy(Path(__file__).with_name("boardgameio.cjs"), folder)
    subprocess.run(
        ["npm", "install", "--silent", "--prefix", folder, "boardgame.io@0.50.2"], check=True
    )

    def run() -> tuple[float, float]:
        figures = json.loads(subprocess.check_output(["node", script]))
        return figures["p50_ms"], figures["p99_ms"]

    return run


def spread(times: list[float]) -> tuple[float, float]:
    return median(times), quantiles(times, n=100, method="inclusive")[98]


def disk(folder: Path) -> list[float]:
    times = []
    with (folder / "disk").open("ab", buffering=0) as file:
        for _ in range(MOVES):
            started = time.perf_counter()
            file.write(b"x" * 70)
            os.fsync(file.fileno())
            times.append(1000 * (time.perf_counter() - started))
    return times


@click.command()
@click.option("--rounds", default=5)
@click.option("--folder", type=click.Path(path_type=Path), default=".", help="Where to save.")
def main(rounds: int, folder: Path) -> None:
    rng = Random(0)
    with tempfile.TemporaryDirectory(dir=folder.resolve()) as home:
        os.environ.update(FIRESIDE_HOME=home, FIRESIDE_BIND="127.0.0.1")
        runners = {
            "Fireside, Meadow": lambda: spread(asyncio.run(fireside("meadow", rng))),
            "Fireside, Springdell": lambda: spread(asyncio.run(fireside("springdell", rng))),
            "boardgame.io": boardgame_io(Path(home)),
            "Bare loop": lambda: spread(asyncio.run(bare_loop())),
            "One line synced to disk": lambda: spread(disk(Path(home))),
        }
        results = [{name: run() for name, run in runners.items()} for _ in range(rounds)]
        print(f"The middle of {rounds} rounds, and their range")
        for name in runners:
            middle, tail = (
                f"{median(times):.2f} ms ({min(times):.2f}-{max(times):.2f})"
                for times in zip(*(result[name] for result in results), strict=True)
            )
            print(f"{name:<24} median {middle}  p99 {tail}")
        for clients in (4, 10, 20, 40):
            deaf = clients > 4
            times, cpu, memory = asyncio.run(one_game("meadow", rng, clients - 4 - deaf, deaf))
            print(
                f"{clients} clients, {deaf:d} not reading: {cpu / len(times):.2f} ms of the host's",
                f"CPU a move, median {median(times):.2f} ms to reach all, {memory:.0f} MB",
            )


if __name__ == "__main__":
    main()
