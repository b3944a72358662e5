"""Brings the reference tables of docs/protocol.md and docs/records.md up to date with the types.

    python -m tools.docs.protocol

A table follows a comment such as `<!-- fields of net.protocol.messages:Lobby -->`. Its last column,
Meaning, is written by hand and kept. The other columns, and all of a table of codes, are made here.
"""

import re
from collections.abc import Container, Iterator
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, get_args, get_type_hints

from msgspec.inspect import type_info

from game.client.reason_text import argument_names, reason_text
from net.protocol.reasons import Arguments, Reason
from tools.docs.type_shapes import default, field_shape, shape

PAGES = [Path(__file__).parents[2] / "docs" / name for name in ("protocol.md", "records.md")]
NO_MEANING = "TO BE WRITTEN"

_TABLE = re.compile(r"^(<!-- (fields|kinds|codes) of (\S+) -->\n)((?:\|.*\n)*)", re.MULTILINE)
_HEADINGS = {
    "fields": ("Field", "Type", "Meaning"),
    "kinds": ("`type`", "Fields", "Meaning"),
    "codes": ("`code`", "`arguments`", "What Fireside says, for example"),
}
_EXAMPLES: Arguments = {
    "name": "Ada",
    "new_name": "Bo",
    "names": ("Ada", "Bo"),
    "game": "meadow",
    "options": {"hints": "some"},
    "levels": ("easy", "hard"),
    "seats": 4,
    "people": 5,
    "limit": 32,
    "seconds": 10,
    "host_version": 2,
    "guest_version": 3,
    "address": "192.168.1.20",
    "port": 26280,
}
# Their words depend on the computer, or on which games it has.
_DESCRIBED = {
    "phones_failed": "That there was an unexpected error, and where the log is.",
    "unknown_game": "That it has no such game, and which it has.",
}


def tables(page: str) -> list[tuple[str, Any]]:
    """The sort of each table on a page, and the type that it is about."""
    return [(sort, resolve_name(name)) for _, sort, name, _ in _TABLE.findall(page)]


def updated(page: str) -> str:
    every_table = (table for file in PAGES for table in tables(file.read_text("utf-8")))
    named = {kind for sort, kind in every_table if sort == "fields"}

    def rewrite(table: re.Match[str]) -> str:
        comment, sort, name, old = table.groups()
        if sort == "codes":
            rows = list(_codes(resolve_name(name)))
        else:
            cells = (line.strip("| ").split(" | ") for line in old.splitlines())
            meanings = {row[0]: row[-1] for row in cells}
            made = (_fields if sort == "fields" else _kinds)(resolve_name(name), named)
            rows = [(key, cell, meanings.get(key, NO_MEANING)) for key, cell in made]
        heading, *lines = (f"| {' | '.join(row)} |\n" for row in (_HEADINGS[sort], *rows))
        return "".join([comment, heading, "|---|---|---|\n", *lines])

    return _TABLE.sub(rewrite, page)


def _fields(struct: Any, named: Container[type]) -> Iterator[tuple[str, str]]:
    sparse = struct.__struct_config__.omit_defaults
    for field in type_info(struct).fields:
        optional = default(field) if sparse else ""
        yield f"`{field.encode_name}`", f"`{shape(field.type, named)}{optional}`"


def _kinds(union: Any, named: Container[type]) -> Iterator[tuple[str, str]]:
    for struct in get_args(union):
        info = type_info(struct)
        fields = ", ".join(f"`{field_shape(field, named)}`" for field in info.fields)
        yield f"`{info.tag}`", f"See `{struct.__name__}`" if struct in named else fields or "None"


def _codes(literal: Any) -> Iterator[tuple[str, str, str]]:
    types = get_type_hints(Arguments)
    for code in get_args(literal):
        arguments = (f"`{name}: {shape(type_info(types[name]))}`" for name in argument_names(code))
        words = _DESCRIBED.get(code) or str(reason_text(Reason(code, dict(_EXAMPLES))))
        yield f"`{code}`", ", ".join(arguments), words


def main() -> None:
    for file in PAGES:
        file.write_text(updated(file.read_text("utf-8")), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
