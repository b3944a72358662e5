import pytest

from game.core.record import Player
from game.presentation.situation import Situation

PLAYERS = tuple(Player(name, colour) for colour, name in enumerate(["Ada", "Bo", "Cy", "Di"]))


@pytest.mark.parametrize(
    ("seats", "away", "words"),
    [
        ((0, 2), (), "Waiting for Ada and Cy."),
        ((0, 1), ((1, "left"),), "Waiting for Bo (left) and Ada."),
        ((0,), ((1, "left"),), "Waiting for Ada."),
        ((0, 1, 2, 3), (), "Waiting for 4 players."),
        ((0, 1, 2, 3), ((1, "left"),), "Waiting for Bo (left)."),
    ],
)
def test_a_few_awaited_players_are_all_named_and_those_away_come_first(seats, away, words):
    assert str(Situation(PLAYERS, away).waiting_for(seats)) == words
