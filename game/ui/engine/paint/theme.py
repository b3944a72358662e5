"""Colours and text styles."""

from typing import Literal, NamedTuple, Self

PAPER = "#fbf4e2"
CARD = "#fffaec"
SAND = "#ead8ac"
INK = "#35251b"
SOFT_INK = "#65503b"
EDGE = "#3a2414"
TRIM = "#c8a55e"
GOLD = "#e6b640"
PLAYABLE = "#ffd23c"
MISSING = "#b3261a"
GREEN = "#37702f"
BLUE = "#24589a"
WHITE = "#ffffff"
SHADE = "#1d140e"
DUSK = "#1d140ec8"

PLAYER_COLOURS = ("#2f6fb5", "#c8402e", "#e9b62e", "#8a4fa8", "#1f7a66", "#e58fb0")
PLAYER_INKS = (WHITE, WHITE, INK, WHITE, WHITE, INK)

Typeface = Literal["body", "bold", "title", "italic", "digits"]


class Style(NamedTuple):
    typeface: Typeface
    size: float
    colour: str = INK

    def tinted(self, colour: str) -> Self:
        return self._replace(colour=colour)

    def sized(self, size: float) -> Self:
        return self._replace(size=size)

    def at_least(self, size: float) -> Self:
        return self.sized(max(self.size, size))


SMALL_PRINT = 14
"""The least size of text for someone who sits at the screen."""

HEADING = Style("title", 30)
SUBHEADING = Style("title", 20)
LABEL = Style("bold", 20)
BODY = Style("body", 19)
NOTE = Style("body", 17, SOFT_INK)
SMALL = Style("bold", 15)
NUMBER = Style("digits", 16)


def player_colour(colour: int) -> str:
    return PLAYER_COLOURS[colour % len(PLAYER_COLOURS)]


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02x}"
