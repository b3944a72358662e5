"""The one authority over a table: messages and the time in, messages out, and no IO of its own."""

from net.protocol import messages as m
from net.protocol.errors import RefusalError
from net.protocol.reasons import Reason, because
from net.table import copying, guest_requests, lobbies, owner_commands, publishing, timed_moves
from net.table.config import TableConfig
from net.table.game_interface import GameProvider, TableMatch
from net.table.kept_out import Machine
from net.table.room import Outgoing, Peer
from net.table.roster import Roster
from net.table.state import TableState
from net.table.wanted_services import WantedServices
from net.takeover.copies import Copies


class Table:
    """Whatever returns Outgoing is for a Router to call. The rest is for anyone."""

    def __init__(self, provider: GameProvider, config: TableConfig) -> None:
        self.state = TableState(provider, config)
        publishing.note_wanted_services(self.state)

    def resume(self, roster: Roster, match: TableMatch | None) -> None:
        """Take up a party, with the game on its table if any, before any peer has connected."""
        self.state.resume(roster, match)
        publishing.note_wanted_services(self.state)

    @property
    def id(self) -> str:
        return self.state.id

    @property
    def key(self) -> str:
        return self.state.key

    @property
    def copies(self) -> Copies:
        return self.state.copies

    @property
    def owner_token(self) -> str:
        return self.state.room.owner_token

    @property
    def owner_has_seat(self) -> bool:
        return bool(self.state.seating.belonging_to(self.owner_token))

    @property
    def saved(self) -> bool:
        """Whether everything is on disk."""
        return self.state.saver.up_to_date

    @property
    def wanted_services(self) -> WantedServices:
        return self.state.wanted_services

    def connect(
        self, number: int, origin: str | None = None, remote: bool = False, phone: str | None = None
    ) -> None:
        self.state.room.peers[number] = Peer(number, origin, Machine(origin or phone))
        self.state.reached |= remote

    def disconnect(self, number: int) -> Outgoing:
        if peer := self.state.room.peers.get(number):
            self.state.room.forget(peer)
        return publishing.changes(self.state)

    def receive(self, number: int, message: m.ToHost) -> Outgoing:
        peer = self.state.room.peers.get(number)
        if peer is None or (peer.greeted and isinstance(message, m.Ping)):
            return []
        if peer.greeted and self.state.frozen:
            self.state.postponed.append((number, message))
            return []
        try:
            if not peer.greeted:
                guest_requests.take_hello(self.state, peer, message)
            elif isinstance(message, m.Move | m.Undo):
                return publishing.step(self.state, guest_requests.move(self.state, peer, message))
            elif isinstance(message, m.Proof):
                self.state.proofs.take(peer, message, self.state.key)
            elif isinstance(message, m.Command):
                owner_commands.run(self.state, peer, message)
            else:
                guest_requests.handle(self.state, peer, message)
        except RefusalError as refusal:
            self.state.room.send(peer, m.Refused(message.tag, refusal.reason))
        return publishing.changes(self.state)

    def tick(self, seconds: float) -> Outgoing:
        """Let time pass."""
        if self.state.frozen:
            requests = copying.wait(self.state, seconds)
            thawed = publishing.changes(self.state)
            return thawed + [sent for request in requests for sent in self.receive(*request)]
        self.state.room.now += seconds
        self.state.proofs.answer_offers(self.state.key)
        self.state.saver.retry()
        # Nobody is hurried over a move that they cannot see yet.
        if not self.state.saver.holds_a_step and (match := timed_moves.make(self.state, seconds)):
            return publishing.step(self.state, match)
        if self.state.controls.pause.lapse() or self.state.release_chairs():
            return publishing.changes(self.state)
        return publishing.outgoing(self.state)

    def end_write(self, succeeded: bool) -> Outgoing:
        return publishing.write_ended(self.state, succeeded)

    def interrupt(self) -> None:
        """The table is about to close, though nobody chose that. Its party is kept."""
        self.state.interrupted = True

    def close(self) -> Outgoing:
        kept = self.state.to_be_continued
        self.state.closed = True
        copying.send_guests_on(self.state)
        self.state.saver.retry()
        reason = because("host_left" if kept else "table_closed")
        for peer in list(self.state.room.peers.values()):
            self.state.room.dismiss(peer, reason, come_back=kept)
        return publishing.changes(self.state)

    def show_phone_link(self, link: str) -> Outgoing:
        self.state.phone_link = link if self.state.phones else ""
        return publishing.changes(self.state)

    def refuse_phones(self, reason: Reason) -> Outgoing:
        self.state.phones, self.state.phone_link = False, ""
        for peer in self.state.room.peers.values():
            if peer.owner:
                self.state.room.send(peer, m.Refused("phones", reason))
        return publishing.changes(self.state)

    def lobby(self) -> m.Lobby:
        """The table as a stranger sees it."""
        return lobbies.for_strangers(self.state)
