"""Input that was meant for something else makes no move, and deliberate input is never slowed."""

import pygame
import pytest

from game.hosting.game_provider import PosedShelf
from game.hosting.host_config import ME, OPEN, Plan
from game.meadow.rules.moves import Bench, End, Play
from game.springdell.rules.public_state import Phase
from game.ui.engine.input import Key, translate
from game.ui.lobby.scene import LobbyScene
from game.ui.meadow.zoom import ZoomScene
from game.ui.springdell.zoom import SpringdellZoomScene
from game.ui.table.chat import ChatScene
from game.ui.table.players import PlayersScene
from game.ui.table.scores import ScoreScene
from game.ui.widgets.dialog import Dialog
from net.protocol import messages as m
from tests.support.meadow import Game, observation
from tests.support.situations import SITUATIONS
from tools.testing import device_events as events
from tools.testing.screenshots.tours import seat_guests, springdell

BIRD = observation("bird", "grub")
WOLF = observation("wolf", "paw")
ENTER, ESCAPE = events.key(pygame.K_RETURN), events.key(pygame.K_ESCAPE)


def sit_at(stage, game, *moves):
    seat_guests(stage, "meadow", 2, shelf=PosedShelf(game.rules, game.do(*moves).state))
    stage.settle()
    return stage.app.top


def sit_at_springdell(stage):
    seat_guests(stage, "springdell", 2)
    stage.settle()
    return stage.app.top


def click(stage, key, **more):
    return events.click(stage.controls()[key].rect.center, **more)


def owner_of(stage):
    """Another hand on the table's controls, as when the window is a guest's."""
    line = stage.switchboard.plug(lambda message: None)
    line.send(m.Hello())
    stage.switchboard.table.room.peers[max(stage.switchboard.table.room.peers)].owner = True
    return line


def run_out_of_time(stage):
    stage.app.visit.send(m.House(timer=1))
    while stage.app.visit.guest.seats_due():
        stage.switchboard.tick(1)
        stage.app.update(0)
    stage.app.visit.send(m.House())


def others_finish_their_turn(stage):
    while not stage.app.visit.guest.seats_due():
        stage.others_move()
        stage.wait(0)
    stage.settle()


# Deliberate play.


def test_presses_in_different_places_act_however_quickly_they_come(stage):
    table = sit_at(stage, game := Game(hand=[BIRD]), Bench(1))
    stage.take(click(stage, f"hand:{game.hand[0]}"), then=0)
    stage.take(click(stage, "place:0"), then=0)
    assert not table.outlook.view.hand.cards


def test_an_arrow_between_two_enters_makes_both_count(stage):
    table = sit_at(stage, game := Game())
    stage.take(events.key(pygame.K_DOWN))
    stage.take([*ENTER, *events.key(pygame.K_DOWN), *events.key(pygame.K_UP), *ENTER])
    assert table.outlook.view.hand.cards == game.table.board[:1]


def test_pages_turn_as_fast_as_their_button_is_pressed(stage):
    sit_at(stage, Game())
    stage.do(Key.HELP)
    stage.wait(0.5)
    for _ in range(3):
        stage.take(click(stage, "next"), then=0.08)
    assert stage.app.top.page == 3


def test_one_swipe_of_a_trackpad_turns_one_page_and_each_notch_of_a_wheel_does(stage):
    sit_at(stage, Game())
    stage.do(Key.HELP)
    for steps in (0, 1, 3, 2, 0, 1, 0, 0, 0, 0, 1):
        stage.take([events.wheel(steps)], then=0)
    assert stage.app.top.page == 1
    stage.wait(0.2)
    for _ in range(2):
        stage.take([events.wheel(1)], then=0.15)
    assert stage.app.top.page == 3


# Decisions that have passed.


def test_a_list_of_tokens_closes_when_the_turn_is_taken_over(stage):
    table = sit_at(stage, Game())
    stage.click("slot:5")
    assert stage.live("offer:")
    run_out_of_time(stage)
    others_finish_their_turn(stage)
    assert not stage.live("offer:") and table.selection.slot is None


def test_a_question_about_one_turn_cannot_end_the_next(stage):
    table = sit_at(stage, Game(hand=[BIRD]), Bench(1))
    stage.click("end")
    assert isinstance(stage.app.top, Dialog)
    run_out_of_time(stage)
    assert stage.app.top is table


