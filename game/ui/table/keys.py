"""The keys of the controls that any table may have, besides its game's own targets."""

from game.core.rules import Move
from game.presentation.decision import Choice, Decision, Target


class ListedChoice(Target, frozen=True, tag="choice"):
    """One of `Decision.listed`."""

    index: int


class CouchAnswer(Target, frozen=True, tag="answer"):
    """One of the answers to what a television asks."""

    index: int


def key_of(decision: Decision[Move], step: Choice[Move] | Target) -> Target:
    return ListedChoice(decision.listed.index(step)) if isinstance(step, Choice) else step
