"""Processes for slow bots to think in. On a thread, a search would starve its neighbours."""

import multiprocessing
import os
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from random import Random
from threading import Thread
from typing import Any

from game.bots.levels import Strategy
from game.core.rules import AnyRules
from game.runtime.interrupts import children_ignoring_interrupts, ignore_interrupts
from game.storage.error_log import start_logging

MOST_WORKERS = 3

PendingMove = Future[tuple[Any, Random]]
"""A move, and the bot's random stream as it was left."""


def think(strategy: Strategy, rules: AnyRules, view: Any, rng: Random) -> PendingMove:
    with children_ignoring_interrupts():
        try:
            return _workers().submit(_think, strategy, rules, view, rng)
        except BrokenProcessPool:
            _workers.cache_clear()
            return _workers().submit(_think, strategy, rules, view, rng)


def close_workers() -> None:
    """A process of multiprocessing's making waits for its children before it ends."""
    if _workers.cache_info().currsize:
        _workers().shutdown(cancel_futures=True)
        _workers.cache_clear()


@cache
def _workers() -> ProcessPoolExecutor:
    count = min(MOST_WORKERS, max(1, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    ignore_interrupts()
    start_logging()
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _think(strategy: Strategy, rules: AnyRules, view: Any, rng: Random) -> tuple[Any, Random]:
    return strategy(rules, view, rng), rng
