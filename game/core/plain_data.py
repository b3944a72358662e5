"""Typed records, and the plain data that they become on the wire and on disk."""

from functools import cache
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct, convert, defstruct

Plain: TypeAlias = Any
"""Maps, lists, strings, numbers, booleans and None."""

ONE_LINE = r"^[^\x00-\x1f\x7f-\x9f]*\Z"
Name = Annotated[str, Meta(min_length=1, max_length=40, pattern=ONE_LINE)]


class Tagged(Struct, frozen=True, tag_field="type"):
    """A move, an event or an entry: each kind gives its own `tag`, so renaming is safe."""


def typed(data: Plain, kind: Any) -> Any:
    """`msgspec.convert`, for a union. It studies one anew at every call, unless it is a field."""
    return convert([data], _holder(kind)).value


@cache
def _holder(kind: Any) -> Any:
    return defstruct("Holder", [("value", kind)], array_like=True)
