"""Who sits where, and the tokens that prove it."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from net.protocol.errors import RefusalError
from net.protocol.messages import MAX_CHAIRS, Chair
from net.protocol.names import tidy, unique
from net.table.admission import same
from net.table.roster import SavedSeat

BOT_NAMES = ("Alder", "Bramble", "Clover", "Damson", "Elder", "Fern")


def new_token() -> str:
    return secrets.token_urlsafe(16)


@dataclass(eq=False)
class Occupant:
    name: str
    colour: int
    token: str | None
    """The person's. A seat that is only a bot's has none, nor has one that wants a person."""
    bot: str | None = None
    bot_token: str | None = None
    peer: int | None = None
    dropped: float | None = None
    """When the person's connection was lost, unless they said that they were leaving."""
    awaited: bool = False
    """Whether no person has sat here since the game was continued."""

    @property
    def here(self) -> bool:
        return self.peer is not None and not self.bot

    def chair(self) -> Chair:
        if self.token is None:
            return Chair("taken", self.name, self.colour, self.bot, None if self.bot else "wanted")
        away: Literal["left", "reconnecting"] = "left" if self.dropped is None else "reconnecting"
        return Chair("taken", self.name, self.colour, self.bot, "here" if self.here else away)

    def hand_to(self, token: str | None) -> None:
        self.token, self.bot, self.bot_token, self.dropped = token, None, None, None


Place = Occupant | Literal["open", "closed"]


class Seating:
    def __init__(self, chairs: int) -> None:
        self.places: list[Place] = ["closed"] * chairs

    def occupants(self) -> dict[int, Occupant]:
        return {seat: p for seat, p in enumerate(self.places) if isinstance(p, Occupant)}

    def seats_of(self, peer: int) -> tuple[int, ...]:
        return tuple(seat for seat, who in self.occupants().items() if who.peer == peer)

    def belonging_to(self, token: str) -> dict[int, Occupant]:
        return {
            seat: who
            for seat, who in self.occupants().items()
            if any(same(held, token) for held in (who.token, who.bot_token) if held)
        }

    def first_at_each_screen(self, seats: Iterable[int]) -> Iterable[int]:
        """Of the people in some seats. Those who share a screen can only choose one by one."""
        first: dict[object, int] = {}
        for seat in seats:
            if not (who := self.occupants()[seat]).bot:
                first.setdefault(who if who.peer is None else who.peer, seat)
        return first.values()

    def open_chair(self, wish: int | None) -> int:
        if wish is not None and self.places[wish : wish + 1] == ["open"]:
            return wish
        if "open" not in self.places:
            raise RefusalError("The table is full. Ask the host to open a seat, or watch.")
        return self.places.index("open")

    def free(self) -> dict[int, str]:
        """In a game, the seats that want a person, with their names."""
        return {s: who.name for s, who in self.occupants().items() if not (who.token or who.bot)}

    def seat(self, seat: int, name: str, wish: int | None, token: str | None) -> Occupant:
        name = unique(tidy(name), self.names())
        taken = [who.colour for who in self.occupants().values()]
        free = [colour for colour in range(MAX_CHAIRS) if colour not in taken]
        self.places[seat] = who = Occupant(name, wish if wish in free else free[0], token)
        return who

    def seat_bot(self, seat: int, level: str) -> None:
        """Put a bot in a free chair, or change a bot's level, or have one mind a person's seat."""
        who = self.places[seat]
        if not isinstance(who, Occupant):
            name = next(name for name in BOT_NAMES if unique(name, self.names()) == name)
            who = self.seat(seat, name, None, None)
        who.bot, who.bot_token, who.peer = level, new_token(), None

    def dress(self, who: Occupant, name: str, colour: int) -> None:
        name = tidy(name)
        others = [other for other in self.occupants().values() if other is not who]
        wearer = next((other for other in others if other.colour == colour), None)
        if wearer and wearer.token:
            raise RefusalError(f"{wearer.name} has that colour.")
        if wearer:
            wearer.colour = who.colour  # A bot does not mind swapping.
        who.name, who.colour = unique(name, [other.name for other in others]), colour

    def release(self, dropped_before: float) -> bool:
        """Open the chairs of those who have left, or been gone too long. Returns whether any."""
        gone = [
            seat
            for seat, who in self.occupants().items()
            if who.chair().away and (who.dropped is None or who.dropped < dropped_before)
        ]
        for seat in gone:
            self.places[seat] = "open"
        return bool(gone)

    def wait_afresh(self, now: float) -> None:
        for who in self.occupants().values():
            if who.dropped is not None:
                who.dropped = now

    def close_ranks(self) -> None:
        """Move everyone up, so that chair numbers are the game's seat numbers."""
        seated: list[Place] = [*self.occupants().values()]
        self.places = seated + ["closed"] * (len(self.places) - len(seated))

    def resize(self, chairs: int) -> None:
        """Bots and empty chairs give way to a smaller game. People do not."""
        people = sum(who.token is not None for who in self.occupants().values())
        if people > chairs:
            raise RefusalError(
                f"That game seats {chairs}, and {people} people are seated. Some must get up first."
            )
        while len(self.places) > chairs:
            spare = min(reversed(range(len(self.places))), key=self._importance)
            del self.places[spare]
        self.places += ["open"] * (chairs - len(self.places))

    def chairs(self) -> tuple[Chair, ...]:
        return tuple(p.chair() if isinstance(p, Occupant) else Chair(p) for p in self.places)

    def names(self, but: int | None = None) -> list[str]:
        return [who.name for seat, who in self.occupants().items() if seat != but]

    def holders(self) -> tuple[SavedSeat, ...]:
        return tuple(SavedSeat(o.name, o.colour, o.token, o.bot) for o in self.occupants().values())

    def restore(self, holders: Sequence[SavedSeat], now: float) -> None:
        for seat, holder in enumerate(holders):
            self.places[seat] = Occupant(
                holder.name, holder.colour, holder.token, dropped=now, awaited=True
            )
            if holder.bot:
                self.seat_bot(seat, holder.bot)

    def _importance(self, seat: int) -> int:
        place = self.places[seat]
        if isinstance(place, Occupant):
            return 3 if place.token else 2
        return 1 if place == "open" else 0
