"""What a table must remember, besides its game, to take its guests back after a restart."""

from msgspec import Struct

from net.protocol.messages import Colour, OneLine, Portrait, SetHouseRules, Word


class SavedSeat(Struct, frozen=True):
    name: OneLine
    colour: Colour
    token: Word | None
    bot: Word | None
    portrait: Portrait = ""


class Roster(Struct, frozen=True, rename={"known_tokens": "regulars"}):
    id: Word
    name: OneLine
    owner_token: Word
    seats: tuple[SavedSeat, ...]
    house: SetHouseRules = SetHouseRules()
    known_tokens: tuple[Word, ...] = ()
    tally: tuple[tuple[OneLine, int], ...] = ()
    """From before this game."""
    phone_link: OneLine = ""
    owner_name: OneLine = ""
