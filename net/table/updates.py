"""Who is told what of a game: each peer, only what its own viewpoints may see."""

from msgspec.structs import replace

from net.protocol import messages as m
from net.table.game_interface import TableMatch
from net.table.room import Room


def tell_step(room: Room, match: TableMatch, ending: m.Finished | None) -> None:
    updates: dict[tuple[int | None, bool], m.Update] = {}
    for peer in room.peers.values():
        for viewpoint in peer.told:
            if (key := (viewpoint, peer.follows)) not in updates:
                updates[key] = match.update(*key)
            # Even an empty update would tell a seat that someone had changed a secret choice.
            if updates[key].is_news:
                room.send(peer, updates[key])
        if ending and peer.told:
            room.send(peer, ending)


def brief(
    room: Room, match: TableMatch, postscript: m.ToGuest | None, dealing: bool = False
) -> None:
    """Give each peer the viewpoints that it does not have yet."""
    for peer in room.peers.values():
        viewpoints = [*room.seats(peer), *[None] * peer.watching]
        if new := [viewpoint for viewpoint in viewpoints if viewpoint not in peer.told]:
            news: list[m.ToGuest | None] = [None if peer.told else match.started]
            news += map(match.update if dealing else match.catch_up, new)
            room.mail += [(peer.number, message) for message in (*news, postscript) if message]
        peer.told = set(viewpoints)


def tell_names(room: Room, match: TableMatch) -> None:
    for peer in room.peers.values():
        if peer.told:
            room.send(peer, match.started)


def tell_waiting(room: Room, seats: tuple[int, ...]) -> None:
    """Say why a clock is not running."""
    for peer in room.peers.values():
        if peer.told:
            if set(seats) - set(peer.told_waiting):
                names = ", ".join(room.seating.occupants()[seat].name for seat in seats)
                room.send(peer, m.Said(f"The clock is waiting for {names}."))
            peer.told_waiting = seats


def send_lobbies(room: Room, outside: m.Lobby, inside: m.Lobby, owners: m.Lobby) -> None:
    asked = {request.visitor: request.seat for request in owners.requests}
    for peer in room.peers.values():
        lobby = outside
        if peer.admitted:
            lobby = owners if peer.owner else inside
            yours, asking = room.seats(peer), asked.get(peer.number)
            lobby = replace(lobby, number=peer.number, yours=yours, asking=asking)
        if peer.greeted and lobby != peer.lobby:
            peer.lobby = lobby
            room.send(peer, lobby)
