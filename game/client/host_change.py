"""What a player is told, and may ask, when a table passes from one computer to another."""

from dataclasses import dataclass
from pathlib import Path

from game.text.message import Text
from net.transport.addresses import Address


@dataclass(frozen=True)
class HostSilent:
    """The host has been out of reach for long enough to ask about carrying on without it.

    It follows a ConnectionLost, and comes again when it changes. The next lobby ends it.
    """

    obstacle: Text = ""
    """Why this computer has no say, if it has none."""
    agreed: bool = False
    """Whether this computer's player has agreed."""
    others_agreed: tuple[str, ...] = ()
    """The names of the other players who have."""


@dataclass(frozen=True)
class NowHosting:
    """This computer carries the table on. The table's lobby follows."""


@dataclass(frozen=True)
class NowGuest:
    """Another computer has carried the table on, and this one follows it. Its lobby follows."""

    address: Address
    moves_set_aside: int = 0
    """Those that this computer made alone, as the host before."""
    file: Path | None = None
    """The record that has them."""


@dataclass(frozen=True)
class Successor:
    seat: int
    name: str


@dataclass(frozen=True)
class Successors:
    """For a host: the guests who could be handed the table. It comes again when it changes."""

    guests: tuple[Successor, ...]


@dataclass(frozen=True)
class HandedOver:
    """The guest has the table. Nothing follows: close the session."""

    name: str


@dataclass(frozen=True)
class HandoverFailed:
    """This computer is still the host."""

    reason: Text


HostNews = HostSilent | NowHosting | NowGuest | Successors | HandedOver | HandoverFailed


@dataclass(frozen=True)
class CarryOn:
    """Agree to carry on without a silent host, or withdraw. It lapses when a host is reached."""

    agree: bool = True


@dataclass(frozen=True)
class HandOver:
    """Pass the table to a Successor. The answer is HandedOver or HandoverFailed."""

    seat: int


HostRequest = CarryOn | HandOver
