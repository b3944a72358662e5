"""Everything that a guest and a host say to each other. docs/protocol.md is the reference."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from net.protocol.base import ONE_LINE, ProtocolMessage
from net.protocol.forks import MOST_FORKS, Fork
from net.protocol.reasons import Reason
from net.protocol.succession import Copy, Entrust, Epoch, Hold, Moved

VERSION = 2
MAX_CHAIRS = 6
MAX_NAME = 32
MAX_TABLE_NAME = 48
MAX_CHAT = 200
MAX_TEXT = 400
MAX_GUESTS = 128
MAX_HISTORY = 1024

Payload: TypeAlias = Any
"""Plain data that only the game understands."""

OneLine = Annotated[str, Meta(max_length=MAX_TEXT, pattern=ONE_LINE)]
Word = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{16,64}\Z")]
Code = Annotated[str, Meta(max_length=MAX_NAME, pattern=ONE_LINE)]
Timer = Annotated[int, Meta(ge=0, le=3600)]
Seat = Annotated[int, Meta(ge=0, lt=MAX_CHAIRS)]
Seconds = Annotated[float, Meta(ge=0, le=60)]
Colour = Annotated[int, Meta(ge=0, lt=MAX_CHAIRS)]
Portrait = Annotated[str, Meta(max_length=MAX_NAME, pattern=ONE_LINE)]
"""A picture's name. One that is empty, or that the reader does not know, means the default."""
Reaction = Literal["heart", "laugh", "wow", "oops", "think", "bravo"]
ProofBytes = Annotated[bytes, Meta(max_length=64)]
StepCount = Annotated[int, Meta(ge=0, le=MAX_HISTORY)]


class Hello(ProtocolMessage, frozen=True, tag="hello"):
    """The first message each way. Its form is the same in every version."""

    version: int = VERSION


class Ping(ProtocolMessage, frozen=True, tag="ping"):
    """A sign of life, each way."""


# Before joining. The proofs are those of `net.protocol.proofs`.


class CodeOffer(ProtocolMessage, frozen=True, tag="code_offer"):
    share: ProofBytes


class CodeAnswer(ProtocolMessage, frozen=True, tag="code_answer"):
    share: ProofBytes
    proof: ProofBytes


class CodeProof(ProtocolMessage, frozen=True, tag="code_proof"):
    proof: ProofBytes


class TokenProof(ProtocolMessage, frozen=True, tag="token_proof"):
    """From a guest whose ticket pins no key."""

    proof: ProofBytes


class TokenAnswer(ProtocolMessage, frozen=True, tag="token_answer"):
    proof: ProofBytes


# From any guest.


class Join(ProtocolMessage, frozen=True, tag="join"):
    """Come in, or come back, as the holder of a token of the guest's own making.

    The guest gets the token's seats. If it has none, the guest sits down or watches.
    """

    token: Token
    name: str
    colour: Colour | None = None
    watch: bool = False
    follows: bool = False
    """Whether it can work a new view out from the events, and so need not be sent it."""
    history: StepCount = MAX_HISTORY
    """How many of a game's latest steps it wants, if it arrives in mid-game."""
    portrait: Portrait = ""
    """For whichever seat it comes to have."""
    device: Word | None = None
    """The same whenever this computer joins this table, so that it can be kept out."""


class Leave(ProtocolMessage, frozen=True, tag="leave"):
    """Go on purpose. Without it, the table expects the guest back."""


class Say(ProtocolMessage, frozen=True, tag="say"):
    text: Annotated[str, Meta(max_length=MAX_CHAT)]


class React(ProtocolMessage, frozen=True, tag="react"):
    reaction: Reaction


class Sit(ProtocolMessage, frozen=True, tag="sit"):
    """Take an open chair, by default the first. The colour and portrait are given if free.

    In a game, ask for a free seat: by default the one with that name, or the only one.
    """

    name: str
    colour: Colour | None = None
    seat: Seat | None = None
    portrait: Portrait = ""


class Stand(ProtocolMessage, frozen=True, tag="stand"):
    """Give a seat up, and stay. In a game it is then free. Or stop asking for it."""

    seat: Seat


class Reclaim(ProtocolMessage, frozen=True, tag="reclaim"):
    """Take a token's seats and, with the owner's token, control of the table."""

    token: Word
    history: StepCount = MAX_HISTORY
    """As in `join`."""


class Watch(ProtocolMessage, frozen=True, tag="watch"):
    """Follow the public view."""


