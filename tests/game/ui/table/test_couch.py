import zlib
from itertools import islice
from random import Random

import pygame
import pytest

from game.core.chance import RandomChance, ReplayedChance, Shuffle
from game.core.match import Match
from game.core.record import Player
from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import ME, OPEN, HostConfig
from game.registry import GAMES
from game.storage.card_files import load_cards
from game.ui.engine.input import Hover
from game.ui.engine.key_legend import KEY_NAMES
from game.ui.session.window_session import HandPrivacy
from game.ui.table.couch_curtain import Couch
from game.ui.table.keys import CouchAnswer
from game.ui.table.scores import ScoreScene
from game.ui.table.television import TelevisionScene
from tests.support.oracles import ORACLES


def sit(ui, game, seats, secrets=HandPrivacy.LOOK_AWAY, provider=None):
    ui.host(HostConfig(game, seats, private=True, seed=1), provider)
    ui.session.hand_privacy = secrets
    ui.click("start")
    return ui.navigation.couch


def public(ui):
    return isinstance(ui.stack.scenes[0], TelevisionScene)


def play_out(ui, couch, choose, on_frame=lambda: None):
    """Lifts every curtain, and says yes to every question. Returns what the room was asked."""
    asked = []
    while not isinstance(ui.top, ScoreScene):
        on_frame()
        table, call = ui.top, couch.television.couch_prompt
        if public(ui) and call and call.answers:
            asked.append(str(call.words))
            ui.click("answer:1" if str(call.words).endswith("?") else "answer:0")
        elif table.legal_moves and table.timeline.idle:
            table.play(choose(table))
        ui.app.update(0.3)
    return asked


class Scripted(InstalledGames):
    def __init__(self, shuffles):
        super().__init__(saved=False)
        self._chance = ReplayedChance(shuffles)


def a_game(kind, oracle, length):
    """The start of a random game, and the cards that nobody but their holders saw in it."""
    rules, rng = kind(load_cards(kind), 2, {}), Random(5)
    match = Match(rules, [Player("A", 0), Player("B", 1)], RandomChance(rng))
    seen, moves = set(oracle.visible(match.state, None)), []
    while len(moves) < length:
        seat = match.due()[0]
        moves.append((seat, rng.choice(rules.legal_moves(match.view(seat)))))
        match.play(*moves[-1])
        seen |= oracle.visible(match.state, None)
    return rules, match.record.shuffles(), moves, set(oracle.all_cards(rules)) - seen


class EnoughError(Exception):
    pass


