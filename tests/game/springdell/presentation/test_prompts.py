"""What a Springdell player is told once a secret choice is made."""

from random import Random

from game.core.chance import RandomChance
from game.core.match import Match
from game.core.record import Player
from game.presentation.situation import Situation
from game.springdell.presentation.presenter import SpringdellPresenter
from game.springdell.rules.moves import Decline
from game.springdell.rules.springdell_rules import SpringdellRules
from game.storage.card_files import load_cards


def test_a_choice_is_called_changeable_only_if_it_is_and_declining_is_named():
    rules, rng = SpringdellRules(load_cards(SpringdellRules), 3, {}), Random(0)
    players = tuple(Player(name, colour) for colour, name in enumerate("ABC"))
    match, met = Match(rules, players, RandomChance(rng)), set()
    while due := match.due():
        match.play(due[0], rng.choice(rules.legal_moves(match.view(due[0]))))
        if (view := match.view(due[0])).choice:
            prompt = SpringdellPresenter(rules).present(view, Situation(players)).prompt
            changeable, declined = bool(rules.legal_moves(view)), view.choice == Decline()
            assert ("change your mind" in str(prompt.advice)) == changeable
            assert str(prompt.heading) == ("No Forest." if declined else "You have chosen.")
            met.add((changeable, declined))
    assert met == {(True, True), (True, False), (False, False)}
