"""Small Meadow positions, with cards made up on the spot so that rebalancing breaks no test."""

from random import Random

from msgspec.structs import replace

from game.core.chance import RandomChance
from game.core.match import Match
from game.core.record import Player
from game.meadow.rules.board import SIZES
from game.meadow.rules.cards import Card, CardSet
from game.meadow.rules.lesson_positions import area_of, pose
from game.meadow.rules.meadow_rules import MeadowRules
from game.storage.card_files import load_cards

BUILT_IN = load_cards(MeadowRules)


def players(seats):
    return [Player(f"P{seat}", seat) for seat in range(seats)]


def ground(kind, symbol):
    return Card(f"{kind} {symbol}", "E", "ground", kind, (symbol,))


def observation(gives, *needs, points=1, deck="S"):
    return Card(gives, deck, "observation", "", tuple(gives.split()), needs, points)


def landscape(*needs):
    return Card("view", "W", "landscape", needs=needs, points=2)


def discovery(*needs):
    return Card("find", "W", "discovery", needs=needs, points=3)


class Game:
    """Seat 0 is about to place a token. Its cards are `hand`, and the others have none."""

    def __init__(self, columns=(), hand=(), seats=2, options=None, area=None, **table):
        columns = columns or [[ground("grass", "grub")]]
        given = (*(card for column in columns for card in column), *hand)
        made_up = tuple(replace(card, name=f"{card.name} {i}") for i, card in enumerate(given))
        self.cards = CardSet("meadow", BUILT_IN.start, BUILT_IN.cards + made_up)
        numbers = iter(range(len(BUILT_IN.cards), len(self.cards.cards)))
        stacks = [[next(numbers) for _ in column] for column in columns]
        self.hand = list(numbers)
        tokens = {"tokens": SIZES[seats].tokens}
        mine = area_of(self.cards, stacks, self.hand, **{**tokens, **(area or {})})
        others = [area_of(self.cards, [[self.cards.side(0)]], **tokens)] * (seats - 1)
        self.rules = MeadowRules(self.cards, seats, options or {})
        self.position = pose(self.cards, [mine, *others], [self.hand, *[[]] * len(others)], **table)
        self.restart()

    def restart(self):
        self.match = Match(
            self.rules, players(self.rules.seats), RandomChance(Random(0)), self.position
        )

    def keep_in_deck(self, deck, count):
        del self.position.decks[deck][count:]
        self.position.table.piles[deck] = replace(self.table.piles[deck], size=count)
        self.restart()

    @property
    def state(self):
        return self.match.state

    @property
    def table(self):
        return self.state.table

    @property
    def area(self):
        return self.table.areas[0]

    def do(self, *moves):
        for move in moves:
            self.match.play(self.table.due[0], move)
        return self

    def legal(self, kind=object):
        moves = self.rules.legal_moves(self.match.view(self.table.due[0]))
        return [move for move in moves if isinstance(move, kind)]

    def pass_until(self, done):
        while not done(self.table):
            self.do(self.legal()[-1 if self.table.step == "free" else 0])
        return self


class Dealt(Game):
    def __init__(self, seats, seed=0, **options):
        self.cards, self.rules = BUILT_IN, MeadowRules(BUILT_IN, seats, options)
        self.match = Match(self.rules, players(seats), RandomChance(Random(seed)))

    def decks_of(self, cards):
        return "".join(self.cards.all[card].deck for card in cards)
