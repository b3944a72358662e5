"""The turn timer. It hurries a player who is at the table, and waits for one who is not."""

import math
from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from net.protocol.messages import Clock
from net.table.room import Room

GRACE_SECONDS = 60
"""How long a turn's clock waits, in all, for someone who is reconnecting."""


@dataclass
class _Turn:
    key: Hashable
    player: str | None
    """The token of the person who is being timed."""
    left: float
    overdue: bool = False


@dataclass
class _Grace:
    left: float = GRACE_SECONDS
    earned: bool = False
    """Whether the player has been here since it was renewed, and so gets it again next turn."""


class TurnClocks:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._turns: dict[int, _Turn] = {}
        self._graces: dict[int, _Grace] = defaultdict(_Grace)
        self._shown: dict[int, Hashable] = {}
        self._paused = False

    def follow(self, turns: Mapping[int, Hashable], paused: bool = False) -> bool:
        """Start a clock for each new turn, and stop the others. Returns whether there is news."""
        room = self._room
        timed = room.seating.first_at_each_screen(turns) if room.house.timer else ()
        before, self._turns = self._turns, {}
        for seat in timed:
            turn, player = before.get(seat), room.seating.occupants()[seat].token
            # Whoever takes a seat over gets a whole turn.
            if not (turn and turn.key == turns[seat] and player in (None, turn.player)):
                turn = _Turn(turns[seat], player, room.house.timer)
                if self._graces[seat].earned:
                    self._graces[seat] = _Grace()
            self._turns[seat] = turn
        for seat, who in room.seating.occupants().items():
            self._graces[seat].earned |= who.here
        shown, self._paused = self._shown, paused
        self._shown = {s: (t.key, t.player, self._waits(s), paused) for s, t in self._turns.items()}
        return self._shown != shown

    def run(self, seconds: float) -> None:
        for seat, turn in self._turns.items():
            pause = self._pause_left(seat)
            turn.left -= max(0, seconds - pause)
            if pause < math.inf:
                self._graces[seat].left -= min(seconds, pause)

    def overdue(self) -> tuple[int, bool] | None:
        """A seat whose time is up, and whether that is news."""
        for seat, turn in self._turns.items():
            if turn.left <= 0:
                news, turn.overdue = not turn.overdue, True
                return seat, news
        return None

    def reading(self) -> Clock:
        if self._paused:
            return Clock(())
        waiting = tuple(filter(self._waits, self._turns))
        running = ((seat, turn) for seat, turn in self._turns.items() if seat not in waiting)
        return Clock(tuple((seat, max(0, math.ceil(t.left))) for seat, t in running), waiting)

    def _waits(self, seat: int) -> bool:
        return self._turns[seat].left > 0 and self._pause_left(seat) > 0

    def _pause_left(self, seat: int) -> float:
        """For how much longer a seat's clock stands still."""
        occupants = self._room.seating.occupants()
        who = occupants[seat]
        if who.here:
            return 0
        if who.awaited or not any(other.here for other in occupants.values()):
            return math.inf
        # What becomes of a seat that was left or freed is for the host to say, if there is one.
        if who.dropped is None and not self._room.unattended:
            return math.inf
        return self._graces[seat].left
