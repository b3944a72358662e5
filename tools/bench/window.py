"""The real window at 1920x1080 under Xvfb: frame times, rest, start-up and memory.

uv run python -m tools.bench.window [frames] [rest] [start] [memory]
"""

import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median, quantiles

import click
import psutil
import pygame

from game.client.bot_player import BotPlayer
from game.commands.simulation import simulate
from game.hosting.host_config import ME, HostConfig
from game.meadow.rules.meadow_rules import MeadowRules
from game.storage.card_files import load_cards
from game.ui.app import App
from game.ui.engine.input import Hover
from game.ui.engine.paint.cache import STORE
from game.ui.engine.window import FRAMES_PER_SECOND, Window, canvas_on
from game.ui.meadow.faces import Compact
from game.ui.meadow.layout import CARD
from game.ui.table.scores import ScoreScene
from net.protocol.messages import Start
from tools.testing.xvfb import virtual_screen

SIZE = (1920, 1080)
IDLE_MS = 3
BOTS = ("bot:normal",) * 3

# A fresh process, which says when its first whole picture is on the screen and then leaves.
_FIRST_PICTURE = """
import os, pygame
class Telling(pygame.Window):
    def flip(self):
        super().flip()
        print(flush=True)
        os._exit(0)
pygame.Window = Telling
from game.commands.main import main
main()
"""


class Bench:
    def __init__(self) -> None:
        self.window, self.app, self.clock = Window(), App(), pygame.Clock()
        self.app.stack.audio.open().join()
        self.resize(SIZE)

    def resize(self, size: tuple[int, int]) -> None:
        self.window.native.size = size
        self.window.native.position = 0, 0

    def run(self, until: Callable[[], object], seconds: float = 900) -> list[tuple[float, bool]]:
        """Each frame's work in milliseconds, and whether it showed a picture."""
        frames, deadline = [], time.monotonic() + seconds
        while not until() and time.monotonic() < deadline:
            passed = min(self.clock.tick(FRAMES_PER_SECOND) / 1000, 0.1)
            started = time.perf_counter()
            shown = self.window.frame(self.app, passed)
            frames.append((1000 * (time.perf_counter() - started), shown))
        return frames

    def wait(self, seconds: float) -> list[tuple[float, bool]]:
        return self.run(lambda: False, seconds)

    def deal(self, seats: tuple[str, ...], pace: float, autopilot: bool, lobby: float = 3) -> None:
        self.app.navigation.leave()
        self.app.navigation.go_to(HostConfig("meadow", seats, port=0, seed=1, pace=pace))
        session = self.app.navigation.session
        self.run(lambda: session.arrived)
        session.bot_player = BotPlayer(session.guest, "normal", Random(0)) if autopilot else None
        self.wait(lobby)
        session.send(Start())

    def at_scores(self) -> bool:
        return isinstance(self.app.stack.top, ScoreScene)


def _search() -> None:
    for _ in simulate(MeadowRules(load_cards(MeadowRules), 4, {}), ["hard"] * 4, 0):
        pass


def _plain_loop(bench: Bench) -> list[float]:
    canvas, cards = (
        canvas_on(bench.window.native.get_surface()),
        load_cards(MeadowRules).cards[:120],
    )
    STORE.begin_frame(float("inf"))
    faces = [canvas.render_soon(Compact(card), CARD) for card in cards]
    background, times = canvas.surface.copy(), []
    for _ in range(600):
        bench.clock.tick(FRAMES_PER_SECOND)
        started = time.perf_counter()
        pygame.event.get()
        canvas.surface.blit(background)
        for i, face in enumerate(faces):
            canvas.surface.blit(face, (i % 15 * 127, i // 15 * 128))
        bench.window.native.flip()
        times.append(1000 * (time.perf_counter() - started))
    return times


def frames() -> None:
    bench, context, rng = Bench(), multiprocessing.get_context("spawn"), Random(0)
    searcher = context.Process(target=_search, daemon=True)
    searcher.start()

    def wander() -> bool:
        if rng.random() < 1 / 40:
            bench.app.input.handle(Hover((rng.uniform(0, 1280), rng.uniform(0, 720))))
        return bench.at_scores()

    try:
        bench.deal((ME, *BOTS), pace=0.4, autopilot=True)
        game = bench.run(wander) + bench.wait(3)
        plain = _plain_loop(bench)
    finally:
        searcher.kill()
        bench.app.quit()
    # A frame that rendered pieces, and was not yet fit to show, counts too.
    drawn = [work for work, shown in game if shown or work > IDLE_MS]
    print(f"{len(drawn)} frames drawn of {len(game)}, while another process searched")
    for name, times, worst in (
        ("Fireside", drawn, max(game)[0]),
        ("Plain loop", plain, max(plain)),
    ):
        p99 = quantiles(times, n=100)[98]
        print(f"{name:<11} median {median(times):.2f} ms, p99 {p99:.2f} ms, worst {worst:.1f} ms")
    print(f"Ratio of medians: {median(drawn) / median(plain):.2f}")


def rest() -> None:
    bench = Bench()
    bench.deal((ME, *BOTS), pace=0, autopilot=False)
    bench.wait(8)
    for name in ("Waiting for a move", "Minimised"):
        started = time.process_time()
        drawn = sum(shown for _, shown in bench.wait(10))
        print(f"{name}: {(time.process_time() - started) / 10:.1%} of a core, {drawn} pictures")
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    bench.app.quit()


def start() -> None:
    for name in ("with no compiled bytecode for Fireside", "again", "again"):
        if name != "again":
            for folder in [*Path("game").rglob("__pycache__"), *Path("net").rglob("__pycache__")]:
                shutil.rmtree(folder)
        started = time.perf_counter()
        environment = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        subprocess.run(
            [sys.executable, "-c", _FIRST_PICTURE],
            check=True,
            env=environment,
            stdout=subprocess.DEVNULL,
        )
        print(f"Title screen, {name}: {time.perf_counter() - started:.2f} s")


def memory() -> None:
    bench, rng = Bench(), Random(0)
    bench.app.services.settings.speed = 100

    def megabytes() -> int:
        return round(psutil.Process().memory_info().rss / 2**20)

    after_games = []
    for _ in range(10):
        bench.deal(("bot:normal", *BOTS), pace=0.02, autopilot=False)
        bench.run(bench.at_scores)
        bench.wait(1)
        after_games.append(megabytes())
    print("MB after each of ten games:", *after_games)
    bench.app.stack.pop()
    after_resizes, worst = [], 0.0
    for number in range(1, 101):
        bench.resize((rng.randrange(1280, 1920), rng.randrange(720, 1080)) if number % 10 else SIZE)
        worst = max(worst, max(bench.wait(0.8))[0])
        after_resizes += [megabytes()] * (number % 10 == 0)
    print("MB after each ten of a hundred resizes:", *after_resizes)
    print(f"Longest frame while resizing: {worst:.1f} ms")
    bench.app.quit()


PARTS = {part.__name__: part for part in (frames, rest, start, memory)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as home, virtual_screen("1920x1080") as screen:
        os.environ.update(screen, FIRESIDE_HOME=home, FIRESIDE_BIND="127.0.0.1")
        for part in parts or PARTS:
            # A process each, so that none inherits another's caches.
            process = multiprocessing.get_context("spawn").Process(target=PARTS[part])
            process.start()
            process.join()


if __name__ == "__main__":
    main()
