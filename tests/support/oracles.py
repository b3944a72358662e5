"""What the test kit must be told about each game. It is read from states, never from views."""

from abc import ABC, abstractmethod

from msgspec.structs import replace

from game.meadow.rules import moves as meadow_moves
from game.springdell.rules import moves as springdell_moves
from game.springdell.rules.state import secret_choices


class Oracle(ABC):
    card_piles: tuple[str, ...]
    """The names of the shuffles that are of cards."""
    has_unfinished_plays = False
    """Whether a play can take several moves, and stay secret until the last."""

    @abstractmethod
    def all_cards(self, rules):
        """In order."""

    @abstractmethod
    def cards_in(self, state):
        """Wherever they lie."""

    @abstractmethod
    def visible(self, state, viewpoint):
        """The set of cards whose faces a viewpoint can see."""

    @abstractmethod
    def any_move(self, rng):
        """Well formed, and most likely not legal."""

    def unfinished_by(self, state):
        """The seat that has begun a play and not finished it, if any."""
        assert not self.has_unfinished_plays

    def back_of(self, rules, card):
        return "all alike"

    def other_secret_move(self, state, seat, move, rng):
        """Another move that would look the same to everyone else, as long as it stays secret."""
        return move

    def relabel(self, move, labels):
        """The same move, in a game whose cards have changed places."""
        card = getattr(move, "card", None)
        return replace(move, card=labels[card]) if card in labels else move


class SpringdellOracle(Oracle):
    card_piles = ("deck",)

    def all_cards(self, rules):
        return list(range(1, 49))

    def cards_in(self, state):
        return state.deck + [card for hand in state.hands for card in hand] + self._public(state)

    def visible(self, state, viewpoint):
        return {*self._public(state), *(() if viewpoint is None else state.hands[viewpoint])}

    def any_move(self, rng):
        card = rng.randrange(50)
        m = springdell_moves
        return rng.choice([m.Choose(card), m.Pick(card), m.Plant(card, "add"), m.Decline()])

    def other_secret_move(self, state, seat, move, rng):
        if len(state.table.waiting) > 1 and not isinstance(move, springdell_moves.Pick):
            choices = secret_choices(state.table, seat, state.hands[seat])
            return rng.choice([choice for choice in choices if choice != state.choices[seat]])
        return move

    def _public(self, state):
        towns = [card for town in state.table.towns for card in town.cards + town.forests]
        return [*towns, *state.table.springdell, *state.table.trick]


class MeadowOracle(Oracle):
    card_piles = ("W", "S", "E", "N")
    has_unfinished_plays = True

    def all_cards(self, rules):
        return list(range(180))

    def cards_in(self, state):
        decks = [card for deck in state.decks.values() for card in deck]
        hands = [card for hand in state.hands for card in hand.cards + hand.glimpse]
        return decks + hands + self._public(state)

    def visible(self, state, viewpoint):
        hand = (
            ()
            if viewpoint is None
            else state.hands[viewpoint].cards + state.hands[viewpoint].glimpse
        )
        return {*self._public(state), *hand}

    def unfinished_by(self, state):
        return state.table.waiting[0] if state.table.offer else None

    def back_of(self, rules, card):
        return rules.cards.all[card].deck

    def any_move(self, rng):
        m, small, card = meadow_moves, rng.randrange(-1, 7), rng.randrange(-1, 185)
        return rng.choice(
            [
                *(
                    m.Draft(small),
                    m.Settle(small),
                    m.Bench(small),
                    m.Take(small * 3),
                    m.Claim(small),
                ),
                *(m.Notch(small, rng.randrange(-1, 14), rng.randrange(6)), m.Camp(small, 3)),
                *(m.Look("N"), m.Keep(card), m.Play(card, small), m.Discard(card), m.End()),
            ]
        )

    def other_secret_move(self, state, seat, move, rng):
        if isinstance(move, meadow_moves.Keep):
            return meadow_moves.Keep(rng.choice(state.hands[seat].glimpse))
        return move

    def _public(self, state):
        table = state.table
        cards = [card for card in table.board if card is not None]
        for area in table.areas:
            cards += area.landscapes + area.discoveries
            cards += [card for column in area.meadow.columns for card in column.cards if card < 180]
        return cards + list(table.rover.cards if table.rover else ())


ORACLES = {"meadow": MeadowOracle(), "springdell": SpringdellOracle()}
