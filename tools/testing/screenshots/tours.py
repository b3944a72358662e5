"""Tours of the menus and the seats' tables, and the list of all tours."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.client.bot_player import Autopilot
from game.hosting.game_provider import GameShelf, PosedShelf
from game.hosting.host_config import ME, OPEN, Plan
from game.learning.lessons import Lesson, lessons
from game.registry import GAMES
from game.springdell.rules.public_state import Phase
from game.ui.engine.input import Hover, Key
from game.ui.learn.tutor import Tutor
from tools.testing.positions import extreme_game, late_game
from tools.testing.screenshots import party_tours
from tools.testing.screenshots import television_tours as tv
from tools.testing.screenshots.television_tours import GUESTS, Tour
from tools.testing.ui_driver import Rehearsal


def menus(stage: Rehearsal) -> Tour:
    yield "title"
    stage.click("settings")
    yield "settings"
    stage.click("done")
    stage.click("join")
    yield "join"
    stage.click("back")
    stage.host(Plan("springdell", (ME, OPEN, "bot:easy", OPEN), my_name="Ada", seed=1))
    stage.add_guest(GUESTS[0])
    yield "lobby"
    stage.click("leave")
    yield "dialog"


def seat_guests(
    stage: Rehearsal, game: str, seats: int, level: str = "easy", shelf: GameShelf | None = None
) -> None:
    stage.host(Plan(game, (ME, *[OPEN] * (seats - 1)), my_name="Ada", seed=seats), shelf)
    for name in GUESTS[: seats - 1]:
        stage.add_guest(name, level)
    stage.click("start")


def springdell(stage: Rehearsal, seats: int) -> Tour:
    seat_guests(stage, "springdell", seats)
    stage.wait(0.6)
    yield "dealing"
    stage.settle()
    scene = stage.app.top
    while (table := scene.view.table).phase is not Phase.OVER:
        late = table.trick_number == 5
        if 0 not in table.due:
            stage.others_move()
        elif table.phase is Phase.PLANTING:
            stage.click(stage.live("card:")[0])
            stage.settle()
            yield from ["forest"] * late
            stage.click("subtract" if late else "decline")
        else:
            stage.pilots[0].move()
            stage.point(card := stage.live("card:")[-1])
            stage.settle()
            yield from [table.phase.value] * late
            stage.click(card)
        stage.do(Hover((0, 0)))
        stage.settle()
    yield "scores"
    stage.click("table")
    stage.do(Key.BACK)
    yield "menu"
    stage.click("Log of moves")
    yield "log"


def meadow(stage: Rehearsal, seats: int) -> Tour:
    """The normal bot plays my seat too, and the first sight of each kind of decision is taken."""
    seat_guests(stage, "meadow", seats, "normal")
    stage.settle()
    scene, taken = stage.app.top, set()
    me = Autopilot(scene.visit.guest, "normal", Random(0))
    while (table := scene.outlook.view.table).step != "over":
        late = table.round == table.size.rounds
        if 0 not in table.due:
            stage.others_move()
        else:
            if (table.step, late) not in taken and (table.step != "free" or scene.playable):
                taken.add((table.step, late))
                scene.timeline.skip()
                stage.settle()
                yield from _meadow_decision(stage, f"{table.step}{'-late' * late}")
            me.move()
        stage.wait(0)
        scene.timeline.skip()
    stage.settle()
    yield "scores"


def _meadow_decision(stage: Rehearsal, name: str) -> Tour:
    yield name
    for key, picture in (("slot:5", "card"), ("token:2", "token"), ("hand:", "chosen")):
        if name.startswith(("place", "free")) and (live := stage.live(key)):
            stage.click(live[0])
            stage.point((stage.live("offer") + stage.live("site") + stage.live("place"))[0])
            stage.settle()
            yield f"{name}-{picture}"
            stage.do(Key.BACK)
    if name == "place-late":
        stage.point("slot:0")
        stage.settle()
        yield "pointing"
        stage.do(Key.INSPECT)
        yield "zoom"
        stage.do(Key.BACK)
        stage.click("rival:1")
        yield "area"
        stage.do(Key.BACK)
    stage.do(Hover((0, 0)))


def crowded(stage: Rehearsal) -> Tour:
    for name, position in (("late", late_game), ("extreme", extreme_game)):
        seat_guests(stage, "meadow", 4, shelf=PosedShelf(*position()))
        stage.do(Hover((0, 0)))
        stage.settle()
        yield name
        stage.click("rival:1")
        yield f"{name}-area"


def lesson(stage: Rehearsal, lesson: Lesson) -> Tour:
    """Follows the guide by mouse, with a picture before every click."""
    Tutor(stage.app, lesson)
    for number in range(200):
        stage.settle()
        if stage.app.visit is None:
            return
        table, tutor = stage.app.top, stage.app.visit.guide
        yield f"{tutor.exercise.index + 1:02}-{number:02}"
        if "guide:Next" in stage.live():
            stage.click("guide:Next")
        else:
            stage.click_at(table.route(tutor.exercise.solution())[0].center)
        stage.do(Hover((0, 0)))
    raise AssertionError(f"{lesson.key} does not end")


TOURS: dict[str, Callable[[Rehearsal], Tour]] = {
    "menus": menus,
    **{
        each.key.replace("/", "-"): partial(lesson, lesson=each)
        for game in GAMES
        for each in lessons(game)
    },
    **{f"party-{game}": partial(party_tours.party, game=game) for game in GAMES},
    "guest": party_tours.guest,
    "saved": party_tours.saved,
    "learning": party_tours.learning,
    "crowded": crowded,
    "meadow-1": lambda stage: meadow(stage, 1),
    "meadow-2": lambda stage: meadow(stage, 2),
    "meadow-4": lambda stage: meadow(stage, 4),
    "springdell-2": lambda stage: springdell(stage, 2),
    "springdell-4": lambda stage: springdell(stage, 4),
    "springdell-6": lambda stage: springdell(stage, 6),
    **{f"tv-meadow-{n}": partial(tv.meadow, seats=n) for n in range(1, 5)},
    **{f"tv-crowded-{n}": partial(tv.fullest_meadow, seats=n) for n in range(1, 5)},
    **{f"tv-springdell-{n}": partial(tv.springdell, seats=n) for n in range(2, 7)},
    "tv-couch-meadow": partial(tv.couch, game="meadow", seats=3),
    "tv-couch-springdell": partial(tv.couch, game="springdell", seats=6),
}
