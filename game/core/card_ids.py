"""Cards' ids. Pictures, translations and lessons find a card by its id, never by its name."""

import re
from collections.abc import Sequence
from itertools import count
from typing import Annotated

from msgspec import Meta

from game.core.data import ONE_LINE

# Folding a name's case can make it three times as long.
GivenId = Annotated[str, Meta(max_length=128, pattern=ONE_LINE)]
"""An id as a file gives it. Without one, a card's id is made from its name."""


def id_from(name: str) -> str:
    return "-".join(re.sub("['’]", "", name.lower()).split())


def distinct_ids(cards: Sequence[tuple[str, str]]) -> list[str]:
    """From each card's name and given id, the id to store with it: none, if its name implies it.

    A card that was copied along with its id gets one from its new name.
    """
    implied = [id_from(name) for name, _ in cards]
    wished = [id_from(given) or own for (_, given), own in zip(cards, implied, strict=True)]
    ids: dict[int, str] = {}
    taken: set[str] = set()
    for index in sorted(range(len(cards)), key=lambda index: wished[index] != implied[index]):
        numbered = (f"{implied[index]}-{number}" for number in count(2))
        free = (each for each in (wished[index], implied[index]) if each not in taken)
        ids[index] = next(free, "") or next(each for each in numbered if each not in taken)
        taken.add(ids[index])
    return ["" if ids[index] == own else ids[index] for index, own in enumerate(implied)]
