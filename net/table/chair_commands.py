"""What the owner can do with the chairs. Each checks everything before it changes anything."""

from collections.abc import Sequence

from net.protocol import messages as m
from net.protocol.errors import STARTED, RefusalError
from net.table.room import Peer, Room


def arrange(
    room: Room, owner: Peer, request: m.ArrangeChair, levels: Sequence[str], dealt: bool
) -> None:
    if request.seat >= len(room.seating.places):
        raise RefusalError("This game has no such seat.")
    who = room.seating.occupants().get(request.seat)
    if who and who.peer == owner.number:
        raise RefusalError("That is your own seat.")
    if dealt and not (who and request.state == "bot"):
        raise RefusalError(STARTED)
    if request.state != "bot":
        if who:
            room.admission.forget(who.token)
            room.unseat(who, "The host removed you from the table.")
        room.seating.places[request.seat] = request.state
        return
    if request.level is None or request.level not in levels:
        raise RefusalError(f"This game's bots are {', '.join(levels)}.")
    if who:
        if who.here:
            raise RefusalError(f"{who.name} is sitting there.")
        if who.bot == request.level:
            return
        if not who.bot:
            room.broadcast(m.Said(f"A bot is minding {who.name}’s seat."))
        room.unseat(who, "Another bot has taken over.")
    room.seating.seat_bot(request.seat, request.level)


def give(room: Room, request: m.GiveSeat, playing: bool) -> None:
    if not playing or request.seat not in room.seating.occupants():
        raise RefusalError("Only a seat in a game can be given away.")
    taker = None if request.visitor is None else room.peers.get(request.visitor)
    if request.visitor is not None and not (taker and taker.admitted):
        raise RefusalError("They are no longer at the table.")
    room.give(request.seat, taker, request.name)


def resize(room: Room, chairs: int) -> None:
    before = list(room.seating.occupants().values())
    room.seating.resize(chairs)
    for who in before:
        if who not in room.seating.places:
            room.unseat(who, "The new game has no room for this seat.")
