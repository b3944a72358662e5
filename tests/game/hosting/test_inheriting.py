import pytest

from game.hosting.inheriting import inherit_party
from game.storage.host_tokens import read_party
from tests.support.holders import carry_on, talk, with_holders


@pytest.fixture
def has_bot(monkeypatch, tmp_path):
    """For the seats of Ann, Ben and Cy, on the new host's computer."""

    def inherited(inherit, headless):
        monkeypatch.setenv("FIRESIDE_HOME", str(tmp_path / "new host"))
        roster = read_party(inherit_party(inherit, headless).save).roster
        return [bool(seat.bot) for seat in roster.taken[1:]]

    return inherited


@pytest.mark.parametrize("headless", [True, False])
def test_only_a_headless_host_gives_bots_the_seats_of_a_host_that_died_before_it_told_anyone(
    has_bot, headless
):
    _, _, ann, ben, cy = with_holders("Ann", "Ben", "Cy")
    assert carry_on(ann, ben, listening=[cy])
    cy.do(cy.keeper.agree())
    (inherit,) = talk(ben, cy, seconds=6)
    assert has_bot(inherit, headless) == [headless, False, False]


def test_a_guest_who_is_only_away_keeps_the_seat_at_a_headless_host(has_bot):
    _, _, _, ben, cy = with_holders("Ann", "Ben", "Cy")
    (inherit,) = carry_on(ben, cy)
    assert has_bot(inherit, headless=True) == [False, False, False]