def test_a_town_card_selected_in_one_trick_is_not_selected_in_the_next(stage):
    table, seen = sit_at_springdell(stage), []
    while len(seen) < 2:
        if table.view.table.phase is Phase.PLANTING:
            seen.append(table.selected)
            stage.click(stage.live("card:")[0])
        stage.app.visit.guest.move(0, table.legal_moves[0])
        while not stage.app.visit.guest.seats_due():
            stage.others_move()
            stage.app.update(0)
        table.timeline.skip()
    assert seen == [None, None]


@pytest.mark.parametrize(("card", "asks"), [(BIRD, True), (WOLF, False)])
def test_end_turn_asks_first_only_if_a_card_could_be_played_at_no_cost(stage, card, asks):
    at_a_price = observation("paw", "grub", "frog")
    table = sit_at(stage, Game(hand=[card, at_a_price, WOLF]), Bench(1))
    assert any(isinstance(move, Play) for move in table.legal_moves)
    stage.click("end")
    assert (End() in table.legal_moves) == asks
    if asks:
        assert stage.app.top.words == "You can play bird 1 at no cost."
        stage.click("End turn")
        assert table.outlook.view.table.due == (1,)


# Screens that change by themselves.


def test_a_draft_in_the_chat_outlasts_the_start_of_the_game_and_plays_no_card(stage):
    stage.host(Plan("springdell", (ME, OPEN)))
    bo = stage.add_guest("Bo")
    stage.take(events.key(pygame.K_t))
    stage.take(events.typed("see you"))
    owner_of(stage).send(m.Start())
    stage.settle()
    assert isinstance(stage.app.top, ChatScene)
    stage.take(events.typed(" in a bit"))
    stage.take(ENTER)
    assert bo.chat[-1].text == "see you in a bit" and stage.app.top.outlook.view.choice is None


def test_the_rest_of_a_name_that_was_being_typed_never_reaches_the_game(stage):
    stage.host(Plan("springdell", (ME, OPEN)))
    stage.add_guest("Bo")
    stage.take(click(stage, "name:0"))
    stage.take(events.typed("Mary"))
    owner_of(stage).send(m.Start())
    stage.settle()
    table = stage.app.top
    stage.take([events.motion(stage.controls()[stage.live("card:")[0]].rect.center)])
    for letter in " tu z du Lac ":
        stage.take(events.typed(letter), then=2)
    stage.take(ENTER)
    assert stage.app.top is table and table.outlook.view.choice is None
    stage.take(ENTER)
    assert table.outlook.view.choice


def test_a_click_just_as_the_game_starts_does_not_land_on_it(stage):
    stage.host(Plan("springdell", (ME, OPEN)))
    stage.add_guest("Bo")
    owner_of(stage).send(m.Start())
    stage.wait(0)
    stage.app.top.catch_up()
    press = click(stage, stage.live("card:")[0])
    stage.take(press)
    assert stage.app.top.outlook.view.choice is None
    stage.take(press)
    assert stage.app.top.outlook.view.choice


def test_with_nothing_in_focus_enter_shows_the_focus_and_makes_no_move(stage):
    table = sit_at_springdell(stage)
    stage.take([events.motion((0, 0)), *ENTER])
    assert table.outlook.view.choice is None and stage.app.focus.key in stage.live("card:")


def test_enter_on_a_card_that_can_do_nothing_goes_to_one_that_can(stage):
    SITUATIONS["picking"](stage)
    table = stage.app.top
    stage.app.focus.suggest(f"card:{table.view.hand[0]}")
    stage.take(ENTER)
    assert stage.app.focus.key in stage.live("card:") and 0 in table.outlook.view.table.due


def test_a_mouse_that_was_left_lying_does_not_choose_the_card_that_enter_plays(stage):
    table = sit_at_springdell(stage)
    where_a_card_will_be = stage.controls()[stage.live("card:")[-1]].rect.center
    stage.app.leave()
    stage.host(Plan("springdell", (ME, OPEN)))
    stage.add_guest("Bo")
    stage.take([events.motion(where_a_card_will_be)])
    owner_of(stage).send(m.Start())
    stage.settle()
    stage.take(events.key(pygame.K_SPACE))
    assert stage.app.top is not table and stage.app.top.outlook.view.choice is None


def test_an_enter_that_was_meant_for_the_last_move_starts_no_rematch(stage):
    next(name for name in springdell(stage, 2) if name == "scores")
    stage.take(ENTER)
    assert isinstance(stage.app.top, ScoreScene)


# Long presses.


