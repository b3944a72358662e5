"""The state of the host's controls, as the rest of a table needs it."""

from net.protocol.errors import RefusalError
from net.protocol.reasons import because
from net.table.idle_players import Nudges, StandIns
from net.table.pause import Pause
from net.table.readiness import Readiness
from net.table.room import Room


class Controls:
    def __init__(self, room: Room) -> None:
        self.pause = Pause(room)
        self.stand_ins = StandIns(room)
        self.nudges = Nudges(room)
        self.readiness = Readiness(room)

    def check_move(self, seat: int) -> None:
        if self.pause.on:
            raise RefusalError(because("game_paused"))
        if seat in self.stand_ins.seats:
            raise RefusalError(because("stand_in_playing"))

    def drop_stale(self, playing: bool, terms: object) -> None:
        """`terms` is what there is to be ready for."""
        if not playing:
            self.pause.by = None
        self.pause.lapse()
        self.stand_ins.drop_stale(playing)
        self.readiness.follow(terms)
