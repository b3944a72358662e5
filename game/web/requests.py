"""What a page may ask for."""

from typing import Annotated

import msgspec

from game.core.plain_data import Plain, Tagged
from net.protocol.messages import Colour, Seat, Word


class Hello(Tagged, frozen=True, tag="hello"):
    """The first request, with what the browser has kept for this table, if anything."""

    token: Word | None
    session: Word | None


class Action(Tagged, frozen=True):
    """A page sends it again, with the same id, until it gets a receipt."""

    id: Word


class Sit(Action, frozen=True, tag="sit"):
    name: str
    colour: Colour | None = None
    seat: Seat | None = None
    """The free seat that is asked for, in a game."""


class Withdraw(Action, frozen=True, tag="withdraw"):
    """Stop asking for a free seat."""


class Stand(Action, frozen=True, tag="stand"):
    pass


class Ready(Action, frozen=True, tag="ready"):
    on: bool


class Pause(Action, frozen=True, tag="pause"):
    pass


class Resume(Action, frozen=True, tag="resume"):
    """End a pause or, if there is none, take the seat back from a stand-in."""


class Move(Action, frozen=True, tag="move"):
    game: Word
    decision: int
    moves: Annotated[tuple[Plain, ...], msgspec.Meta(min_length=1)]
    """Those of one choice. Only the size of a request limits how many."""


class Undo(Action, frozen=True, tag="undo"):
    game: Word
    decision: int


class Ping(Tagged, frozen=True, tag="ping"):
    """Any request is answered, so this tells a page that has been asleep whether it is cut off."""


Request = Hello | Sit | Withdraw | Stand | Ready | Pause | Resume | Move | Undo | Ping
_DECODER: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def read_request(text: str) -> Request | None:
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return None
