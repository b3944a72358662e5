"""Checking a Meadow card set."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.card_ids import distinct_ids
from game.core.card_reading import (
    TomlTable,
    convert,
    entry_label,
    fold,
    match_fields,
    match_word,
    repeated,
)
from game.core.data import Plain
from game.core.errors import GameError
from game.meadow.rules.cards import DECKS, KINDS, MOST_NEEDS, Card, CardSet
from game.meadow.rules.needs import Need
from game.meadow.rules.symbols import CARD_SYMBOLS, GROUNDS

MOST_CARDS = 400
# Enough to lay out the board and deal four hands.
FEWEST_IN_DECK = {"W": 8, "S": 16, "E": 8, "N": 12}


class _File(Struct, forbid_unknown_fields=True):
    game: str
    start: Annotated[list[dict[str, Plain]], Meta(min_length=2, max_length=2)]
    cards: Annotated[list[dict[str, Plain]], Meta(max_length=MOST_CARDS)]


def read_card_set(data: Plain) -> CardSet:
    file = convert(data, _File, "The card set")
    read = partial(_read_card, from_toml=isinstance(data, TomlTable))
    front, back = (read(e, entry_label(e, "Starting ground", i)) for i, e in enumerate(file.start))
    if front.type != "ground" or back.type != "ground":
        raise GameError("Both sides of the starting ground must be grounds.")
    cards = tuple(read(e, entry_label(e, "Card", i)) for i, e in enumerate(file.cards))
    front, back, *rest = _with_ids([front, back, *cards])
    card_set = CardSet("meadow", (front, back), tuple(rest))
    if name := repeated(fold(card.name) for card in card_set.all):
        raise GameError(f"Two cards are called {name!r}: give each its own name.")
    for deck, members in card_set.decks.items():
        if len(members) < FEWEST_IN_DECK[deck]:
            raise GameError(f"Deck {deck} needs {FEWEST_IN_DECK[deck]} cards, not {len(members)}.")
    return card_set


def _with_ids(cards: list[Card]) -> list[Card]:
    ids = distinct_ids([(card.name, card.given_id) for card in cards])
    return [replace(card, given_id=given) for card, given in zip(cards, ids, strict=True)]


def _read_card(entry: dict[str, Plain], where: str, from_toml: bool) -> Card:
    entry = match_fields(entry, Card.__struct_encode_fields__, where)
    words = {"deck": DECKS, "type": KINDS, "ground": GROUNDS}
    matched = {
        field: match_word(entry[field], known, f"{where}, {field}")
        for field, known in words.items()
        if isinstance(entry.get(field), str)
    }
    card = convert({"deck": "E", **entry, **matched}, Card, where)
    if from_toml and card.type != "ground" and "deck" not in entry:
        raise GameError(f"{where}, deck: say which of W, S, E and N it is in.")
    card = replace(
        card,
        name=" ".join(card.name.split()),
        symbols=tuple(
            match_word(symbol, CARD_SYMBOLS, f"{where}, symbols") for symbol in card.symbols
        ),
        needs=tuple(_match_symbols(Need.parse(need), f"{where}, needs") for need in card.needs),
    )
    if fault := _fault(card):
        raise GameError(f"{where}, {fault}.")
    return card


def _match_symbols(need: Need, where: str) -> str:
    if len(need.symbols) > 2:
        raise GameError(f"{where}: a choice is between two symbols.")
    symbols = tuple(match_word(symbol, CARD_SYMBOLS + GROUNDS, where) for symbol in need.symbols)
    return str(Need(symbols, need.beside))


def _fault(card: Card) -> str | None:
    in_meadow = card.type in ("ground", "observation")
    faults = {
        "name: it is blank": not card.name,
        "ground: grounds have one, and other types do not": bool(card.ground)
        != (card.type == "ground"),
        "symbols: grounds and observations have one or two, and other types none": bool(
            card.symbols
        )
        != in_meadow,
        "symbols: the two must differ": len(set(card.symbols)) < len(card.symbols),
        "needs: a ground has none": card.type == "ground" and card.needs,
        "needs: an observation has at least one": card.type == "observation" and not card.needs,
        "needs: only observations have arrows": not in_meadow and any(n.beside for n in card.wants),
        "needs: its road or landscape counts as one of four": not in_meadow
        and len(card.needs) == MOST_NEEDS,
    }
    return next((fault for fault, found in faults.items() if found), None)
