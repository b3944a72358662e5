"""A game's pause: who asked for it, who may end it, and when it ends by itself."""

from weakref import WeakKeyDictionary

from net.protocol import messages as m
from net.protocol.errors import RefusalError
from net.protocol.rate_limit import RateLimit
from net.protocol.reasons import because
from net.table.room import Peer, Room

PAUSES_AT_ONCE = 2
SECONDS_A_PAUSE = 30
ABSENCE_SECONDS = 300
"""How long a pause waits for an asker who is cut off, if there is no host to end it."""


class Pause:
    def __init__(self, room: Room) -> None:
        self.by: str | None = None
        """The asker's name, while the game is paused."""
        self._room = room
        self._token = ""
        self._asker_seen = 0.0
        self._limits = WeakKeyDictionary[Peer, RateLimit]()

    @property
    def on(self) -> bool:
        return self.by is not None

    def begin(self, peer: Peer) -> None:
        room, token = self._room, self._token_of(peer)
        if token is None:
            raise RefusalError(because("players_only"))
        if self.on:
            return
        limit = self._limits.setdefault(peer, RateLimit(PAUSES_AT_ONCE, 1 / SECONDS_A_PAUSE))
        if not (peer.owner or limit.spend(room.now)):
            raise RefusalError(because("paused_too_often"))
        self.by, self._token, self._asker_seen = self._name_of(peer), token, room.now
        room.broadcast(m.Announcement(because("paused", name=self.by)))

    def end(self, peer: Peer) -> None:
        if not self.on:
            return
        if not self.may_end(peer):
            raise RefusalError(because("not_your_pause"))
        self.by = None
        self._room.broadcast(m.Announcement(because("resumed", name=self._name_of(peer))))

    def may_end(self, peer: Peer) -> bool:
        if not self.on or (token := self._token_of(peer)) is None:
            return False
        return peer.owner or token == self._token or not self._host_is_here()

    def lapse(self) -> bool:
        """End it if nobody is left to. Returns whether it has ended."""
        if not self.on:
            return False
        room = self._room
        if any(self._token_of(peer) == self._token for peer in room.peers.values()):
            self._asker_seen = room.now
            return False
        seats = room.seating.belonging_to(self._token).values()
        expected = self._token == room.owner_token or any(
            who.dropped is not None and not who.bot for who in seats
        )
        if expected and (self._host_is_here() or room.now < self._asker_seen + ABSENCE_SECONDS):
            return False
        self.by = None
        room.broadcast(m.Announcement(because("pause_lapsed")))
        return True

    def _host_is_here(self) -> bool:
        return not self._room.unattended and any(peer.owner for peer in self._room.peers.values())

    def _token_of(self, peer: Peer) -> str | None:
        """None for a spectator or a bot."""
        if peer.owner:
            return self._room.owner_token
        seats = self._room.seating.occupants().values()
        return next((who.token for who in seats if who.here and who.peer == peer.number), None)

    def _name_of(self, peer: Peer) -> str:
        seats = self._room.seats(peer)
        return self._room.seating.occupants()[seats[0]].name if seats else peer.name
