"""A Springdell card set. A card is known by its number."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.core.card_ids import GivenId, distinct_ids, id_from
from game.core.card_reading import convert, entry_label, fold, match_fields, match_word, repeated
from game.core.data import Name, Plain
from game.core.errors import GameError
from game.springdell.rules.effects import EFFECT_FIELDS, EFFECT_NAMES, FOREST, Each, Effect, Without

HAND_SIZE = 6
FOUNDING_CARDS = 3
MOST_SEATS = 6
MOST_OF_A_TYPE = 40
FEWEST_CARDS = FOUNDING_CARDS + HAND_SIZE * (MOST_SEATS + 1)

Number = Annotated[int, Meta(ge=1, le=999)]


class TownType(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    numbers: Annotated[tuple[Number, ...], Meta(min_length=1, max_length=MOST_OF_A_TYPE)]
    text: Effect | None = None
    given_id: GivenId = field(default="", name="id")

    @property
    def id(self) -> str:
        return self.given_id or id_from(self.name)


class CardSet(Struct, frozen=True, dict=True):
    game: str
    types: tuple[TownType, ...]

    @cached_property
    def type_of(self) -> dict[int, TownType]:
        return {number: kind for kind in self.types for number in kind.numbers}


class _File(Struct, forbid_unknown_fields=True):
    game: str
    types: Annotated[list[dict[str, Plain]], Meta(max_length=24)]


def read_card_set(data: Plain) -> CardSet:
    entries = convert(data, _File, "The card set").types
    types = [_read_type(entry, entry_label(entry, "Type", i)) for i, entry in enumerate(entries)]
    names = [FOREST, *(kind.name for kind in types)]
    numbers = [number for kind in types for number in kind.numbers]
    if name := repeated(map(fold, names)):
        raise GameError(f"The name {name!r} is taken: give each type its own, other than Forest.")
    if number := repeated(numbers):
        raise GameError(f"Two cards have the number {number}: give each its own.")
    if len(numbers) < FEWEST_CARDS:
        raise GameError(f"A full table needs {FEWEST_CARDS} cards, and the set has {len(numbers)}.")
    ids = distinct_ids([(kind.name, kind.given_id) for kind in types])
    types = [replace(kind, given_id=given) for kind, given in zip(types, ids, strict=True)]
    return CardSet("springdell", tuple(_match_types(kind, names) for kind in types))


def _read_type(entry: dict[str, Plain], where: str) -> TownType:
    entry = match_fields(entry, TownType.__struct_encode_fields__, where)
    entry["text"] = match_fields(entry.get("text"), EFFECT_FIELDS, f"{where}, text")
    match entry:
        case {"text": {"effect": str(effect)} as text}:
            effect = match_word(effect, EFFECT_NAMES, f"{where}, effect")
            entry = {**entry, "text": {**text, "effect": effect}}
    kind = convert(entry, TownType, where)
    if not kind.name.strip():
        raise GameError(f"{where}: its name is blank.")
    return replace(kind, name=" ".join(kind.name.split()))


def _match_types(kind: TownType, names: list[str]) -> TownType:
    if not isinstance(kind.text, Each | Without):
        return kind
    types = tuple(match_word(name, names, f"Type {kind.name!r}, types") for name in kind.text.types)
    return replace(kind, text=replace(kind.text, types=types))
