"""What a table needs its host to run for it: bots, and the phones' page."""

from typing import NamedTuple


class WantedBot(NamedTuple):
    """A seat that has been given to a bot, and that no connection holds."""

    seat: int
    level: str
    token: str


class WantedServices(NamedTuple):
    bots: tuple[WantedBot, ...]
    pace: float
    """Seconds for a bot to pause before a move."""
    phones: bool
    phone_link: str
    """Where the page is served or, at a resumed table, where it was."""
