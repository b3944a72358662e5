"""What is signed, and by whom. The same few things are asked every second, hence the caches."""

import functools
from typing import TypeVar

from msgspec.msgpack import encode
from msgspec.structs import replace

from net.protocol import keys
from net.protocol.succession import Ask, Claim, Hold, Holders

_sign = functools.lru_cache(64)(keys.sign)
_verify = functools.lru_cache(256)(keys.verify)

ByTable = TypeVar("ByTable", Claim, Holders)


def signed(item: ByTable, table_key: str) -> ByTable:
    return replace(item, signature=_sign(table_key, *_table_text(item)))


def is_signed(item: Claim | Holders, table: str) -> bool:
    """`table` is the fingerprint of the table's key."""
    return _verify(table, *_table_text(item), item.signature)


def _table_text(item: Claim | Holders) -> tuple[str, bytes]:
    return "claim" if isinstance(item, Claim) else "holders", encode(replace(item, signature=b""))


def signed_hold(hold: Hold, key: str, token: str) -> Hold:
    return replace(hold, signature=_sign(key, "hold", encode((token, hold.box))))


def is_own_hold(hold: Hold, token: str) -> bool:
    """Otherwise a guest could give another's key as its own, and push that one off the list."""
    return _verify(hold.key, "hold", encode((token, hold.box)), hold.signature)


def signed_ask(ask: Ask, key: str, table: str, called: str) -> Ask:
    return replace(ask, signature=_sign(key, "ask", encode((table, called, ask.agreed))))


def is_own_ask(ask: Ask, table: str, called: str) -> bool:
    """It names the one who is called, so that one cannot repeat it to another."""
    return _verify(ask.caller, "ask", encode((table, called, ask.agreed)), ask.signature)
