"""Reading the TOML files in assets that hold words for players."""

import tomllib
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

from game.core.errors import GameError
from game.core.plain_data import Plain
from game.text.message import Message, from_file

T = TypeVar("T")


def read_asset(file: Traversable, kind: type[T], context: str, **more: Plain) -> T:
    """Each field of type Message becomes translatable, under a context that translators see."""

    def message(wanted: type, words: Plain) -> Message:
        return from_file(context, msgspec.convert(words, str))

    try:
        data = tomllib.loads(file.read_text("utf-8-sig"))
        return msgspec.convert({**data, **more}, kind, dec_hook=message)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise GameError(f"{file.name}: {error}") from error