@pytest.mark.parametrize("touch", [True, False])
def test_holding_a_springdell_card_shows_it_large_and_does_not_play_it(stage, touch):
    table = sit_at_springdell(stage)
    *down, up = click(stage, stage.live("card:")[0], touch=touch)
    stage.take(down, then=0.6)
    stage.take([up])
    assert isinstance(stage.app.top, SpringdellZoomScene) and table.outlook.view.choice is None


@pytest.mark.parametrize(("touch", "zooms"), [(True, True), (False, False)])
def test_a_held_meadow_card_is_shown_large_unless_a_mouse_may_be_about_to_drag_it(
    stage, touch, zooms
):
    sit_at(stage, game := Game(hand=[BIRD]), Bench(1))
    stage.take(click(stage, f"hand:{game.hand[0]}", touch=touch)[:-1], then=0.6)
    assert isinstance(stage.app.top, ZoomScene) == zooms


def test_a_slow_click_on_a_button_still_presses_it(stage):
    *down, up = click(stage, "settings", touch=True)
    stage.take(down, then=2)
    stage.take([up])
    assert "done" in stage.live()


# The keyboard.


def test_esc_in_the_lobby_asks_before_leaving(stage):
    stage.host(Plan("meadow", (ME, OPEN)))
    stage.take(ESCAPE)
    assert stage.app.top.heading == "Leave now?"
    stage.take(ESCAPE)
    assert isinstance(stage.app.top, LobbyScene)


def test_after_taking_a_card_by_keyboard_the_focus_is_on_it_in_the_hand(stage):
    game = Game(hand=[WOLF])
    sit_at(stage, game)
    for press in (events.key(pygame.K_DOWN), ENTER, ENTER):
        stage.take(press)
        stage.draw()
    stage.wait(0.5)
    assert stage.app.focus.key == f"hand:{game.table.board[0]}"


def test_the_focus_comes_back_to_the_card_that_was_zoomed(stage):
    sit_at(stage, Game())
    for key in (pygame.K_DOWN, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_z, pygame.K_ESCAPE):
        stage.take(events.key(key))
    assert stage.app.focus.key == "slot:5"


@pytest.mark.parametrize(
    ("letter", "place", "modifiers", "intent"),
    [
        ("е", pygame.KSCAN_T, 0, Key.CHAT),
        ("ф", pygame.KSCAN_A, pygame.KMOD_CTRL, Key.SELECT_ALL),
        ("м", pygame.KSCAN_V, pygame.KMOD_META, Key.PASTE),
        ("ζ", pygame.KSCAN_Z, 0, Key.INSPECT),
        ("z", pygame.KSCAN_Y, 0, Key.INSPECT),
        ("y", pygame.KSCAN_Z, 0, None),
    ],
)
def test_a_letter_key_works_by_its_latin_letter_or_else_by_its_place(
    letter, place, modifiers, intent
):
    assert translate(events.key(ord(letter), modifiers, place)[0], 1) is intent


@pytest.mark.parametrize(("held", "pasted"), [("café".encode(), "café"), (b"caf\xe9", "Ada")])
def test_a_clipboard_is_pasted_or_else_refused_with_nothing_lost(stage, monkeypatch, held, pasted):
    stage.app.settings.name = "Ada"
    stage.app.show_settings()
    stage.click("name")
    monkeypatch.setattr(pygame.scrap, "get_text", held.decode)
    stage.take(events.key(pygame.K_v, pygame.KMOD_CTRL))
    assert stage.app.focus.entry.value == pasted
    assert bool(stage.app.notices.showing) == (pasted == "Ada")


def test_keys_that_steer_an_input_method_do_nothing_else(stage):
    stage.host(Plan("springdell", (ME, OPEN)))
    bo = stage.add_guest("Bo")
    stage.take(events.key(pygame.K_t))
    stage.take([*events.typed("a"), pygame.Event(pygame.TEXTEDITING, text="nih")])
    for key in (pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_DOWN, pygame.K_ESCAPE, pygame.K_RETURN):
        stage.take(events.key(key))
    stage.take([pygame.Event(pygame.TEXTINPUT, text="你"), *ENTER])
    assert [said.text for said in bo.chat] == ["a你"]


def test_the_on_screen_keyboard_cannot_answer_a_question_that_has_closed_beneath_it(stage):
    SITUATIONS["naming-a-player"](stage)
    stage.take(events.pad_button(pygame.CONTROLLER_BUTTON_DPAD_LEFT))
    stage.app.visit.send(m.Arrange(1, "bot", "easy"))
    stage.wait(0.5)
    stage.click("special:4")
    assert isinstance(stage.app.top, PlayersScene) and stage.app.visit.lobby.yours == (0,)
