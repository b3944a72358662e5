"""An exercise in the form that a net table is handed it."""

from collections.abc import Mapping, Sequence

from game.hosting.game_provider import InstalledGames
from game.hosting.hosted_match import HostedMatch, refusing
from game.learning.exercise import Exercise
from net.protocol.messages import Chair, Payload


class LessonMatch(HostedMatch):
    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise.match)
        self._exercise = exercise

    def play(self, seat: int, decision: int, move: Payload) -> None:
        with refusing():
            self._exercise.play(seat, self.match.read_move(move), decision)

    def undo(self, seat: int, decision: int) -> None:
        with refusing():
            self._exercise.undo(seat, decision)

    def ending(self) -> None:
        """The lesson says when it is over."""


class LessonGames(InstalledGames):
    """Starts an exercise instead of dealing, and saves nothing."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self._exercise = exercise

    def deal(self, game: str, options: Mapping[str, str], players: Sequence[Chair]) -> LessonMatch:
        return LessonMatch(self._exercise)
