"""The guide through a lesson."""

from functools import partial

from game.core.record import Player
from game.hosting.lesson_match import CLASSMATES, Exercise, ExerciseGames
from game.learning.lessons import Lesson, lessons
from game.ui.engine.control import Action
from game.ui.guide import Guide, GuidedTable, SpeechBubble
from game.ui.learn.coach import play_with_coach
from game.ui.learn.local_table import start_local_game
from game.ui.services import Services
from game.ui.widgets.dialog import Answer, Dialog

SECONDS_TO_SEE = 1.0
"""How long a move stands before the guide goes on from it, or takes it back."""


class Tutor(Guide):
    def __init__(self, services: Services, lesson: Lesson, index: int = 0) -> None:
        super().__init__()
        self._services = services
        self.exercise = Exercise(
            lesson, index, Player(services.settings.name, services.settings.colour)
        )
        names = CLASSMATES[: self.exercise.match.rules.seats - 1]
        self._classmates = start_local_game(
            services, lesson.game, ExerciseGames(self.exercise), names, self
        )
        self._to_move = list(self.exercise.step.others)
        self._correction: str | None = None
        self._waited = 0.0

    def holds_moves(self, table: GuidedTable) -> bool:
        return bool(self._to_move or self.exercise.solved or self.exercise.mistake)

    def gives_answers(self) -> bool:
        return not self.exercise.step.puzzle

    def speech(self, table: GuidedTable) -> SpeechBubble:
        exercise, step = self.exercise, self.exercise.step
        title = f"{exercise.lesson.title}  {exercise.index + 1}/{len(exercise.lesson.steps)}"
        buttons: dict[str, Action | None] = {
            "Quit": partial(self._services.navigator.show_lessons, exercise.lesson.game),
            "Back": partial(self._jump, exercise.index - 1) if exercise.index else None,
            "Replay": partial(self._jump, exercise.index),
        }
        if step.solutions:
            buttons["Skip"] = partial(self._jump, exercise.index + 1)
        else:
            buttons["Next"] = self._go_on
        about = [rect for name in step.show if (rect := table.region(name))]
        target = None
        if not self.holds_moves(table) and not table.timeline.behind:
            route = table.route(exercise.solution())
            about += table.things_to_see(route)
            target = None if step.puzzle or not route else route[0]
        words = f"{self._correction} {step.say}" if self._correction else step.say
        title = "Not quite" if self._correction else "Your puzzle" if step.puzzle else title
        return SpeechBubble(title, words, buttons, tuple(about), not step.puzzle, target)

    def update(self, table: GuidedTable, seconds: float) -> bool:
        super().update(table, seconds)
        exercise = self.exercise
        if not table.on_top or not table.timeline.idle:
            return False
        if self._to_move:
            self._classmates.move(*exercise.others_move(self._to_move.pop(0)))
            return True
        if not (exercise.mistake or (exercise.solved and exercise.step.solutions)):
            self._waited = 0
            return False
        news, self._correction = self._correction != exercise.mistake, exercise.mistake
        self._waited += seconds
        if self._waited < SECONDS_TO_SEE:
            return news
        self._waited = 0
        if exercise.mistake:
            self._services.stack.audio.play("refuse")
            table.undo()
        else:
            self._services.stack.audio.play("goal" if exercise.step.puzzle else "count")
            self._go_on()
        return True

    def _go_on(self) -> None:
        steps, following = self.exercise.lesson.steps, self.exercise.index + 1
        if self._to_move or following == len(steps) or steps[following].position:
            self._jump(following)
        else:
            self.exercise.advance()
            self._to_move, self._correction = list(self.exercise.step.others), None

    def _jump(self, index: int) -> None:
        lesson = self.exercise.lesson
        if index < len(lesson.steps):
            Tutor(self._services, lesson, index)
        else:
            _finish(self._services, lesson)


def _finish(services: Services, lesson: Lesson) -> None:
    if lesson.key not in services.settings.lessons_done:
        services.settings.lessons_done.append(lesson.key)
        services.preferences.save()
    services.navigator.show_lessons(lesson.game)
    course = [other for other in lessons(lesson.game) if other.core == lesson.core]
    if later := course[course.index(lesson) + 1 :]:
        words = f"Next: {later[0].title}. {later[0].about}"
        onwards = Answer("Next lesson", partial(Tutor, services, later[0]), "go")
    else:
        words = "You are ready for a real game. The coach explains the rest as it comes up."
        onwards = Answer(
            "Play with the coach", partial(play_with_coach, services, lesson.game), "go"
        )
    services.stack.push(
        Dialog(services.stack, "Well done!", words, [onwards, Answer("Lessons")], first=onwards)
    )
