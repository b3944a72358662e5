import copy
import re

import pytest

from game.core.errors import GameError, IllegalMoveError
from game.learning.asset_files import read_asset
from game.learning.exercise import LEARNER
from game.learning.lessons import Course, lessons
from tests.support.lessons import each_lesson, exercise_of
from tests.support.oracles import ORACLES


def fork(exercise):
    twin = copy.copy(exercise)
    twin.made, twin.match = [*exercise.made], copy.copy(exercise.match)
    twin.match.record = copy.copy(exercise.match.record)
    twin.match.record.entries = [*exercise.match.record.entries]
    for name in ("_decisions", "history", "_earlier", "_changes"):
        setattr(twin.match, name, copy.copy(getattr(exercise.match, name)))
    return twin


def explore(exercise):
    """Try every legal move from here to the end of the position. Yields each explanation."""
    if exercise.solved:
        if exercise.can_advance:
            exercise.advance()
            exercise.play_others()
            yield from explore(exercise)
        return
    assert exercise.solution() is not None
    state = exercise.match.state
    for move in exercise.match.rules.legal_moves(exercise.match.view(LEARNER)):
        attempt = fork(exercise)
        attempt.play(LEARNER, move)
        if attempt.mistake:
            yield attempt.mistake
            attempt.undo(LEARNER)
            assert (attempt.match.state, attempt.made) == (state, exercise.made)
        else:
            yield from explore(attempt)


@each_lesson
def test_whatever_legal_move_is_tried_the_lesson_can_still_be_finished(lesson):
    told, oracle = set(), ORACLES[lesson.game]
    for index, step in enumerate(lesson.steps):
        if step.position:
            exercise = exercise_of(lesson, index)
            assert sorted(oracle.cards_in(exercise.match.state)) == oracle.all_cards(None)
            exercise.play_others()
            told.update(explore(exercise))
    assert told
    assert told >= {wrong.say for step in lesson.steps for wrong in step.wrong if wrong.move}


@each_lesson
def test_the_guide_is_brief_and_each_lesson_has_a_puzzle_at_its_end(lesson):
    for words in (str(step.say) for step in lesson.steps):
        assert len(words) <= 140 and len(re.findall(r"[.!?](?: [A-Z]|$)", words)) <= 2, words
    assert next(step for step in reversed(lesson.steps) if step.solutions).puzzle


def test_a_mistake_must_be_taken_back_before_the_next_move():
    exercise = exercise_of(lessons("springdell")[1])
    right, legal = exercise.solution(), exercise.match.rules.legal_moves(exercise.match.view(0))
    exercise.play(LEARNER, legal[0])
    assert str(exercise.mistake).startswith("You chose “Play Market 13”. That is allowed")
    with pytest.raises(IllegalMoveError):
        exercise.play(LEARNER, right)
    exercise.undo(LEARNER)
    exercise.play(LEARNER, right)
    assert exercise.solved


@pytest.mark.parametrize(
    ("written", "error"),
    [("minuets = 3", "unknown field `minuets`"), ("tips.a = 3", "Expected `str`"), ("=", "line 1")],
)
def test_a_mistake_in_a_file_is_named(tmp_path, written, error):
    (file := tmp_path / "course.toml").write_text(written)
    with pytest.raises(GameError, match=f"course.toml: .*{error}"):
        read_asset(file, Course, "tip")
