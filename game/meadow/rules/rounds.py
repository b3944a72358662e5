"""From turn to turn and round to round."""

from game.meadow.rules import events, rover
from game.meadow.rules.board import SLOTS
from game.meadow.rules.referee import Referee


def begin(referee: Referee, first: int) -> None:
    referee.announce(events.RoundBegan(referee.state.table.round + 1, first))
    if referee.state.table.rover:
        rover.shuffle_tokens(referee)
    _call(referee, first)


def end_turn(referee: Referee, seat: int) -> None:
    table = referee.state.table
    following = (seat + 1) % len(table.areas)
    if table.areas[following].tokens:
        _call(referee, following)
    elif table.round == table.size.rounds:
        referee.announce(events.StepBegan("over", ()))
    else:
        if table.round == table.size.rounds // 2:
            _pass_halfway(referee)
        begin(referee, (table.first + 1) % len(table.areas))


def _call(referee: Referee, seat: int) -> None:
    if referee.state.table.rover:
        rover.take_turn(referee)
    referee.announce(events.StepBegan("place", (seat,)))


def _pass_halfway(referee: Referee) -> None:
    state = referee.state
    for card in referee.chance.shuffle("board", (c for c in state.table.board if c is not None)):
        state.decks[referee.cards.all[card].deck].append(card)
    referee.announce(events.BoardSwept())
    referee.refill(SLOTS)
