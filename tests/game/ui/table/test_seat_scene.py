"""What any seat's table does with a decision: refusals, warnings and the turn's automatic end."""

import pygame
import pytest

from game.meadow.presentation import targets as t
from game.meadow.rules.moves import Bench
from game.ui.engine.input import Hover, Key, Navigate, Press, Release
from game.ui.widgets.dialog import Dialog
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
    assert [*map(str, ui.stack.notices.showing)] == ["It needs a column with a grub."]


def test_a_bench_with_nothing_to_play_asks_first_and_going_back_keeps_the_token(ui):
    scene = sit_at(ui, game := Game())
    bench = f"site:{game.table.size.benches[0]}"
    for key in ("token:2", bench):
        ui.click(key)
    assert isinstance(ui.top, Dialog) and str(ui.top.heading) == "Spend token 2 on this?"
    ui.click("Go back")
    assert scene.selection == {t.PathToken(2)} and 2 in scene.history.view.table.areas[0].tokens
    ui.click(bench)
    ui.click("Spend it")
    assert 2 not in scene.history.view.table.areas[0].tokens


def play_the_last_card(ui):
    scene = sit_at(ui, game := Game(COLUMNS, [BIRD, observation("wolf", "paw")]), Bench(1))
    ui.click(f"hand:{game.hand[0]}")
    ui.click("place:0")
    ui.draw()
    return scene


def still_my_turn(ui, scene):
    """After more than the pause. If it is, the prompt must not say that it is about to end."""
    ui.wait(4)
    if mine := scene.history.view.table.due == (0,):
        assert "in a moment" not in str(scene.decision.prompt.advice) and scene.time_left is None
    return mine


def test_a_mouse_left_lying_on_the_card_just_played_does_not_hold_up_the_turn(ui):
    scene = play_the_last_card(ui)
    x, y = ui.stack.focus.pointer
    ui.do(Hover((x + 3, y + 2)))
    assert ui.stack.focus.key and "in a moment" in str(scene.decision.prompt.advice)
    assert not still_my_turn(ui, scene)


def test_the_card_that_the_keyboard_is_taken_to_does_not_hold_up_the_turn(ui):
    scene = sit_at(ui, game := Game(COLUMNS, [BIRD, observation("wolf", "paw")]), Bench(1))
    ui.stack.focus.key = t.HandCard(game.hand[0])
    for _ in range(2):
        ui.do(Key.CONFIRM)
        ui.draw()
    ui.wait(1)
    assert ui.stack.focus.key == t.HandCard(game.hand[1]) and not still_my_turn(ui, scene)


def window_event(kind):
    return lambda ui: ui.take([pygame.Event(kind)], then=0)


def go_back(ui):
    ui.do(Key.BACK)


@pytest.mark.parametrize(
    ("look", "look_away"),
    [
        (lambda ui: ui.point("slot:5"), lambda ui: ui.point("end")),
        (lambda ui: ui.point("gap:0"), lambda ui: ui.do(Hover((0, 0)))),
        (lambda ui: ui.do(Navigate(0, -1)), lambda ui: ui.point("undo")),
        (lambda ui: ui.click("log"), go_back),
        (lambda ui: ui.click("menu"), go_back),
        (lambda ui: (ui.point("slot:5"), ui.do(Key.INSPECT)), go_back),
        (window_event(pygame.WINDOWFOCUSLOST), window_event(pygame.WINDOWFOCUSGAINED)),
    ],
    ids=["card", "goal", "keys", "log", "menu", "zoom", "another window"],
)
def test_the_turn_waits_for_as_long_as_the_player_looks_at_something(ui, look, look_away):
    scene = play_the_last_card(ui)
    look(ui)
    assert still_my_turn(ui, scene)
    look_away(ui)
    assert not still_my_turn(ui, scene)


def test_the_automatic_end_can_be_switched_off_in_the_middle_of_its_pause(ui):
    scene = play_the_last_card(ui)
    ui.click("menu")
    ui.click("Settings")
    ui.click("ends_turns:Off")
    ui.do(Key.BACK)
    assert ui.top is scene and still_my_turn(ui, scene)
    ui.click("end")
    assert not still_my_turn(ui, scene)
