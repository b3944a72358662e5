"""Lists the tables on the network."""

import asyncio
from collections.abc import Callable

import click

from game.client.lobby_text import table_name
from game.commands.json_output import print_json
from game.text.language import ENGLISH
from game.text.message import Message, _, ngettext, render
from net.discovery.mdns import Listing, browse
from net.protocol.errors import NetError
from net.protocol.reasons import Reason


async def print_tables(seconds: float, as_json: bool) -> None:
    def show(listing: Listing) -> None:
        if not as_json:
            click.echo(_listing_line(listing))

    listings = await _discover(seconds, show)
    if as_json:
        print_json([_listing_fields(listing) for listing in listings])
    elif not listings:
        click.echo(_("No tables found. Some networks hide them: join by the address in the lobby."))


async def _discover(seconds: float, on_found: Callable[[Listing], None]) -> list[Listing]:
    """The tables that are live after looking for so long."""
    live: list[Listing] = []
    found: set[str] = set()

    def note(listings: list[Listing]) -> None:
        live[:] = listings
        for listing in listings:
            if listing.lobby.id not in found:
                found.add(listing.lobby.id)
                on_found(listing)

    faults: list[Reason | None] = []
    async with browse(note, faults.append):
        await asyncio.sleep(seconds)
        if faults[-1]:
            raise NetError(faults[-1])
        return list(live)


def _listing_line(listing: Listing) -> Message:
    return ngettext(
        "{address}  {name}  ({game}, {count} open)",
        "{address}  {name}  ({game}, {count} open)",
        listing.lobby.open_seats,
        address=str(listing.address),
        name=table_name(listing.lobby),
        game=listing.lobby.game,
    )


def _listing_fields(listing: Listing) -> dict[str, str | int]:
    return {
        "name": render(table_name(listing.lobby), ENGLISH),
        "game": listing.lobby.game,
        "address": listing.address.host,
        "port": listing.address.port,
        "open_seats": listing.lobby.open_seats,
    }
