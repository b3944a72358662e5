"""A host in a process of its own, so that a dragged or busy window never holds up the table."""

import asyncio
import contextlib
import multiprocessing
import signal
from typing import Protocol

from game.core.errors import GameError
from game.hosting.error_log import start_logging
from game.hosting.plan import Plan, Resumption
from game.hosting.venue import Keys, open_venue
from net.errors import NetError

STOP_SECONDS = 5


class _Pipe(Protocol):
    """multiprocessing's class for this has another name on Windows."""

    def send(self, obj: Keys | str) -> None: ...
    def recv(self) -> object: ...


class HostProcess:
    def __init__(self, plan: Plan | Resumption) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        # Not a daemon, which could start no children. It ends when the pipe stirs or closes.
        self._process = context.Process(target=_run, args=(plan, theirs), name="Fireside host")
        self._process.start()
        theirs.close()
        self._open = False

    def keys(self) -> Keys:
        """Wait until the table is open."""
        try:
            answer = self._pipe.recv()
        except (EOFError, OSError):
            answer = "The host stopped before the table was open. Try again."
        if not isinstance(answer, Keys):
            raise GameError(answer)
        self._open = True
        return answer

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def stop(self) -> None:
        """The pipe stays open, because another thread may still be waiting for the keys."""
        if self._open:
            with contextlib.suppress(OSError):
                self._pipe.send(None)
            self._process.join(STOP_SECONDS)
        self._process.kill()


def _run(plan: Plan | Resumption, pipe: _Pipe) -> None:
    # Ctrl+C reaches the whole process group. The window decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    start_logging()
    with contextlib.suppress(EOFError, ConnectionError):
        try:
            asyncio.run(_serve(plan, pipe))
        except (GameError, NetError) as error:
            pipe.send(str(error))


async def _serve(plan: Plan | Resumption, pipe: _Pipe) -> None:
    async with open_venue(plan) as (_, keys):
        pipe.send(keys)
        await asyncio.to_thread(pipe.recv)
