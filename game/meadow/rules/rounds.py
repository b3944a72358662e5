"""From turn to turn and round to round."""

from game.meadow.rules import events, rover
from game.meadow.rules.board import SLOTS
from game.meadow.rules.transition import Transition


def begin(transition: Transition, first: int) -> None:
    transition.emit(events.RoundBegan(transition.state.table.round + 1, first))
    if transition.state.table.rover:
        rover.shuffle_tokens(transition)
    _call(transition, first)


def end_turn(transition: Transition, seat: int) -> None:
    table = transition.state.table
    following = (seat + 1) % len(table.areas)
    if table.areas[following].tokens:
        _call(transition, following)
    elif table.round == table.size.rounds:
        transition.emit(events.StepBegan("over", ()))
    else:
        if table.round == table.size.rounds // 2:
            _pass_halfway(transition)
        begin(transition, (table.first + 1) % len(table.areas))


def _call(transition: Transition, seat: int) -> None:
    if transition.state.table.rover:
        rover.take_turn(transition)
    transition.emit(events.StepBegan("place", (seat,)))


def _pass_halfway(transition: Transition) -> None:
    state = transition.state
    for card in transition.chance.shuffle("board", (c for c in state.table.board if c is not None)):
        state.decks[transition.cards.all[card].deck].append(card)
    transition.emit(events.BoardSwept())
    transition.refill(SLOTS)
