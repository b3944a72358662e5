import pytest
from msgspec.structs import replace

from game.core.errors import IllegalMoveError
from game.core.match import replay
from game.core.record import Record
from game.meadow.presentation.reasons import objection
from game.meadow.rules.board import WILD, reach
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.moves import Bench, Camp, Claim, Discard, End, Keep, Look, Notch, Play, Take
from game.meadow.rules.state import Bonus
from tests.support.meadow import Game, ground, observation

BIRD = observation("bird", "grub")
EMPTY = (None,) * 16


def with_goal(hand=(), **table):
    """Gap 0, between a tree and a flower, is in reach."""
    columns = [[ground("grass", "tree")], [ground("sands", "flower")]]
    return Game(columns, hand, goals=("tree", "flower", "bird", "wolf", "house"), **table)


@pytest.mark.parametrize(
    ("notch", "slots"),
    [
        (0, [0, 1, 2, 3]),
        (3, [12, 13, 14, 15]),
        (5, [13, 9, 5, 1]),
        (8, [15, 14, 13, 12]),
        (11, [3, 2, 1, 0]),
    ],
)
def test_a_token_counts_inwards_from_its_notch(notch, slots):
    assert [reach(notch, distance) for distance in (1, 2, 3, 4)] == slots


def test_there_are_twelve_notches_and_the_wild_token_reaches_any_of_four_cards():
    notches = Game().legal(Notch)
    assert {move.notch for move in notches} == set(range(12))
    assert [m.distance for m in notches if (m.token, m.notch) == (WILD, 0)] == [1, 2, 3, 4]
    assert [m.distance for m in notches if (m.token, m.notch) == (2, 0)] == [2]


def test_the_card_must_be_taken_and_its_slot_is_refilled_at_once():
    game = Game()
    card, top = game.table.board[1], game.state.decks["S"][0]
    game.do(Notch(2, 0, 2))
    assert (game.state.hands[0].cards, game.table.board[1]) == ((card,), top)


def test_one_card_may_be_played_after_a_notch_the_new_one_included():
    game = Game(hand=[BIRD])
    new = game.table.board[3]
    game.do(Notch(4, 0, 4))
    assert {move.card for move in game.legal(Play)} == {new, *game.hand}
    assert game.do(Play(new, "left")).legal() == [End()]


def test_a_notch_and_a_token_are_used_up_until_the_round_ends():
    game = Game().do(Notch(2, 0, 2), End())
    assert all(move.notch != 0 for move in game.legal(Notch))
    assert game.area.tokens == (1, 3, 4, WILD)
    game.pass_until(lambda table: table.round == 2)
    assert len(game.area.tokens) == 5 and not any(game.table.sites)


def test_turns_go_clockwise_and_the_first_player_marker_passes_left():
    game = Game(seats=3)
    assert [game.do(Bench(1), End()).table.due for _ in range(3)] == [(1,), (2,), (0,)]
    assert game.pass_until(lambda table: table.round == 2).table.due == (1,)


def test_a_turn_waits_to_be_ended_even_with_nothing_to_play():
    assert Game().do(Bench(1)).legal() == [End()]


def test_a_slot_whose_deck_is_empty_stays_empty_even_if_discards_restock_it():
    hand = [observation("bird", "grub", "tree"), BIRD, BIRD]
    game = Game(hand=hand)
    game.keep_in_deck("S", 0)
    card, one, two = game.hand
    game.do(Notch(2, 0, 2), Play(card, 0), Discard(one), Discard(two), End(), Notch(3, 11, 3))
    assert (game.table.board[1], game.state.decks["S"]) == (None, [one, two])


def test_pointing_at_an_empty_slot_takes_nothing_and_still_allows_the_play():
    game = Game(hand=[BIRD], board=EMPTY).do(Notch(1, 0, 1))
    assert game.legal() == [Play(game.hand[0], 0), End()]


def test_the_campfire_and_the_benches_fill_up():
    game = Game().do(Camp(2, 2), End(), Camp(2, 2), End(), Camp(4, 4), End())
    assert not game.legal(Camp)
    assert not game.do(Bench(1), End(), Bench(1), End()).legal(Bench)


