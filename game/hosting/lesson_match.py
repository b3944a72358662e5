"""A lesson being worked through, on the real rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.core.errors import GameError
from game.core.match import Match
from game.core.record import Player
from game.hosting.game_provider import InstalledGames, new_chance
from game.hosting.hosted_match import HostedMatch
from game.learning.lessons import Lesson, LessonStep, matches
from game.registry import find_game
from game.storage.card_files import load_cards
from net.protocol.errors import RefusalError
from net.protocol.messages import Chair, Payload

LEARNER = 0
CLASSMATES = ("Fern", "Alder", "Clover", "Damson", "Elder")


class _Practice(Match[Any, Any, Any, Any]):
    def _is_undoable(self, seat: int, before: Any) -> bool:
        return seat == LEARNER

    def settle(self) -> None:
        self._earlier.clear()


class Exercise(HostedMatch):
    """One position of a lesson, from a given step on. A wrong move is made, and then undone."""

    match: _Practice

    def __init__(self, lesson: Lesson, index: int, learner: Player) -> None:
        self.lesson = lesson
        self.index = max(i for i in range(index + 1) if lesson.steps[i].position)
        self.made: list[str] = []
        self.mistake: str | None = None
        kind, position = find_game(lesson.game).rules, self.step.position
        rules = kind(load_cards(kind), len(position["seats"]), {})
        colours = (colour for colour in range(len(CLASSMATES) + 1) if colour != learner.colour)
        players = [learner, *map(Player, CLASSMATES, colours)][: rules.seats]
        chance = new_chance(0)
        self.presenter = find_game(lesson.game).presenter(rules)
        self.match = _Practice(rules, players, chance, rules.pose(position))
        while self.index < index:
            self.run_others()
            while not self.solved:
                self.make(self.solution())
            self.advance()
        # A table deals a match from its first moment, so the steps so far are posed, not told.
        super().__init__(_Practice(rules, players, chance, self.match.state), None)

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def solved(self) -> bool:
        return not self.step.solutions or (
            not self.mistake and () in self.step.continuations(self.made)
        )

    def advance(self) -> None:
        """Go on to the next step of the same position."""
        self.index, self.made = self.index + 1, []
        self.match.settle()

    def solution(self) -> Any:
        """The next move of the first solution that is still open."""
        return self.find([rest[0] for rest in self.step.continuations(self.made)], [LEARNER])[1]

    def others_move(self, pattern: str) -> tuple[int, Any]:
        return self.find([pattern], [seat for seat in self.match.due() if seat != LEARNER])

    def run_others(self) -> None:
        for pattern in self.step.others:
            self.match.play(*self.others_move(pattern))

    def find(self, patterns: Sequence[str], seats: Sequence[int]) -> tuple[int, Any]:
        rules = self.match.rules
        for pattern in patterns:
            for seat in seats:
                view = self.match.view(seat)
                for move in rules.legal_moves(view):
                    if matches(str(self.presenter.describe(view, move)), pattern):
                        return seat, move
        raise GameError(f"{self.lesson.key}, step {self.index + 1}: no legal move is {patterns}.")

    def make(self, move: Any) -> None:
        words = str(self.presenter.describe(self.match.view(LEARNER), move))
        self.match.play(LEARNER, move)
        self.made.append(words)
        if not self.step.continuations(self.made):
            self.mistake = self.step.objection(words)

    def play(self, seat: int, decision: int, move: Payload) -> None:
        if seat != LEARNER:
            super().play(seat, decision, move)
        elif self.mistake or self.solved or decision != self.match.decisions[seat]:
            raise RefusalError("One step at a time.")
        else:
            self.make(self.match.read_move(move))

    def undo(self, seat: int, decision: int) -> None:
        super().undo(seat, decision)
        self.made.pop()
        self.mistake = None

    def ending(self) -> None:
        """The lesson says when it is over."""


class ExerciseGames(InstalledGames):
    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self._exercise = exercise

    def deal(self, game: str, options: Mapping[str, str], players: Sequence[Chair]) -> Exercise:
        return self._exercise
