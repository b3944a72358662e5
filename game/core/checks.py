"""Small helpers for checking what a host sends."""

from collections.abc import Collection, Hashable, Iterable

from game.core.errors import GameError


def require(condition: object, fault: str) -> None:
    if not condition:
        raise GameError(fault)


def distinct(items: Collection[Hashable]) -> bool:
    return len(set(items)) == len(items)


def within(items: Collection[Hashable], allowed: Iterable[Hashable]) -> bool:
    """Whether every item is allowed, and none comes twice."""
    return len(set(items).intersection(allowed)) == len(items)
