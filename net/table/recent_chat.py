"""The latest lines of a table's chat, for those who come back."""

from collections import deque
from collections.abc import Iterable

from net.protocol.messages import Said

LINES_KEPT = 50


class RecentChat:
    def __init__(self, lines: Iterable[Said] = (), count: int = 0) -> None:
        self.lines = deque(lines, maxlen=LINES_KEPT)
        self.count = count
        """Of all the lines that the party has said."""

    def add(self, line: Said) -> None:
        self.lines.append(line)
        self.count += 1
