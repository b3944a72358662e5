"""Bags of symbols as integers, since matching needs is most of what a bot does.

Each symbol has one bit for its first copy, another for its second, and so on. What a meadow lacks
for a recipe is then `recipe & ~stock`.
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from game.meadow.rules.symbols import CARD_SYMBOLS, GROUNDS

Stock: TypeAlias = int

BIT = {symbol: 1 << index for index, symbol in enumerate(CARD_SYMBOLS + GROUNDS)}
"""The first copy of each symbol."""
NEXT_COPY = len(BIT)
"""How far to shift a bit for the next copy of its symbol."""


def stock_of(symbols: Iterable[str]) -> Stock:
    stock = 0
    for symbol in symbols:
        bit = BIT[symbol]
        while stock & bit:
            bit <<= NEXT_COPY
        stock |= bit
    return stock


@cache
def one_each(*symbols: str) -> Stock:
    """Blanks are left out, such as the ground of a card that has none."""
    return stock_of({symbol for symbol in symbols if symbol})
