"""Reaching a table at the start of a session, and making sure of it before any token is sent."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import NamedTuple

from game.storage.guest_tokens import GuestTokens
from net.discovery.reconnect import Found
from net.protocol.errors import NetError, RefusalError
from net.protocol.messages import Lobby
from net.protocol.reasons import because
from net.transport.addresses import Address
from net.transport.connection import Connection, connect
from net.transport.proving import is_own_table, prove_code


class CodeError(NetError):
    """The table wants its code, or another than was given."""


class Reached(NamedTuple):
    connection: Connection
    lobby: Lobby
    address: Address
    tokens: GuestTokens | None


async def first_call(
    address: Address,
    table: str | None,
    code: str,
    tokens_for: Callable[[str], GuestTokens | None],
    find: Callable[[str, str, str], Awaitable[Found]],
) -> Reached:
    """With a `table`, `find` it by its id, key and token. The tokens come back pinned."""
    with ExitStack() as on_failure:

        def take_tokens(table: str) -> GuestTokens | None:
            if tokens := tokens_for(table):
                on_failure.callback(tokens.close, still_good=tokens.used)
            return tokens

        if table:
            tokens = take_tokens(table)
            connection, lobby, address = await find(table, *_known(tokens))
            on_failure.callback(connection.close)
        else:
            connection, lobby = await connect(address)
            on_failure.callback(connection.close)
            key, token = _known(tokens := take_tokens(lobby.id))
            if not await is_own_table(connection, key, token):
                raise NetError(
                    because("wrong_key" if key else "ticket_unknown", address=str(address))
                )
        # Whatever the lobby says: a posing host would claim to have no code.
        if code:
            try:
                await prove_code(connection, code)
            except RefusalError as refusal:
                raise CodeError(refusal.reason) from refusal
        elif lobby.coded and not lobby.locked and tokens and not tokens.used:
            raise CodeError(because("code_needed"))
        if tokens:
            tokens.key = connection.key
        on_failure.pop_all()
    return Reached(connection, lobby, address, tokens)


def _known(tokens: GuestTokens | None) -> tuple[str, str]:
    """The key and the token by which a table from an earlier session is recognised."""
    return (tokens.key, tokens.token) if tokens and tokens.used else ("", "")
