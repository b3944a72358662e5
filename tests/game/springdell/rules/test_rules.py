from random import Random

import pytest

from game.commands.simulation import simulate
from game.core.chance import ReplayedChance, Shuffle
from game.core.errors import GameError, IllegalMoveError
from game.core.match import Match
from game.core.record import Player
from game.springdell.bots.gains import gain
from game.springdell.presentation.names import source_name
from game.springdell.rules.moves import Choose, Decline, Pick, Plant
from game.springdell.rules.public_state import Phase, PublicState, Town
from game.springdell.rules.scoring import score, sources
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.state import View
from game.storage.card_files import load_cards

CARDS = load_cards(SpringdellRules)


def in_order(**options):
    """Two seats holding 1 to 6 and 7 to 12. Springdell is 13 to 15, and 16 is turned up."""
    rules = SpringdellRules(CARDS, 2, options)
    deck = ReplayedChance([Shuffle("deck", tuple(range(1, 49)))])
    return Match(rules, [Player("Ada", 0), Player("Bo", 1)], deck)


def at_first_forests(**options):
    """Seat 0 has played 2 and built 16. Seat 1 has played 8 and built 1."""
    match = in_order(**options)
    moves = [Choose(1), Choose(7), Pick(16), Pick(1), Choose(2), Choose(8)]
    for turn, move in enumerate(moves):
        match.play(turn % 2, move)
    return match


def test_the_deal_is_six_cards_each_three_in_springdell_and_one_turned_up():
    view = in_order().view(1)
    assert (view.hand, view.table.springdell) == ((7, 8, 9, 10, 11, 12), (13, 14, 15))
    assert (view.table.trick, view.table.deck) == ((16,), 32)


def test_every_type_has_six_cards_whose_numbers_add_up_to_147():
    assert [(len(kind.numbers), sum(kind.numbers)) for kind in CARDS.types] == [(6, 147)] * 8


def test_a_choice_can_be_changed_until_the_last_player_has_chosen():
    match = in_order()
    match.play(0, Choose(1))
    match.play(0, Choose(6))
    assert match.events(1) == match.events(None) == []
    match.play(1, Choose(7))
    assert match.view(None).table.trick == (16, 6, 7)
    with pytest.raises(IllegalMoveError):
        match.play(0, Choose(1))


def test_a_player_with_nothing_to_flip_is_not_asked():
    match = in_order()
    match.play(0, Choose(1))
    match.play(1, Choose(7))
    assert (match.view(None).table.phase, match.due()) == (Phase.PICKING, (0,))


def test_a_player_may_take_their_own_card_and_the_leftover_joins_springdell():
    match = in_order()
    for seat, move in [(0, Choose(1)), (1, Choose(7)), (0, Pick(1)), (1, Pick(16))]:
        match.play(seat, move)
    table = match.view(None).table
    assert (table.towns, table.springdell) == ((Town((1,)), Town((16,))), (13, 14, 15, 7))


def test_forests_stay_secret_until_all_have_decided():
    match = at_first_forests()
    match.play(0, Plant(16, "add"))
    assert match.view(1).table.towns[0] == Town((16,))
    match.play(1, Decline())
    assert match.view(1).table.towns[0] == Town((), (16,))


@pytest.mark.parametrize(
    ("op", "subtraction", "number", "order"),
    [
        ("add", "negative", 18, (1, 0)),
        ("subtract", "negative", -14, (0, 1)),
        ("subtract", "difference", 14, (1, 0)),
    ],
)
def test_a_forest_changes_the_picking_order_but_not_the_card(op, subtraction, number, order):
    match = at_first_forests(subtraction=subtraction)
    match.play(0, Plant(16, op))
    match.play(1, Decline())
    table = match.view(None).table
    assert (table.plays[0].number, table.order, table.trick) == (number, order, (17, 2, 8))


def test_only_a_card_of_ones_own_town_can_be_a_forest():
    with pytest.raises(IllegalMoveError, match="illegal_move"):
        at_first_forests().play(0, Plant(1, "add"))


@pytest.mark.parametrize("seats", SpringdellRules.seat_counts)
def test_the_game_ends_with_nine_cards_in_springdell_and_six_in_each_town(seats):
    table = (
        next(simulate(SpringdellRules(CARDS, seats, {}), ["random"] * seats, 0)).view(None).table
    )
    assert len(table.springdell) == 9
    assert [len(town.cards + town.forests) for town in table.towns] == [6] * seats


@pytest.mark.parametrize(
    ("town", "points"),
    [
        (Town((1, 12, 8, 48)), 4),  # Two Blacksmiths for a Tower and a Woodcutter.
        (Town((2,)), 2),
        (Town((2,), (5,)), 0),
        (Town((4, 13, 3, 8)), 0),  # Three types.
        (Town((4, 13, 3, 8, 9), (2,)), 2),  # A Forest is no fourth type.
        (Town((4, 3, 8, 5)), 1),
        (Town((5, 3), (48,)), 2),  # A Forest has no number.
        (Town((6, 3, 14)), 2),
        (Town((7, 4)), 1),
        (Town((3,), (7,)), 0),  # A planted Windmill is no Windmill.
    ],
)
def test_texts_apply_to_their_own_town(town, points):
    assert score(CARDS, town, ()) == points


def test_a_cards_worth_is_told_source_by_source():
    found = sources(CARDS, 44, Town((44, 1, 16)), (5, 2))
    assert [(str(source_name(each)), each.points) for each in found] == [
        ("Springdell", 1),
        ("Highest", 2),
        ("Blacksmith", 2),
    ]


def test_a_tie_is_shared():
    table = PublicState(0, (0,) * 3, (Town((2,)), Town((3,)), Town((15,))), phase=Phase.OVER)
    assert SpringdellRules(CARDS, 3, {}).outcome(View(None, table)).winners == (0, 2)


def test_the_last_picks_gain_counts_the_card_left_for_springdell():
    table = PublicState(
        0, (0, 0), (Town((7,)), Town()), (), Phase.PICKING, 1, (8, 10), waiting=(0,)
    )
    rules = SpringdellRules(CARDS, 2, {})
    assert [gain(rules, View(0, table), Pick(card)) for card in (8, 10)] == [1, 0]


def test_samples_differ_in_what_is_hidden():
    match = in_order()
    hands = {match.rules.sample(match.view(0), Random(seed)).hands[1] for seed in range(5)}
    assert len(hands) == 5


@pytest.mark.parametrize(
    ("seats", "options"), [(1, {}), (7, {}), (2, {"subtraction": "no"}), (2, {"fog": "on"})]
)
def test_an_impossible_table_is_refused(seats, options):
    with pytest.raises(GameError):
        SpringdellRules(CARDS, seats, options)
