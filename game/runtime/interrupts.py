"""Ctrl+C. As a KeyboardInterrupt it could strike halfway through anything, even tidying up."""

import asyncio
import contextlib
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from typing import Any, TypeVar

from game.runtime.garbage import collected_by_the_clock
from net.transport import event_loop

POLL_SECONDS = 0.1

T = TypeVar("T")


@contextlib.contextmanager
def deferring_interrupts() -> Iterator[Callable[[], bool]]:
    """Yields whether Ctrl+C has come. KeyboardInterrupt is raised once the block has ended."""
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield lambda: False
        return
    interrupts: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        yield lambda: bool(interrupts)
    finally:
        if interrupts:
            ignore_interrupts()
            raise KeyboardInterrupt
        signal.signal(signal.SIGINT, signal.default_int_handler)


def run_until_interrupted(work: Coroutine[Any, Any, T]) -> T:
    async def watch(interrupted: Callable[[], bool]) -> T:
        task = asyncio.create_task(work)
        # On Windows a signal does not wake the loop.
        while not (task.done() or interrupted()):
            await asyncio.wait([task], timeout=POLL_SECONDS)
        task.cancel()
        return await task

    with contextlib.closing(work), deferring_interrupts() as interrupted:
        return event_loop.run(collected_by_the_clock(watch(interrupted)))


def ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextlib.contextmanager
def children_ignoring_interrupts() -> Iterator[None]:
    """Ctrl+C reaches every process of the program, but not those started in this block."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # Starting it would unblock the signal.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
