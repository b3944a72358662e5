import pytest

from game.hosting.host_config import ME, OPEN, HostConfig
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


def speech(ui):
    return ui.app.top.guide.speech(ui.app.top)


def test_the_first_launch_offers_the_tutorial_once(ui):
    ui.app.offer_tutorial()
    ui.click("Teach me")
    assert isinstance(ui.app.top, LearnScene)
    (again := App()).offer_tutorial()
    assert len(again.scenes) == 1


@pytest.mark.parametrize(
    "lesson", [each for game in GAMES for each in lessons(game)], ids=lambda lesson: lesson.key
)
def test_every_step_is_reached_by_skip_back_and_replay(ui, lesson):
    ui.app.settings.speed = 100
    Tutor(ui.app, lesson)
    ui.wait(0.3)

    def press(*keys):
        ui.click(next(key for key in keys if key in ui.live()))
        ui.wait(0.9)
        table, exercise = ui.app.top, ui.app.session.guide.exercise
        ui.app.draw(Recorder(ui.canvas))
        assert table.view == exercise.match.view(LEARNER)
        return exercise.index, table.view

    steps = [press("guide:Replay")]
    for index in range(1, len(lesson.steps)):
        steps.append(press("guide:Skip", "guide:Next"))
        assert steps[index][0] == index and press("guide:Replay") == steps[index]
    for step in reversed(steps[:-1]):
        assert press("guide:Back") == step
    ui.click("guide:Quit")
    assert isinstance(ui.app.top, LearnScene) and Settings.load().lessons_done == []


def test_a_wrong_try_is_explained_and_taken_back(ui):
    lesson = lessons("springdell")[0]
    index = next(i for i, step in enumerate(lesson.steps) if step.solutions)
    exercise = Tutor(ui.app, lesson, index).exercise
    ui.settle()
    table = ui.app.top
    before, tried = table.view, []
    for move in table.legal_moves:
        words = table.game.rules.describe(before, move)
        tried += [] if exercise.step.continuations([words]) else [(move, words)]
    move, words = tried[0]
    ui.click_at(table.route(move)[0].center)
    ui.wait(0.5)
    assert table.view != before
    ui.settle()
    assert table.view == before and speech(ui).words.startswith(exercise.step.objection(words))


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_a_watched_game_needs_no_input_and_can_be_paused(ui, game):
    ui.app.learn(game)
    ui.click("Watch a game")
    ui.wait(12)
    ui.click("guide:Pause")
    table, said = ui.app.top, set()
    view = table.history.view
    ui.wait(20)
    assert table.history.view is view
    for key in ("guide:Play", "guide:Speed ×1", "guide:Speed ×2"):
        ui.click(key)
    for _ in range(600):
        if table.game.result:
            break
        said.add(speech(ui).title)
        ui.wait(0.5)
    ui.wait(5)
    assert isinstance(ui.app.top, ScoreScene) and {"A rule", "My move"} <= said


def test_the_coach_explains_a_rule_and_a_hint_points_at_a_good_move(ui):
    ui.app.learn("meadow")
    ui.click("Play with the coach")
    eventually(lambda: ui.wait(0.1) or "guide:Got it" in ui.live())
    assert "row" in speech(ui).words
    assert [chair.bot for chair in ui.app.session.lobby.chairs[:2]] == [None, "easy"]
    ui.click("hint")
    assert speech(ui).words.startswith("Take row")
    for _ in range(2):
        ui.click_at(speech(ui).point_at.center)
    assert eventually(lambda: ui.wait(0.1) or ui.app.top.view.hand.cards)


def test_a_hint_gives_its_reason():
    columns = [[ground("grass", "grub")], [ground("sands", "grub")]]
    game = Game(columns, [observation("bird", "grub"), observation("raptor", "bird")]).do(Bench(1))
    assert game.rules.reason(game.match.view(0), Play(game.hand[0], 0)).startswith(
        "It scores 1, covers a grub that you have another of and opens your raptor"
    )


@pytest.mark.parametrize(("options", "offered"), [({}, False), ({"hints": "on"}, True)])
def test_hints_are_a_table_option_that_is_off_by_default(ui, options, offered):
    ui.host(HostConfig("springdell", (ME, OPEN), options))
    ui.add_guest("Bo")
    ui.click("start")
    ui.settle()
    assert ("hint" in ui.live()) == offered


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_f1_or_a_button_opens_the_rules_from_any_table(ui, game):
    seat_guests(ui, game, 2)
    for open_rules in (lambda: ui.do(Key.HELP), lambda: ui.click("rules")):
        open_rules()
        assert isinstance(ui.app.top, SummaryScene)
        ui.do(Key.BACK)


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_the_coach_gives_hints_to_each_seat_at_a_screen_and_not_to_the_room(ui, game):
    ui.host(
        HostConfig(game, (ME, ME), {"hints": "on", "quick_deal": "on"} if game == "meadow" else {})
    )
    ui.app.session.guide = Coach(beginner=True)
    ui.click("start")
    ui.settle()
    assert "hint" not in ui.controls()
    ui.click("answer:0")
    ui.click("hint")
    assert speech(ui).title == "Hint" and speech(ui).point_at
