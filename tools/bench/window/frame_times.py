"""A scene's frame times, beside those of a loop that only blits cached cards."""

import json
import math
import multiprocessing
from statistics import median, quantiles

import pygame

from game.commands.simulation import simulate
from game.meadow.rules.meadow_rules import MeadowRules
from game.storage.card_files import load_cards
from game.ui.engine.paint.cache import STORE
from game.ui.engine.window import FRAMES_PER_SECOND, canvas_on
from game.ui.meadow.faces import CardFace
from tools.bench.window.bench import Bench, Options
from tools.bench.window.scenes import SCENES, four_seat_meadow

IDLE_MS = 3
PLAIN_CARD = (84, 112)
PLAIN_FRAMES = 600


def frames(options: Options) -> None:
    bench = Bench(options)
    searcher = multiprocessing.get_context("spawn").Process(target=_search, daemon=True)
    searcher.start()
    try:
        timed = SCENES[options.scene](bench)
        plain = _plain_loop(bench)
    finally:
        searcher.kill()
        bench.app.quit()
    # A frame that rendered pieces, and was not yet fit to show, counts too.
    drawn = [work for work, shown in timed if shown or work > IDLE_MS]
    figures = {
        "median": median(drawn),
        "p99": _p99(drawn),
        "worst": max(drawn),
        "plain_median": median(plain),
        "plain_p99": _p99(plain),
    }
    print(f"{options.scene}: {len(drawn)} frames drawn of {len(timed)}, beside a bot's search")
    for name, times in (("Fireside", drawn), ("Plain loop", plain)):
        middle, p99, worst = median(times), _p99(times), max(times)
        print(f"{name:<11} median {middle:.2f} ms, p99 {p99:.2f} ms, worst {worst:.1f} ms")
    ratios = [figures[name] / figures[f"plain_{name}"] for name in ("median", "p99")]
    print("Ratio of medians: {:.2f}, of 99th percentiles: {:.2f}".format(*ratios))
    if options.as_json:
        print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


def _p99(times: list[float]) -> float:
    """With under a hundred frames, the estimate would lie beyond the worst of them."""
    return min(quantiles(times, n=100)[98], max(times))


def _search() -> None:
    for _ in simulate(four_seat_meadow(), ["hard"] * 4, 0):
        pass


def _plain_loop(bench: Bench) -> list[float]:
    canvas = canvas_on(bench.window.native.get_surface())
    STORE.begin_frame(math.inf)
    cards = load_cards(MeadowRules).cards[:120]
    faces = [canvas.render(CardFace(card), PLAIN_CARD) for card in cards]
    zoom = canvas.surface.height / 1080
    places = [(round(i % 15 * 127 * zoom), round(i // 15 * 128 * zoom)) for i in range(len(faces))]
    background, times = canvas.surface.copy(), []
    for _ in range(min(PLAIN_FRAMES, round(bench.options.seconds * FRAMES_PER_SECOND))):
        bench.clock.tick(FRAMES_PER_SECOND)
        started = bench.timer()
        pygame.event.get()
        canvas.surface.blit(background)
        for face, place in zip(faces, places, strict=True):
            canvas.surface.blit(face, place)
        bench.window.native.flip()
        times.append(1000 * (bench.timer() - started))
    return times
