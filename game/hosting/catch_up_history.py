"""A match so far as one viewpoint saw it, in the form that a guest is sent on arrival."""

from typing import Any

from msgspec import to_builtins

from game.core.match import AnyMatch, ViewChange
from game.core.rules import Viewpoint
from net.protocol.messages import Step


class PastSteps:
    """They are made only of what the viewpoint saw, so not even their number tells a secret."""

    def __init__(self, match: AnyMatch, viewpoint: Viewpoint) -> None:
        self._match = match
        self._viewpoint = viewpoint
        self._seen: list[ViewChange[Any, Any]] = []
        self._moments_read = 0

    def latest(self, most: int) -> list[Step]:
        self._read_new_moments()
        changes = self._seen[-most:]
        from_the_deal = len(changes) == len(self._seen) and changes[0].events
        first = _step(changes, 0) if from_the_deal else Step(view=to_builtins(changes[0].view))
        return [first, *(_step(changes, number) for number in range(1, len(changes)))]

    def _read_new_moments(self) -> None:
        for moment in range(self._moments_read, len(self._match.history)):
            change = self._match.change(self._viewpoint, moment)
            if moment == 0 or change.events or change.undone_by is not None:
                self._seen.append(change)
        self._moments_read = len(self._match.history)


def _step(changes: list[ViewChange[Any, Any]], number: int) -> Step:
    change = changes[number]
    if change.undone_by is None:
        return Step(to_builtins(change.events), timed_out=change.timed_out)
    # A view is many times the size of a move's events, and a seat may undo hundreds of times.
    for earlier in reversed(range(number)):
        if changes[earlier].view == change.view:
            return Step(undone_by=change.undone_by, same_as=earlier)
    return Step(undone_by=change.undone_by, view=to_builtins(change.view))
