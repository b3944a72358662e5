"""What only a table's owner may ask of it."""

from typing import Literal

from net.protocol.base import ProtocolMessage
from net.protocol.messages.fields import (
    Code,
    Seat,
    Seconds,
    Timer,
    Word,
)


class Configure(ProtocolMessage, frozen=True, tag="configure"):
    game: Word
    options: dict[Word, Word]


class ChooseCards(ProtocolMessage, frozen=True, tag="cards"):
    """Play the chosen game with a card file on the host's computer or, with none, its own cards."""

    file: str | None = None


class ArrangeChair(ProtocolMessage, frozen=True, tag="arrange"):
    """Open or close a chair, or give it to a bot. Whoever sits there is removed."""

    seat: Seat
    state: Literal["open", "closed", "bot"]
    level: Word | None = None


class GiveSeat(ProtocolMessage, frozen=True, tag="give"):
    """Revoke an absent seat's token, and hand the seat to a visitor or leave it free."""

    seat: Seat
    visitor: int | None = None
    name: str | None = None
    """What its new player is called, if not by the visitor's name."""


class AnswerSeatRequest(ProtocolMessage, frozen=True, tag="confirm"):
    """Answer a request for a free seat."""

    seat: Seat
    visitor: int
    accept: bool


class SetHouseRules(ProtocolMessage, frozen=True, tag="house"):
    """Set the house rules. A locked table lets in only those who have been in before."""

    locked: bool = False
    code: Code = ""
    timer: Timer = 0
    """Seconds for a turn. 0 is no limit."""


class SetPace(ProtocolMessage, frozen=True, tag="pace"):
    """Set how long the table's bots pause before a move."""

    seconds: Seconds


class SetPhones(ProtocolMessage, frozen=True, tag="phones"):
    """Serve the page that phones play on, or stop."""

    on: bool


class Start(ProtocolMessage, frozen=True, tag="start"):
    """Deal, from the lobby or as a rematch. Open chairs are closed."""


class Reopen(ProtocolMessage, frozen=True, tag="reopen"):
    """Go back to the lobby after a game."""


class PutAside(ProtocolMessage, frozen=True, tag="put_aside"):
    """Go back to the lobby during a game, which stays saved."""


class Nudge(ProtocolMessage, frozen=True, tag="nudge"):
    seat: Seat


class KeepOut(ProtocolMessage, frozen=True, tag="keep_out"):
    """Remove a seat's person, or else a visitor, until `let_back`."""

    seat: Seat | None = None
    visitor: int | None = None


class LetBack(ProtocolMessage, frozen=True, tag="let_back"):
    number: int


class HandOver(ProtocolMessage, frozen=True, tag="hand_over"):
    """Have the computer of one of the lobby's `successors` host the table from now on."""

    seat: Seat


Command = (
    Configure
    | ChooseCards
    | ArrangeChair
    | GiveSeat
    | AnswerSeatRequest
    | SetHouseRules
    | SetPace
    | SetPhones
    | Start
    | Reopen
    | HandOver
    | PutAside
    | Nudge
    | KeepOut
    | LetBack
)
