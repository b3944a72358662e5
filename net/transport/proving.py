"""What a guest has a host prove before it hands its token over."""

import asyncio
from typing import TypeVar

from net.protocol import messages as m
from net.protocol.errors import LostError, RefusalError
from net.protocol.proofs import CodeExchange, same_proof, token_proofs
from net.protocol.reasons import because
from net.transport.connection import Connection

ANSWER_SECONDS = 20
"""A host answers only a few offers of a code each second."""

A = TypeVar("A", m.CodeAnswer, m.TokenAnswer)


async def prove_code(connection: Connection, code: str) -> None:
    """Raises RefusalError unless the host knows the code too. Never retry after that unasked:
    each try lets a posing host test one guess."""
    exchange = CodeExchange("guest", code, connection.key)
    answer = await _ask(connection, m.CodeOffer(exchange.share), m.CodeAnswer)
    proofs = exchange.finish(answer.share)
    if not (proofs and same_proof(proofs.host, answer.proof)):
        raise RefusalError(because("wrong_code"))
    connection.send(m.CodeProof(proofs.guest))


async def is_own_table(connection: Connection, key: str, token: str) -> bool:
    """Whether the host has the pinned key or, for a ticket of 0.1.0, already knows the token."""
    if key or not token:
        return key in ("", connection.key)
    proofs = token_proofs(token, connection.key)
    try:
        answer = await _ask(connection, m.TokenProof(proofs.guest), m.TokenAnswer)
    except RefusalError:
        return False
    return same_proof(proofs.host, answer.proof)


async def _ask(connection: Connection, question: m.ToHost, kind: type[A]) -> A:
    connection.send(question)
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            while not isinstance(answer := await connection.receive(), kind):
                if isinstance(answer, m.Refused):
                    raise RefusalError(answer.reason)
            return answer
    except TimeoutError as error:
        raise LostError(because("connection_lost")) from error
