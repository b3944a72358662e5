"""A place that cannot be used says why."""

import pytest
from msgspec.structs import replace

from game.meadow.presentation import targets as t
from game.meadow.presentation.presenter import MeadowPresenter
from game.meadow.rules.board import FIRST_BENCH, FIRST_CAMPFIRE_NOTCH
from game.meadow.rules.moves import Bench, Camp, End, Take
from game.meadow.rules.state import Token
from game.presentation.decision import Mark
from game.presentation.situation import Situation
from tests.support.meadow import Game, discovery, ground, landscape, observation

COLUMNS = [[ground("grass", "grub")], [ground("rocks", "tree")], [ground("sands", "flower")]]


def decide(game, *selected, taken=(), **situation):
    view = game.match.view(0)
    sites = tuple(Token(1, 1) if i in taken else s for i, s in enumerate(view.table.sites))
    view = replace(view, table=replace(view.table, sites=sites))
    situation = Situation(game.match.record.setup.players, **situation)
    return MeadowPresenter(game.rules).present(view, situation, frozenset(selected))


@pytest.mark.parametrize(
    ("taken", "reason"),
    [
        ([3], "That notch is taken until the round ends."),
        ([FIRST_CAMPFIRE_NOTCH], "That notch is taken until the round ends."),
        (range(FIRST_CAMPFIRE_NOTCH, FIRST_BENCH), "The campfire's notches are all taken."),
        ([FIRST_BENCH], "That bench is taken until the round ends."),
        ([FIRST_BENCH, FIRST_BENCH + 1], "The benches are all taken."),
    ],
)
def test_a_taken_site_is_not_lit_and_says_why(taken, reason):
    state = decide(Game(), t.PathToken(2), taken=taken).targets[t.Site(taken[0])]
    assert str(state.reason) == reason
    assert not state.choices and state.press is None and Mark.READY not in state.marks


@pytest.mark.parametrize(
    ("card", "place", "reason"),
    [
        (observation("bird", "grub"), 1, "It needs a column with a grub."),
        (observation("bird", "grub"), "left", "An observation goes on a column of your meadow."),
        (observation("bird", "<grub>"), 0, "It needs a column beside a grub."),
        (
            observation("bird", "flower", "<grub>"),
            0,
            "It needs a column with a flower, or beside a grub.",
        ),
        (ground("grass", "tree"), 0, "A ground starts a new column, at either end of your meadow."),
        (landscape("tree"), "right", "A landscape goes on a free road."),
        (discovery("tree"), "road", "A discovery goes on a landscape that has none yet."),
    ],
)
def test_every_place_either_takes_the_selected_card_or_says_why_not(card, place, reason):
    game = Game(COLUMNS, [card], area={"landscapes": (0,)}).do(Bench(1))
    targets = decide(game, t.HandCard(game.hand[0])).targets
    places = {key.place: state for key, state in targets.items() if isinstance(key, t.PlayPlace)}
    assert places.keys() == {0, 1, 2, "left", "right", "road", "landscape"}
    assert all(bool(state.reason) != bool(state.press) for state in places.values())
    assert str(places[place].reason) == reason


def test_a_waiting_players_cards_say_that_it_is_not_their_turn_but_not_in_a_replay():
    game = Game(hand=[observation("bird", "grub"), observation("wolf", "paw")]).do(Bench(1), End())
    for card in map(t.HandCard, game.hand):
        assert str(decide(game).targets[card].reason).endswith("It is not your turn.")
        assert "turn" not in str(decide(game, may_move=False).targets[card].reason)


@pytest.mark.parametrize(("number", "words"), [(5, "next round"), (6, "only be discarded")])
def test_the_card_of_action_1_is_not_promised_a_round_that_never_comes(number, words):
    game = Game(round=number).do(Camp(1, 1), Take(0))
    assert words in str(decide(game).targets[t.HandCard(game.area.resting[0])].reason)
