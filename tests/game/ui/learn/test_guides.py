import pytest

from game.hosting.host_config import ME, OPEN, Plan
from game.hosting.lesson_match import LEARNER
from game.learning.lessons import lessons
from game.meadow.rules.moves import Bench, Play
from game.registry import GAMES
from game.storage.settings import Settings
from game.ui.app import App
from game.ui.engine.input import Key
from game.ui.engine.paint.canvas import Recorder
from game.ui.learn.coach import Coach
from game.ui.learn.menu import LearnScene
from game.ui.learn.tutor import Tutor
from game.ui.reference.rules_book import SummaryScene
from game.ui.table.scores import ScoreScene
from tests.support.meadow import Game, ground, observation
from tests.support.programs import eventually
from tools.testing.screenshots.tours import seat_guests


def speech(stage):
    return stage.app.top.guide.speech(stage.app.top)


def test_the_first_launch_offers_the_tutorial_once(stage):
    stage.app.offer_tutorial()
    stage.click("Teach me")
    assert isinstance(stage.app.top, LearnScene)
    (again := App()).offer_tutorial()
    assert len(again.scenes) == 1


@pytest.mark.parametrize(
    "lesson", [each for game in GAMES for each in lessons(game)], ids=lambda lesson: lesson.key
)
def test_every_step_is_reached_by_skip_back_and_replay(stage, lesson):
    stage.app.settings.speed = 100
    Tutor(stage.app, lesson)
    stage.wait(0.3)

    def press(*keys):
        stage.click(next(key for key in keys if key in stage.live()))
        stage.wait(0.9)
        table, exercise = stage.app.top, stage.app.visit.guide.exercise
        stage.app.draw(Recorder(stage.canvas))
        assert table.view == exercise.match.view(LEARNER)
        return exercise.index, table.view

    steps = [press("guide:Replay")]
    for index in range(1, len(lesson.steps)):
        steps.append(press("guide:Skip", "guide:Next"))
        assert steps[index][0] == index and press("guide:Replay") == steps[index]
    for step in reversed(steps[:-1]):
        assert press("guide:Back") == step
    stage.click("guide:Quit")
    assert isinstance(stage.app.top, LearnScene) and Settings.load().lessons_done == []


def test_a_wrong_try_is_explained_and_taken_back(stage):
    lesson = lessons("springdell")[0]
    index = next(i for i, step in enumerate(lesson.steps) if step.solutions)
    exercise = Tutor(stage.app, lesson, index).exercise
    stage.settle()
    table = stage.app.top
    before, tried = table.view, []
    for move in table.legal_moves:
        words = table.sitting.rules.describe(before, move)
        tried += [] if exercise.step.continuations([words]) else [(move, words)]
    move, words = tried[0]
    stage.click_at(table.route(move)[0].center)
    stage.wait(0.5)
    assert table.view != before
    stage.settle()
    assert table.view == before and speech(stage).words.startswith(exercise.step.objection(words))


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_a_watched_game_needs_no_input_and_can_be_paused(stage, game):
    stage.app.learn(game)
    stage.click("Watch a game")
    stage.wait(12)
    stage.click("guide:Pause")
    table, said = stage.app.top, set()
    view = table.outlook.view
    stage.wait(20)
    assert table.outlook.view is view
    for key in ("guide:Play", "guide:Speed ×1", "guide:Speed ×2"):
        stage.click(key)
    for _ in range(600):
        if table.sitting.result:
            break
        said.add(speech(stage).title)
        stage.wait(0.5)
    stage.wait(5)
    assert isinstance(stage.app.top, ScoreScene) and {"A rule", "My move"} <= said


def test_the_coach_explains_a_rule_and_a_hint_points_at_a_good_move(stage):
    stage.app.learn("meadow")
    stage.click("Play with the coach")
    eventually(lambda: stage.wait(0.1) or "guide:Got it" in stage.live())
    assert "row" in speech(stage).words
    assert [chair.bot for chair in stage.app.visit.lobby.chairs[:2]] == [None, "easy"]
    stage.click("hint")
    assert speech(stage).words.startswith("Take row")
    for _ in range(2):
        stage.click_at(speech(stage).point_at.center)
    assert eventually(lambda: stage.wait(0.1) or stage.app.top.view.hand.cards)


def test_a_hint_gives_its_reason():
    columns = [[ground("grass", "grub")], [ground("sands", "grub")]]
    game = Game(columns, [observation("bird", "grub"), observation("raptor", "bird")]).do(Bench(1))
    assert game.rules.reason(game.match.view(0), Play(game.hand[0], 0)).startswith(
        "It scores 1, covers a grub that you have another of and opens your raptor"
    )


@pytest.mark.parametrize(("options", "offered"), [({}, False), ({"hints": "on"}, True)])
def test_hints_are_a_table_option_that_is_off_by_default(stage, options, offered):
    stage.host(Plan("springdell", (ME, OPEN), options))
    stage.add_guest("Bo")
    stage.click("start")
    stage.settle()
    assert ("hint" in stage.live()) == offered


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_f1_or_a_button_opens_the_rules_from_any_table(stage, game):
    seat_guests(stage, game, 2)
    for open_rules in (lambda: stage.do(Key.HELP), lambda: stage.click("rules")):
        open_rules()
        assert isinstance(stage.app.top, SummaryScene)
        stage.do(Key.BACK)


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_the_coach_gives_hints_to_each_seat_at_a_screen_and_not_to_the_room(stage, game):
    stage.host(
        Plan(game, (ME, ME), {"hints": "on", "quick_deal": "on"} if game == "meadow" else {})
    )
    stage.app.visit.guide = Coach(beginner=True)
    stage.click("start")
    stage.settle()
    assert "hint" not in stage.controls()
    stage.click("answer:0")
    stage.click("hint")
    assert speech(stage).title == "Hint" and speech(stage).point_at
