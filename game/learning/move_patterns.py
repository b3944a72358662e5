"""How a lesson names moves: by some of the fields of their plain form."""

from collections.abc import Collection, Mapping
from typing import Any, TypeAlias, get_args

import msgspec

from game.core.card_parsing import match_word
from game.core.errors import GameError
from game.core.plain_data import Plain
from game.presentation.coaching import AnyCoaching
from game.text.message import Text, _

Value: TypeAlias = bool | int | str
MovePattern: TypeAlias = dict[str, Value | tuple[Value, ...]]
"""The value that each of some fields must have, or a choice of values. {} matches any move."""
MoveFields: TypeAlias = Mapping[str, Plain]


def matches(move: MoveFields, pattern: MovePattern) -> bool:
    return all(move.get(name) in _choices(wanted) for name, wanted in pattern.items())


def _choices(wanted: Value | tuple[Value, ...]) -> tuple[Value, ...]:
    return wanted if isinstance(wanted, tuple) else (wanted,)


class MoveSchema:
    """The fields of one game's moves: those of their plain form, and those that the game adds."""

    def __init__(self, coaching: AnyCoaching) -> None:
        move_type = coaching.rules.move_type
        kinds = get_args(move_type) or (move_type,)
        self._kinds = {kind.__struct_config__.tag: kind for kind in kinds}
        self._added = coaching.lesson_fields()

    def fields(self, view: Any, move: Any) -> MoveFields:
        added = {
            name: field.read(view, move)
            for name, field in self._added.items()
            if type(move) in field.moves
        }
        return {**msgspec.to_builtins(move), **added}

    def check(self, pattern: MovePattern, where: Text) -> None:
        """Raise GameError for a misspelling, which would otherwise just match no move."""
        tags = _choices(pattern.get("type", tuple(self._kinds)))
        for tag in tags:
            _require_known(tag, self._kinds, where)
        kinds = [self._kinds[tag] for tag in tags]
        added = {name: f.values for name, f in self._added.items() if set(kinds) & set(f.moves)}
        own = [field for kind in kinds for field in msgspec.structs.fields(kind)]
        for name, wanted in pattern.items():
            _require_known(name, ["type", *added, *(field.encode_name for field in own)], where)
            types = [field.type for field in own if field.encode_name == name]
            for value in _choices(wanted):
                if name in added:
                    _require_known(value, added[name], where)
                elif types and not any(_is_of_type(value, each) for each in types):
                    raise GameError(
                        _(
                            "{where}: {field} cannot be {value!r}.",
                            where=where,
                            field=name,
                            value=value,
                        )
                    )


def _require_known(word: Value, known: Collection[str], where: Text) -> None:
    if word not in known:
        meant = match_word(str(word), known, where)
        raise GameError(
            _("{where}: write {meant!r}, not {word!r}.", where=where, meant=meant, word=word)
        )


def _is_of_type(value: Value, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return False
    return True
