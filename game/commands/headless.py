"""Hosting, joining and looking for tables without a window."""

import asyncio
import contextlib
import json
import sys
from collections.abc import Callable
from contextlib import aclosing
from random import Random

from msgspec import convert, to_builtins
from msgspec.structs import replace

from game.client.bot_player import POLL_SECONDS, BotPlayer
from game.client.guest import Guest
from game.client.remote_session import ConnectionLost, JoinConfig, RemoteSession
from game.core.errors import GameError
from game.core.match import Result
from game.hosting.host_config import HostConfig, ResumeConfig
from game.hosting.server import OwnerAccess, open_host
from game.text.message import Message, Text, _
from net.discovery.mdns import Listing, browse
from net.protocol import messages as m
from net.protocol.errors import NetError
from net.table.router import Router
from net.transport.addresses import Address, own_addresses

PATIENCE_SECONDS = 300
LINGER_SECONDS = 10
UNSAVED = _("The latest moves could not be saved, and are lost. Check the disk.")


def print_json(data: object) -> None:
    print(json.dumps(to_builtins(data)), flush=True)


def print_result(result: Result) -> None:
    """Each opponent without a seat has a key of its own."""
    print_json({**to_builtins(replace(result, non_players={})), **result.non_players})


def _tell(text: Text) -> None:
    print(text, file=sys.stderr, flush=True)


async def host(wish: HostConfig | ResumeConfig) -> None:
    """Start when every chair is filled, and return when the game is over."""
    table = None
    try:
        async with open_host(wish) as (router, keys):
            table = router.table
            await _run_game(router, keys)
    except BaseException:  # Ctrl-C too, which has its own exit status.
        if table and not table.save():
            _tell(UNSAVED)
        raise
    if not router.table.save():
        raise GameError(UNSAVED)


async def _run_game(router: Router, keys: OwnerAccess) -> None:
    router.table.room.unattended = True
    print_json({"listening": str(Address(own_addresses()[0], keys.local.port))})
    if keys.discovery_fault:
        _tell(keys.discovery_fault)
    inbox: asyncio.Queue[m.Lobby | m.Finished] = asyncio.Queue()
    line = router.open_channel(
        lambda news: inbox.put_nowait(news) if isinstance(news, m.Lobby | m.Finished) else None
    )
    for request in (m.Hello(), m.Reclaim(keys.token), m.Watch()):
        line.send(request)
    table, troubles = router.table, set[Message]()
    while not isinstance(message := await inbox.get(), m.Finished):
        lobby = table.lobby()
        if lobby.stage == "gathering" and not lobby.open_seats:
            line.send(m.Start())
        before, troubles = troubles, _troubles(message)
        for trouble in troubles - before:
            _tell(trouble)
    print_result(convert(message.result, Result))
    # A guest whose connection failed at the last moment is still owed the result.
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS):
            while any(c.person in ("here", "reconnecting") for c in table.lobby().chairs):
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


async def join(invitation: JoinConfig) -> None:
    """Let a bot play a seat to the end of the game or, with no bot, watch."""
    remote = RemoteSession(invitation, patience=PATIENCE_SECONDS)
    guest = Guest(remote.send)
    bot_player = BotPlayer(guest, invitation.bot, Random()) if invitation.bot else None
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


def _announcement(before: m.Lobby | None, message: m.ToGuest) -> Text:
    match message:
        case m.Said(text, name=""):
            return text
        case m.Lobby(asking=int(seat)) if before is None or before.asking != seat:
            return _(
                "Waiting for the host to let you take {name}’s seat…",
                name=message.chairs[seat].name,
            )
    return ""


async def discover(seconds: float, on_found: Callable[[Listing], None]) -> list[Listing]:
    """The tables that are live after looking for so long."""
    live: list[Listing] = []
    found: set[str] = set()

    def note(listings: list[Listing]) -> None:
        live[:] = listings
        for listing in listings:
            if listing.lobby.id not in found:
                found.add(listing.lobby.id)
                on_found(listing)

    faults: list[str | None] = []
    async with browse(note, faults.append):
        await asyncio.sleep(seconds)
        if faults[-1]:
            raise NetError(faults[-1])
        return list(live)
