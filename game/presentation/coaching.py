"""The interface by which a game tells a coach what to say, and lets lessons name moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeAlias

from game.core.rules import GameRules, Move, View
from game.text.message import Text


class LessonField(NamedTuple, Generic[View, Move]):
    """Something that a lesson can match a move by, such as the id of the card that it takes."""

    moves: tuple[type[Move], ...]
    """The kinds of move that have it."""
    values: Collection[str]
    read: Callable[[View, Move], str | None]


class Coaching(ABC, Generic[GameRules, View, Move]):
    def __init__(self, rules: GameRules) -> None:
        self.rules = rules

    @abstractmethod
    def reason(self, view: View, move: Move) -> Text:
        """What speaks for a good move."""

    @abstractmethod
    def topics(self, view: View) -> Iterable[str]:
        """The rules that bear on the seat's decision, most pressing first, as keys of tips."""

    def lesson_fields(self) -> Mapping[str, LessonField[View, Move]]:
        """By name. They are added to a move's plain form, in place of any of the same name."""
        return {}


AnyCoaching: TypeAlias = Coaching[Any, Any, Any]
