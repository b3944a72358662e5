"""A guest's part in outliving the host: it keeps the copy, and talks to the others who keep one."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable
from pathlib import Path

from game.client.host_change import HostSilent
from game.storage.copy_file import CopyFile
from game.text.message import Text, _
from net.protocol.messages import Lobby
from net.protocol.succession import Ask, Copy, Entrust, Moved, Reply
from net.takeover.effects import Effect, Follow, Inherit, Store
from net.takeover.keeper import Keeper
from net.transport.addresses import Address
from net.transport.calls import Caller, answering
from net.transport.connection import Connection
from net.transport.ports import ANY_PORT

OBSTACLES: dict[str | None, Text] = {
    None: "",
    "no_copy": _("Only players who have a seat can carry the game on."),
    "only_holder": _("It takes two guests’ computers to carry on, and this is the only one."),
}


class CopyHolder:
    """It does nothing until `open`, and goes on answering calls once it has inherited the table."""

    def __init__(
        self, report: Callable[[HostSilent], None], on_error: Callable[[Exception], None]
    ) -> None:
        self.inherited: asyncio.Future[Inherit] = asyncio.get_running_loop().create_future()
        self._host: tuple[Connection, Lobby] | None = None
        """The latest connection, and the lobby that it began with."""
        self._report, self._on_error = report, on_error
        self._reported: HostSilent | None = None
        self._stack = contextlib.AsyncExitStack()
        self._keeper: Keeper | None = None
        self._file: CopyFile
        self._caller: Caller

    async def open(self, ticket: Path, table_key: str) -> None:
        """Take up the copy that is kept with a ticket. A second call does nothing."""
        if self._keeper:
            return
        self._file = CopyFile(ticket)
        self._stack.push_async_callback(self._file.aclose)
        keeper = Keeper(self._file.key, table_key, self._file.stored)
        self._caller = Caller(keeper, self._apply, self._on_error)
        self._stack.callback(self._caller.close)
        listener = answering(self._file.key, [self._file.port, ANY_PORT], self._answer)
        self._file.port = await self._stack.enter_async_context(listener)
        self._keeper = keeper

    async def aclose(self) -> None:
        await self._stack.aclose()

    def offer(self, connection: Connection, lobby: Lobby, token: str) -> None:
        """Before joining. The connection is closed if the table turns out to have a later host."""
        assert self._keeper
        self._host = connection, lobby
        connection.send(self._keeper.hold(token, self._file.port))

    def receive(self, message: Copy | Entrust | Moved) -> None:
        assert self._keeper
        self._caller.do(self._keeper.receive(message))

    def lose_host(self, silent_for: float) -> None:
        assert self._keeper
        self._keeper.lose_host(silent_for)

    def agree(self, agreed: bool) -> None:
        if self._keeper:
            self._caller.do(self._keeper.agree(agreed))

    def latest_address(self) -> Iterable[Address]:
        """The first host's is in the ticket alone."""
        claim = self._keeper.claim if self._keeper else None
        return [Address(claim.address, claim.port)] if claim and claim.address else []

    def is_latest(self, lobby: Lobby) -> bool:
        claim = self._keeper.claim if self._keeper else None
        return claim is None or lobby.epoch >= claim.epoch

    def become_host(self, caller: Caller) -> None:
        """The saved party takes the place of the ticket, and the host's caller answers calls."""
        self._file.delete_with_ticket()
        self._caller.close()
        self._caller = caller

    def _answer(self, ask: Ask) -> Reply:
        return self._caller.answer(ask)

    def _apply(self, effects: list[Effect]) -> None:
        for effect in effects:
            match effect:
                case Store():
                    self._file.store(effect)
                case Follow() if self._host and not self.is_latest(self._host[1]):
                    self._host[0].close()
                case Inherit():
                    self.inherited.set_result(effect)
        silent = _silence(self._keeper) if self._keeper and self._keeper.asking else None
        if silent and silent != self._reported:
            self._report(silent)
        self._reported = silent


def _silence(keeper: Keeper) -> HostSilent:
    return HostSilent(OBSTACLES[keeper.obstacle], keeper.agreed, keeper.others_agreed)
