import pytest
from click.testing import CliRunner

from game.springdell.bots.levels import BOTS
from tools.bench.arena import Contender, duel, main, wilson


def test_a_bot_scores_exactly_half_against_itself_since_each_deal_is_played_from_both_seats():
    assert (
        duel("springdell", Contender("a", BOTS["easy"]), Contender("b", BOTS["easy"]), 10, 0) == 0.5
    )


def test_the_interval_is_wilsons():
    assert wilson(0.5, 100) == pytest.approx((0.404, 0.596), abs=0.001)
    assert wilson(1, 20) == pytest.approx((0.839, 1), abs=0.001)


def test_each_level_meets_the_one_below():
    report = CliRunner().invoke(main, ["springdell", "--games", "2", "--budget", "10"]).output
    for pairing in "easy against random", "normal against easy", "(budget 10) against normal":
        assert pairing in report


def test_an_odd_number_of_games_is_refused():
    assert "played twice" in CliRunner().invoke(main, ["meadow", "--games", "3"]).output
