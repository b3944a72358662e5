"""The host's own bots. To the table they are guests like any other, and they see no more."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from game.bots.levels import Strategy, at_random, bot_rng
from game.client.bot_player import POLL_SECONDS, BotPlayer
from game.client.guest import Guest
from game.hosting.supervisor import OnError
from game.registry import Game
from game.storage.error_log import log_error
from net.protocol import messages as m
from net.table.router import Channel, Router
from net.table.wanted_services import WantedServices

REPLACE_SECONDS = 0.2


class _HostedBot(BotPlayer):
    """Keeps one seat moving, over a connection of its own."""

    def __init__(
        self,
        router: Router,
        level: str,
        rng: Random,
        pace: Callable[[], float],
        on_error: Callable[[Exception, Channel], None],
    ) -> None:
        self._channel = router.open_channel(self._receive)
        super().__init__(Guest(self._channel.send), level, rng)
        self._pace = pace
        self._on_error = on_error
        self._playing: asyncio.Task[None] | None = None
        self._failed = False

    def sit(self, token: str) -> None:
        self._guest.send(m.Hello())
        self._guest.send(m.Reclaim(token, history=0))

    def _receive(self, message: m.ToGuest) -> None:
        if self._failed:
            return
        with self._replaced_on_error():
            self._guest.receive(message)
            if isinstance(message, m.Bye):
                if self._playing:
                    self._playing.cancel()
            elif self._guest.seats_due() and (self._playing is None or self._playing.done()):
                self._playing = asyncio.create_task(self._play(self._pace()))

    async def _play(self, pace: float) -> None:
        with self._replaced_on_error():
            while (due := self._guest.seats_due()) and (game := self._guest.game):
                forced = len(game.rules.legal_moves(game.histories[due[0]].view)) == 1
                await asyncio.sleep(POLL_SECONDS if self.thinking else 0 if forced else pace)
                self.move()

    def _strategy(self, game: Game, seat: int) -> Strategy:
        lobby = self._guest.lobby
        minding = lobby and lobby.chairs[seat].person and self._level == game.usual_bot
        return game.for_a_person if minding else super()._strategy(game, seat)

    def _choose(self, seat: int) -> Any:
        """A strategy would fail again in the same position, so it is not asked twice."""
        try:
            return super()._choose(seat)
        except Exception as error:
            log_error("Choosing a bot's move", error)
            game = self._guest.game
            assert game
            return at_random(game.rules, game.histories[seat].view, self._rng)

    @contextlib.contextmanager
    def _replaced_on_error(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._failed = True
            if self._playing:
                self._playing.cancel()
            self._on_error(error, self._channel)


class HostedBots:
    """Brings a bot to every chair that the host has given to one."""

    def __init__(self, router: Router, seed: int | None, on_error: OnError) -> None:
        self._router = router
        self._seed = seed
        self._on_error = on_error
        self._pace = 0.0
        router.subscribe(self._fill_seats)

    def _fill_seats(self, wanted: WantedServices) -> None:
        self._pace = wanted.pace
        for seat, level, token in wanted.bots:
            rng = bot_rng(self._seed, seat)
            _HostedBot(self._router, level, rng, lambda: self._pace, self._replace).sit(token)

    def _replace(self, error: Exception, channel: Channel) -> None:
        """Once its channel is closed the table wants a new bot, and sends it the game afresh."""
        self._on_error(error)
        asyncio.get_running_loop().call_later(REPLACE_SECONDS, channel.close)
