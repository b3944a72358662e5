"""Turns events into the log, for the window, the page, replays and the command line."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple

from game.core.match import AnyMatch, ViewChange
from game.core.rules import Event, View, Viewpoint
from game.presentation.presenter import AnyPresenter, Presenter
from game.text.formats import all_of, name_and_score
from game.text.message import Text, _


class Narrated(NamedTuple, Generic[View, Event]):
    event: Event | None
    """None when the view changes with no event: after an undo, or on arrival."""
    view: View
    """From just after it."""
    line: Text | None


def narrate(
    presenter: Presenter[Any, View, Any, Event],
    names: Sequence[str],
    view: View,
    change: ViewChange[View, Event],
) -> Iterator[Narrated[View, Event]]:
    """The way from a view to the next, one event at a time."""
    for event in change.events:
        line = presenter.narrate(view, event, names)
        view = presenter.rules.follow(view, event)
        yield Narrated(event, view, line)
    if change.undone_by is not None:
        yield Narrated(
            None, change.view, _("{name} takes that back.", name=names[change.undone_by])
        )
    elif view != change.view:
        yield Narrated(None, change.view, None)  # The host's own view has the last word.


def log_lines(
    presenter: Presenter[Any, View, Any, Event],
    names: Sequence[str],
    view: View,
    change: ViewChange[View, Event],
) -> list[Text]:
    return [step.line for step in narrate(presenter, names, view, change) if step.line]


class MatchLog:
    """The log of a whole match, from what one viewpoint could see."""

    def __init__(self, match: AnyMatch, presenter: AnyPresenter, viewpoint: Viewpoint) -> None:
        self._match = match
        self._presenter = presenter
        self._viewpoint = viewpoint
        self._names = [player.name for player in match.record.setup.players]
        self._lines: list[Text] = []
        self._lengths: list[int] = []
        """How many lines there were after each moment."""

    def lines(self, until: int = -1) -> list[Text]:
        match, viewpoint = self._match, self._viewpoint
        for moment in range(len(self._lengths), len(match.history)):
            view = match.view(viewpoint, moment - 1) if moment else match.rules.blank(viewpoint)
            change = match.change(viewpoint, moment)
            self._lines += log_lines(self._presenter, self._names, view, change)
            self._lengths.append(len(self._lines))
        return self._lines[: self._lengths[until]]

    def closing(self) -> Text:
        result, names = self._match.result(), self._presenter.non_players
        totals: list[tuple[Text, int]] = [*zip(self._names, result.scores, strict=True)]
        totals += [(names[key], score) for key, score in result.non_players.items()]
        scores = all_of(name_and_score(name, score) for name, score in totals)
        if result.finished:
            return _("Final scores: {scores}.", scores=scores)
        return _("Unfinished. Scores so far: {scores}.", scores=scores)
