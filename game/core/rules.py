"""The interface that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from game.core.chance import Chance
from game.core.checks import require, within
from game.core.data import Plain
from game.core.errors import GameError

Cards = TypeVar("Cards")
State = TypeVar("State")
View = TypeVar("View")
Move = TypeVar("Move")
Event = TypeVar("Event")

Viewpoint: TypeAlias = int | None
"""A seat, or None for what anyone may see."""


class OptionValue(Struct, frozen=True):
    value: str
    label: str
    help: str


class Option(Struct, frozen=True):
    """A table option. Its first choice is the default."""

    key: str
    label: str
    choices: tuple[OptionValue, ...]


HINTS = Option(
    "hints",
    "Hints",
    (
        OptionValue("off", "Off", "Everyone thinks for themselves."),
        OptionValue("on", "On", "Anyone can ask the coach for a good move."),
    ),
)


class Occasion(Struct, frozen=True):
    """What kind of decision a seat faces, for people who share a screen. All of it is public."""

    task: str
    open: bool = False
    """It can be made with everyone looking."""
    forced: bool = False
    """Everyone knows that there is only one move."""
    question: str = ""
    """It is seldom worth making, so the whole room is asked this first."""
    refusal: Any = None
    """The move of those who say no."""


class Outcome(Struct, frozen=True):
    """How a game stands. It has no winners until it is over."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    rover: int | None = None
    """The score to beat in a solo game."""


class Rules(ABC, Generic[Cards, State, View, Move, Event]):
    """One game, with a given card set, options and number of seats.

    Only the host holds a State. Everything a player or a bot needs is a question about a View.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    seat_counts: ClassVar[range]
    table_options: ClassVar[tuple[Option, ...]]

    # For decoding plain data.
    state_type: ClassVar[Any]
    view_type: ClassVar[Any]
    move_type: ClassVar[Any]
    event_type: ClassVar[Any]

    def __init__(self, cards: Cards, seats: int, options: Mapping[str, str]) -> None:
        self.check_seats(seats)
        self.cards = cards
        self.seats = seats
        self.options = self.complete(options)

    @classmethod
    def check_seats(cls, seats: int) -> None:
        if seats not in cls.seat_counts:
            fewest, most = cls.seat_counts[0], cls.seat_counts[-1]
            raise GameError(f"{cls.title} is for {fewest} to {most} players, not {seats}.")

    @classmethod
    def complete(cls, options: Mapping[str, str]) -> dict[str, str]:
        """The given options, checked, with defaults for the rest."""
        allowed = {o.key: [choice.value for choice in o.choices] for o in cls.table_options}
        for key, value in options.items():
            if key not in allowed:
                raise GameError(f"{cls.title} has no option {key!r}: use {' or '.join(allowed)}.")
            if value not in allowed[key]:
                raise GameError(f"The option {key} is {' or '.join(allowed[key])}, not {value!r}.")
        return {key: options.get(key, values[0]) for key, values in allowed.items()}

    @classmethod
    @abstractmethod
    def read_cards(cls, data: Plain) -> Cards:
        """Check a card set, or raise GameError. `msgspec.to_builtins` is the way back."""

    @classmethod
    @abstractmethod
    def count_cards(cls, cards: Cards) -> str:
        """What a card set holds, in a few words."""

    # The host's side.

    @abstractmethod
    def deal(self, chance: Chance) -> tuple[State, list[Event]]:
        """Set a game up."""

    @abstractmethod
    def pose(self, position: Plain) -> State:
        """A position as a lesson gives it."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
        """Make a legal move, changing `state`."""

    @abstractmethod
    def copy(self, state: State) -> State: ...

    def can_undo(self, before: View, events: Sequence[Event]) -> bool:
        """Whether the move that led to these events may be taken back: it revealed nothing."""
        return False

    @abstractmethod
    def view(self, state: State, viewpoint: Viewpoint) -> View:
        """All that a viewpoint may see or remember. Later moves leave it unchanged."""

    @abstractmethod
    def seen(self, event: Event, viewpoint: Viewpoint) -> Event | None:
        """An event without its secrets, or None if the viewpoint must not learn of it now."""

    def disclosed(
        self, before: State, events: Sequence[Event], viewpoint: Viewpoint
    ) -> Sequence[Event]:
        """What `seen` kept from a viewpoint, and a move now makes known ahead of its `events`."""
        return ()

    # A player's side.

    @abstractmethod
    def blank(self, viewpoint: Viewpoint) -> View:
        """The view before the deal."""

    @abstractmethod
    def follow(self, view: View, event: Event) -> View:
        """The view one event later, so that a move can be shown event by event."""

    @abstractmethod
    def due(self, view: View) -> Sequence[int]:
        """The seats that the game is waiting for: none once it is over. This is public."""

    @abstractmethod
    def legal_moves(self, view: View) -> Sequence[Move]:
        """Every move of the view's seat. A seat that is not due may have a choice to change."""

    @abstractmethod
    def occasion(self, view: View) -> Occasion:
        """For a seat that is due. It stays equal for all the moves of one turn."""

    @abstractmethod
    def turn(self, view: View, seat: int) -> Hashable:
        """For a seat that is due, a public value that changes when a new turn of its begins."""

    @abstractmethod
    def was_made(self, before: View, move: Move, after: View) -> bool:
        """Whether a later view shows that a legal move was made, for a seat that missed it."""

    @abstractmethod
    def objection(self, view: View, move: Move) -> str:
        """Why a move is not among the legal ones."""

    @abstractmethod
    def outcome(self, view: View) -> Outcome: ...

    @abstractmethod
    def gain(self, view: View, move: Move) -> float:
        """What a legal move adds to the seat's score now. Fractions break ties."""

    @abstractmethod
    def sample(self, view: View, rng: Random) -> State:
        """A whole state that fits the view, with the secrets filled in at random."""

    @abstractmethod
    def describe(self, view: View, move: Move) -> str:
        """A legal move in words, as an instruction."""

    @abstractmethod
    def reason(self, view: View, move: Move) -> str:
        """What a coach would say in favour of a good move."""

    @abstractmethod
    def topics(self, view: View) -> Iterable[str]:
        """The rules that bear on the seat's decision, as keys of its game's tips."""

    @abstractmethod
    def narrate(self, view: View, event: Event, names: Sequence[str]) -> str | None:
        """A line for the log, if the event deserves one. `view` is from just before it."""

    # What a host sends. Each check raises GameError.

    @abstractmethod
    def check_event(self, view: View, event: Event) -> None:
        """That an event can be followed from a checked view."""

    @abstractmethod
    def check_view(self, view: View, checked: View) -> None:
        """That a view can be shown. The objects that it shares with `checked` are sound."""

    @abstractmethod
    def check_position(self, view: View) -> None:
        """That a checked view is one between moves, from which the game can be played out."""

    def check_outcome(self, outcome: Outcome) -> None:
        """That a game can end like this."""
        scores, winners, solo = outcome.scores, outcome.winners, self.seats == 1
        counted = len(scores) == self.seats and (outcome.rover is not None) == solo
        require(counted and min(*scores, outcome.rover or 0) >= 0, "Its scores are impossible.")
        best = (seat for seat, score in enumerate(scores) if score == max(scores))
        require(within(winners, best) and (winners or solo), "Its winners are impossible.")


AnyRules: TypeAlias = Rules[Any, Any, Any, Any, Any]
