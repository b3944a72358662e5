"""What lies face up on the table, and how each event changes it."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.core.tuples import put, without
from game.springdell.rules import events
from game.springdell.rules.cards import HAND_SIZE


class Phase(StrEnum):
    DEALING = "dealing"
    CHOOSING = "choosing"
    PLANTING = "planting"
    PICKING = "picking"
    OVER = "over"


class Town(Struct, frozen=True):
    cards: tuple[int, ...] = ()
    forests: tuple[int, ...] = ()
    """The cards turned face down. Everyone saw them, so their numbers are no secret."""

    def with_card(self, card: int) -> "Town":
        return Town((*self.cards, card), self.forests)

    def with_forest(self, card: int) -> "Town":
        return Town(without(self.cards, card), (*self.forests, card))


class PlayedCard(Struct, frozen=True):
    """A seat's card in the trick, and the number that it counts as."""

    card: int
    number: int


class PublicState(Struct, frozen=True):
    deck: int
    hand_sizes: tuple[int, ...]
    towns: tuple[Town, ...]
    springdell: tuple[int, ...] = ()
    phase: Phase = Phase.DEALING
    trick_number: int = 0
    trick: tuple[int, ...] = ()
    """The face-up cards of the trick that nobody has taken."""
    plays: tuple[PlayedCard, ...] = ()
    order: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    """The seats that have yet to choose or, in order, to pick."""

    @classmethod
    def empty(cls, seats: int, deck: int) -> "PublicState":
        return cls(deck, (0,) * seats, (Town(),) * seats)

    @property
    def due(self) -> tuple[int, ...]:
        return self.waiting[:1] if self.phase is Phase.PICKING else self.waiting

    def after(self, event: events.Event) -> "PublicState":
        match event:
            case events.HandDealt(seat):
                sizes = put(self.hand_sizes, seat, HAND_SIZE)
                return replace(self, deck=self.deck - HAND_SIZE, hand_sizes=sizes)
            case events.Founded(cards):
                return replace(self, deck=self.deck - len(cards), springdell=cards)
            case events.Turned(card):
                return self._begin_trick(card)
            case events.Chose(seat):
                return replace(self, waiting=without(self.waiting, seat))
            case events.Reconsidered():
                return self
            case events.Revealed(cards):
                return self._reveal(cards)
            case events.Planted(seat, card, _, number):
                towns = put(self.towns, seat, self.towns[seat].with_forest(card))
                plays = put(self.plays, seat, PlayedCard(self.plays[seat].card, number))
                return replace(self, towns=towns, plays=plays)
            case events.Ordered(order):
                return replace(self, phase=Phase.PICKING, order=order, waiting=order)
            case events.Picked(seat, card):
                towns = put(self.towns, seat, self.towns[seat].with_card(card))
                trick = without(self.trick, card)
                return replace(self, towns=towns, trick=trick, waiting=self.waiting[1:])
            case events.Joined(card):
                return replace(self, springdell=(*self.springdell, card), trick=())
            case events.Ended():
                return replace(self, phase=Phase.OVER, plays=(), order=())

    def _begin_trick(self, card: int) -> "PublicState":
        return replace(
            self,
            deck=self.deck - 1,
            phase=Phase.CHOOSING,
            trick_number=self.trick_number + 1,
            trick=(card,),
            plays=(),
            order=(),
            waiting=tuple(range(len(self.towns))),
        )

    def _reveal(self, cards: tuple[int, ...]) -> "PublicState":
        return replace(
            self,
            hand_sizes=tuple(size - 1 for size in self.hand_sizes),
            phase=Phase.PLANTING,
            trick=self.trick + cards,
            plays=tuple(PlayedCard(card, card) for card in cards),
            waiting=tuple(seat for seat, town in enumerate(self.towns) if town.cards),
        )
