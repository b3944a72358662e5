"""Lists, numbers and dates, as each language writes them."""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from typing import Literal

from babel.lists import format_list

from game.text.language import Language
from game.text.message import Message, Text, pgettext, render

_ListStyle = Literal["standard", "or"]
# CLDR has no style for this: in some languages its lists of units are parted only by spaces.
_COMMA = pgettext("between the items of a series", ", ")
_PLACES = (
    pgettext("place in order", "1st"),
    pgettext("place in order", "2nd"),
    pgettext("place in order", "3rd"),
    pgettext("place in order", "4th"),
    pgettext("place in order", "5th"),
    pgettext("place in order", "6th"),
)


def all_of(items: Iterable[Text]) -> Message:
    """Such as "Ada, Bo and Cy"."""
    return Message(_list, "standard", *items)


def one_of(items: Iterable[Text]) -> Message:
    """Such as "Ada, Bo or Cy"."""
    return Message(_list, "or", *items)


def series(items: Iterable[Text]) -> Message:
    """Such as "Ada, Bo, Cy"."""
    return Message(_join, _COMMA, *items)


def joined(parts: Iterable[Text | None], separator: str = " ") -> Text:
    """Whole sentences or labels, one after another. Empty ones are left out."""
    kept = tuple(filter(None, parts))
    return Message(_join, separator, *kept) if kept[1:] else kept[0] if kept else ""


def ordinal(place: int) -> Message:
    """For a place at a table, from 1."""
    return _PLACES[place - 1]


def signed(number: int, plus: bool = False) -> str:
    """A number with a real minus sign, which a hyphen is too short to stand in for."""
    return format(number, "+" if plus else "").replace("-", "−")


def date(moment: datetime, skeleton: str) -> Message:
    """`skeleton` names the fields that are wanted, as CLDR does: "yMMMd" is "1 Jan 2027"."""
    return Message(_date, moment, skeleton)


def _list(language: Language, style: _ListStyle, *items: Text) -> str:
    return _format_list(tuple(render(item, language) for item in items), style, language.locale)


@lru_cache(maxsize=512)
def _format_list(items: tuple[str, ...], style: _ListStyle, locale: str) -> str:
    return format_list(items, style, locale)


def _join(language: Language, separator: Text, *parts: Text) -> str:
    return render(separator, language).join(render(part, language) for part in parts)


def _date(language: Language, moment: datetime, skeleton: str) -> str:
    from babel.dates import format_skeleton  # It is slow to import, and only lists of saves use it.

    return format_skeleton(skeleton, moment, locale=language.locale)
