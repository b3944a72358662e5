"""Slow work on a thread of its own, so that the window never waits for it."""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine, Iterator
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Generic, TypeVar

from game.core.errors import GameError
from game.runtime.unexpected_errors import logged
from net.protocol.errors import NetError
from net.transport.event_loop import new_event_loop

STOP_SECONDS = 1.0

T = TypeVar("T")


class BackgroundTask(Generic[T]):
    """Runs a coroutine that reports things. A fault that ends it is the last thing reported."""

    def __init__(self, work: Callable[[Callable[[T], None]], Coroutine[None, None, None]]) -> None:
        self._reports: SimpleQueue[T | GameError | NetError] = SimpleQueue()
        self._loop = new_event_loop()
        self._task = self._loop.create_task(work(self._reports.put))
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def reports(self) -> Iterator[T]:
        """What has come in since the last call. Raises the fault, if there is one."""
        with contextlib.suppress(Empty):
            while not isinstance(report := self._reports.get_nowait(), GameError | NetError):
                yield report
            raise report

    def call(self, function: Callable[[], object]) -> None:
        """Run something on the task's thread, unless the task is over."""
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function)

    def stop(self) -> None:
        self.call(self._task.cancel)
        self._thread.join(STOP_SECONDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._finish())

    async def _finish(self) -> None:
        try:
            await self._task
        except (GameError, NetError) as fault:
            self._reports.put(fault)
        except Exception as error:
            self._reports.put(logged("Working in the background", error))
        except asyncio.CancelledError:
            pass
