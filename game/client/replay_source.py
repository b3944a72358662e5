"""A saved game, told to a guest as a host would tell it, but from any moment and any seat."""

from collections.abc import Collection, Iterator
from pathlib import Path

from msgspec import to_builtins
from msgspec.structs import replace

from game.core.errors import GameError
from game.core.match import Match
from game.core.record import Record
from game.core.rules import Viewpoint
from game.presentation.log import Chronicle
from game.registry import find_game
from game.storage.folders import saves_folder
from game.storage.saves import save_whole
from net.protocol import messages as m


class ReplaySource:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.players = match.record.setup.players
        self.last = len(match.history) - 1
        # An unfinished game's secrets are still secrets.
        self.viewpoints: list[Viewpoint] = [
            None,
            *([] if match.due() else range(len(self.players))),
        ]
        self._chronicles = {viewpoint: Chronicle(match, viewpoint) for viewpoint in self.viewpoints}
        outcomes = (match.rules.outcome(match.view(None, i)) for i in range(self.last + 1))
        self.scores = tuple(o.scores + (() if o.rover is None else (o.rover,)) for o in outcomes)
        """At each moment: by seat, and then Rover's."""

    def opening(self, viewpoint: Viewpoint, showing: int) -> Iterator[m.ToGuest]:
        """Each `showing` is a new game to its guest."""
        setup = self.match.record.setup
        chairs = tuple(m.Chair("taken", p.name, p.colour, p.bot, "here") for p in self.players)
        yours = () if viewpoint is None else (viewpoint,)
        lobby = m.Lobby("replay", "Replay", setup.game, setup.options, chairs, "playing")
        yield replace(lobby, admitted=True, yours=yours)
        yield m.Started(str(showing), to_builtins(setup))

    def still(self, viewpoint: Viewpoint, moment: int) -> m.Update:
        log = tuple(self._chronicles[viewpoint].lines(moment))
        return m.Update(viewpoint, 0, to_builtins(self.match.view(viewpoint, moment)), (), log=log)

    def step(self, viewpoint: Viewpoint, moment: int) -> m.Update:
        view, events = self.match.view(viewpoint, moment), self.match.events(viewpoint, moment)
        undone_by = self.match.undone_by(viewpoint, moment)
        return m.Update(viewpoint, 0, to_builtins(view), to_builtins(events), undone_by=undone_by)

    def branch(self, moment: int, people: Collection[int]) -> Path:
        """Save a new game that is the same up to a moment, with bots in the other seats."""
        record = self.match.record
        usual = find_game(record.setup.game).usual_bot
        players = tuple(
            replace(player, bot=None if seat in people else player.bot or usual)
            for seat, player in enumerate(self.players)
        )
        branch = Record(replace(record.setup, players=players), record.entries[: moment + 1])
        try:
            return save_whole(branch)
        except OSError as error:
            raise GameError(f"The new game could not be saved in {saves_folder()}.") from error
