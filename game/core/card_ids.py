"""Cards' ids. Pictures, translations and lessons find a card by its id, never by its name."""

import re
from collections.abc import Sequence
from itertools import chain, count
from typing import Annotated

from msgspec import Meta

from game.core.plain_data import ONE_LINE

MAX_LENGTH = 128
"""Enough for any name, which can grow in lower case, and a number after it."""

GivenId = Annotated[str, Meta(max_length=MAX_LENGTH, pattern=ONE_LINE)]
"""An id as a file gives it. Without one, a card's id is made from its name."""


def id_from(name: str) -> str:
    return "-".join(re.sub("['’]", "", name.lower()).split())[:MAX_LENGTH]


def distinct_ids(cards: Sequence[tuple[str, str]]) -> list[str]:
    """From each card's name and given id, the id to store with it: none, if its name implies it.

    Of cards that ask for one id, it goes to the one whose name implies it, or else to the first.
    The others, such as a card that was copied along with its id, get ids from their names.
    """
    implied = [id_from(name) for name, _ in cards]
    wanted = [id_from(given) or own for (_, given), own in zip(cards, implied, strict=True)]
    owners: dict[str, int] = {}
    for index in sorted(range(len(cards)), key=lambda index: wanted[index] != implied[index]):
        owners.setdefault(wanted[index], index)
    ids = []
    for index, (card_id, own) in enumerate(zip(wanted, implied, strict=True)):
        if owners[card_id] != index:
            candidates = chain([own], (f"{own}-{number}" for number in count(2)))
            card_id = next(each for each in candidates if each not in owners)
            owners[card_id] = index
        ids.append("" if card_id == own else card_id)
    return ids
