"""Small pieces of English that both games need."""

from collections.abc import Iterable


def listing(items: Iterable[str], joiner: str = "and") -> str:
    """Such as "Ada, Bo and Cy"."""
    words = list(items)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def taken_back(name: str) -> str:
    return f"{name} takes that back."


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def ordinal(place: int) -> str:
    """For a place at a table, so never as high as 21."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def signed(number: int, plus: bool = False) -> str:
    """A number with a real minus sign, which a hyphen is too short to stand in for."""
    return format(number, "+" if plus else "").replace("-", "−")
