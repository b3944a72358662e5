"""The Roads To Springdell behind the Rules interface."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random

from game.core.chance import Chance
from game.core.data import Plain
from game.core.rules import HINTS, Occasion, Option, OptionValue, Outcome, Rules, Viewpoint
from game.springdell.presentation import coaching, words
from game.springdell.rules import trick, update_checks
from game.springdell.rules.cards import MOST_SEATS, CardSet, read_card_set
from game.springdell.rules.events import Chose, Dealt, Event, Reconsidered
from game.springdell.rules.moves import Choose, Decline, Move, Plant
from game.springdell.rules.posing import read_position
from game.springdell.rules.preview import foresee, points_gained
from game.springdell.rules.public_state import Phase, Table
from game.springdell.rules.scoring import scores
from game.springdell.rules.state import State, View, legal_moves, sample, view_of, was_made
from game.text.prose import counted

SUBTRACTION = Option(
    "subtraction",
    "Forest subtraction",
    (
        OptionValue("negative", "Negative", "As the rulebook words it: 30 and 12 give −18."),
        OptionValue("difference", "Difference", "The smaller from the larger: 30 and 12 give 18."),
    ),
)


class Springdell(Rules[CardSet, State, View, Move, Event]):
    name = "springdell"
    title = "The Roads To Springdell"
    blurb = "Build the best town in six tricks."
    seat_counts = range(2, MOST_SEATS + 1)
    table_options = (SUBTRACTION, HINTS)

    state_type = State
    view_type = View
    move_type = Move
    event_type = Event

    @classmethod
    def read_cards(cls, data: Plain) -> CardSet:
        return read_card_set(data)

    @classmethod
    def count_cards(cls, cards: CardSet) -> str:
        return f"{len(cards.type_of)} cards of {counted(len(cards.types), 'type')}"

    def deal(self, chance: Chance) -> tuple[State, list[Event]]:
        return trick.deal(self.cards, self.seats, chance)

    def pose(self, position: Plain) -> State:
        return read_position(self.cards, position)

    def apply(self, state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
        return trick.apply(state, seat, move, self.options[SUBTRACTION.key])

    def copy(self, state: State) -> State:
        return State(state.table, state.deck.copy(), state.hands.copy(), state.choices.copy())

    def view(self, state: State, viewpoint: Viewpoint) -> View:
        return view_of(state, viewpoint)

    def seen(self, event: Event, viewpoint: Viewpoint) -> Event | None:
        match event:
            case Dealt(seat) if seat != viewpoint:
                return Dealt(seat)
            case Chose(seat) if seat != viewpoint:
                return Chose(seat)
            case Reconsidered(seat) if seat != viewpoint:
                return None
            case _:
                return event

    def blank(self, viewpoint: Viewpoint) -> View:
        return View(viewpoint, Table.empty(self.seats, len(self.cards.type_of)))

    def follow(self, view: View, event: Event) -> View:
        return view.after(event)

    def due(self, view: View) -> Sequence[int]:
        return view.table.due

    def legal_moves(self, view: View) -> Sequence[Move]:
        return legal_moves(view)

    def occasion(self, view: View) -> Occasion:
        match view.table.phase:
            case Phase.PICKING:
                return Occasion("take a card of the trick.", open=True)
            case Phase.PLANTING:
                return Occasion("plant.", question="Anyone planting a Forest?", refusal=Decline())
            case _:
                return Occasion("play a card.", forced=view.table.trick_number == trick.TRICKS)

    def turn(self, view: View, seat: int) -> Hashable:
        return view.table.trick_number, view.table.phase

    def was_made(self, before: View, move: Move, after: View) -> bool:
        return was_made(before, move, after)

    def objection(self, view: View, move: Move) -> str:
        return words.objection(view, move)

    def outcome(self, view: View) -> Outcome:
        points = scores(self.cards, view.table)
        best = tuple(seat for seat, score in enumerate(points) if score == max(points))
        return Outcome(points, best if view.table.phase is Phase.OVER else ())

    def foresee(self, view: View, move: Move) -> Table:
        assert view.seat is not None
        return foresee(view.table, view.seat, move, self.options[SUBTRACTION.key])

    def gain(self, view: View, move: Move) -> float:
        assert view.seat is not None
        points = points_gained(self.cards, view.table, self.foresee(view, move), view.seat)
        match move:
            case Choose(card):
                return -card / 1000  # A low card picks early.
            case Plant():
                return points - 0.5  # A card kept face up may yet score.
            case _:
                return points

    def sample(self, view: View, rng: Random) -> State:
        return sample(self.cards, view, rng)

    def describe(self, view: View, move: Move) -> str:
        return words.describe(self.cards, move)

    def reason(self, view: View, move: Move) -> str:
        return coaching.reason(self.cards, view, move, self.foresee(view, move))

    def topics(self, view: View) -> Iterable[str]:
        return coaching.topics(view)

    def narrate(self, view: View, event: Event, names: Sequence[str]) -> str | None:
        return words.narrate(self.cards, view, event, names)

    def check_event(self, view: View, event: Event) -> None:
        update_checks.check_event(view, event)

    def check_view(self, view: View, checked: View) -> None:
        update_checks.check_view(self.cards, view, checked)

    def check_position(self, view: View) -> None:
        update_checks.check_position(self.cards, view)
