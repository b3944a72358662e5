"""Tables in this process, for lessons and demonstrations."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.client.guest import Guest
from game.hosting.game_provider import GameShelf
from game.hosting.host_config import ME, OPEN, Plan
from game.hosting.table_setup import lay_table
from game.ui.session.link import LocalLink
from game.ui.session.window_session import Visit
from game.ui.table.guide import Guide
from net.protocol import messages as m
from net.table.router import Switchboard

if TYPE_CHECKING:
    from game.ui.app import App


def sit_down(app: "App", game: str, shelf: GameShelf, others: Sequence[str], guide: Guide) -> Guest:
    """Start a game at once. Returns the guest that holds all the other seats."""
    seats = (ME, *[OPEN] * len(others))
    plan = Plan(game, seats, my_name=app.settings.name, my_colour=app.settings.colour)
    switchboard = Switchboard(lay_table(plan, shelf))
    link = LocalLink(switchboard)
    guest = Guest(switchboard.plug(lambda message: guest.hear(message)).send)
    guest.send(m.Hello())
    for name in others:
        guest.send(m.Sit(name))
    link.send(m.Start())
    app.end_visit()
    app.visit = Visit(link, guide=guide)
    return guest
