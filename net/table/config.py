"""How a table is set up. After that it is changed only by messages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from net.protocol.messages import SetHouseRules


@dataclass(frozen=True)
class OwnerChair:
    """Kept for whoever joins with the owner's token."""

    name: str
    colour: int | None = None
    portrait: str = ""


@dataclass(frozen=True)
class BotChair:
    level: str


ChairConfig = OwnerChair | BotChair | Literal["open"]


@dataclass(frozen=True)
class TableConfig:
    game: str
    options: Mapping[str, str] = field(default_factory=dict)
    chairs: Sequence[ChairConfig] = ()
    """Any others that the game has are closed."""
    name: str = ""
    house: SetHouseRules = field(default_factory=SetHouseRules)
    pace: float = 0
    phones: bool = False
    unattended: bool = False
    """Whether there is no person at the host to decide about seats."""
