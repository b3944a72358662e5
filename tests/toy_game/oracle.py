"""What the test kit must be told about High Card."""

from tests.support.oracles import Oracle
from tests.toy_game.rules import Play


class HighCardOracle(Oracle):
    card_piles = ("deck",)

    def all_cards(self, rules):
        return list(rules.cards.all)

    def cards_in(self, state):
        return [*state.deck, *state.table.played, *(card for hand in state.hands for card in hand)]

    def visible(self, state, viewpoint):
        return {*state.table.played, *(() if viewpoint is None else state.hands[viewpoint])}

    def any_move(self, rng):
        return Play(rng.randrange(-1, 20))
