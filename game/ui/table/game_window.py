"""Each game's tables."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.client.guest import ClientGame
from game.ui.meadow.scene import MeadowScene
from game.ui.meadow.television.scene import MeadowTelevision
from game.ui.session.window_session import WindowSession
from game.ui.springdell.scene import SpringdellScene
from game.ui.springdell.television.scene import SpringdellTelevision
from game.ui.table.scene import TableScene
from game.ui.table.television import TelevisionScene

if TYPE_CHECKING:
    from game.ui.app import App


class Tables(NamedTuple):
    seat: Callable[["App", WindowSession, ClientGame, int], TableScene[Any, Any, Any]]
    television: Callable[["App", WindowSession, ClientGame], TelevisionScene[Any, Any, Any]]


TABLES = {
    "meadow": Tables(MeadowScene, MeadowTelevision),
    "springdell": Tables(SpringdellScene, SpringdellTelevision),
}
