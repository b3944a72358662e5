"""What any seat's table does with a decision: refusals, warnings and the turn's automatic end."""

from game.meadow.presentation import targets as t
from game.meadow.rules.moves import Bench
from game.ui.engine.input import Hover, Press, Release
from tests.support.meadow import Game, ground, observation
from tools.testing.posed_games import PosedGames
from tools.testing.screenshots.tours import seat_guests

BIRD = observation("bird", "grub")
COLUMNS = [[ground("grass", "grub")], [ground("rocks", "tree")]]


def sit_at(ui, game, *moves):
    seat_guests(ui, "meadow", 2, provider=PosedGames(game.rules, game.do(*moves).state))
    ui.settle()
    return ui.top


def test_a_card_dropped_or_pressed_on_a_refused_place_stays_selected_and_is_told_why(ui):
    scene, sounds = sit_at(ui, game := Game(COLUMNS, [BIRD]), Bench(1)), []
    ui.stack.audio.play = sounds.append
    start = ui.controls()[f"hand:{game.hand[0]}"].rect.center
    ui.do(Hover(start), Press(start), Hover((start[0], start[1] - 40)))
    end = ui.controls()["place:1"].rect.center
    ui.do(Hover(end), Release(end))
    ui.click("place:1")
    assert scene.selection == {t.HandCard(game.hand[0])} and sounds == ["refuse", "refuse"]
    assert [*map(str, ui.stack.notices.showing)] == [
        "bird 2 must go on a column that shows a grub."
    ]
