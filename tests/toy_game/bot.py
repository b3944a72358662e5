"""A bot is a function of the rules, one seat's view and a random stream."""

from tests.toy_game.rules import Play


def win_if_possible(rules, view, rng):
    best = rules.best(view.hand)
    return Play(best if rules.best([best, *view.table.trick]) == best else rng.choice(view.hand))
