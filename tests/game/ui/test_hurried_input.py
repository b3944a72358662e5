"""Input that was meant for something else makes no move, and deliberate input is never slowed."""

import pygame
import pytest

from game.hosting.host_config import ME, OPEN, HostConfig
from game.meadow.rules.moves import Bench, End, Play
from game.presentation.decision import Mark
from game.springdell.presentation.targets import HandCard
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
from tools.testing.posed_games import PosedGames
from tools.testing.screenshots.tours import seat_guests, springdell
from tools.testing.ui_driver import name_of

BIRD = observation("bird", "grub")
WOLF = observation("wolf", "paw")
ENTER, ESCAPE = events.key(pygame.K_RETURN), events.key(pygame.K_ESCAPE)


def sit_at(ui, game, *moves):
    seat_guests(ui, "meadow", 2, provider=PosedGames(game.rules, game.do(*moves).state))
    ui.settle()
    return ui.top


def sit_at_springdell(ui):
    seat_guests(ui, "springdell", 2)
    ui.settle()
    return ui.top


def click(ui, key, **more):
    return events.click(ui.controls()[key].rect.center, **more)


def focused(ui):
    return name_of(ui.stack.focus.key)


def owner_of(ui):
    """Another hand on the table's controls, as when the window is a guest's."""
    line = ui.router.open_channel(lambda message: None)
    line.send(m.Hello())
    ui.router.table.state.room.peers[max(ui.router.table.state.room.peers)].owner = True
    return line


def run_out_of_time(ui):
    ui.session.send(m.SetHouseRules(timer=1))
    while ui.session.guest.seats_due():
        ui.router.tick(1)
        ui.app.update(0)
    ui.session.send(m.SetHouseRules())


def others_finish_their_turn(ui):
    while not ui.session.guest.seats_due():
        ui.others_move()
        ui.wait(0)
    ui.settle()


# Deliberate play.


def test_presses_in_different_places_act_however_quickly_they_come(ui):
    table = sit_at(ui, game := Game(hand=[BIRD]), Bench(1))
    ui.take(click(ui, f"hand:{game.hand[0]}"), then=0)
    ui.take(click(ui, "place:0"), then=0)
    assert not table.history.view.hand.cards


def test_an_arrow_between_two_enters_makes_both_count(ui):
    table = sit_at(ui, game := Game())
    ui.take(events.key(pygame.K_DOWN))
    ui.take([*ENTER, *events.key(pygame.K_DOWN), *events.key(pygame.K_UP), *ENTER])
    assert table.history.view.hand.cards == game.table.board[:1]


def test_pages_turn_as_fast_as_their_button_is_pressed(ui):
    sit_at(ui, Game())
    ui.do(Key.HELP)
    ui.wait(0.5)
    for _ in range(3):
        ui.take(click(ui, "next"), then=0.08)
    assert ui.top.page == 3


def test_one_swipe_of_a_trackpad_turns_one_page_and_each_notch_of_a_wheel_does(ui):
    sit_at(ui, Game())
    ui.do(Key.HELP)
    for steps in (0, 1, 3, 2, 0, 1, 0, 0, 0, 0, 1):
        ui.take([events.wheel(steps)], then=0)
    assert ui.top.page == 1
    ui.wait(0.2)
    for _ in range(2):
        ui.take([events.wheel(1)], then=0.15)
    assert ui.top.page == 3


# Decisions that have passed.


def test_a_list_of_tokens_closes_when_the_turn_is_taken_over(ui):
    table = sit_at(ui, Game())
    ui.click("slot:5")
    assert ui.live("choice:")
    run_out_of_time(ui)
    others_finish_their_turn(ui)
    assert not ui.live("choice:") and not table.selection


def test_a_question_about_one_turn_cannot_end_the_next(ui):
    table = sit_at(ui, Game(hand=[BIRD]), Bench(1))
    ui.click("end")
    assert isinstance(ui.top, Dialog)
    run_out_of_time(ui)
    assert ui.top is table


