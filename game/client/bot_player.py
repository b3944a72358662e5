"""A bot that makes a guest's moves, from that guest's views alone."""

from concurrent.futures.process import BrokenProcessPool
from random import Random
from typing import Any

from game.bots.levels import SLOW_LEVELS, Strategy
from game.client.bot_workers import PendingMove, think
from game.client.guest import Guest
from game.registry import Game, find_game

POLL_SECONDS = 0.01
"""How often to ask a bot that is thinking."""


class BotPlayer:
    """Makes a guest's moves."""

    def __init__(self, guest: Guest, level: str, rng: Random) -> None:
        self._guest = guest
        self._level = level
        self._rng = rng
        self._pending: dict[int, tuple[list[Any], PendingMove]] = {}
        """By seat, with the moves that are being weighed."""
        self._lost_a_worker = False

    @property
    def thinking(self) -> bool:
        return bool(self._pending)

    def move(self) -> None:
        """Move now, for every seat that is due. A slow bot must be asked again while `thinking`."""
        due = self._guest.seats_due()
        self._pending = {seat: pending for seat, pending in self._pending.items() if seat in due}
        for seat in due:
            move = self._choose(seat)
            if move is not None:
                self._guest.move(seat, move)

    def _strategy(self, game: Game, seat: int) -> Strategy:
        return game.bot(self._level)

    def _choose(self, seat: int) -> Any:
        game = self._guest.game
        assert game
        rules, view = game.rules, game.histories[seat].view
        strategy = self._strategy(find_game(rules.name), seat)
        if self._level not in SLOW_LEVELS:
            return strategy(rules, view, self._rng)
        moves = list(rules.legal_moves(view))
        if seat not in self._pending or self._pending[seat][0] != moves:
            self._pending[seat] = moves, think(strategy, rules, view, self._rng)
        if self._pending[seat][1].done():
            try:
                move, self._rng = self._pending.pop(seat)[1].result()
            except BrokenProcessPool:
                if self._lost_a_worker:
                    raise
                self._lost_a_worker = True
            else:
                self._lost_a_worker = False
                return move
        return None
