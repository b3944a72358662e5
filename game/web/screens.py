"""What a page is sent. It draws these as they come, and knows no game."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game.core.data import Plain, Tagged


class Part(Struct, frozen=True, omit_defaults=True):
    pass


class Piece(Part, frozen=True):
    """A player's shape and colour. With a label, it is one of their tokens."""

    colour: int
    label: str = ""


class Want(Part, frozen=True):
    symbols: Sequence[str]
    beside: bool
    lacking: bool


class Face(Part, frozen=True):
    name: str
    picture: str
    number: int | None = None
    points: int | None = None
    symbols: Sequence[str] = ()
    ground: str = ""
    needs: Sequence[Want] = ()
    brief: str = ""
    """Its text, in few enough words for a small card."""
    text: str = ""


class Choice(Part, frozen=True):
    """A button. The page sends its move back unread."""

    label: str
    move: Plain
    detail: str = ""
    piece: Piece | None = None
    symbols: Sequence[str] = ()
    question: str = ""
    """To be confirmed first."""
    after: float | None = None
    """It presses itself after so many seconds."""
    changeable: bool = False
    """Another such choice can be made in its place."""


class Spot(Part, frozen=True):
    """Something on the table: a card, or else a tile. Tapping it shows its note and choices."""

    key: str
    face: Face | None = None
    title: str = ""
    tag: str = ""
    symbols: Sequence[str] = ()
    piece: Piece | None = None
    chosen: bool = False
    note: str = ""
    company: Sequence[Face] = ()
    """The cards that lie under it, or that would come with it."""
    choices: Sequence[Choice] = ()
    warning: str = ""


class Panel(Part, frozen=True):
    title: str
    layout: Literal["board", "large", "small", "cards", "columns", "tiles", "goals"]
    spots: Sequence[Spot]
    note: str = ""
    piece: Piece | None = None
    score: int | None = None
    crowned: bool = False
    emblem: str = ""
    """A picture for the title."""
    sites: Sequence[Spot] = ()
    """Places for tokens, shown beside the title."""


class Tab(Part, frozen=True):
    label: str
    panels: Sequence[Panel] = ()
    lines: Sequence[str] = ()


class Prompt(Part, frozen=True):
    heading: str
    advice: str = ""


class Layout(Part, frozen=True):
    """A game's own share of the screen."""

    progress: str
    tabs: Sequence[Tab]
    focus: str
    """The tab to turn to when the task changes."""
    hand: Sequence[Spot] = ()
    """It stays in sight whatever the tab, as do the tokens and buttons."""
    tokens: Sequence[Piece] = ()
    buttons: Sequence[Choice] = ()
    turn_bar: bool = False
    """Undo and End turn keep their places under the table, even while they cannot be pressed."""


class Person(Part, frozen=True):
    name: str
    colour: int
    you: bool = False
    state: str = ""
    due: bool = False
    score: int | None = None


class FreeSeat(Part, frozen=True):
    seat: int
    name: str
    colour: int


class Joining(Tagged, frozen=True, tag="joining"):
    """Before sitting down. An obstacle says why that cannot be done now."""

    table: str
    game: str
    people: Sequence[Person]
    colours: Sequence[int]
    longest_name: int
    obstacle: str
    free_seats: Sequence[FreeSeat]
    """In a game, one of these is picked instead of a colour."""
    declined: str
    """Why the seat that was last asked for was not given."""


class Asking(Tagged, frozen=True, tag="asking"):
    """Until the host answers a request for a free seat."""

    table: str
    game: str
    people: Sequence[Person]
    seat_name: str


class Waiting(Tagged, frozen=True, tag="waiting"):
    table: str
    game: str
    people: Sequence[Person]


class Playing(Tagged, frozen=True, tag="playing"):
    game_id: str
    decision: int
    task: str
    """It changes when the player has something new to attend to."""
    due: bool
    can_undo: bool
    prompt: Prompt
    people: Sequence[Person]
    layout: Layout


class Farewell(Tagged, frozen=True, tag="farewell"):
    reason: str


Screen = Joining | Asking | Waiting | Playing | Farewell


class Greeting(Part, frozen=True):
    """Sent first, so that the page can answer with this table's token and no other."""

    table: str


class Receipt(Part, frozen=True):
    id: str
    refusal: str = ""


class Bulletin(Part, frozen=True):
    screen: Screen
    session: str
    """A secret that leads a page back to its handset, even before it has a seat."""
    token: str | None = None
    receipt: Receipt | None = None
    """For the page's latest request."""
    seconds_left: float | None = None
    """While the seat's turn is being timed."""