def test_a_town_card_selected_in_one_trick_is_not_selected_in_the_next(ui):
    table, seen = sit_at_springdell(ui), []
    while len(seen) < 2:
        if table.view.table.phase is Phase.PLANTING:
            seen.append(table.decision.marked(Mark.SELECTED))
            ui.click(ui.live("card:")[0])
        ui.session.guest.move(0, table.legal_moves[0])
        while not ui.session.guest.seats_due():
            ui.others_move()
            ui.app.update(0)
        table.timeline.skip()
    assert seen == [[], []]


@pytest.mark.parametrize(("card", "asks"), [(BIRD, True), (WOLF, False)])
def test_end_turn_asks_first_only_if_a_card_could_be_played_at_no_cost(ui, card, asks):
    at_a_price = observation("paw", "grub", "frog")
    table = sit_at(ui, Game(hand=[card, at_a_price, WOLF]), Bench(1))
    assert any(isinstance(move, Play) for move in table.legal_moves)
    ui.click("end")
    assert (End() in table.legal_moves) == asks
    if asks:
        assert str(ui.top.words) == "You can play bird 1 at no cost."
        ui.click("End turn")
        assert table.history.view.table.due == (1,)


# Screens that change by themselves.


def test_a_draft_in_the_chat_outlasts_the_start_of_the_game_and_plays_no_card(ui):
    ui.host(HostConfig("springdell", (ME, OPEN)))
    bo = ui.add_guest("Bo")
    ui.take(events.key(pygame.K_t))
    ui.take(events.typed("see you"))
    owner_of(ui).send(m.Start())
    ui.settle()
    assert isinstance(ui.top, ChatScene)
    ui.take(events.typed(" in a bit"))
    ui.take(ENTER)
    assert bo.chat[-1].text == "see you in a bit" and ui.top.history.view.choice is None


def test_the_rest_of_a_name_that_was_being_typed_never_reaches_the_game(ui):
    ui.host(HostConfig("springdell", (ME, OPEN)))
    ui.add_guest("Bo")
    ui.take(click(ui, "seat:0"))
    ui.take(click(ui, "name"))
    ui.take(events.typed("Mary"))
    owner_of(ui).send(m.Start())
    ui.settle()
    table = ui.top
    ui.take([events.motion(ui.controls()[ui.live("card:")[0]].rect.center)])
    for letter in " tu z du Lac ":
        ui.take(events.typed(letter), then=2)
    ui.take(ENTER)
    assert ui.top is table and table.history.view.choice is None
    ui.take(ENTER)
    assert table.history.view.choice


def test_a_click_just_as_the_game_starts_does_not_land_on_it(ui):
    ui.host(HostConfig("springdell", (ME, OPEN)))
    ui.add_guest("Bo")
    owner_of(ui).send(m.Start())
    ui.wait(0)
    ui.top.catch_up()
    press = click(ui, ui.live("card:")[0])
    ui.take(press)
    assert ui.top.history.view.choice is None
    ui.take(press)
    assert ui.top.history.view.choice


def test_with_nothing_in_focus_enter_shows_the_focus_and_makes_no_move(ui):
    table = sit_at_springdell(ui)
    ui.take([events.motion((0, 0)), *ENTER])
    assert table.history.view.choice is None and focused(ui) in ui.live("card:")


def test_enter_on_a_card_that_can_do_nothing_goes_to_one_that_can(ui):
    SITUATIONS["picking"](ui)
    table = ui.top
    ui.stack.focus.suggest(HandCard(table.view.hand[0]))
    ui.take(ENTER)
    assert focused(ui) in ui.live("card:") and 0 in table.history.view.table.due


def test_a_mouse_that_was_left_lying_does_not_choose_the_card_that_enter_plays(ui):
    table = sit_at_springdell(ui)
    where_a_card_will_be = ui.controls()[ui.live("card:")[-1]].rect.center
    ui.navigation.leave()
    ui.host(HostConfig("springdell", (ME, OPEN)))
    ui.add_guest("Bo")
    ui.take([events.motion(where_a_card_will_be)])
    owner_of(ui).send(m.Start())
    ui.settle()
    ui.take(events.key(pygame.K_SPACE))
    assert ui.top is not table and ui.top.history.view.choice is None


