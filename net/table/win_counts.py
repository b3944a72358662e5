"""The evening's wins. Names that look the same are one person's."""

from collections import Counter
from collections.abc import Iterable

from net.protocol.names import unique


class WinCounts:
    def __init__(self, counts: Iterable[tuple[str, int]] = ()) -> None:
        self._wins: Counter[str] = Counter()
        for name, wins in counts:
            self._add(name, wins)

    def counts(self) -> tuple[tuple[str, int], ...]:
        """From the most wins."""
        return tuple(self._wins.most_common())

    def plus(self, winners: Iterable[str]) -> "WinCounts":
        return WinCounts([*self.counts(), *((name, 1) for name in winners)])

    def rename(self, before: str, after: str) -> None:
        self._add(after, self._take(before))

    def _add(self, name: str, wins: int) -> None:
        if wins:
            self._wins[name] = self._take(name) + wins

    def _take(self, name: str) -> int:
        alike = [other for other in self._wins if unique(name, [other]) != name]
        return sum(self._wins.pop(other) for other in alike)
