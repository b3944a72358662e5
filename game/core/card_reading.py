"""Checking data that players write, so mistakes are named and spelling is forgiven."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from difflib import get_close_matches
from typing import TypeVar

import msgspec

from game.core.data import Plain
from game.core.errors import GameError

MAX_QUOTED = 60

T = TypeVar("T", bound=msgspec.Struct)


class TomlTable(dict[str, Plain]):
    """A card set from a TOML file, where a missing field is a mistake. Records omit defaults."""


def fold(word: str) -> str:
    """A word without the differences that do not matter: letter case and stray spaces."""
    return " ".join(word.split()).casefold()


def _loosely(word: str) -> str:
    """An accent can be part of its letter, or typed after it."""
    return unicodedata.normalize("NFC", fold(word))


def match_word(word: str, known: Collection[str], where: str) -> str:
    """The known word that `word` means."""
    if word in known:
        return word
    spellings = {_loosely(spelling): spelling for spelling in known}
    if _loosely(word) in spellings:
        return spellings[_loosely(word)]
    word = word[:MAX_QUOTED]
    nearest = get_close_matches(_loosely(word), spellings, n=1, cutoff=0)
    raise GameError(f"{where}: {word!r} is unknown. Did you mean {spellings[nearest[0]]!r}?")


def match_fields(entry: Plain, fields: Collection[str], where: str) -> Plain:
    if not isinstance(entry, dict):
        return entry
    matched = {match_word(key, fields, where): value for key, value in entry.items()}
    if len(matched) < len(entry):
        raise GameError(f"{where}: a field is given twice.")
    return matched


def convert(data: Plain, kind: type[T], where: str) -> T:
    data = match_fields(data, kind.__struct_encode_fields__, where)
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise GameError(f"{where}: {str(error).replace('`$.', '`')}.") from error


def entry_label(entry: Plain, kind: str, index: int) -> str:
    """How to point at an entry of a card set that may be too broken to have a name."""
    name = entry.get("name") if isinstance(entry, dict) else None
    return (
        f"{kind} {name[:MAX_QUOTED]!r}" if isinstance(name, str) else f"{kind} number {index + 1}"
    )


def repeated(items: Iterable[Hashable]) -> Hashable | None:
    return next((item for item, count in Counter(items).items() if count > 1), None)
