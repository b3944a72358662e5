"""The Roads To Springdell behind the Rules interface."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import ClassVar

from game.core.chance import Chance
from game.core.plain_data import Plain
from game.core.rules import HINTS, OFF_OR_ON, Outcome, Rules, Viewpoint
from game.springdell.rules import trick
from game.springdell.rules.card_parsing import read_card_set
from game.springdell.rules.cards import MOST_SEATS, CardSet
from game.springdell.rules.events import Chose, Event, HandDealt, Reconsidered
from game.springdell.rules.lesson_positions import read_position
from game.springdell.rules.moves import Move
from game.springdell.rules.preview import foresee
from game.springdell.rules.public_state import Phase, PublicState
from game.springdell.rules.scoring import scores
from game.springdell.rules.state import State, View, legal_moves, sample, view_of
from game.text.message import _

SUBTRACTION = "subtraction"


class SpringdellRules(Rules[CardSet, State, View, Move, Event]):
    name = "springdell"
    title = _("The Roads To Springdell")
    seat_counts = range(2, MOST_SEATS + 1)
    table_options: ClassVar[dict[str, tuple[str, ...]]] = {
        SUBTRACTION: ("negative", "difference"),
        HINTS: OFF_OR_ON,
    }

    state_type = State
    view_type = View
    move_type = Move
    event_type = Event

    @classmethod
    def read_cards(cls, data: Plain) -> CardSet:
        return read_card_set(data)

    def deal(self, chance: Chance) -> tuple[State, list[Event]]:
        return trick.deal(self.cards, self.seats, chance)

    def pose(self, position: Plain) -> State:
        return read_position(self.cards, position)

    def apply(self, state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
        return trick.apply(state, seat, move, self.options[SUBTRACTION])

    def copy(self, state: State) -> State:
        return State(state.table, state.deck.copy(), state.hands.copy(), state.choices.copy())

    def view(self, state: State, viewpoint: Viewpoint) -> View:
        return view_of(state, viewpoint)

    def seen(self, event: Event, viewpoint: Viewpoint) -> Event | None:
        match event:
            case HandDealt(seat) if seat != viewpoint:
                return HandDealt(seat)
            case Chose(seat) if seat != viewpoint:
                return Chose(seat)
            case Reconsidered(seat) if seat != viewpoint:
                return None
            case _:
                return event

    def blank(self, viewpoint: Viewpoint) -> View:
        return View(viewpoint, PublicState.empty(self.seats, len(self.cards.type_of)))

    def follow(self, view: View, event: Event) -> View:
        return view.after(event)

    def due(self, view: View) -> Sequence[int]:
        return view.table.due

    def legal_moves(self, view: View) -> Sequence[Move]:
        return legal_moves(view)

    def turn(self, view: View, seat: int) -> Hashable:
        return view.table.trick_number, view.table.phase

    def outcome(self, view: View) -> Outcome:
        points = scores(self.cards, view.table)
        best = tuple(seat for seat, score in enumerate(points) if score == max(points))
        return Outcome(points, best if view.table.phase is Phase.OVER else ())

    def foresee(self, view: View, move: Move) -> PublicState:
        assert view.seat is not None
        return foresee(view.table, view.seat, move, self.options[SUBTRACTION])

    def sample(self, view: View, rng: Random) -> State:
        return sample(self.cards, view, rng)
