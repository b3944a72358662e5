import copy
import re

import pytest

from game.core.record import Player
from game.hosting.lesson_match import LEARNER, Exercise
from game.learning.lessons import lessons
from game.registry import GAMES
from game.storage.settings import Settings
from tests.support.oracles import ORACLES
from tools.testing.screenshots.tours import lesson as follow

LESSONS = [lesson for game in GAMES for lesson in lessons(game)]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)


def fork(exercise):
    twin = copy.copy(exercise)
    twin.made, twin.match = [*exercise.made], copy.copy(exercise.match)
    twin.match.record = copy.copy(exercise.match.record)
    twin.match.record.entries = [*exercise.match.record.entries]
    for name in ("decisions", "history", "_earlier", "_changes"):
        setattr(twin.match, name, copy.copy(getattr(exercise.match, name)))
    return twin


def explore(exercise):
    """Try every legal move from here to the end of the position. Returns how many were wrong."""
    steps = exercise.lesson.steps
    if exercise.solved:
        if exercise.index + 1 == len(steps) or steps[exercise.index + 1].position:
            return 0
        exercise.advance()
        exercise.run_others()
        return explore(exercise)
    assert exercise.solution() is not None
    wrong, state = 0, exercise.match.state
    for move in exercise.match.rules.legal_moves(exercise.match.view(LEARNER)):
        attempt = fork(exercise)
        attempt.make(move)
        if attempt.mistake:
            attempt.undo(LEARNER, attempt.match.decisions[LEARNER])
            assert (attempt.match.state, attempt.made) == (state, exercise.made)
            wrong += 1
        else:
            wrong += explore(attempt)
    return wrong


@each_lesson
def test_whatever_legal_move_is_tried_the_lesson_can_still_be_finished(lesson):
    wrong, oracle = 0, ORACLES[lesson.game]
    for index, step in enumerate(lesson.steps):
        if step.position:
            exercise = Exercise(lesson, index, Player("Ada", 0))
            assert sorted(oracle.cards_in(exercise.match.state)) == oracle.all_cards(None)
            exercise.run_others()
            wrong += explore(exercise)
    assert wrong > 0


@each_lesson
def test_a_lesson_is_finished_by_mouse_and_the_guide_hides_nothing_it_speaks_of(ui, lesson):
    for _ in follow(ui, lesson):
        table = ui.top
        speech = table.guide.speech(table)
        assert table.guide.bubble(table, speech).collidelist(speech.about) == -1, speech.words
        step = table.guide.exercise.step
        assert table.guide.exercise.made or all(map(table.region, step.show)), step.say
    assert str(ui.top.heading) == "Well done!"
    assert Settings.load().lessons_done == [lesson.key]


@each_lesson
def test_the_guide_is_brief_and_each_lesson_has_a_puzzle_at_its_end(lesson):
    for step in lesson.steps:
        assert len(step.say) <= 140 and len(re.findall(r"[.!?](?: [A-Z]|$)", step.say)) <= 2, (
            step.say
        )
    assert next(step for step in reversed(lesson.steps) if step.solutions).puzzle
