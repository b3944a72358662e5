from itertools import combinations

import pytest

from game.meadow.rules import board
from game.meadow.rules.moves import Bench, End, Notch, Play
from game.ui.engine.input import Hover, Press, Release
from game.ui.meadow.full_face import Full
from game.ui.meadow.raised_tokens import RaisedToken
from tests.support.meadow import Game, ground, observation
from tools.testing.posed_games import PosedGames
from tools.testing.screenshots.tours import seat_guests

BIRD = observation("bird", "grub")


def sit_at(ui, game, *moves):
    seat_guests(
        ui, "meadow", game.rules.seats, provider=PosedGames(game.rules, game.do(*moves).state)
    )
    ui.settle()
    return ui.top


@pytest.fixture
def raised(ui, monkeypatch):
    """The tokens that are raised in the next picture, previews included."""
    drawn = []
    monkeypatch.setattr(RaisedToken, "draw", lambda token, *given: drawn.append(token))
    return lambda: (drawn.clear(), ui.draw(), drawn)[2]


def at_notches(scene, tokens):
    notches = [scene.layout.sites[notch] for notch in board.NOTCHES]
    found = {(token.rect.collidelist(notches), token.piece.label) for token in tokens}
    return {(notch, label) for notch, label in found if notch >= 0}


@pytest.mark.parametrize("waiting", [False, True])
def test_pointing_at_a_card_raises_the_tokens_that_reach_it_at_their_notches(ui, raised, waiting):
    scene = sit_at(ui, Game(), *[Bench(4), End()] * waiting)
    ui.point("slot:5")
    numbered = {(1, "2"), (5, "3"), (10, "3")}
    assert at_notches(scene, raised()) == numbered | {(notch, "?") for notch, _ in numbered}
    assert not ui.live("choice:")


def test_with_no_token_left_the_preview_is_of_the_next_round(ui, raised):
    game = Game(area={"tokens": (4,)})
    scene = sit_at(ui, game, Notch(4, 1, 4), End())
    ui.point("slot:4")
    assert (1, "1") in at_notches(scene, raised())


@pytest.mark.parametrize("first", ["slot:0", "slot:15", "site:4", "site:12", "site:17"])
def test_every_raised_token_can_be_pressed_and_hides_no_goal(ui, first):
    scene = sit_at(ui, Game(seats=3))
    ui.click(first)
    rects = [ui.controls()[key].rect for key in ui.live("choice:")]
    assert len(rects) == len(scene.decision.listed) > 4
    assert all(min(rect.size) >= 32 and ui.stack.area.contains(rect) for rect in rects)
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    assert all(rect.inflate(-4, -4).collidelist(scene.layout.goals) < 0 for rect in rects)


def test_a_waiting_player_sees_what_a_card_of_the_hand_would_cover(ui, monkeypatch):
    game = Game([[ground("grass", "grub")], [ground("rocks", "tree")]], [BIRD])
    sit_at(ui, game, Bench(1), End())
    covered = []
    monkeypatch.setattr(
        "game.ui.meadow.drawing._draw_covering", lambda canvas, at, symbols: covered.append(symbols)
    )
    ui.point(f"hand:{game.hand[0]}")
    ui.draw()
    assert covered == [("grub",)]


def test_a_waiting_player_marks_a_card_and_nothing_is_sent(ui, monkeypatch):
    scene, sent = sit_at(ui, game := Game(), Bench(1), End()), []
    monkeypatch.setattr(ui.session.guest, "send", sent.append)
    card = game.table.board[3]
    for marked in (True, False):
        ui.click("slot:3")
        ui.settle()
        assert scene.placements(scene.display)[card].face.wanted == marked
    assert not sent


def test_the_large_card_hides_nothing_but_the_rivals(ui, monkeypatch):
    scene, shown = sit_at(ui, Game(hand=[BIRD])), []
    monkeypatch.setattr(type(ui.canvas), "card", lambda canvas, *given: shown.append(given))
    ui.point("slot:0")
    ui.settle()
    face, rect, _height = shown[-1]
    covered = [key for key, control in ui.controls().items() if control.rect.colliderect(rect)]
    assert isinstance(face, Full) and covered == ["rival:1"]
    assert rect.collidelist(scene.layout.goals) < 0


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_rivals_card_is_held_up_and_then_lies_ringed_in_their_meadow(ui, reduced_motion):
    ui.settings.reduced_motion = reduced_motion
    seat_guests(ui, "meadow", 2, "normal")
    scene, rival = ui.top, ui.bot_players[0]._guest
    while True:
        ui.wait(0)
        scene.timeline.skip()
        view = rival.game.histories[1].view
        legal = scene.game.rules.legal_moves(view)
        plays = [m for m in legal if isinstance(m, Play) and m.place == "right"]
        if plays and view.table.round:
            break
        mine = scene.legal_moves
        scene.play(mine[-1]) if mine else ui.others_move()
    ui.settle()
    rival.move(1, play := plays[0])
    on_stage = 0
    for _ in range(90):
        ui.wait(1 / 30)
        placement = scene.animator.placement_of(play.card)
        on_stage += bool(placement and placement.rect == scene.layout.stage)
    assert on_stage >= 30
    assert scene.layout.bands[1].meadow.contains(placement.rect)
    assert placement.ring == scene.game.setup.players[1].colour


def test_a_drafted_row_is_confirmed_by_a_button(ui):
    seat_guests(ui, "meadow", 1)
    ui.settle()
    row = ui.top.view.table.board[4:8]
    ui.click("slot:6")
    ui.click("choice:0")
    ui.settle()
    assert set(row) <= set(ui.top.view.hand.cards)


def test_a_mouse_left_lying_after_a_dialog_points_at_nothing_when_the_turn_comes_back(ui):
    scene = sit_at(ui, Game(hand=[BIRD]), Bench(1))
    ui.click("end")
    at = ui.controls()["End turn"].rect.center
    for intent in Hover(at), Press(at), Release(at):
        ui.app.input.handle(intent)
    for _ in range(6):  # The rival is as quick as a bot.
        ui.others_move()
    ui.settle()
    assert scene.legal_moves and scene.focus.key is None
