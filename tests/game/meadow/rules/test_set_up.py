import pytest

from game.meadow.rules import events
from game.meadow.rules.moves import Bench, Camp, Draft, End, Notch, Play, Settle
from game.meadow.rules.symbols import CARD_SYMBOLS, GOAL_SYMBOLS
from tests.support.meadow import Dealt, Game, observation


def test_the_columns_are_fed_by_w_s_s_e_top_row_first():
    game = Dealt(2)
    assert game.decks_of(game.table.board) == "WSSE" * 4
    refills = [e.slot for e in game.match.events(None) if isinstance(e, events.Refilled)]
    assert refills == list(range(16))


def test_beetles_grubs_and_frogs_are_never_goals():
    assert set(CARD_SYMBOLS) - set(GOAL_SYMBOLS) == {"beetle", "grub", "frog"}
    assert sorted(Dealt(4).table.goals) == sorted(GOAL_SYMBOLS)


@pytest.mark.parametrize(
    ("seats", "tokens", "goals", "notches", "benches", "rounds"),
    [(1, 5, 3, 3, 1, 6), (2, 5, 5, 3, 2, 6), (3, 5, 8, 4, 3, 6), (4, 4, 11, 5, 4, 8)],
)
def test_the_table_is_sized_for_its_players(seats, tokens, goals, notches, benches, rounds):
    game = Dealt(seats).pass_until(lambda table: table.round == 1)
    table = game.table
    assert (len(game.area.tokens), len(table.goals), len(table.gaps)) == (tokens, goals, goals)
    assert (len(table.size.campfire), len(table.size.benches)) == (notches, benches)
    assert game.pass_until(lambda table: table.second_half).table.round == rounds // 2 + 1
    assert game.pass_until(lambda table: table.step == "over").table.round == rounds


def test_the_28_roads_include_each_players_first():
    table = Dealt(3).table
    assert (table.roads, [area.roads for area in table.areas]) == (25, [1, 1, 1])


def test_the_first_player_is_drawn():
    assert {Dealt(3, seed).table.first for seed in range(12)} == {0, 1, 2}


def test_the_draft_starts_on_the_first_players_right_and_goes_counter_clockwise():
    game, order = Dealt(4), []
    while game.table.step == "draft":
        order.append((game.table.due[0] - game.table.first) % 4)
        game.do(Draft(0))
    assert order == [3, 2, 1, 0]


def test_a_draft_takes_a_row_and_the_top_of_n_and_the_row_is_refilled():
    game = Dealt(2)
    (seat,), row, top = game.table.due, game.table.board[8:12], game.state.decks["N"][0]
    game.do(Draft(2))
    assert game.state.hands[seat].cards == (*row, top)
    assert None not in game.table.board and set(row).isdisjoint(game.table.board)


def test_the_quick_deal_gives_each_player_w_s_s_e_and_n():
    game = Dealt(3, quick_deal="on")
    assert [game.decks_of(hand.cards) for hand in game.state.hands] == ["WSSEN"] * 3
    assert game.table.step == "opening"


@pytest.mark.parametrize(
    ("side", "symbols"), [(0, {"grass", "grub"}), (1, {"litterfall", "beetle"})]
)
def test_the_starting_ground_has_two_sides(side, symbols):
    assert set(Dealt(2, quick_deal="on").do(Settle(side)).area.meadow.showing) == symbols


def test_only_a_ground_can_go_beside_the_starting_ground_and_one_must():
    game = Dealt(2, quick_deal="on").do(Settle(0))
    ground = game.state.hands[0].cards[3]
    assert game.legal() == [Play(ground, "left"), Play(ground, "right")]


def test_a_player_without_a_ground_skips_the_second_one():
    game = Game(hand=[observation("bird", "grub")], step="opening")
    assert game.legal() == [End()]


def test_all_players_lay_their_first_grounds_at_once_and_openly():
    game = Dealt(3, quick_deal="on")
    game.match.play(2, Settle(1))
    assert game.table.due == (0, 1, 2)
    assert game.match.view(None).table.areas[2].meadow.count("beetle") == 1


def test_the_first_edition_has_no_second_ground():
    game = Dealt(2, quick_deal="on", first_edition="on").do(Settle(0), Settle(0))
    assert (game.table.round, len(game.area.meadow.columns)) == (1, 1)
    assert {type(move) for move in game.legal()} == {Notch, Camp, Bench}


def test_the_backs_of_a_hand_are_public():
    assert Dealt(2, quick_deal="on").match.view(None).table.areas[1].backs == "ENSSW"
