"""A card's needs: `tree`, the choice `paw/bird`, or either with arrows, `<house>`."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import TypeAlias

from msgspec import Struct

from game.meadow.rules.symbol_counts import Stock, stock_of

Recipe: TypeAlias = Stock
"""How many of each symbol a card takes, once every choice has been made."""


class Need(Struct, frozen=True):
    symbols: tuple[str, ...]
    beside: bool = False

    @classmethod
    def parse(cls, text: str) -> "Need":
        text = text.strip()
        beside = text.startswith("<") and text.endswith(">")
        return cls(tuple((text[1:-1] if beside else text).split("/")), beside)

    def __str__(self) -> str:
        choice = "/".join(self.symbols)
        return f"<{choice}>" if self.beside else choice


def pairings(needs: Sequence[Need]) -> Iterable[tuple[str, ...]]:
    """Every way to pick one symbol for each need."""
    return product(*(need.symbols for need in needs))


def recipes(needs: Sequence[Need]) -> tuple[Recipe, ...]:
    return tuple(dict.fromkeys(map(stock_of, pairings(needs))))
