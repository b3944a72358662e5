"""Writes a type the way its data looks on the wire, such as `{seat: 0..5, cards: [int]}`."""

import json
from collections.abc import Container

import msgspec
from msgspec import inspect


def shape(kind: inspect.Type, named: Container[type] = ()) -> str:
    """The classes in `named` are described elsewhere, so only their names are given."""
    match kind:
        case inspect.StructType(cls=cls) | inspect.NamedTupleType(cls=cls) if cls in named:
            return cls.__name__
        case inspect.StructType(array_like=True) | inspect.NamedTupleType():
            items = (f"{field.name}: {shape(field.type, named)}" for field in kind.fields)
            return f"[{', '.join(items)}]"
        case inspect.StructType(tag=tag):
            tags = [f"{kind.tag_field}: {json.dumps(tag)}"] if tag else []
            return f"{{{', '.join([*tags, *(field_shape(each, named) for each in kind.fields)])}}}"
        case inspect.UnionType():
            return " or ".join(shape(each, named) for each in kind.types)
        case inspect.TupleType():
            return f"[{', '.join(shape(each, named) for each in kind.item_types)}]"
        case inspect.CollectionType():
            return f"[{shape(kind.item_type, named)}, …]"
        case inspect.DictType():
            return f"{{{shape(kind.key_type, named)}: {shape(kind.value_type, named)}, …}}"
        case inspect.LiteralType():
            return " or ".join(sorted(map(json.dumps, kind.values)))
        case inspect.EnumType():
            return " or ".join(json.dumps(member.value) for member in kind.cls)
        case inspect.IntType(ge=int(least), le=int(most)):
            return f"{least}..{most}"
        case inspect.IntType(ge=int(least), lt=int(beyond)):
            return f"{least}..{beyond - 1}"
        case inspect.NoneType():
            return "nil"
    return type(kind).__name__.removesuffix("Type").lower()


def field_shape(field: inspect.Field, named: Container[type] = ()) -> str:
    return f"{field.encode_name}: {shape(field.type, named)}{default(field)}"


def default(field: inspect.Field) -> str:
    if field.required:
        return ""
    value = field.default_factory() if callable(field.default_factory) else field.default
    return " = " + json.dumps(msgspec.to_builtins(value)).replace("null", "nil")
