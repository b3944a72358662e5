"""The rules. They hold no words for players, apart from the title."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.card_parsing import convert
from game.core.plain_data import Tagged
from game.core.rules import Outcome, Rules
from game.text.message import _

HAND_SIZE = 4
MOST_SEATS = 3


class CardSet(Struct, frozen=True):
    game: str
    highest: Annotated[int, Meta(ge=HAND_SIZE * MOST_SEATS, le=99)]

    @property
    def all(self):
        return range(1, self.highest + 1)


class PublicState(Struct, frozen=True):
    """What everyone can see."""

    taken: tuple[tuple[int, ...], ...]
    """By seat, the cards of its tricks."""
    leader: int | None = None
    """Nobody leads before the deal."""
    trick: tuple[int, ...] = ()

    @property
    def seats(self):
        return len(self.taken)

    @property
    def tricks_done(self):
        return sum(map(len, self.taken)) // self.seats

    @property
    def played(self):
        return [*self.trick, *(card for cards in self.taken for card in cards)]

    def player_of(self, place):
        """The seat that has a place in the trick, from 0."""
        return (self.leader + place) % self.seats

    def hand_size(self, seat):
        if self.leader is None:
            return 0
        has_played = seat in map(self.player_of, range(len(self.trick)))
        return HAND_SIZE - self.tricks_done - has_played


class State(Struct):
    """Only the host has this."""

    table: PublicState
    hands: list[tuple[int, ...]]
    deck: tuple[int, ...]


class View(Struct, frozen=True):
    seat: int | None
    table: PublicState
    hand: tuple[int, ...] = ()


class Play(Tagged, frozen=True, tag="play"):
    card: int


class Dealt(Tagged, frozen=True, tag="dealt"):
    hands: tuple[tuple[int, ...], ...]
    """Those that the viewpoint may not see are empty."""


class Played(Tagged, frozen=True, tag="played"):
    seat: int
    card: int


class TookTrick(Tagged, frozen=True, tag="took_trick"):
    seat: int


def after(table, event):
    """The host and its guests change the table by this one function, so they always agree."""
    match event:
        case Dealt():
            return replace(table, leader=0)
        case Played(card=card):
            return replace(table, trick=(*table.trick, card))
        case TookTrick(seat):
            taken = list(table.taken)
            taken[seat] += table.trick
            return PublicState(tuple(taken), leader=seat)


def without(hand, card):
    return tuple(each for each in hand if each != card)


class HighCard(Rules):
    name = "high_card"
    title = _("High Card")
    seat_counts = range(2, MOST_SEATS + 1)
    table_options: ClassVar = {"winner": ("highest", "lowest")}

    state_type = State
    view_type = View
    move_type = Play
    event_type = Dealt | Played | TookTrick

    @classmethod
    def read_cards(cls, data):
        return convert(data, CardSet, cls.name)

    def best(self, cards):
        return max(cards) if self.options["winner"] == "highest" else min(cards)

    # The host's side.

    def deal(self, chance):
        table = after(self.blank(None).table, Dealt(()))
        state = self._share_out(table, chance.shuffle("deck", self.cards.all), known={})
        return state, [Dealt(tuple(state.hands))]

    def apply(self, state, seat, move, chance):
        events = [Played(seat, move.card)]
        if len(trick := (*state.table.trick, move.card)) == self.seats:
            events.append(TookTrick(state.table.player_of(trick.index(self.best(trick)))))
        state.hands[seat] = without(state.hands[seat], move.card)
        for event in events:
            state.table = after(state.table, event)
        return events

    def copy(self, state):
        return replace(state, hands=list(state.hands))

    def view(self, state, viewpoint):
        return View(viewpoint, state.table, () if viewpoint is None else state.hands[viewpoint])

    def seen(self, event, viewpoint):
        if not isinstance(event, Dealt):
            return event
        hands = enumerate(event.hands)
        return Dealt(tuple(hand if seat == viewpoint else () for seat, hand in hands))

    # A player's side.

    def blank(self, viewpoint):
        return View(viewpoint, PublicState(taken=((),) * self.seats))

    def follow(self, view, event):
        match event:
            case Dealt(hands) if view.seat is not None:
                view = replace(view, hand=hands[view.seat])
            case Played(card=card):
                view = replace(view, hand=without(view.hand, card))
        return replace(view, table=after(view.table, event))

    def due(self, view):
        table = view.table
        if table.leader is None or len(table.trick) == self.seats or table.tricks_done == HAND_SIZE:
            return ()
        return (table.player_of(len(table.trick)),)

    def legal_moves(self, view):
        return [*map(Play, view.hand)] if view.seat in self.due(view) else []

    def turn(self, view, seat):
        return view.table.tricks_done

    def outcome(self, view):
        scores = tuple(len(cards) // self.seats for cards in view.table.taken)
        leaders = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        return Outcome(scores, leaders if view.table.tricks_done == HAND_SIZE else ())

    def sample(self, view, rng):
        unseen = sorted({*self.cards.all} - {*view.hand, *view.table.played})
        rng.shuffle(unseen)
        return self._share_out(view.table, unseen, known={view.seat: view.hand})

    def _share_out(self, table, deck, known):
        """Fill from a deck the hands that are not known."""
        hands = [
            known.get(seat) or tuple(sorted(deck.pop() for _card in range(table.hand_size(seat))))
            for seat in range(self.seats)
        ]
        return State(table, hands, tuple(deck))