def test_the_wild_token_copies_any_special_action():
    assert [move.action for move in Game().legal(Camp) if move.token == WILD] == [1, 2, 3, 4]


def test_action_1_takes_any_card_which_cannot_be_played_until_the_next_round():
    game = Game().do(Camp(1, 1))
    card = game.table.board[7]
    assert game.legal() == [Take(slot) for slot in range(16)]
    game.do(Take(7), End(), Bench(1), End(), Bench(2))
    assert game.table.board[7] not in (None, card)
    assert "next round" in str(objection(game.rules.cards, game.match.view(0), Play(card, "left")))
    with pytest.raises(IllegalMoveError):
        game.do(Play(card, "left"))
    game.pass_until(lambda table: (table.round, table.due, table.step) == (2, (0,), "place"))
    assert Play(card, "left") in game.do(Bench(1)).legal()


def test_a_card_taken_with_action_1_can_be_discarded_as_payment():
    game = Game(hand=[observation("bird", "grub", "tree"), BIRD])
    card = game.table.board[7]
    game.do(Camp(1, 1), Take(7), End(), Bench(1), End(), Bench(2), Play(game.hand[0], 0))
    assert Discard(card) in game.legal()


def test_in_the_first_edition_that_card_can_be_played_on_the_next_turn():
    game = Game(options={"first_edition": "on"})
    card = game.table.board[7]
    assert (
        Play(card, "left") in game.do(Camp(1, 1), Take(7), End(), Bench(1), End(), Bench(2)).legal()
    )


@pytest.mark.parametrize(("supply", "taken"), [(9, 2), (1, 1), (0, 0)])
def test_action_2_takes_two_roads_or_as_many_as_remain(supply, taken):
    game = Game(roads=supply).do(Camp(2, 2))
    assert (game.area.roads, game.table.roads) == (1 + taken, supply - taken)


def test_action_3_keeps_one_of_three_and_puts_the_rest_under_in_the_order_drawn():
    game = Game()
    first, second, third, *rest = game.state.decks["W"]
    game.do(Camp(3, 3), Look("W"))
    assert game.legal() == [Keep(first), Keep(second), Keep(third)]
    assert game.match.view(1).hand.glimpse == ()
    game.do(Keep(second))
    assert (game.state.hands[0].cards, game.state.decks["W"]) == ((second,), [*rest, first, third])


def test_action_3_looks_at_all_that_remain_of_a_non_empty_deck_on_the_board():
    game = Game()
    game.keep_in_deck("W", 0)
    game.keep_in_deck("E", 2)
    assert game.do(Camp(3, 3)).legal() == [Look("S"), Look("E")]
    assert len(game.do(Look("E")).legal()) == 2


def test_action_4_plays_none_one_or_two_cards_one_after_the_other():
    game = Game(hand=[BIRD, observation("raptor", "bird"), ground("rocks", "tree")])
    bird, raptor, _ = game.hand
    assert End() in game.do(Camp(4, 4)).legal() and Play(raptor, 0) not in game.legal()
    assert End() in game.do(Play(bird, 0)).legal()
    assert game.do(Play(raptor, 0)).legal() == [End()]


@pytest.mark.parametrize("action", [1, 2, 3])
def test_actions_1_to_3_include_no_card_play(action):
    game = Game(hand=[BIRD]).do(Camp(action, action)).pass_until(lambda table: table.step == "free")
    assert game.legal() == [End()]


@pytest.mark.parametrize("action", [1, 3])
def test_with_nothing_to_take_an_action_does_nothing(action):
    game = Game(board=EMPTY)
    for deck in "WSE":
        game.keep_in_deck(deck, 0)
    assert game.do(Camp(action, action)).legal() == [End()]


def test_a_bench_plays_one_card_with_no_action_and_no_goal():
    game = with_goal([observation("bird", "tree")] * 2).do(Bench(4))
    assert not game.legal(Claim)
    assert game.do(Play(game.hand[0], 0)).legal() == [End()]