def test_an_enter_that_was_meant_for_the_last_move_starts_no_rematch(ui):
    next(name for name in springdell(ui, 2) if name == "scores")
    ui.take(ENTER)
    assert isinstance(ui.top, ScoreScene)


# Long presses.


@pytest.mark.parametrize("touch", [True, False])
def test_holding_a_springdell_card_shows_it_large_and_does_not_play_it(ui, touch):
    table = sit_at_springdell(ui)
    *down, up = click(ui, ui.live("card:")[0], touch=touch)
    ui.take(down, then=0.6)
    ui.take([up])
    assert isinstance(ui.top, SpringdellZoomScene) and table.history.view.choice is None


@pytest.mark.parametrize(("touch", "zooms"), [(True, True), (False, False)])
def test_a_held_meadow_card_is_shown_large_unless_a_mouse_may_be_about_to_drag_it(ui, touch, zooms):
    sit_at(ui, game := Game(hand=[BIRD]), Bench(1))
    ui.take(click(ui, f"hand:{game.hand[0]}", touch=touch)[:-1], then=0.6)
    assert isinstance(ui.top, ZoomScene) == zooms


def test_a_slow_click_on_a_button_still_presses_it(ui):
    *down, up = click(ui, "settings", touch=True)
    ui.take(down, then=2)
    ui.take([up])
    assert "done" in ui.live()


# The keyboard.


def test_esc_in_the_lobby_asks_before_leaving(ui):
    ui.host(HostConfig("meadow", (ME, OPEN)))
    ui.take(ESCAPE)
    assert str(ui.top.heading) == "Leave now?"
    ui.take(ESCAPE)
    assert isinstance(ui.top, LobbyScene)


def test_after_taking_a_card_by_keyboard_the_focus_is_on_it_in_the_hand(ui):
    game = Game(hand=[WOLF])
    sit_at(ui, game)
    for press in (events.key(pygame.K_DOWN), ENTER, ENTER):
        ui.take(press)
        ui.draw()
    ui.wait(0.5)
    assert focused(ui) == f"hand:{game.table.board[0]}"


def test_the_focus_comes_back_to_the_card_that_was_zoomed(ui):
    sit_at(ui, Game())
    for key in (pygame.K_DOWN, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_z, pygame.K_ESCAPE):
        ui.take(events.key(key))
    assert focused(ui) == "slot:5"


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
def test_a_clipboard_is_pasted_or_else_refused_with_nothing_lost(ui, monkeypatch, held, pasted):
    ui.settings.name = "Ada"
    ui.navigation.show_settings()
    ui.click("name")
    monkeypatch.setattr(pygame.scrap, "get_text", held.decode)
    ui.take(events.key(pygame.K_v, pygame.KMOD_CTRL))
    assert ui.stack.focus.entry.value == pasted
    assert bool(ui.stack.notices.showing) == (pasted == "Ada")


def test_keys_that_steer_an_input_method_do_nothing_else(ui):
    ui.host(HostConfig("springdell", (ME, OPEN)))
    bo = ui.add_guest("Bo")
    ui.take(events.key(pygame.K_t))
    ui.take([*events.typed("a"), pygame.Event(pygame.TEXTEDITING, text="nih")])
    for key in (pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_DOWN, pygame.K_ESCAPE, pygame.K_RETURN):
        ui.take(events.key(key))
    ui.take([pygame.Event(pygame.TEXTINPUT, text="你"), *ENTER])
    assert [said.text for said in bo.chat] == ["a你"]


def test_the_on_screen_keyboard_cannot_answer_a_question_that_has_closed_beneath_it(ui):
    SITUATIONS["naming-a-player"](ui)
    ui.take(events.pad_button(pygame.CONTROLLER_BUTTON_DPAD_LEFT))
    ui.session.send(m.ArrangeChair(1, "bot", "easy"))
    ui.wait(0.5)
    ui.click("done")
    assert isinstance(ui.top, PlayersScene) and ui.session.lobby.yours == (0,)
