"""The table that was hosted last, as the settings keep it."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.record import Player
from net.protocol.messages import MAX_CHAIRS, Code, Timer, Word


class LastTable(Struct, frozen=True):
    """It may name a game, an option, a bot or a file that is no longer there."""

    game: Word
    seats: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_CHAIRS)]
    """As the command line's `--seats` has them."""
    options: dict[str, str] = {}
    companions: tuple[Player, ...] = ()
    """The others at this screen."""
    cards: Annotated[str, Meta(max_length=1024)] = ""
    """The path of a card file."""
    code: Code = ""
    timer: Timer = 0
    private: bool = False
    phones: bool = False
    open_hands: bool = False
