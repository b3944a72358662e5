"""Faults that a player can do something about."""

from typing import Literal

from game.text.message import Text


class GameError(Exception):
    """Its message is one line that names the cause and what to do."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message


Illegality = Literal[
    "not_a_move",
    "no_such_seat",
    "too_late",
    "game_over",
    "illegal_move",
    "nothing_to_undo",
    "too_many_changes",
]


class IllegalMoveError(Exception):
    """A move that a match refuses. Nothing has changed. The mover's own device puts it in words."""

    def __init__(self, code: Illegality) -> None:
        super().__init__(code)
        self.code = code
