"""What someone who comes back has missed: finished games, and chat."""

from net.protocol import messages as m
from net.table.room import Peer
from net.table.state import TableState


def send_results(state: TableState, peer: Peer, token: str) -> None:
    """They come before any refusal of a seat, after which a guest may not stay to read on."""
    on_table = state.match.started.id if state.match else None
    for missed in state.finished.owed_to(token):
        if missed.id != on_table and missed.id not in peer.results_sent:
            peer.results_sent.add(missed.id)
            state.room.send(peer, missed)


def note_received(state: TableState, peer: Peer, received: m.Received) -> None:
    state.finished.settle(received.id, _tokens_of(state, peer))


def send_chat(state: TableState) -> None:
    """Once to each connection. Nobody gets what was said before they first came."""
    room = state.room
    for peer in room.peers.values():
        if peer.admitted and not peer.chat_sent and (tokens := _tokens_of(state, peer)):
            peer.chat_sent = True
            room.chat.note_arrival(tokens[0], state.tokens())
            if room.chat.count:
                room.send(peer, room.chat.since_arrival(tokens[0]))


def _tokens_of(state: TableState, peer: Peer) -> list[str]:
    """A phone has only its seat's, and a bot has none."""
    held = (who for who in state.seating.occupants().values() if who.peer == peer.number)
    return [token for token in (peer.token, *(who.token for who in held if who.here)) if token]
