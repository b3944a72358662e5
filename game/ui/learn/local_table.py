"""Tables in this process, for lessons and demonstrations."""

from collections.abc import Sequence

from game.client.guest import Guest
from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import ME, OPEN, HostConfig
from game.hosting.table_setup import set_up_table
from game.ui.guide import Guide
from game.ui.services import Services
from game.ui.session.link import LocalLink
from net.protocol import messages as m
from net.table.router import Router


def start_local_game(
    services: Services, game: str, provider: InstalledGames, others: Sequence[str], guide: Guide
) -> Guest:
    """Start a game at once. Returns the guest that holds all the other seats."""
    seats = (ME, *[OPEN] * len(others))
    plan = HostConfig(
        game, seats, my_name=services.settings.name, my_colour=services.settings.colour
    )
    router = Router(set_up_table(plan, provider))
    link = LocalLink(router)
    guest = Guest(router.open_channel(lambda message: guest.receive(message)).send)
    guest.send(m.Hello())
    for name in others:
        guest.send(m.Sit(name))
    link.send(m.Start())
    services.navigator.follow(link, guide)
    return guest