class SetProfile(ProtocolMessage, frozen=True, tag="dress"):
    """Change a seat's name and colour, and its portrait if that one is free."""

    seat: Seat
    name: str
    colour: Colour
    portrait: Portrait = ""


class Move(ProtocolMessage, frozen=True, tag="move"):
    seat: Seat
    decision: int
    move: Payload


class Undo(ProtocolMessage, frozen=True, tag="undo"):
    """Take back the seat's latest move, if its update said that it can."""

    seat: Seat
    decision: int


class SetReady(ProtocolMessage, frozen=True, tag="ready"):
    """In the lobby, for all of the sender's seats."""

    on: bool


class SetPaused(ProtocolMessage, frozen=True, tag="pause"):
    on: bool


class SetStandIn(ProtocolMessage, frozen=True, tag="stand_in"):
    """The owner has a bot play for someone who is connected. That player can stop it too."""

    seat: Seat
    on: bool


class Received(ProtocolMessage, frozen=True, tag="received"):
    """The guest has a finished game's result and record, and need not be sent them again."""

    id: Word


# From the table's owner.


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


# From the host.


class Chair(Struct, frozen=True):
    state: Literal["open", "closed", "taken"]
    name: OneLine = ""
    colour: Colour = 0
    bot: Word | None = None
    person: Literal["here", "reconnecting", "left", "wanted"] | None = None
    """Where its person is. A seat that is only a bot's has none."""
    portrait: Portrait = ""

    @property
    def away(self) -> bool:
        """Whether nobody, not even a bot, will move for it."""
        return self.state == "taken" and self.person != "here" and not self.bot


class Visitor(Struct, frozen=True):
    """Someone at the table without a seat."""

    number: int
    name: OneLine


class SeatRequest(Struct, frozen=True):
    """Someone who is waiting for the owner to let them have a free seat."""

    visitor: int
    name: OneLine
    seat: Seat


class Lobby(ProtocolMessage, frozen=True, tag="lobby"):
    """The table as it stands. It follows the host's Hello, and comes again after every change."""

    id: Word
    name: OneLine
    """Empty unless the host has given one. The table is then called after its owner."""
    game: Word
    options: dict[Word, Word]
    chairs: Annotated[tuple[Chair, ...], Meta(max_length=MAX_CHAIRS)]
    stage: Literal["gathering", "playing", "finished"]
    owner_name: OneLine = ""
    """Empty at a headless host."""
    seeded: bool = False
    own_cards: bool = False
    """Whether the host has a card set of its own."""
    cards: OneLine = ""
    """The name of that set's file. Empty if the set came with a saved game."""
    saving: bool = True
    locked: bool = False
    coded: bool = False
    timer: Timer = 0
    ready: tuple[Seat, ...] = ()
    stand_ins: tuple[Seat, ...] = ()
    paused_by: OneLine | None = None
    epoch: Epoch = Epoch()
    """Unsigned, so only a hint as to which of two hosts of one table to try first."""

    # For those who have come in.
    admitted: bool = False
    number: int = 0
    """This connection's, as it would stand among the visitors."""
    yours: Annotated[tuple[Seat, ...], Meta(max_length=MAX_CHAIRS)] = ()
    visitors: tuple[Visitor, ...] = ()
    tally: tuple[tuple[OneLine, int], ...] = ()
    forks: Annotated[tuple[Fork, ...], Meta(max_length=MOST_FORKS)] = ()
    asking: Seat | None = None
    """The free seat that this connection has asked for, until the owner answers."""
    may_resume: bool = False

    # For the owner.
    owner: bool = False
    code: Code = ""
    phone_link: OneLine = ""
    reached: bool = False
    """Whether another machine has got through the firewall."""
    requests: tuple[SeatRequest, ...] = ()
    card_file: str = ""
    """Where the card set is, as `cards` would ask for it."""
    successors: Annotated[tuple[Seat, ...], Meta(max_length=MAX_CHAIRS)] = ()
    """The seats to whose computers the table can be handed."""
    kept_out: tuple[Visitor, ...] = ()

    def __post_init__(self) -> None:
        asked = self.asking, *(request.seat for request in self.requests)
        seats = *self.yours, *self.successors, *self.ready, *self.stand_ins, *asked
        if any(seat is not None and seat >= len(self.chairs) for seat in seats):
            raise ValueError("A seat has no chair.")

    @property
    def open_seats(self) -> int:
        if self.stage != "gathering":
            return sum(chair.person == "wanted" for chair in self.chairs)
        return sum(chair.state == "open" for chair in self.chairs)


