"""The moves that a table makes as time passes: for those whose time is up, and as a stand-in."""

from net.protocol.messages import Announcement
from net.protocol.reasons import because
from net.table.game_interface import TableMatch
from net.table.state import TableState


def make(state: TableState, seconds: float) -> TableMatch | None:
    """At most one, so that people can follow them. Returns the match, if it has moved on."""
    match, stand_ins = state.match, state.controls.stand_ins
    if match is None or state.controls.pause.on:
        return None
    state.clocks.run(seconds)
    if late := state.clocks.overdue():
        seat, news = late
        if news:
            name = state.seating.occupants()[seat].name
            state.room.broadcast(Announcement(because("time_up", name=name)))
        match.play_for(seat, timed_out=True)
        return match
    for seat in stand_ins.seats:
        if seat in match.turns():
            match.play_for(seat, timed_out=False)
            return match
    return None
