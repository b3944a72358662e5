import pytest
from msgspec.structs import replace

from game.meadow.presentation.names import rating
from game.meadow.rules import events
from game.meadow.rules.area import Area
from game.meadow.rules.board import WILD
from game.meadow.rules.moves import Bench, Draft, End
from game.meadow.rules.rover import TOKENS, notch_for
from game.meadow.rules.scoring import outcome
from game.meadow.rules.state import Rover, Token
from tests.support.meadow import BUILT_IN, Dealt, Game

TWO_POINTS = [index for index, card in enumerate(BUILT_IN.cards) if card.points == 2]


def ended(*areas, rover=None):
    return outcome(BUILT_IN, replace(Game().table, areas=areas, rover=rover, step="over"))


def rover_flips(token, **table):
    game = Game(seats=1, **table)
    game.position.rover_pile = [TOKENS.index(token)]
    game.restart()
    return game.do(Bench(1), End())


def sites(*taken):
    return tuple(Token(0, 1) if site in taken else None for site in range(21))


def test_the_score_is_every_played_card_and_the_bonus_tokens_placed():
    area = Area(
        landscapes=tuple(TWO_POINTS[:2]), discoveries=(TWO_POINTS[2],), bonuses=2, backs="NN"
    )
    assert ended(area, Area()).scores == (2 + 2 + 2 + 2 + 3, 0)


def test_a_tie_goes_to_more_discoveries_and_is_otherwise_shared():
    one, other = TWO_POINTS[:2]
    views, find = Area(landscapes=(one, other)), Area(landscapes=(one,), discoveries=(other,))
    assert ended(views, find).winners == (1,)
    assert ended(find, views, find).winners == (0, 2)


@pytest.mark.parametrize(("rovers_cards", "winners"), [(0, (0,)), (1, (0,)), (2, ())])
def test_a_solo_player_loses_only_with_fewer_points_than_rover(rovers_cards, winners):
    result = ended(Area(bonuses=1), rover=Rover((0, 1, 2), tuple(TWO_POINTS[:rovers_cards])))
    assert (result.winners, result.non_players["rover"]) == (winners, 2 * rovers_cards)


def test_the_four_ratings_change_at_40_50_and_60():
    assert [score for score in range(1, 99) if rating(score) != rating(score - 1)] == [40, 50, 60]


def test_rovers_colours_get_their_sides_at_random():
    orders = {Dealt(1, seed).table.rover.sides for seed in range(8)}
    assert len(orders) > 1 and all(sorted(order) == [0, 1, 2] for order in orders)


def test_after_the_draft_and_its_refill_rover_takes_the_top_row_and_the_top_of_n():
    game = Dealt(1)
    decks = game.state.decks
    expected = (decks["W"][0], *decks["S"][:2], decks["E"][0], decks["N"][1])
    assert game.do(Draft(0)).table.rover.cards == expected
    assert None not in game.table.board


def test_rover_takes_its_row_after_the_quick_deal_too():
    game = Dealt(1, quick_deal="on")
    assert game.decks_of(game.table.rover.cards) == "WSSEN"


def test_rover_moves_first_and_alternates_for_five_turns_from_a_fresh_pile_each_round():
    game, order = Dealt(1), ""
    while game.table.due:
        game.do(game.legal()[-1 if game.table.step == "free" else 0])
        order += "".join(
            {events.RoverPlaced: "R", events.Placed: "p"}.get(type(e), "")
            for e in game.match.events(0)
        )
    assert order == "Rp" * 5 * 6
    piles = [s.order for s in game.match.record.shuffles() if s.pile == "tokens"]
    assert len(set(piles)) == 6 and all(len(pile) == 15 for pile in piles)


@pytest.mark.parametrize(
    ("token", "slot"), [(Token(1, 2), 5), (Token(2, 1), 12), (Token(2, 3), 6), (Token(3, 4), 0)]
)
def test_rovers_colour_gives_the_side_and_its_number_the_notch_and_the_distance(token, slot):
    card = Game(seats=1).table.board[slot]
    table = rover_flips(token).table
    assert table.rover.cards == (card,) and table.board[slot] not in (None, card)


@pytest.mark.parametrize(("taken", "notch"), [((1,), 0), ((0, 1), 11), ((0, 1, 11, 10), 9)])
def test_if_its_notch_is_taken_rover_uses_the_next_free_one_clockwise(taken, notch):
    assert notch_for(Game(seats=1, sites=sites(*taken)).table, Token(1, 2)) == notch


def test_rover_takes_nothing_from_an_empty_slot():
    table = rover_flips(Token(1, 1), board=(None,) * 16).table
    assert (table.rover.cards, table.board[0]) == ((), None)


def test_rovers_wild_token_blocks_a_campfire_notch_if_there_is_one_and_does_nothing_else():
    table = rover_flips(Token(2, WILD)).table
    assert (table.sites[12], table.rover.cards) == (Token(2, WILD), ())
    assert Token(2, WILD) not in rover_flips(Token(2, WILD), sites=sites(12, 13, 14)).table.sites