class Seated(ProtocolMessage, frozen=True, tag="seated"):
    """It comes again when a game starts, since that renumbers the seats."""

    seat: Seat
    token: Word


class Started(ProtocolMessage, frozen=True, tag="started"):
    """It comes again, with the same id, to a guest that comes back, and when a name changes."""

    id: Word
    setup: Payload


class Step(Struct, frozen=True, omit_defaults=True):
    """What a viewpoint saw of a past move or undo. It has `events`, `same_as` or `view`."""

    events: tuple[Payload, ...] = ()
    undone_by: Seat | None = None
    same_as: StepCount | None = None
    """After an undo: the number of an earlier step, whose view is back."""
    view: Payload = None
    """The whole view, where neither events nor an earlier step can give it."""
    timed_out: Seat | None = None
    """As in `update`."""


class History(ProtocolMessage, frozen=True, tag="history"):
    """Part of a game so far, to make a log from. The parts come before an arrival's `update`."""

    seat: Seat | None
    """The viewpoint, as in `update`."""
    first: StepCount
    """The number of its first step. 0 begins a history afresh."""
    steps: tuple[Step, ...]


class Update(ProtocolMessage, frozen=True, tag="update"):
    """A viewpoint's view, and the events that led to it. No seat means the public view."""

    seat: Seat | None
    decision: int
    view: Payload
    events: tuple[Payload, ...]
    can_undo: bool = False
    undone_by: Seat | None = None
    arrival: bool = False
    """Whether it brings a guest into a game that had begun, with a view and no events."""
    timed_out: Seat | None = None
    """The seat for which a bot made this move, because its time was up."""

    @property
    def is_news(self) -> bool:
        return bool(self.events) or self.undone_by is not None


class Clock(ProtocolMessage, frozen=True, tag="clock"):
    """The seconds that each seat has left, for those whose turn is being timed."""

    left: tuple[tuple[Seat, Timer], ...]
    waiting: tuple[Seat, ...] = ()
    """The other seats that are due. Their clocks stand still, because their players are away."""


class Said(ProtocolMessage, frozen=True, tag="said"):
    """A line of chat."""

    text: OneLine
    name: OneLine
    colour: Colour | None = None


class Reacted(ProtocolMessage, frozen=True, tag="reacted"):
    reaction: Reaction
    name: OneLine
    colour: Colour | None = None


class Announcement(ProtocolMessage, frozen=True, tag="announcement"):
    """Something that has happened at the table, for everyone there to read."""

    reason: Reason


class Finished(ProtocolMessage, frozen=True, tag="finished"):
    result: Payload
    record: bytes


class Missed(ProtocolMessage, frozen=True, tag="missed"):
    """A game that has left the table, and that a returning guest has not said it has received."""

    id: Word
    names: Annotated[tuple[OneLine, ...], Meta(max_length=MAX_CHAIRS)]
    result: Payload
    record: bytes
    """Empty if the host no longer has it."""


class EarlierChat(ProtocolMessage, frozen=True, tag="earlier_chat"):
    """The latest lines since the guest first came."""

    count: Annotated[int, Meta(ge=0)]
    """Of all the lines that have been said at the table."""
    lines: tuple[Said, ...]

    def after(self, heard: int) -> "EarlierChat":
        """Without the first `heard` of all the lines."""
        return EarlierChat(self.count, self.lines[max(0, len(self.lines) - self.count + heard) :])


class Refused(ProtocolMessage, frozen=True, tag="refused"):
    request: Word
    reason: Reason


class Bye(ProtocolMessage, frozen=True, tag="bye"):
    """The host's last word on a connection."""

    reason: Reason
    come_back: bool = False
    """Whether the guest should wait for the table, and join again."""


Request = (
    Join
    | Hold
    | Leave
    | Say
    | React
    | Sit
    | Stand
    | Reclaim
    | Watch
    | SetProfile
    | Move
    | Undo
    | SetReady
    | SetPaused
    | SetStandIn
    | Received
)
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
LinkMessage = Hello | Ping
Proof = CodeOffer | CodeProof | TokenProof
ProofAnswer = CodeAnswer | TokenAnswer
ToHost = LinkMessage | Proof | Request | Command
Answer = Refused | Bye
News = (
    Lobby
    | Seated
    | Started
    | History
    | Update
    | Clock
    | Said
    | Reacted
    | Announcement
    | Finished
    | Missed
    | EarlierChat
)
ForKeeper = Copy | Entrust | Moved
ToGuest = LinkMessage | ProofAnswer | News | Answer | ForKeeper
