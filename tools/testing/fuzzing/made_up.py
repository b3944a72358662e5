"""Messages made from their types alone, so that a new kind is fuzzed as soon as it exists."""

import re
from functools import cache
from random import Random
from typing import get_args

import msgspec
from msgspec import inspect as types

from net.protocol.base import ProtocolMessage
from net.protocol.keys import ID_DIGITS
from net.protocol.reasons import ReasonCode
from tools.testing.fuzzing.frames import anything

CODES = [code for group in get_args(ReasonCode) for code in get_args(group)]
TEXTS = ("", "Bo", "meadow", "127.0.0.1", "x" * 22, "a" * ID_DIGITS, "a" * 2 * ID_DIGITS, "さくら")
TRIES = 50

_type_info = cache(types.type_info)


def made_up(rng: Random, kind: type[ProtocolMessage]) -> ProtocolMessage:
    """Well typed, and meaning nothing. A type may have rules of its own, so it takes some tries."""
    for _ in range(TRIES):
        try:
            return msgspec.convert(_value(rng, _type_info(kind)), kind, builtin_types=(bytes,))
        except msgspec.ValidationError as error:
            failure = error
    raise AssertionError(f"No {kind.__name__} could be made") from failure


def _value(rng: Random, info: types.Type) -> object:
    match info:
        case types.StructType(cls=cls) if cls.__name__ == "Reason":
            return {"code": rng.choice(CODES), "arguments": {"name": rng.choice(TEXTS)}}
        case types.StructType(array_like=False):
            fields = (field for field in info.fields if field.required or rng.random() < 0.3)
            tag = {info.tag_field: info.tag} if info.tag_field else {}
            return tag | {field.encode_name: _value(rng, field.type) for field in fields}
        case types.StructType() | types.NamedTupleType():
            return [_value(rng, field.type) for field in info.fields]
        case types.UnionType():
            return _value(rng, rng.choice(info.types))
        case types.TupleType():
            return [_value(rng, item) for item in info.item_types]
        case types.CollectionType():
            return [_value(rng, info.item_type) for _ in range(rng.randrange(3))]
        case types.DictType():
            return {"hints": _value(rng, info.value_type)} if rng.random() < 0.5 else {}
        case types.LiteralType():
            return rng.choice(info.values)
        case types.StrType():
            return rng.choice([text for text in TEXTS if re.search(info.pattern or "", text)])
        case types.BytesType():
            size = max(info.min_length or 0, rng.choice((0, 16, 32, 33, 64)))
            return rng.randbytes(min(size, info.max_length or size))
        case types.IntType() | types.FloatType():
            least = info.ge if info.ge is not None else -1
            most = info.le or (info.lt or 2**63) - 1
            return rng.choice((least, least + 1, least + 2, most))
        case types.BoolType():
            return rng.random() < 0.5
        case types.NoneType():
            return None
    return anything(rng)
