"""Bots in seats. To the table they are guests like any other, and they see no more."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from random import Random
from typing import Any

from game.bots.levels import at_random, bot_rng
from game.client.bot_workers import Thought, think
from game.client.guest import Guest
from game.hosting.supervisor import OnError
from game.registry import SLOW_LEVELS, game_called
from game.storage.error_log import log_error
from net.protocol import messages as m
from net.table.router import Line, Switchboard

POLL_SECONDS = 0.01
REPLACE_SECONDS = 0.2

_log = partial(log_error, "Running a bot")


class Autopilot:
    """Makes a guest's moves."""

    def __init__(self, guest: Guest, level: str, rng: Random) -> None:
        self._guest = guest
        self._level = level
        self._rng = rng
        self._thoughts: dict[int, tuple[list[Any], Thought]] = {}
        """By seat, with the moves that are being weighed."""
        self._lost_a_worker = False

    @property
    def thinking(self) -> bool:
        return bool(self._thoughts)

    def move(self) -> None:
        """Move now, for every seat that is due. A slow bot must be asked again while `thinking`."""
        due = self._guest.seats_due()
        self._thoughts = {seat: thought for seat, thought in self._thoughts.items() if seat in due}
        for seat in due:
            move = self._choose(seat)
            if move is not None:
                self._guest.move(seat, move)

    def _choose(self, seat: int) -> Any:
        sitting = self._guest.sitting
        assert sitting
        rules, view = sitting.rules, sitting.outlooks[seat].view
        strategy = game_called(rules.name).bot(self._level)
        if self._level not in SLOW_LEVELS:
            return strategy(rules, view, self._rng)
        moves = list(rules.legal_moves(view))
        if seat not in self._thoughts or self._thoughts[seat][0] != moves:
            self._thoughts[seat] = moves, think(strategy, rules, view, self._rng)
        if self._thoughts[seat][1].done():
            try:
                move, self._rng = self._thoughts.pop(seat)[1].result()
            except BrokenProcessPool:
                if self._lost_a_worker:
                    raise
                self._lost_a_worker = True
            else:
                self._lost_a_worker = False
                return move
        return None


class _HostedBot(Autopilot):
    """Keeps one seat moving, over a connection of its own."""

    def __init__(
        self,
        switchboard: Switchboard,
        level: str,
        rng: Random,
        on_error: Callable[[Exception, Line], None],
    ) -> None:
        self._line = switchboard.plug(self._hear)
        super().__init__(Guest(self._line.send), level, rng)
        self._table = switchboard.table
        self._on_error = on_error
        self._playing: asyncio.Task[None] | None = None
        self._failed = False

    def sit(self, token: str) -> None:
        self._guest.send(m.Hello())
        self._guest.send(m.Reclaim(token))

    def _hear(self, message: m.ToGuest) -> None:
        if self._failed:
            return
        with self._replaced_on_error():
            self._guest.hear(message)
            if isinstance(message, m.Bye):
                if self._playing:
                    self._playing.cancel()
            elif self._guest.seats_due() and (self._playing is None or self._playing.done()):
                self._playing = asyncio.create_task(self._play(self._table.pace))

    async def _play(self, pace: float) -> None:
        with self._replaced_on_error():
            while (due := self._guest.seats_due()) and (sitting := self._guest.sitting):
                forced = len(sitting.rules.legal_moves(sitting.outlooks[due[0]].view)) == 1
                await asyncio.sleep(POLL_SECONDS if self.thinking else 0 if forced else pace)
                self.move()

    def _choose(self, seat: int) -> Any:
        """A strategy would fail again in the same position, so it is not asked twice."""
        try:
            return super()._choose(seat)
        except Exception as error:
            log_error("Choosing a bot's move", error)
            sitting = self._guest.sitting
            assert sitting
            return at_random(sitting.rules, sitting.outlooks[seat].view, self._rng)

    @contextlib.contextmanager
    def _replaced_on_error(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._failed = True
            if self._playing:
                self._playing.cancel()
            self._on_error(error, self._line)


class BotKeeper:
    """Brings a bot to every chair that the host has given to one."""

    def __init__(
        self, switchboard: Switchboard, seed: int | None, on_error: OnError = _log
    ) -> None:
        self._switchboard = switchboard
        self._seed = seed
        self._on_error = on_error
        self._table_closed = False
        switchboard.plug(self._hear).send(m.Hello())

    def _hear(self, message: m.ToGuest) -> None:
        self._table_closed |= isinstance(message, m.Bye)
        self._fill_seats()

    def _fill_seats(self) -> None:
        if self._table_closed:
            return
        for seat, who in self._switchboard.table.seating.occupants().items():
            if who.bot and who.bot_token and who.peer is None:
                rng = bot_rng(self._seed, seat)
                _HostedBot(self._switchboard, who.bot, rng, self._replace).sit(who.bot_token)

    def _replace(self, error: Exception, line: Line) -> None:
        """A new bot is sent the game afresh."""

        def replace() -> None:
            line.close()
            self._fill_seats()

        self._on_error(error)
        asyncio.get_running_loop().call_later(REPLACE_SECONDS, replace)
