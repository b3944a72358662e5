"""Frames that are made up, or real ones that have been tampered with."""

import struct
from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import get_args

import msgpack

from game.meadow.rules.state import Step
from game.springdell.rules.public_state import Phase

STEPS = (*get_args(Step), *(phase.value for phase in Phase), "gathering", "playing", "finished")
WORDS = ("type", "seat", "card", "move", "join", "update", "lobby", "over", "free", "W", "left")
ODDITIES = (
    *(None, True, False, 0, 1, -1, 3, 6, 40, 200, 9999, 2**31, 2**64 - 1, -(2**63), 0.5),
    *(float("nan"), "", "\x1b[2J", "\u202e", "\0", "x" * 300, "🎲", b"\xff", [], {}),
)


def framed(body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + body


def anything(rng: Random, depth: int = 3) -> object:
    kind = rng.randrange(6 if depth else 4)
    if kind < 4:
        return rng.choice(WORDS) if kind == 0 else rng.choice(ODDITIES)
    items = [anything(rng, depth - 1) for _ in range(rng.randrange(4))]
    return items if kind == 4 else {rng.choice(WORDS): item for item in items}


def altered(rng: Random, value: object) -> object:
    """A copy with one part replaced, removed or repeated."""
    if not (isinstance(value, dict | list) and value) or rng.random() < 0.05:
        return (
            rng.randrange(-2, 200) if type(value) is int and rng.random() < 0.5 else anything(rng)
        )
    copy = value.copy()
    key = rng.choice(list(copy)) if isinstance(copy, dict) else rng.randrange(len(copy))
    if (luck := rng.random()) < 0.08:
        del copy[key]
    elif luck < 0.16 and isinstance(copy, list):
        copy += [copy[key]] * rng.choice((1, 5, 300))
    else:
        copy[key] = altered(rng, copy[key])
    return copy


def near_miss(rng: Random, real: bytes) -> bytes:
    """A frame that is still well formed: one part is swapped for a likely one, or left out."""
    message = msgpack.unpackb(real[4:])
    places = list(_places(message))
    holder, key = rng.choice(places)
    value, luck = holder[key], rng.random()
    if isinstance(holder, list) and luck < 0.15:
        del holder[key]
    elif isinstance(holder, list) and luck < 0.25:
        holder.insert(rng.randrange(len(holder)), value)
    elif type(value) is int and luck < 0.7:
        holder[key] += rng.choice((-2, -1, 1, 2))
    elif isinstance(value, bool):
        holder[key] = not value
    elif value in STEPS:
        holder[key] = rng.choice(STEPS)
    else:
        alike = [h[k] for h, k in places if value is None or type(h[k]) is type(value)]
        holder[key] = deepcopy(rng.choice([*alike, None]))
    return framed(msgpack.packb(message))


def _places(holder: dict | list) -> Iterator[tuple[dict | list, object]]:
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(value, dict | list):
            yield from _places(value)


def nonsense(rng: Random, real: bytes) -> bytes:
    body = real[4:]
    at = rng.randrange(len(body))
    match rng.randrange(12):
        case 0:
            return rng.randbytes(rng.randrange(1, 64))
        case 1:
            return framed(rng.randbytes(rng.randrange(64)))
        case 2:
            return framed(msgpack.packb(anything(rng)))
        case 3:
            return struct.pack(">I", rng.choice((0, 1, at, len(body) + 1, 2**20, 2**32 - 1))) + body
        case 4:
            return framed(body[:at])
        case 5:
            bomb = rng.choice((b"\x91", b"\x81\xa1a", b"\xdc\x04\x00", b"\xdd\xff\xff\xff\xff"))
            return framed(body[:at] + bomb * rng.choice((1, 20, 700, 1300)) + body[at:])
        case 6 | 7:
            return framed(body[:at] + rng.randbytes(1) + body[at + 1 :])
        case _:
            return framed(msgpack.packb(altered(rng, msgpack.unpackb(body))))


def spoilt(rng: Random, real: bytes) -> bytes:
    """For bytes that are not a frame, such as those of TLS."""
    at = rng.randrange(len(real) + 1)
    start, end = real[:at], real[at:]
    match rng.randrange(6):
        case 0:
            return start
        case 1:
            return start + rng.randbytes(rng.randrange(1, 64))
        case 2:
            return start + rng.randbytes(rng.randrange(1, 8)) + end
        case 3:
            return start + end + end
        case _:
            return start + bytes([rng.choice((0, 255, rng.randrange(256)))]) + end[1:]