def test_no_goal_is_claimed_from_the_main_board():
    assert not with_goal().do(Notch(1, 0, 1)).legal(Claim)


def test_a_goal_is_a_free_gap_with_both_its_symbols_visible():
    assert with_goal().do(Camp(2, 2)).legal(Claim) == [Claim(0)]
    assert not with_goal(gaps=(Bonus(1, 2), *[None] * 4)).do(Camp(2, 2)).legal(Claim)


def test_the_ring_of_goals_is_closed():
    columns = [[ground("grass", "tree")], [ground("sands", "flower")]]
    game = Game(columns, goals=("tree", "paw", "bird", "wolf", "flower"))
    assert game.do(Camp(2, 2)).legal(Claim) == [Claim(4)]


@pytest.mark.parametrize(("placed", "points"), [(0, 2), (1, 3), (2, 4)])
def test_a_claim_uses_the_lowest_remaining_bonus_token(placed, points):
    game = with_goal(area={"bonuses": placed}).do(Camp(2, 2), Claim(0))
    assert game.table.gaps[0] == Bonus(0, points)


def test_three_goals_is_the_most_in_a_game():
    assert not with_goal(area={"bonuses": 3}).do(Camp(2, 2)).legal(Claim)


def test_one_goal_is_the_most_in_a_turn():
    game = with_goal([observation("bird", "tree")]).do(Camp(4, 4), Claim(0))
    assert not game.do(Play(game.hand[0], 0)).legal(Claim)


def test_a_goal_may_be_claimed_before_between_or_after_the_action():
    assert Take(0) in with_goal().do(Camp(1, 1), Claim(0)).legal()
    game = with_goal([observation("bird", "tree"), observation("paw", "flower")])
    bird, paw = game.hand
    assert Play(paw, 1) in game.do(Camp(4, 4), Play(bird, 0), Claim(1)).legal()
    assert Claim(0) in with_goal().do(Camp(1, 1), Take(0)).legal()


def test_no_goal_is_claimed_in_the_middle_of_paying():
    game = with_goal([observation("bird", "tree", "paw"), BIRD, BIRD])
    assert not game.do(Camp(4, 4), Play(game.hand[0], 0)).legal(Claim)


def test_a_bonus_token_stays_when_its_symbols_are_covered():
    game = with_goal([observation("bird", "tree")])
    game.do(Camp(4, 4), Claim(0), Play(game.hand[0], 0))
    assert game.match.result().scores[0] == 2 + 1


def test_at_the_halfway_point_the_board_goes_under_its_decks_and_n_replaces_s():
    game = Game(round=3, area={"tokens": (1,)}, board=(0, None, 50, *[None] * 13))
    game.position.table = replace(
        game.table, areas=(game.area, replace(game.table.areas[1], tokens=()))
    )
    game.restart()
    game.do(Bench(1), End())
    assert "".join(game.cards.all[card].deck for card in game.table.board) == "WNNE" * 4
    assert [game.state.decks[game.cards.all[card].deck][-1] for card in (0, 50)] == [0, 50]
    assert Look("N") in game.do(Camp(3, 3)).legal() and Look("S") not in game.legal()


def test_undo_goes_back_to_the_last_step_that_revealed_something():
    game = Game(hand=[observation("bird", "grub", "tree"), BIRD, BIRD])
    card, one, two = game.hand
    after_the_refill = game.do(Notch(1, 0, 1)).state
    game.do(Play(card, 0), Discard(one), Discard(two))
    for _ in range(3):
        game.match.undo(0)
    assert game.state == after_the_refill
    with pytest.raises(IllegalMoveError, match="nothing_to_undo"):
        game.match.undo(0)
    assert replay(MeadowRules, Record.decode(game.match.record.encode())).state == game.state


def test_a_token_at_the_campfire_can_be_taken_back_but_a_look_or_an_ended_turn_cannot():
    assert Game().do(Camp(3, 3)).match.can_undo(0)
    assert not Game().do(Camp(3, 3)).match.can_undo(1)
    assert not Game().do(Camp(3, 3), Look("W")).match.can_undo(0)
    assert not Game().do(Bench(1), End()).match.can_undo(0)
