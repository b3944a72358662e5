"""A game told in words, from what one viewpoint could see."""

from game.core.match import Match
from game.core.rules import Viewpoint
from game.text.prose import listing, taken_back


class Chronicle:
    def __init__(self, match: Match, viewpoint: Viewpoint) -> None:
        self._match = match
        self._viewpoint = viewpoint
        self._names = [player.name for player in match.record.setup.players]
        self._lines: list[str] = []
        self._lengths: list[int] = []
        """How many lines there were after each moment."""

    def lines(self, until: int = -1) -> list[str]:
        match, rules, viewpoint = self._match, self._match.rules, self._viewpoint
        for moment in range(len(self._lengths), len(match.history)):
            if (seat := match.undone_by(viewpoint, moment)) is not None:
                self._lines.append(taken_back(self._names[seat]))
            view = match.view(viewpoint, moment - 1) if moment else rules.blank(viewpoint)
            for event in match.events(viewpoint, moment):
                if line := rules.narrate(view, event, self._names):
                    self._lines.append(line)
                view = rules.follow(view, event)
            self._lengths.append(len(self._lines))
        return self._lines[: self._lengths[until]]

    def closing(self) -> str:
        result = self._match.result()
        totals = [f"{name} {score}" for name, score in zip(self._names, result.scores, strict=True)]
        scores = listing(totals if result.rover is None else [*totals, f"Rover {result.rover}"])
        return f"{'Final scores' if result.finished else 'Unfinished. Scores so far'}: {scores}."