def frames_behind_the_curtain(ui, game, shuffles, moves):
    script, frames, hands = iter(moves), [], set()
    ui.navigation.leave()
    couch = sit(ui, game, (ME, ME), provider=Scripted(shuffles))
    ui.stack.life_frame, ui.settings.lessons_done = 0, []
    ui.app._flame_seconds = 0

    def choose(table):
        seat, move = next(script, (None, None))
        if move is None:
            raise EnoughError
        assert seat == couch.actor
        return move

    def photograph():
        # The pointer wanders, so that zooms and notes are drawn too.
        ui.app.input.handle(Hover((len(frames) // 3 * 137 % 1280, len(frames) // 3 * 211 % 720)))
        picture = zlib.crc32(ui.draw().get_view("0"))
        (frames.append if public(ui) else hands.add)(picture)

    with pytest.raises(EnoughError):
        play_out(ui, couch, choose, photograph)
    return frames, hands


@pytest.mark.parametrize(("game", "length"), [("meadow", 120), ("springdell", 21)])
def test_with_the_curtain_down_no_pixel_depends_on_a_hidden_card(ui, game, length):
    oracle, rng = ORACLES[game], Random(0)
    rules, shuffles, moves, hidden = a_game(GAMES[game].rules, oracle, length)
    labels = {}
    for back in {oracle.back_of(rules, card) for card in hidden}:
        alike = sorted(card for card in hidden if oracle.back_of(rules, card) == back)
        labels |= dict(zip(alike, rng.sample(alike, len(alike)), strict=True))
    other_shuffles = [
        Shuffle(s.pile, tuple(labels.get(c, c) for c in s.order))
        if s.pile in oracle.card_piles
        else s
        for s in shuffles
    ]
    other_moves = [(seat, oracle.relabel(move, labels)) for seat, move in moves]

    frames, hands = frames_behind_the_curtain(ui, game, shuffles, moves)
    other_frames, other_hands = frames_behind_the_curtain(ui, game, other_shuffles, other_moves)
    assert frames == other_frames and len(set(frames)) > 30
    assert hands != other_hands


def test_springdell_has_one_curtain_a_card_and_one_question_for_forests(ui):
    couch = sit(ui, "springdell", (ME, ME, ME))
    asked = []
    while not isinstance(ui.top, ScoreScene):
        if public(ui) and (answers := ui.live("answer:")) and couch.television.couch_prompt:
            asked.append(str(couch.television.couch_prompt.words))
            ui.click(answers[0])
        elif moves := ui.top.legal_moves:
            ui.top.play(moves[0])
        ui.app.update(0.3)
    assert asked.count("Anyone planting a Forest?") == 5
    assert asked.count("Player 2’s turn: everyone else, look away") == 5
    assert len(asked) == 5 + 3 * 5


def until_the_question(ui, couch):
    while not (
        couch.television.couch_prompt and str(couch.television.couch_prompt.words).endswith("?")
    ):
        if public(ui) and ui.live("answer:"):
            ui.click("answer:0")
        elif moves := ui.top.legal_moves:
            ui.top.play(moves[0])
        ui.app.update(0.3)


def test_whoever_plants_a_forest_gets_the_curtain_first_and_can_think_again(ui):
    couch = sit(ui, "springdell", (ME, ME))
    until_the_question(ui, couch)
    ui.click("answer:2")
    assert public(ui)
    assert str(couch.television.couch_prompt.words) == "Player 2’s turn: everyone else, look away"
    ui.click("answer:1")
    assert str(couch.television.couch_prompt.words) == "Anyone planting a Forest?"
    ui.click("answer:2")
    ui.click("answer:0")
    assert ui.top.seat == 1


def test_the_last_player_at_a_couch_keeps_the_curtain_while_the_others_may_be_looking(ui):
    sit(ui, "springdell", (ME, ME))
    ui.settle()
    ui.session.get_up(0)
    ui.settle()
    assert public(ui) and str(ui.navigation.couch.television.couch_prompt.words).startswith(
        "Player 2’s turn"
    )


def test_the_television_offers_a_move_only_once_it_shows_that_turn(ui):
    """The public update and each seat's are separate messages, and may come in different frames."""
    couch, rng, offered = sit(ui, "springdell", (ME, ME)), Random(1), set()
    link, game = ui.session.link, ui.session.guest.game
    link.receive = lambda every=link.receive: islice(every(), 1)

    def check():
        if (seat := couch.television.actor) is not None:
            offered.update(moves := couch.television.legal_moves)
            assert set(moves) == set(game.rules.legal_moves(game.histories[seat].view))

    play_out(ui, couch, lambda table: rng.choice(table.legal_moves), check)
    assert len(offered) > 12


def test_open_hands_need_no_curtain(ui):
    couch = sit(ui, "meadow", (ME, ME), HandPrivacy.OPEN)
    assert play_out(ui, couch, lambda table: table.legal_moves[-1]) == []


def test_with_open_hands_a_turn_that_everyone_watched_is_not_replayed(ui):
    couch = sit(ui, "springdell", (ME, ME), HandPrivacy.OPEN)
    for _ in range(2):
        ui.settle()
        ui.top.play(ui.top.legal_moves[0])
    while not public(ui):
        ui.wait(0)
    assert couch.television.timeline.idle and couch.television.actor is not None


def test_a_call_shows_the_focus_wherever_the_mouse_was_left(ui):
    ui.stack.key_names = KEY_NAMES
    sit(ui, "springdell", (ME, ME))
    ui.do(Hover((60, 90)))
    ui.settle()
    assert ui.stack.focus.key == CouchAnswer(0)


def test_one_person_at_the_screen_needs_no_couch(ui):
    assert sit(ui, "meadow", (ME,)) is None and not public(ui)


def test_a_lan_guest_can_seat_a_second_person(ui):
    ui.host(HostConfig("springdell", (ME, OPEN, OPEN)))
    ui.click("Sit here:2")
    ui.add_guest("Bo")
    ui.click("Open hands")
    ui.click("start")
    assert ui.session.lobby.yours == (0, 2) and isinstance(ui.navigation.couch, Couch)
    assert ui.session.hand_privacy is HandPrivacy.OPEN


def press(ui, pad, button):
    ui.wait(0.5)
    ui.app.take(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button))
    ui.wait(0)


def test_each_gamepad_takes_a_seat_moves_only_for_it_and_survives_replugging(ui):
    ui.host(HostConfig("springdell", (ME, OPEN), private=True))
    for pad in (7, 8):
        press(ui, pad, pygame.CONTROLLER_BUTTON_START)
    assert ui.session.lobby.yours == (0, 1)
    ui.click("start")
    ui.settle()
    press(ui, 8, pygame.CONTROLLER_BUTTON_A)
    assert public(ui)
    ui.app.take(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=7))
    assert ui.services.gamepads.holder_of(0) is None
    press(ui, 9, pygame.CONTROLLER_BUTTON_A)
    assert not public(ui) and ui.services.gamepads.holder_of(0).instance == 9


def test_one_push_of_a_stick_is_one_step(ui):
    ui.stack.focus.key = "host"
    for value in (15_000, 25_000, 32_000, 0):
        motion = {"instance_id": 1, "axis": pygame.CONTROLLER_AXIS_LEFTY, "value": value}
        ui.app.take(pygame.Event(pygame.CONTROLLERAXISMOTION, motion))
    assert ui.stack.focus.key == "join"
