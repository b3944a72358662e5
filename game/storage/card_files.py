"""Card sets on disk, as TOML."""

import tomllib
from collections.abc import Sequence
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from game.core.card_parsing import TomlTable, fold
from game.core.errors import GameError
from game.core.plain_data import Plain
from game.core.rules import AnyRules, Cards, Rules
from game.registry import find_game
from game.storage.os_errors import reason_for
from game.text.formats import one_of
from game.text.message import _

MAX_BYTES = 256 * 2**10


def built_in(game: type[AnyRules]) -> Traversable:
    return find_game(game.name).cards


def load_cards(
    game: type[Rules[Cards, Any, Any, Any, Any]], file: Traversable | None = None
) -> Cards:
    """The card set in a file, or the game's built-in one."""
    cards: Cards = identify([game], file or built_in(game))[1]
    return cards


def identify(games: Sequence[type[AnyRules]], file: Traversable) -> tuple[type[AnyRules], Any]:
    """Which of the games a file is for, and its card set."""
    try:
        data = _read_toml(file)
        for game in games:
            if fold(str(data.get("game"))) == game.name:
                return game, game.read_cards(TomlTable(data))
        lines = one_of(f'game = "{game.name}"' for game in games)
        raise GameError(_("The card set must start with the line {lines}.", lines=lines))
    except GameError as error:
        raise GameError(
            _("Cannot use the cards in {file}. {why}", file=str(file), why=error.message)
        ) from error


def export(game: type[AnyRules], file: Path) -> None:
    try:
        with file.open("xb") as stream:
            stream.write(built_in(game).read_bytes())
    except OSError as error:
        raise GameError(
            _("Cannot write {file}. {why} Choose another name.", file=file, why=reason_for(error))
        ) from error


def _read_toml(file: Traversable) -> dict[str, Plain]:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise GameError(_("The file is over the limit of {size} KB.", size=MAX_BYTES // 2**10))
        return tomllib.loads(data.decode("utf-8-sig"))
    except OSError as error:
        raise GameError(reason_for(error)) from error
    except UnicodeDecodeError as error:
        raise GameError(_("Save the file with the UTF-8 encoding.")) from error
    except (ValueError, RecursionError) as error:
        raise GameError(_("It is not valid TOML: {detail}.", detail=str(error))) from error
