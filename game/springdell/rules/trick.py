"""The course of a game: the deal, and then six tricks."""

from collections.abc import Iterator, Sequence

from game.core.chance import Chance
from game.core.tuples import without
from game.springdell.rules import events
from game.springdell.rules.cards import FOUNDING_CARDS, HAND_SIZE, CardSet
from game.springdell.rules.moves import Choose, Move, Operation, Pick, Plant, Secret
from game.springdell.rules.public_state import Phase, PlayedCard, PublicState
from game.springdell.rules.state import State

TRICKS = HAND_SIZE


def forest_number(played: int, forest: int, op: Operation, subtraction: str) -> int:
    """The number that a played card counts as, once a Forest has changed it."""
    if op == "add":
        return played + forest
    difference = abs(played - forest)
    return -difference if subtraction == "negative" else difference


def picking_order(plays: Sequence[PlayedCard]) -> tuple[int, ...]:
    """Lowest number first. Equal numbers go by the printed ones."""
    return tuple(sorted(range(len(plays)), key=lambda seat: (plays[seat].number, plays[seat].card)))


def deal(cards: CardSet, seats: int, chance: Chance) -> tuple[State, list[events.Event]]:
    deck = chance.shuffle("deck", cards.type_of)
    state = State(PublicState.empty(seats, len(deck)), deck, [], [None] * seats)
    return state, _emit(state, _deal(state, seats))


def apply(state: State, seat: int, move: Move, subtraction: str) -> list[events.Event]:
    if isinstance(move, Pick):
        return _emit(state, _pick(state, seat, move.card))
    return _emit(state, _choose(state, seat, move, subtraction))


def _emit(state: State, happenings: Iterator[events.Event]) -> list[events.Event]:
    """Each event reaches the table as it is yielded, so the steps below see its effect at once."""
    announced = []
    for event in happenings:
        state.table = state.table.after(event)
        announced.append(event)
    return announced


def _draw(state: State, count: int) -> tuple[int, ...]:
    return tuple(state.deck.pop(0) for _ in range(count))


def _deal(state: State, seats: int) -> Iterator[events.Event]:
    for seat in range(seats):
        state.hands.append(tuple(sorted(_draw(state, HAND_SIZE))))
        yield events.HandDealt(seat, state.hands[seat])
    yield events.Founded(_draw(state, FOUNDING_CARDS))
    yield events.Turned(state.deck.pop(0))


def _choose(state: State, seat: int, choice: Secret, subtraction: str) -> Iterator[events.Event]:
    earlier, state.choices[seat] = state.choices[seat], choice
    yield events.Reconsidered(seat, choice) if earlier else events.Chose(seat, choice)
    if state.table.phase is Phase.CHOOSING and not state.table.waiting:
        yield _reveal(state)
    if state.table.phase is Phase.PLANTING and not state.table.waiting:
        yield from _plant(state, subtraction)
        yield events.Ordered(picking_order(state.table.plays))


def _take_choices(state: State) -> list[Secret | None]:
    choices, state.choices = state.choices, [None] * len(state.choices)
    return choices


def _reveal(state: State) -> events.Revealed:
    cards = tuple(choice.card for choice in _take_choices(state) if isinstance(choice, Choose))
    state.hands = [without(hand, card) for hand, card in zip(state.hands, cards, strict=True)]
    return events.Revealed(cards)


def _plant(state: State, subtraction: str) -> Iterator[events.Planted]:
    for seat, choice in enumerate(_take_choices(state)):
        if isinstance(choice, Plant):
            played = state.table.plays[seat].card
            number = forest_number(played, choice.card, choice.op, subtraction)
            yield events.Planted(seat, choice.card, choice.op, number)


def _pick(state: State, seat: int, card: int) -> Iterator[events.Event]:
    yield events.Picked(seat, card)
    if not state.table.waiting:
        (leftover,) = state.table.trick
        yield events.Joined(leftover)
        last = state.table.trick_number == TRICKS
        yield events.Ended() if last else events.Turned(state.deck.pop(0))
