"""What a table does so that it can outlive its host: copies, handing over and stepping down."""

import msgspec
from msgspec.structs import replace

from net.protocol import messages as m
from net.protocol.errors import ProtocolError, RefusalError
from net.protocol.keys import fingerprint, may_have_id
from net.protocol.reasons import because
from net.protocol.succession import Entrust, Moved
from net.table.game_interface import TableMatch
from net.table.room import Outgoing
from net.table.roster import Roster
from net.table.state import TableState
from net.takeover.copies import Joined
from net.takeover.effects import Inherit

HANDOVER_SECONDS = 10
"""How long a table waits to hear that the guest to whom it was handed is hosting it."""


def review_holders(state: TableState) -> None:
    if not state.copies.in_use:
        return
    room = state.room
    seated: dict[str, str] = {}
    for who in state.seating.occupants().values():
        if who.token and who.token != room.owner_token:
            seated.setdefault(who.token, who.name)
    joined = {
        peer.number: Joined(peer.token, peer.origin)
        for peer in room.peers.values()
        if peer.token and peer.origin and not peer.owner
    }
    state.copies.review(seated, joined, room.peers)


def note_step(state: TableState, match: TableMatch) -> None:
    if state.copies.in_use and match.latest_is_public():
        state.copies.note_public_step()


def with_copies(state: TableState, news: Outgoing) -> Outgoing:
    """The copies go first, so that a computer has every move that its player has seen."""
    if not state.copies.in_use:
        return news
    shown = (peer for peer, message in news if isinstance(message, m.Update | Entrust))
    record = state.match.record if state.match else None
    return [*state.copies.pieces(state.saver.roster, record, shown), *news]


def successors(state: TableState) -> tuple[int, ...]:
    """The seats to whose computers the table can be handed."""
    holding = state.copies.holding_peers()
    return tuple(seat for seat, who in state.seating.occupants().items() if who.peer in holding)


def hand_over(state: TableState, seat: int) -> None:
    peer = state.seating.occupants()[seat].peer if seat in successors(state) else None
    if peer is None:
        raise RefusalError(because("cannot_host"))
    state.room.outgoing.append((peer, state.copies.entrust(peer)))
    state.handover_left = HANDOVER_SECONDS


def wait(state: TableState, seconds: float) -> list[tuple[int, m.ToHost]]:
    """Let time pass at a frozen table. Returns the requests to take up, if it thaws."""
    room, membership = state.room, state.copies.membership
    if membership.successor:
        send_guests_on(state)
        return []
    state.handover_left = max(0, state.handover_left - seconds)
    if state.handover_left:
        return []
    membership.change_key()
    for peer in room.peers.values():
        if peer.owner:
            room.send(peer, m.Refused("hand_over", because("handover_failed")))
    requests = list(state.postponed)
    state.postponed.clear()
    return requests


def send_guests_on(state: TableState) -> None:
    """If another host has replaced this one."""
    if claim := state.copies.membership.successor:
        state.postponed.clear()
        for peer in list(state.room.peers.values()):
            if peer.greeted and peer.origin and not peer.owner:
                state.room.send(peer, Moved(claim))
                state.room.dismiss(peer, because("host_left"), come_back=True)


def inherited_roster(inherit: Inherit) -> Roster:
    """The party as its new host opens it, whose own token is now the owner's."""
    try:
        roster = msgspec.msgpack.decode(inherit.party, type=Roster)
    except msgspec.DecodeError as error:
        raise ProtocolError(because("malformed_message"), str(error)) from error
    token = roster.succession.token_of(inherit.epoch.host)
    # With another table's id, it would be saved over that table's party.
    if not (token and roster.key and may_have_id(fingerprint(roster.key), roster.id)):
        raise ProtocolError(because("malformed_message"))
    succession = roster.succession.passed_on(inherit.epoch)
    roster = replace(roster, games_aside={})  # Their records stay with the old host.
    return replace(roster, owner_token=token, owner_name=succession.name, succession=succession)
