"""What a table must remember, besides its game, to take its guests back after a restart."""

from msgspec import Struct

from net.protocol.messages import Colour, House, Text, Word


class Holder(Struct, frozen=True):
    name: Text
    colour: Colour
    token: Word | None
    bot: Word | None


class Roster(Struct, frozen=True):
    id: Word
    name: Text
    owner_token: Word
    seats: tuple[Holder, ...]
    house: House = House()
    regulars: tuple[Word, ...] = ()
    tally: tuple[tuple[Text, int], ...] = ()
    """From before this game."""
    phone_link: Text = ""
