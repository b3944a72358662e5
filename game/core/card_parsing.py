"""Checking data that players write, so mistakes are named and spelling is forgiven."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from difflib import get_close_matches
from typing import TypeVar

import msgspec

from game.core.errors import GameError
from game.core.plain_data import Plain
from game.core.validation_errors import explain
from game.text.formats import joined
from game.text.message import Text, _

MAX_QUOTED = 60
WHOLE_SET = _("The card set")

T = TypeVar("T", bound=msgspec.Struct)


class TomlTable(dict[str, Plain]):
    """A card set from a TOML file, where a missing field is a mistake. Records omit defaults."""


def mistake(where: Text, problem: Text) -> GameError:
    """Such as "Card 'Owl', needs: a ground has none."."""
    return GameError(_("{where}: {problem}", where=where, problem=problem))


def in_field(where: Text, field: str) -> Text:
    return joined([where, field], ", ")


def fold(word: str) -> str:
    """A word without the differences that do not matter: letter case and stray spaces."""
    return " ".join(word.split()).casefold()


def _loosely(word: str) -> str:
    """An accent can be part of its letter, or typed after it."""
    return unicodedata.normalize("NFC", fold(word))


def match_word(word: str, known: Collection[str], where: Text) -> str:
    """The known word that `word` means."""
    if word in known:
        return word
    spellings = {_loosely(spelling): spelling for spelling in known}
    if _loosely(word) in spellings:
        return spellings[_loosely(word)]
    word = word[:MAX_QUOTED]
    nearest = spellings[get_close_matches(_loosely(word), spellings, n=1, cutoff=0)[0]]
    raise mistake(where, _("{word!r} is unknown. Did you mean {near!r}?", word=word, near=nearest))


def match_fields(entry: Plain, fields: Collection[str], where: Text) -> Plain:
    if not isinstance(entry, dict):
        return entry
    matched = {match_word(key, fields, where): value for key, value in entry.items()}
    if len(matched) < len(entry):
        raise mistake(where, _("a field is given twice."))
    return matched


def convert(data: Plain, kind: type[T], where: Text) -> T:
    data = match_fields(data, kind.__struct_encode_fields__, where)
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError as error:
        field, problem = explain(error)
        raise mistake(in_field(where, field), problem) from error


def name_in(entry: Plain) -> str | None:
    """What to call an entry of a card set, unless it is too broken to have a name."""
    name = entry.get("name") if isinstance(entry, dict) else None
    return name[:MAX_QUOTED] if isinstance(name, str) else None


def repeated(items: Iterable[Hashable]) -> Hashable | None:
    return next((item for item, count in Counter(items).items() if count > 1), None)
