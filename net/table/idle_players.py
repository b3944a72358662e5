"""What the owner can do about someone who is connected and not playing: a nudge, or a stand-in."""

from net.protocol import messages as m
from net.protocol.errors import RefusalError
from net.protocol.reasons import because
from net.table.room import Peer, Room
from net.table.seating import Occupant

NUDGE_SECONDS = 10


def _present(room: Room, seat: int) -> tuple[Occupant, Peer]:
    who = room.seating.occupants().get(seat)
    if who is None or who.peer is None or who.bot:
        raise RefusalError(because("visitor_gone"))
    return who, room.peers[who.peer]


class Nudges:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._quiet_until: dict[int, float] = {}
        """By peer, since several seats can share a screen."""

    def send(self, owner: Peer, seat: int) -> None:
        room = self._room
        who, peer = _present(room, seat)
        if peer is owner:
            raise RefusalError(because("own_seat"))
        self._quiet_until = {n: until for n, until in self._quiet_until.items() if room.now < until}
        if peer.number in self._quiet_until:
            raise RefusalError(because("just_nudged", name=who.name))
        self._quiet_until[peer.number] = room.now + NUDGE_SECONDS
        room.send(peer, m.Announcement(because("nudged", name=who.name)))
        room.send(owner, m.Announcement(because("nudge_sent", name=who.name)))


class StandIns:
    """The table moves for these seats itself, so their players keep them, and see their cards."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._tokens: dict[int, str | None] = {}
        """By seat: whom the bot is playing for."""

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(sorted(self._tokens))

    def begin(self, peer: Peer, seat: int) -> None:
        if not peer.owner:
            raise RefusalError(because("owner_only"))
        who, _ = _present(self._room, seat)
        if seat not in self._tokens:
            self._tokens[seat] = who.token
            self._room.broadcast(m.Announcement(because("standing_in", name=who.name)))

    def end(self, peer: Peer, seat: int) -> None:
        if not peer.owner:
            self._room.held(peer, seat)
        if seat in self._tokens:
            del self._tokens[seat]
            name = self._room.seating.occupants()[seat].name
            self._room.broadcast(m.Announcement(because("seat_taken_back", name=name)))

    def drop_stale(self, playing: bool) -> None:
        """One ends with the game, and when its seat goes to a bot or to someone else."""
        seats = self._room.seating.occupants()
        self._tokens = {
            seat: token
            for seat, token in self._tokens.items()
            if playing and seats[seat].token == token and not seats[seat].bot
        }
