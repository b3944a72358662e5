"""Hosting and joining without a window."""

import asyncio
import contextlib
import dataclasses
import sys
from contextlib import aclosing
from random import Random

from msgspec import convert

from game.client.bot_player import POLL_SECONDS, BotPlayer
from game.client.chat import Notice, chat_text
from game.client.guest import Guest
from game.client.reason_text import reason_text
from game.client.remote_session import ConnectionLost, JoinConfig, RemoteSession
from game.commands.json_output import print_json, print_result
from game.core.errors import GameError
from game.core.match import Result
from game.hosting.host_config import HostConfig, ResumeConfig
from game.hosting.server import OwnerAccess, open_host
from game.text.formats import joined
from game.text.message import Message, Text, _
from net.protocol import messages as m
from net.protocol.errors import NetError
from net.table.router import Router
from net.transport.addresses import Address, own_addresses

RECONNECT_SECONDS = 300
LINGER_SECONDS = 10
UNSAVED = _("The latest moves could not be saved, and are lost. Check the disk.")


def _tell(text: Text) -> None:
    print(text, file=sys.stderr, flush=True)


async def host(config: HostConfig | ResumeConfig) -> None:
    """Start when every chair is filled, and return when the game is over."""
    table = None
    try:
        async with open_host(dataclasses.replace(config, headless=True)) as (router, access):
            table = router.table
            await _run_game(router, access)
    except BaseException:  # Ctrl-C too, which has its own exit status.
        if table and not table.saved:
            _tell(UNSAVED)
        raise
    if not router.table.saved:
        raise GameError(UNSAVED)


async def _run_game(router: Router, access: OwnerAccess) -> None:
    print_json({"listening": str(Address(own_addresses()[0], access.local.port))})
    if access.discovery_fault:
        _tell(reason_text(access.discovery_fault))
    inbox: asyncio.Queue[m.Lobby | m.Finished] = asyncio.Queue()
    latest: m.Lobby

    def receive(news: m.ToGuest) -> None:
        nonlocal latest
        if isinstance(news, m.Lobby):
            latest = news
        if isinstance(news, m.Announcement) and news.reason.code in ("disk_slow", "disk_quick"):
            _tell(reason_text(news.reason))
        if isinstance(news, m.Lobby | m.Finished):
            inbox.put_nowait(news)

    channel = router.open_channel(receive)
    for request in (m.Hello(), m.Reclaim(access.token, history=0), m.Watch()):
        channel.send(request)
    troubles = set[Message]()
    while not isinstance(message := await inbox.get(), m.Finished):
        if latest.stage == "gathering" and not latest.open_seats:
            channel.send(m.Start())
        before, troubles = troubles, _troubles(message)
        for trouble in troubles - before:
            _tell(trouble)
    print_result(convert(message.result, Result))
    # A guest whose connection failed at the last moment is still owed the result.
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS):
            while any(c.person in ("here", "reconnecting") for c in latest.chairs):
                await inbox.get()


def _troubles(lobby: m.Lobby) -> set[Message]:
    troubles = {_absence(chair) for chair in lobby.chairs if chair.away and chair.person}
    if not lobby.saving:
        troubles.add(_("The game is not being saved. Check the disk."))
    return troubles


def _absence(chair: m.Chair) -> Message:
    match chair.person:
        case "reconnecting":
            return _("{name} is reconnecting.", name=chair.name)
        case "left":
            return _("{name} has left.", name=chair.name)
        case _:
            return _("{name} needs a player.", name=chair.name)


async def join(config: JoinConfig) -> None:
    """Let a bot play a seat to the end of the game or, with no bot, watch."""
    remote = RemoteSession(config, reconnect_timeout=RECONNECT_SECONDS, history=0)
    guest = Guest(remote.send)
    bot_player = BotPlayer(guest, config.bot, Random()) if config.bot else None
    async with aclosing(remote.news()) as news:
        async for message in news:
            if isinstance(message, ConnectionLost):
                _tell(_("{why} Reconnecting…", why=message.reason))
                continue
            if isinstance(message, m.Refused) and message.request == "sit":
                raise NetError(message.reason)
            if words := _announcement(guest.lobby, message):
                _tell(words)
            guest.receive(message)
            if guest.game and guest.game.result:
                print_result(guest.game.result)
                return
            if bot_player:
                bot_player.move()
                while bot_player.thinking:
                    await asyncio.sleep(POLL_SECONDS)
                    bot_player.move()


def _announcement(before: m.Lobby | None, message: m.ToGuest | Notice) -> Text:
    match message:
        case m.Said() | m.Reacted() | m.Announcement() | Notice():
            return chat_text(message)
        case m.EarlierChat(lines=lines):
            return joined(map(chat_text, lines), "\n")
        case m.Lobby(asking=int(seat)) if before is None or before.asking != seat:
            return _(
                "Waiting for the host to let you take {name}’s seat…",
                name=message.chairs[seat].name,
            )
    return ""
