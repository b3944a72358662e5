"""The guide through a lesson."""

from collections.abc import Callable
from functools import partial

from game.client.guest import Guest
from game.core.record import Player
from game.hosting.lesson_match import LessonGames
from game.learning.exercise import Exercise
from game.learning.lessons import Lesson, next_lesson
from game.registry import find_game
from game.storage.card_files import load_cards
from game.text.formats import joined
from game.text.message import Message, _, pgettext
from game.ui.engine.audio import Audio
from game.ui.engine.control import Action
from game.ui.guide import BubbleButton, Guide, GuidedTable, SpeechBubble
from game.ui.learn.coach import play_with_coach
from game.ui.learn.local_table import start_local_game
from game.ui.services import Services
from game.ui.widgets.dialog import Answer, Dialog

SECONDS_TO_SEE = 1.0
"""How long a move stands before the guide goes on from it, or takes it back."""


class Tutor(Guide):
    def __init__(
        self,
        exercise: Exercise,
        others: Guest,
        audio: Audio,
        open_step: Callable[[int], None],
        leave: Action,
    ) -> None:
        super().__init__()
        self.exercise = exercise
        self._others = others
        self._audio = audio
        self._open_step = open_step
        self._leave = leave
        self._others_moves = list(exercise.step.others)
        """Those of this step that are still to be made."""
        self._correction: Message | None = None
        self._waited = 0.0

    def holds_moves(self, table: GuidedTable) -> bool:
        return bool(self._others_moves or self.exercise.solved or self.exercise.mistake)

    def gives_answers(self) -> bool:
        return not self.exercise.step.puzzle

    def bubble(self, table: GuidedTable) -> SpeechBubble:
        step = self.exercise.step
        shown = [rect for name in step.show if (rect := table.region(name))]
        target = None
        if not self.holds_moves(table) and not table.timeline.behind:
            route = table.route(self.exercise.solution())
            shown += table.things_to_see(route)
            target = None if step.puzzle or not route else route[0]
        words = joined([self._correction, step.say])
        return SpeechBubble(
            self._title(), words, self._buttons(), shown, dim=not step.puzzle, point_at=target
        )

    def update(self, table: GuidedTable, seconds: float) -> bool:
        super().update(table, seconds)
        exercise = self.exercise
        if not table.on_top or not table.timeline.idle:
            return False
        if self._others_moves:
            self._others.move(*exercise.others_move(self._others_moves.pop(0)))
            return True
        if not (exercise.mistake or (exercise.solved and exercise.step.solutions)):
            self._waited = 0
            return False
        changed, self._correction = self._correction != exercise.mistake, exercise.mistake
        self._waited += seconds
        if self._waited < SECONDS_TO_SEE:
            return changed
        self._waited = 0
        if exercise.mistake:
            self._audio.play("refuse")
            table.undo()
        else:
            self._audio.play("goal" if exercise.step.puzzle else "count")
            self._go_on()
        return True

    def _title(self) -> Message:
        exercise, lesson = self.exercise, self.exercise.lesson
        if self._correction:
            return _("Not quite")
        if exercise.step.puzzle:
            return _("Your puzzle")
        number, steps = exercise.index + 1, len(lesson.steps)
        return _("{lesson}  {number}/{steps}", lesson=lesson.title, number=number, steps=steps)

    def _buttons(self) -> list[BubbleButton]:
        index = self.exercise.index
        back, replay, skip = (partial(self._open_step, index + offset) for offset in (-1, 0, 1))
        return [
            BubbleButton("quit", pgettext("leave a lesson", "Quit"), self._leave),
            BubbleButton("back", pgettext("a lesson's step", "Back"), back if index else None),
            BubbleButton("replay", pgettext("a lesson's step", "Replay"), replay),
            BubbleButton("skip", pgettext("a lesson's step", "Skip"), skip)
            if self.exercise.step.solutions
            else BubbleButton("next", pgettext("a lesson's step", "Next"), self._go_on, True),
        ]

    def _go_on(self) -> None:
        if self.exercise.can_advance and not self._others_moves:
            self.exercise.advance()
            self._others_moves, self._correction = list(self.exercise.step.others), None
        else:
            self._open_step(self.exercise.index + 1)


def open_lesson(services: Services, lesson: Lesson, index: int = 0) -> None:
    """Show a step on a new table. The step after the last finishes the lesson."""
    if index == len(lesson.steps):
        _finish(services, lesson)
        return
    settings, navigator, game = services.settings, services.navigator, lesson.game
    cards = load_cards(find_game(game).rules)
    learner = Player(settings.name, settings.colour, portrait=settings.portrait)
    exercise = Exercise(lesson, index, cards, learner)
    seats = exercise.match.rules.seats
    link, others = start_local_game(game, seats, LessonGames(exercise), settings)
    open_step, leave = partial(open_lesson, services, lesson), partial(navigator.show_lessons, game)
    navigator.go_to_lesson(link, Tutor(exercise, others, services.stack.audio, open_step, leave))


def _finish(services: Services, lesson: Lesson) -> None:
    if lesson.key not in services.settings.lessons_done:
        services.settings.lessons_done.append(lesson.key)
        services.preferences.save()
    services.navigator.show_lessons(lesson.game)
    if following := next_lesson(lesson):
        words = _("Next: {title}. {about}", title=following.title, about=following.about)
        onwards = Answer(_("Next lesson"), partial(open_lesson, services, following), "go")
    else:
        words = _("You are ready for a real game. The coach explains the rest as it comes up.")
        play = partial(play_with_coach, services.navigator, lesson.game)
        onwards = Answer(_("Play with the coach"), play, "go")
    answers = [onwards, Answer(_("Lessons"))]
    services.stack.push(Dialog(services.stack, _("Well done!"), words, answers, first=onwards))
