"""The one kind of event loop that Fireside runs, on every system."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


def new_event_loop() -> asyncio.AbstractEventLoop:
    """Windows' default loop closes a listening socket for good after one reset connection."""
    loop = asyncio.SelectorEventLoop()
    loop.set_exception_handler(_ignore_resets)
    return loop


def run(work: Coroutine[Any, Any, T]) -> T:
    """Use this instead of `asyncio.run`."""
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        return runner.run(work)


def _ignore_resets(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, accepting fails if the caller has already gone. That is no fault of ours."""
    accepting = "_accept_connection(" in context["message"]
    if not (accepting and isinstance(context.get("exception"), OSError)):
        loop.default_exception_handler(context)
