"""The interface by which a game tells a coach what to say."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, TypeAlias

from game.core.rules import GameRules, Move, View
from game.text.message import Text


class Coaching(ABC, Generic[GameRules, View, Move]):
    def __init__(self, rules: GameRules) -> None:
        self.rules = rules

    @abstractmethod
    def reason(self, view: View, move: Move) -> Text:
        """What speaks for a good move."""

    @abstractmethod
    def topics(self, view: View) -> Iterable[str]:
        """The rules that bear on the seat's decision, most pressing first, as keys of tips."""


AnyCoaching: TypeAlias = Coaching[Any, Any, Any]
