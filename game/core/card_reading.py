"""Reading card sets: TOML that players edit, so mistakes are named and spelling is forgiven."""

import tomllib
import unicodedata
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Sequence
from difflib import get_close_matches
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.core.data import Plain
from game.core.errors import GameError
from game.core.rules import AnyRules
from game.text.prose import listing

MAX_BYTES = 256 * 2**10
MAX_QUOTED = 60

T = TypeVar("T", bound=msgspec.Struct)


class Handwritten(dict[str, Plain]):
    """A card set from a TOML file, where a missing field is a slip. Records omit defaults."""


def built_in(game: type[AnyRules]) -> Traversable:
    return files("assets") / "cards" / f"{game.name}.toml"


def load_cards(game: type[AnyRules], file: Traversable | None = None) -> Any:
    """The card set in a file, or the game's built-in one."""
    return identify([game], file or built_in(game))[1]


def identify(games: Sequence[type[AnyRules]], file: Traversable) -> tuple[type[AnyRules], Any]:
    """Which of the games a file is for, and its card set."""
    try:
        data = _read_toml(file)
        for game in games:
            if fold(str(data.get("game"))) == game.name:
                return game, game.read_cards(Handwritten(data))
        lines = listing((f'game = "{game.name}"' for game in games), "or")
        raise GameError(f"The card set must start with the line {lines}.")
    except GameError as error:
        raise GameError(f"Cannot use the cards in {file}. {error}") from error


def export(game: type[AnyRules], file: Path) -> None:
    try:
        with file.open("xb") as stream:
            stream.write(built_in(game).read_bytes())
    except OSError as error:
        raise GameError(f"Cannot write {file}. {error.strerror}. Choose another name.") from error


def _read_toml(file: Traversable) -> dict[str, Plain]:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise GameError(f"The file is over the limit of {MAX_BYTES // 2**10} KB.")
        return tomllib.loads(data.decode("utf-8-sig"))
    except OSError as error:
        raise GameError(f"{error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise GameError("Save the file with the UTF-8 encoding.") from error
    except (ValueError, RecursionError) as error:
        raise GameError(f"It is not valid TOML: {error}.") from error


def fold(word: str) -> str:
    """A word without the differences that do not matter: letter case and stray spaces."""
    return " ".join(word.split()).casefold()


def _loosely(word: str) -> str:
    """An accent can be part of its letter, or typed after it."""
    return unicodedata.normalize("NFC", fold(word))


def spell(word: str, known: Collection[str], where: str) -> str:
    """The known word that `word` means."""
    if word in known:
        return word
    spellings = {_loosely(spelling): spelling for spelling in known}
    if _loosely(word) in spellings:
        return spellings[_loosely(word)]
    word = word[:MAX_QUOTED]
    nearest = get_close_matches(_loosely(word), spellings, n=1, cutoff=0)
    raise GameError(f"{where}: {word!r} is unknown. Did you mean {spellings[nearest[0]]!r}?")


def spell_fields(entry: Plain, fields: Collection[str], where: str) -> Plain:
    if not isinstance(entry, dict):
        return entry
    spelt = {spell(key, fields, where): value for key, value in entry.items()}
    if len(spelt) < len(entry):
        raise GameError(f"{where}: a field is given twice.")
    return spelt


def convert(data: Plain, kind: type[T], where: str) -> T:
    data = spell_fields(data, kind.__struct_fields__, where)
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise GameError(f"{where}: {str(error).replace('`$.', '`')}.") from error


def label(entry: Plain, kind: str, index: int) -> str:
    """How to point at an entry of a card set that may be too broken to have a name."""
    name = entry.get("name") if isinstance(entry, dict) else None
    return (
        f"{kind} {name[:MAX_QUOTED]!r}" if isinstance(name, str) else f"{kind} number {index + 1}"
    )


def repeated(items: Iterable[Hashable]) -> Hashable | None:
    return next((item for item, count in Counter(items).items() if count > 1), None)
