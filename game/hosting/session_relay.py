"""What a session's process does: relays between the window's pipe and a table."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from typing import Any, Protocol

from game.client.host_change import HostNews
from game.client.remote_session import Incoming, JoinConfig, RemoteSession
from game.core.errors import GameError
from game.hosting.host_config import HostConfig, ResumeConfig
from game.hosting.server import OwnerAccess, open_host
from game.runtime.interrupts import ignore_interrupts
from game.runtime.unexpected_errors import logged
from game.storage.error_log import log_error, start_logging
from game.text.message import _
from net.protocol import messages as m
from net.protocol.errors import NetError
from net.transport import event_loop
from net.transport.addresses import Address, own_addresses

ADDRESS_CHECK_SECONDS = 2

Destination = HostConfig | ResumeConfig | JoinConfig


@dataclass(frozen=True)
class Job:
    destination: Destination
    name: str

    @property
    def hosting(self) -> bool:
        return not isinstance(self.destination, JoinConfig)


@dataclass(frozen=True)
class Hosting:
    """How our own table stands. It comes before any message, and again if the network changes."""

    seated: bool
    private: bool
    announced: bool
    addresses: tuple[Address, ...]


class Failure:
    """An error in transit. Pickle would call its constructor with the message alone."""

    def __init__(self, error: GameError | NetError) -> None:
        self._kind, self._args, self._fields = type(error), error.args, vars(error)

    def error(self) -> GameError | NetError:
        error = self._kind.__new__(self._kind, *self._args)
        vars(error).update(self._fields)
        return error


class SessionEnded:
    """The last report."""


News = Hosting | Incoming | HostNews


class _Pipe(Protocol):
    """multiprocessing's class for this has another name on Windows."""

    def send(self, obj: object) -> None: ...
    def recv(self) -> Any: ...


def run_relay(pipe: _Pipe) -> None:
    """The window sends a Job, then messages for the table, then None."""
    ignore_interrupts()
    start_logging()
    with contextlib.suppress(EOFError, OSError):
        if job := pipe.recv():
            event_loop.run(_Relay(job, pipe).run())


class _Relay:
    def __init__(self, job: Job, pipe: _Pipe) -> None:
        self._job = job
        self._pipe = pipe
        self._reports: SimpleQueue[News | Failure | SessionEnded] = SimpleQueue()
        self._remote: RemoteSession | None = None
        self._outcome: asyncio.Future[None]

    async def run(self) -> None:
        self._outcome = asyncio.get_running_loop().create_future()
        # Threads, so that a window that is not reading its pipe holds nothing else up.
        Thread(target=self._read_pipe, daemon=True).start()
        (writer := Thread(target=self._write_pipe, daemon=True)).start()
        try:
            await self._serve()
        except (GameError, NetError) as fault:
            self._reports.put(Failure(fault))
        except Exception as error:
            self._reports.put(Failure(logged("Keeping the connection to a table", error)))
        self._reports.put(SessionEnded())
        writer.join()

    async def _serve(self) -> None:
        # The table closes before we leave it, or the others would be told that its owner had left.
        async with AsyncExitStack() as tasks, AsyncExitStack() as table:

            def start(task: asyncio.Task[None]) -> None:
                task.add_done_callback(self._task_done)
                tasks.push_async_callback(_cancel, task)

            if isinstance(destination := self._job.destination, JoinConfig):
                self._remote = RemoteSession(destination)
            else:
                _router, access = await table.enter_async_context(open_host(destination))
                portrait = destination.my_portrait if isinstance(destination, HostConfig) else ""
                join = JoinConfig(
                    access.local, self._job.name, not access.seated, portrait=portrait
                )
                self._remote = RemoteSession(join, access.token)
                start(asyncio.create_task(self._describe_table(access)))
            start(asyncio.create_task(self._report_news(self._remote)))
            await self._outcome

    async def _report_news(self, remote: RemoteSession) -> None:
        at_once = isinstance(config := self._job.destination, HostConfig) and config.at_once
        async with aclosing(remote.news()) as news:
            async for message in _started_at_once(remote, news) if at_once else news:
                self._reports.put(message)

    async def _describe_table(self, access: OwnerAccess) -> None:
        reported: tuple[Address, ...] = ()
        while True:
            addresses = tuple(Address(host, access.local.port) for host in own_addresses())
            if addresses != reported:
                # Announcing begins again whenever the network changes.
                announced = access.discovery_fault is None or bool(reported)
                self._reports.put(Hosting(access.seated, access.private, announced, addresses))
                reported = addresses
            await asyncio.sleep(ADDRESS_CHECK_SECONDS)

    def _forward(self, message: m.ToHost) -> None:
        if self._remote:
            self._remote.send(message)

    def _end(self) -> None:
        if not self._outcome.done():
            self._outcome.set_result(None)

    def _interrupt(self) -> None:
        """A host whose window died has not ended the party."""
        if not self._outcome.done():
            self._outcome.set_exception(GameError(_("The window has gone.")))

    def _exit_without_leaving(self) -> None:
        """A guest whose window died has not left on purpose, and must not say so."""
        os._exit(0)

    def _task_done(self, task: asyncio.Task[None]) -> None:
        error = None if task.cancelled() else task.exception()
        if error and not self._outcome.done():
            self._outcome.set_exception(error)
        elif error and not isinstance(error, GameError | NetError):
            log_error("Leaving a table", error)

    def _read_pipe(self) -> None:
        call = self._outcome.get_loop().call_soon_threadsafe
        with contextlib.suppress(RuntimeError):  # The session is over, and its loop closed.
            try:
                while (message := self._pipe.recv()) is not None:
                    call(self._forward, message)
            except (EOFError, OSError):
                call(self._interrupt if self._job.hosting else self._exit_without_leaving)
            else:
                call(self._end)

    def _write_pipe(self) -> None:
        report = None
        while not isinstance(report, SessionEnded):
            try:
                self._pipe.send(report := self._reports.get())
            except OSError:
                return
            except Exception as error:
                self._reports.put(Failure(logged("Reporting to the window", error)))


async def _started_at_once(
    remote: RemoteSession, news: AsyncIterator[Incoming]
) -> AsyncIterator[Incoming]:
    """The lobby is kept back, so that it does not flash by, unless the start is refused."""
    lobby: m.Lobby | None = None
    async for message in news:
        if isinstance(message, m.Lobby) and message.stage == "gathering":
            if lobby is None:
                remote.send(m.Start())
            lobby = message
            continue
        if lobby and isinstance(message, m.Refused):
            yield lobby
        yield message
        if lobby and isinstance(message, m.Lobby | m.Refused):
            break
    async for message in news:
        yield message


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])
