"""Who in the lobby has shown that they are ready."""

from net.protocol.errors import RefusalError
from net.protocol.reasons import because
from net.table.room import Peer, Room
from net.table.seating import Occupant


class Readiness:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._ready: set[Occupant] = set()
        self._terms: object = None

    @property
    def seats(self) -> tuple[int, ...]:
        seats = self._room.seating.occupants().items()
        return tuple(seat for seat, who in seats if who in self._ready and who.here)

    def show(self, peer: Peer, on: bool) -> None:
        theirs = {who for who in self._room.seating.occupants().values() if who.peer == peer.number}
        if not theirs:
            raise RefusalError(because("players_only"))
        self._ready = self._ready | theirs if on else self._ready - theirs

    def follow(self, terms: object) -> None:
        """`terms` is all that people are ready for. When it changes, nobody is."""
        seated = self._room.seating.occupants().values()
        self._ready = self._ready.intersection(seated if terms == self._terms else ())
        self._terms = terms
