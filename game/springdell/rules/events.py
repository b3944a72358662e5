"""What happens in a game. Folding these over an empty table gives the table as it stands."""

from game.core.plain_data import Tagged
from game.springdell.rules.moves import Operation, Secret


class HandDealt(Tagged, frozen=True, tag="dealt"):
    """Only the seat itself sees the cards."""

    seat: int
    cards: tuple[int, ...] = ()


class Founded(Tagged, frozen=True, tag="founded"):
    """The first cards of Springdell are laid out."""

    cards: tuple[int, ...]


class Turned(Tagged, frozen=True, tag="turned"):
    """A trick begins with the top card of the deck."""

    card: int


class Chose(Tagged, frozen=True, tag="chose"):
    """Only the seat itself sees the choice."""

    seat: int
    choice: Secret | None = None


class Reconsidered(Tagged, frozen=True, tag="reconsidered"):
    """Nobody else even learns that a choice was changed."""

    seat: int
    choice: Secret


class Revealed(Tagged, frozen=True, tag="revealed"):
    """The played cards, by seat."""

    cards: tuple[int, ...]


class Planted(Tagged, frozen=True, tag="planted"):
    seat: int
    card: int
    op: Operation
    number: int


class Ordered(Tagged, frozen=True, tag="ordered"):
    """The seats, in picking order."""

    order: tuple[int, ...]


class Picked(Tagged, frozen=True, tag="picked"):
    seat: int
    card: int


class Joined(Tagged, frozen=True, tag="joined"):
    """The card left over joins Springdell."""

    card: int


class Ended(Tagged, frozen=True, tag="ended"):
    pass


Event = (
    HandDealt
    | Founded
    | Turned
    | Chose
    | Reconsidered
    | Revealed
    | Planted
    | Ordered
    | Picked
    | Joined
    | Ended
)
