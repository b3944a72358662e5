"""Tasks that run beside a block of code, and end with it."""

import asyncio
from collections.abc import Coroutine
from typing import Any, Self, TypeVar

from game.core.errors import GameError
from game.storage.error_log import log_error
from net.protocol.errors import NetError

T = TypeVar("T")


class Background:
    """Unlike a TaskGroup, it raises a task's error as it is, and only where the block waits."""

    def __init__(self) -> None:
        self._tasks: list[asyncio.Task[Any]] = []
        self._failure: asyncio.Future[BaseException] = asyncio.get_running_loop().create_future()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._failure.cancel()
        for task in reversed(self._tasks):
            task.cancel()
            await asyncio.wait([task])

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        self._tasks.append(task := asyncio.create_task(work))
        task.add_done_callback(self._end)
        return task

    def fail(self, error: BaseException) -> None:
        if not self._failure.done():
            self._failure.set_result(error)
        elif isinstance(error, Exception) and not isinstance(error, GameError | NetError):
            log_error("Leaving a table", error)

    async def wait_for(self, outcome: asyncio.Future[T]) -> T:
        """Raises the first error of any task, if that comes sooner."""
        either: list[asyncio.Future[Any]] = [outcome, self._failure]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if outcome.done():
            return outcome.result()
        raise self._failure.result()

    def _end(self, task: asyncio.Task[Any]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self.fail(error)
