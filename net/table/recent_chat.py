"""The latest lines of a table's chat, for those who come back."""

from collections import deque
from collections.abc import Collection, Iterable

from net.protocol.messages import EarlierChat, Said

LINES_KEPT = 50


class RecentChat:
    def __init__(
        self, lines: Iterable[Said] = (), count: int = 0, arrivals: Iterable[tuple[str, int]] = ()
    ) -> None:
        self.lines = deque(lines, maxlen=LINES_KEPT)
        self.count = count
        """Of all the lines that the party has said."""
        self.arrivals = dict(arrivals)
        """By token: the count when its holder first came."""

    def add(self, line: Said) -> None:
        self.lines.append(line)
        self.count += 1

    def note_arrival(self, token: str, remembered: Collection[str]) -> None:
        if token not in self.arrivals:
            kept = {other: count for other, count in self.arrivals.items() if other in remembered}
            self.arrivals = {**kept, token: self.count}

    def since_arrival(self, token: str) -> EarlierChat:
        return EarlierChat(self.count, tuple(self.lines)).after(self.arrivals[token])
