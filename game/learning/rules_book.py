"""A summary's words: `assets/rules_books/GAME.toml`, cut down to what holds at one table.

Any chapter, section or line may have `when` and `unless`, each a list of traits such as "seats=1"
or "quick_deal=on". Words may name facts in braces: `{rounds}`.
"""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.rules import AnyRules


class _Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    when: frozenset[str] = frozenset()
    """The table must have all of these traits."""
    unless: frozenset[str] = frozenset()
    """It must have none of these."""


class Line(_Part, frozen=True):
    text: str


class Term(_Part, frozen=True):
    """An entry of a key."""

    figure: str
    name: str
    text: str = ""


class Section(_Part, frozen=True):
    heading: str
    lines: tuple[str | Line, ...] = ()
    figure: str = ""
    """What stands to the right of the lines."""
    terms: tuple[Term, ...] = ()
    key: str = ""
    """Names terms that come from the game, and not from this file."""
    across: int = 1
    """How many terms share a row."""


class Chapter(_Part, frozen=True):
    title: str
    sections: tuple[Section, ...]


class Book(Struct, frozen=True, forbid_unknown_fields=True):
    chapters: tuple[Chapter, ...]


Part = TypeVar("Part", bound=_Part)


@cache
def load_book(game: str) -> Book:
    source = (files("assets") / "rules_books" / f"{game}.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(source), Book)


def traits_of(rules: AnyRules) -> set[str]:
    return {f"{key}={value}" for key, value in {**rules.options, "seats": rules.seats}.items()}


def chapters_for(rules: AnyRules, facts: Mapping[str, object]) -> list[Chapter]:
    """The chapters that apply, with their facts filled in and every line a plain string."""
    traits = traits_of(rules)

    def kept(parts: Sequence[Part]) -> list[Part]:
        return [part for part in parts if part.when <= traits and not part.unless & traits]

    def filled(section: Section) -> Section:
        lines = [Line(line) if isinstance(line, str) else line for line in section.lines]
        return replace(
            section,
            lines=tuple(line.text.format_map(facts) for line in kept(lines)),
            terms=tuple(replace(t, text=t.text.format_map(facts)) for t in kept(section.terms)),
        )

    return [
        replace(chapter, sections=tuple(map(filled, kept(chapter.sections))))
        for chapter in kept(load_book(rules.name).chapters + load_book("fireside").chapters)
    ]
