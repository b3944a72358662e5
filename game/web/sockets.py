"""Joins each page's WebSocket to a handset, old or new."""

import asyncio
import contextlib
from collections.abc import Callable
from time import monotonic

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from game.web.phone_session import PhoneSession
from game.web.requests import Action, Hello, Request, read_request
from game.web.screens import Bulletin, Greeting, Receipt
from net.protocol.rate_limit import RateLimit
from net.table.router import Router

MAX_REQUEST_BYTES = 1024
REQUEST_BURST = 60
REQUESTS_A_SECOND = 20
MOST_PAGES = 32
MOST_PAGES_AN_ADDRESS = 8
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 6
GOODBYE_SECONDS = 1


class PageSockets:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._handsets: list[PhoneSession] = []
        self._pages: dict[web.WebSocketResponse, str | None] = {}

    async def answer(self, request: web.Request) -> web.WebSocketResponse:
        neighbours = list(self._pages.values()).count(request.remote)
        if len(self._pages) >= MOST_PAGES or neighbours >= MOST_PAGES_AN_ADDRESS:
            raise web.HTTPServiceUnavailable(text="Too many pages are open at this table.")
        socket = web.WebSocketResponse(
            timeout=GOODBYE_SECONDS,
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=MAX_REQUEST_BYTES,
            compress=False,
        )
        self._pages[socket] = request.remote
        try:
            await socket.prepare(request)
            with contextlib.suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(HELLO_SECONDS):
                    await _send(socket, Greeting(self._router.table.id))
                    first = await _receive(socket)
                if isinstance(first, Hello):
                    await _converse(socket, self._handset_for(first))
            await socket.close(code=WSCloseCode.POLICY_VIOLATION)
        finally:
            del self._pages[socket]
        return socket

    async def close(self) -> None:
        for phone_session in self._handsets:
            phone_session.hang_up()
        pages = [socket for socket in self._pages if socket.prepared]
        await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in pages))

    def _handset_for(self, hello: Hello) -> PhoneSession:
        self._handsets = [
            phone_session for phone_session in self._handsets if not phone_session.farewell
        ]
        for phone_session in self._handsets:
            if hello.token and phone_session.token == hello.token:
                return phone_session
        for phone_session in self._handsets:
            if phone_session.session == hello.session:
                return phone_session
        self._handsets.append(phone_session := PhoneSession(self._router, hello.token))
        return phone_session


async def _send(socket: web.WebSocketResponse, message: Greeting | Bulletin) -> None:
    await socket.send_str(msgspec.json.encode(message, enc_hook=str).decode())


async def _receive(socket: web.WebSocketResponse) -> Request | None:
    """None once the page has gone, or has sent something that no page of ours would."""
    message = await socket.receive()
    return read_request(message.data) if message.type is WSMsgType.TEXT else None


async def _converse(socket: web.WebSocketResponse, phone_session: PhoneSession) -> None:
    news, allowance = asyncio.Event(), RateLimit(REQUEST_BURST, REQUESTS_A_SECOND)
    receipt: Receipt | None = None

    def latest() -> Bulletin:
        return phone_session.bulletin(news.set, receipt)

    phone_session.attach(news.set)
    reporter = asyncio.create_task(_report(socket, news, latest))
    try:
        while (request := await _receive(socket)) and allowance.spend(monotonic()):
            if isinstance(request, Action):
                receipt = phone_session.ask(request, news.set)
            news.set()
    finally:
        reporter.cancel()
        if phone_session.shows(news.set):
            phone_session.detach()


async def _report(
    socket: web.WebSocketResponse, news: asyncio.Event, latest: Callable[[], Bulletin]
) -> None:
    """Only the latest screen is sent, so nothing piles up behind a slow phone."""
    with contextlib.suppress(ConnectionError):
        while await news.wait():
            news.clear()
            await _send(socket, latest())
