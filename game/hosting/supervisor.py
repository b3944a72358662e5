"""Decides whether a table goes on after an unexpected error in one of its host's tasks."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterator

from game.runtime.unexpected_errors import UnexpectedError, logged
from net.protocol.rate_limit import RateLimit

ERROR_BURST = 8
ERRORS_PER_SECOND = 0.1

OnError = Callable[[Exception], None]


@contextlib.contextmanager
def supervising(on_failure: Callable[[], None] = lambda: None) -> Iterator[OnError]:
    """Yields a function for tasks to call before they try again.

    If errors keep coming, the table is stuck, so the block ends with UnexpectedError.
    `on_failure` is called before anything in the block is unwound.
    """
    host = asyncio.current_task()
    assert host
    error_limit = RateLimit(ERROR_BURST, ERRORS_PER_SECOND)
    fatal: list[UnexpectedError] = []

    def on_error(error: Exception) -> None:
        fault = logged("Running a table", error)
        if not (error_limit.spend(time.monotonic()) or fatal):
            fatal.append(fault)
            on_failure()
            host.cancel()

    try:
        yield on_error
    except asyncio.CancelledError:
        if fatal and host.uncancel() == 0:
            raise fatal[0] from None
        raise
